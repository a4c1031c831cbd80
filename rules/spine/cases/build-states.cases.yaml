version: 1
given: |
  on_candidate("R"). run_build("R", "B"). run("R", "2026-01-05").
cases:
  - name: a run of a build is shown whole if it holds every expected case
    given: |
      expected_case("R", "T"). result("R", "T", "skip"). run_build("Short", "B"). expected_case("Short", "T").
      run_build("Unlisted", "B"). expected_case("Loose", "T").
    exactly:
      misses_case: ['misses_case("Short")']
      shown_whole: ['shown_whole("R")']

  - name: a cancelled or timed-out job cuts short the runs on the candidate that are not shown whole
    given: |
      build_state("B", 1, "a", "cancelled"). build_state("B", 1, "b", "timed_out").
      build_state("B", 1, "c", "in_progress"). build_state("Other", 1, "d", "cancelled").
      ended("Other", 1, "e", "timed_out").
      on_candidate("Whole"). run_build("Whole", "B"). shown_whole("Whole"). run_build("Old", "B").
    exactly:
      cut_short: ['cut_short("R", "B", 1, "a", "cancelled")', 'cut_short("R", "B", 1, "b", "timed_out")']
    findings: ['incomplete-run:R']

  - name: an attempt does not bear on a run that started in a later one
    given: |
      build_state("B", 1, "", "cancelled"). build_state("B", 1, "a", "timed_out"). build_state("B", 2, "", "failure").
      attempt_started("B", 1, "2026-01-01"). attempt_started("B", 2, "2026-01-05").
      run_build("First", "B"). run("First", "2026-01-04"). run_build("Later", "B"). run("Later", "2026-01-06").
      run("Loose", "2026-01-06").
    exactly:
      apart_from: ['apart_from("R", "B", 1)', 'apart_from("Later", "B", 1)']
      cut_short: []

  - name: a later attempt does not bear on a run from before it if an earlier attempt succeeded
    given: |
      build_state("B", 1, "", "success"). build_state("B", 2, "", "cancelled").
      attempt_started("B", 1, "2026-01-02"). attempt_started("B", 2, "2026-01-06").
      run_build("Second", "B"). run("Second", "2026-01-06"). run_build("Early", "B"). run("Early", "2026-01-01").
      run("Loose", "2026-01-01").
    exactly:
      apart_from: ['apart_from("R", "B", 2)', 'apart_from("Early", "B", 2)', 'apart_from("Second", "B", 1)']

  - name: a build is of the candidate by its commit or by a run
    given: |
      candidate("c"). build("Push", "c"). build("Away", "a"). run_build("There", "Away"). build("Doubted", "a").
      run_build("Maybe", "Doubted"). maybe_on_candidate("Maybe"). build("Named", "main"). unresolved_name("main").
      build("After", "c"). build_event("After", "workflow_run"). build_state("Away", 1, "", "failure").
      build_state("Away", 1, "test", "in_progress").
    exactly:
      of_candidate: ['of_candidate("B")', 'of_candidate("Push")', 'of_candidate("Doubted")', 'of_candidate("Named")']
      ended: []
      running: []

  - name: a pull request on the candidate, or an unlisted build, may be of it until a run tells otherwise
    given: |
      candidate("c"). for_pull_request("Open"). build("Open", "c"). for_pull_request("Merge"). build("Merge", "c").
      run_build("M", "Merge"). run_commit("M", "m"). for_pull_request("Away"). build("Away", "a").
      build_state("Jobs", 1, "test", "failure"). build_state("Placed", 1, "test", "failure").
      run_build("P", "Placed"). run_commit("P", "a"). run_build("Bare", "Away"). build_state("Away", 1, "", "failure").
    exactly:
      placed_by_run: ['placed_by_run("Merge")', 'placed_by_run("Placed")']
      of_candidate: ['of_candidate("B")', 'of_candidate("Open")', 'of_candidate("Jobs")']

  - name: a job that is named as the gate does not count, nor an attempt that ended as it did
    given: |
      gate_job("gate"). build_state("B", 1, "gate", "failure"). build_state("B", 1, "", "failure").
      build_state("B", 2, "test", "failure"). build_state("B", 2, "", "failure").
      build_state("B", 3, "test", "in_progress").
    exactly:
      presumed_gate: []
      ended:
        - ended("B", 2, "test", "failure")
        - ended("B", 2, "", "failure")
        - ended("B", 3, "test", "in_progress")

  - name: where none is named, the one job that is running is taken for the gate
    given: |
      build_state("B", 1, "gate", "failure"). build_state("B", 1, "", "failure"). build_state("B", 1, "test", "success").
      build_state("B", 2, "gate", "in_progress"). build_state("B", 2, "", "in_progress").
    exactly:
      presumed_gate: ['presumed_gate("B", "gate")']
      has_other_job: ['has_other_job("B", "gate")']
      ended: ['ended("B", 1, "test", "success")']

  - name: not while another is running too
    given: |
      build_state("B", 2, "gate", "in_progress"). build_state("B", 2, "test", "in_progress").
    exactly:
      presumed_gate: []

  - name: nor if the reports of its build can only be its own
    given: |
      build_state("B", 1, "all", "failure"). build_state("B", 2, "all", "in_progress").
      build_state("B", 2, "", "in_progress").
    exactly:
      presumed_gate: []

  - name: the gate may have a build of its own
    given: |
      of_candidate("Gate"). build_state("Gate", 2, "gate", "in_progress").
    exactly:
      presumed_gate: ['presumed_gate("Gate", "gate")']
