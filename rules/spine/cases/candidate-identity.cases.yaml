version: 1
given: |
  candidate("c").
cases:
  - name: a run takes the commit of its build, and is tied to none where the two disagree
    given: |
      build("B", "c"). build_event("B", "push").
      run_build("Bare", "B"). run_build("Agrees", "B"). run_commit("Agrees", "c"). run_build("Differs", "B").
      run_commit("Differs", "x").
    exactly:
      ran_on: ['ran_on("Bare", "c")', 'ran_on("Agrees", "c")']
      disputed: ['disputed("Differs", "x", "B", "c")']
      for_pull_request: []
      ran_on_merge: []
      unnamed_merge: []
      unlisted_build: []
    findings: ['disputed-run:Differs']

  - name: the run of a pull request tested the commit that it names, and none if it names none
    given: |
      build("B", "c"). build_event("B", "pull_request"). build_event("Review", "pull_request_review").
      build_event("Comment", "pull_request_review_comment").
      run_build("Bare", "B"). run_build("Head", "B"). run_commit("Head", "c"). run_build("Merge", "B").
      run_commit("Merge", "m").
      build("Push", "x"). run_build("Pushed", "Push"). run_build("Other", "Push"). run_commit("Other", "y").
    exactly:
      for_pull_request: ['for_pull_request("B")', 'for_pull_request("Review")', 'for_pull_request("Comment")']
      ran_on_merge: ['ran_on_merge("Merge", "m", "c")']
      unnamed_merge: ['unnamed_merge("Bare", "B")']
      ran_on: ['ran_on("Head", "c")', 'ran_on("Merge", "m")', 'ran_on("Pushed", "x")']
      disputed: ['disputed("Other", "y", "Push", "x")']

  - name: an unlisted build matters only to a run that names no commit
    given: |
      run_build("Bare", "B"). run_build("Named", "B"). run_commit("Named", "c").
    exactly:
      unlisted_build: ['unlisted_build("Bare", "B")']
      ran_on: ['ran_on("Named", "c")']

  - name: the history of the candidate takes in every parent and no other branch
    given: |
      parent("c", "a", 0). parent("c", "b", 1). parent("x", "y", 0). run_commit("Now", "c").
      run_commit("Before", "b"). run_commit("Aside", "x").
    exactly:
      ancestor: ['ancestor("c")', 'ancestor("a")', 'ancestor("b")']
      on_candidate: ['on_candidate("Now")']
      in_history: ['in_history("Now")', 'in_history("Before")']

  - name: a workflow that another event sets off tested the commit that its run names, and none if it names none
    given: |
      build("B", "c"). build_event("B", "pull_request_target"). build_event("After", "workflow_run").
      build_event("Comment", "issue_comment"). build_event("Sent", "repository_dispatch").
      build_event("Check", "check_run"). build_event("Suite", "check_suite"). build_event("Status", "status").
      run_build("Bare", "B"). run_build("Named", "B"). run_commit("Named", "x").
      build("Request", "h"). build_event("Request", "pull_request"). run_build("Merge", "Request").
      build("Push", "p"). build_event("Push", "push"). run_build("Pushed", "Push").
    expect: ['leaves_head("After")', 'leaves_head("Comment")', 'reported("disputed-run", "Bare", "warning")']
    exactly:
      built_as: ['built_as("Push", "p")']
      unnamed_checkout: ['unnamed_checkout("Bare", "B", "pull_request_target")']
      ran_on: ['ran_on("Named", "x")', 'ran_on("Pushed", "p")']
      disputed: []

  - name: a run may have started a quarter of an hour after its time, and later if that is rough
    given: |
      run("Exact", "2026-01-05"). run("Local", "2026-01-05"). rough_time("Local", "no-zone").
      run("Day", "2026-01-05"). rough_time("Day", "day"). run("Never", "1970-01-01"). rough_time("Never", "unknown").
    exactly:
      started_by:
        - started_by("Exact", "2026-01-05T00:15:00Z")
        - started_by("Local", "2026-01-05T12:15:00Z")
        - started_by("Day", "2026-01-06T12:15:00Z")

  - name: a run that is older than its commit is not that commit's
    given: |
      commit_time("c", "2026-01-05T00:15:00Z"). commit_time("later", "2026-02-01"). build("B", "c").
      run_commit("Skewed", "c"). run("Skewed", "2026-01-05"). run_commit("Left", "c"). run("Left", "2026-01-04").
      run_build("Built", "B"). run("Built", "2026-01-04"). run_commit("Other", "a"). run("Other", "2026-01-04").
    expect: ['reported("disputed-run", "Left", "note")']
    exactly:
      too_early:
        - too_early("Left", "2026-01-04", "c", "2026-01-05T00:15:00Z")
        - too_early("Built", "2026-01-04", "c", "2026-01-05T00:15:00Z")
      ran_on: ['ran_on("Skewed", "c")', 'ran_on("Other", "a")']
      before_candidate: ['before_candidate("Left")', 'before_candidate("Built")', 'before_candidate("Other")']
      maybe_on_candidate: ['maybe_on_candidate("Left")', 'maybe_on_candidate("Built")']

  - name: a run that nothing places may be of the candidate, unless it is older
    given: |
      unresolved_name("main"). run_commit("Named", "main"). run_commit("Old", "main"). before_candidate("Old").
      run_commit("Known", "a"). unnamed_checkout("After", "B", "workflow_run"). unlisted_build("Unlisted", "X").
    exactly:
      ran_on: ['ran_on("Known", "a")']
      maybe_on_candidate:
        ['maybe_on_candidate("Named")', 'maybe_on_candidate("After")', 'maybe_on_candidate("Unlisted")']

  - name: a run in dispute or of a pull request may be of the candidate only if something points at that
    given: |
      build("Here", "c"). build("Merged", "h"). build("Away", "a"). parent("c", "a", 0). parent("c", "h", 1).
      parent("m", "a", 1). run_build("One", "Here"). run_commit("One", "x"). run_build("Neither", "Away").
      run_commit("Neither", "x"). unnamed_merge("Head", "Here"). unnamed_merge("Landed", "Merged").
      unnamed_merge("Other", "Away").
    exactly:
      maybe_on_candidate: ['maybe_on_candidate("One")', 'maybe_on_candidate("Head")', 'maybe_on_candidate("Landed")']

  - name: a failure that may be of the candidate blocks
    given: |
      maybe_on_candidate("Red"). result("Red", "T", "fail"). result("Red", "U", "pass"). maybe_on_candidate("Dead").
      run_failure("Dead", "exit 1"). result("Away", "T", "fail"). run_failure("Away", "exit 1").
    expect: ['reported("disputed-run", "Red", "blocking")', 'reported("disputed-run", "Dead", "blocking")']
    exactly:
      unplaced_failure: ['unplaced_failure("Red", "T", "", "")']
      unplaced_runner_failure: ['unplaced_runner_failure("Dead", "exit 1")']

  - name: a capture on changed files or a moving HEAD is tied to no commit, and is told only if that is the candidate
    given: |
      run_commit("Dirty", "c"). dirty_file("Dirty", "a.js"). captured("Dirty", "test", "pass").
      run_commit("Left", "c"). head_moved("Left", "x"). run_commit("Came", "x"). head_moved("Came", "c").
      run_commit("Old", "x"). dirty_file("Old", "a.js"). head_moved("Old", "y"). captured("Old", "test", "skip").
      run_commit("Clean", "c").
    expect: ['reported("disputed-run", "Dirty", "warning")']
    exactly:
      ran_on: ['ran_on("Clean", "c")']
      from_candidate: ['from_candidate("Dirty")', 'from_candidate("Left")', 'from_candidate("Came")']
      on_changed_file: ['on_changed_file("Dirty", "a.js")']
      on_moved_head: ['on_moved_head("Left", "x")', 'on_moved_head("Came", "c")']
      never_clean: ['never_clean("Dirty", "test")']
      maybe_on_candidate: ['maybe_on_candidate("Dirty")', 'maybe_on_candidate("Left")', 'maybe_on_candidate("Came")']
      unplaced_stop: []

  - name: doubt carries over from a commit whose passes do, if the run bears on the obligation
    given: |
      evidence_from("All", "unchanged"). same_paths("All", "a").
      evidence_from("Past", "history"). same_paths("Past", "x").
      evidence_from("Code", "unchanged"). same_paths("Code", "b"). obligation_path("Code", "src/**").
      obligation_test("Code", "T"). obligation_check("Code", "lint*"). check_matches("lint*", "lint").
      obligation_test("Past", "U"). obligation_check("Past", "docs"). check_matches("docs", "docs").
      captured_around("Any", "a"). captured_around("Tests", "b"). result("Tests", "T", "fail").
      captured_around("Lint", "b"). captured("Lint", "lint", "fail").
      captured_around("Docs", "b"). captured("Docs", "docs", "fail"). result("Docs", "U", "fail").
      captured_around("Old", "x"). captured("Old", "docs", "fail"). result("Old", "U", "fail").
      captured_around("Far", "y"). captured("Far", "lint", "fail"). result("Far", "T", "fail").
    expect: ['reported("disputed-run", "Tests", "blocking")']
    exactly:
      doubt_carried: ['doubt_carried("Any", "All")', 'doubt_carried("Tests", "Code")', 'doubt_carried("Lint", "Code")']
      maybe_on_candidate: ['maybe_on_candidate("Any")', 'maybe_on_candidate("Tests")', 'maybe_on_candidate("Lint")']

  - name: doubt that carried over is cleared on any commit with the same files
    given: |
      doubt_carried("R", "O"). same_paths("O", "a"). captured("R", "test", "fail"). run_environment("R", "E").
      ran_on("Same", "a"). captured("Same", "test", "pass"). run_environment("Same", "E").
      ran_on("Lint", "a"). captured("Lint", "lint", "pass"). run_environment("Lint", "E").
      ran_on("Mac", "a"). captured("Mac", "test", "pass"). run_environment("Mac", "F").
      ran_on("Killed", "a"). captured("Killed", "test", "skip"). run_environment("Killed", "E").
      same_paths("P", "x"). ran_on("Far", "x"). captured("Far", "test", "pass"). run_environment("Far", "E").
    exactly:
      clean_twin: ['clean_twin("R", "Same")']

  - name: a capture that was stopped on changed files blocks
    given: |
      run_commit("R", "c"). dirty_file("R", "a.js"). captured("R", "test", "skip").
    expect: ['unplaced_stop("R", "test")', 'reported("disputed-run", "R", "blocking")']

  - name: only its own command, run later and to its end on the candidate, clears a failure on changed files
    given: |
      run("R", "2026-01-05"). run_commit("R", "c"). dirty_file("R", "a.js"). captured("R", "test", "fail").
      run_environment("R", "E"). run_failure("R", "exit 1").
      run("Before", "2026-01-04"). on_candidate("Before"). captured("Before", "test", "pass").
      run_environment("Before", "E").
      run("Along", "2026-01-05"). on_candidate("Along"). captured("Along", "test", "pass"). run_environment("Along", "E").
      run("Lint", "2026-01-06"). on_candidate("Lint"). captured("Lint", "lint", "pass"). run_environment("Lint", "E").
      run("Mac", "2026-01-06"). on_candidate("Mac"). captured("Mac", "test", "pass"). run_environment("Mac", "F").
      run("Killed", "2026-01-06"). on_candidate("Killed"). captured("Killed", "test", "skip").
      run_environment("Killed", "E").
      run("Aside", "2026-01-06"). captured("Aside", "test", "pass"). run_environment("Aside", "E").
    expect: ['reported("disputed-run", "R", "blocking")']
    exactly:
      clean_twin: ['clean_twin("R", "Before")', 'clean_twin("R", "Along")']
      redone: []
      never_clean: []
      failed_before_redone: []

  - name: once it is repeated on the candidate, a failure on changed files is a note and a pass is not told
    given: |
      run("Red", "2026-01-05"). run_commit("Red", "c"). dirty_file("Red", "a.js"). captured("Red", "test", "fail").
      run_environment("Red", "E"). run_failure("Red", "exit 1").
      redone("Case", "Clean"). result("Case", "T", "fail").
      run("Green", "2026-01-05"). run_commit("Green", "c"). head_moved("Green", "x"). captured("Green", "test", "pass").
      run_environment("Green", "E"). result("Green", "T", "pass").
      run("Clean", "2026-01-06"). run_commit("Clean", "c"). captured("Clean", "test", "pass").
      run_environment("Clean", "E").
    expect: ['reported("disputed-run", "Red", "note")']
    exactly:
      failed_before_redone: ['failed_before_redone("Red", "Clean")', 'failed_before_redone("Case", "Clean")']
      maybe_on_candidate: []
      on_changed_file: []
      on_moved_head: []

  - name: a capture saw its commit, even if its clock says that it is older
    given: |
      commit_time("c", "2026-01-05"). run("R", "2026-01-01"). run_commit("R", "c"). captured("R", "test", "pass").
    exactly:
      ran_on: ['ran_on("R", "c")']
