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
