version: 1
given: |
  candidate("c"). parent("c", "b", 0). parent("b", "a", 0). obligation("O").
  obligation_check("O", "lint*"). check_matches("lint*", "lint"). check_matches("lint*", "lint css").
  ran_on("Now", "c"). run("Now", "2026-02-01"). ran_on("Again", "c"). run("Again", "2026-02-02").
  ran_on("Old", "a"). run("Old", "2026-01-01").
cases:
  - name: an obligation with only checks supports a release
    given: |
      captured("Now", "lint", "pass"). captured("Old", "lint css", "fail").
      check_matches("docs", "docs"). captured("Again", "docs", "pass").
    exactly:
      current_check: ['current_check("O", "lint", "", "pass", "Now", 0)']
      nothing_required: []
      release_argument: ['release_argument("for", "O", "is supported", "")']
      run_counts: ['run_counts("Now")']
      reported: []
    verdict: READY

  - name: a check that ran on another commit only is missing
    given: |
      captured("Old", "lint", "pass"). check_matches("docs", "docs"). captured("Again", "docs", "pass").
      obligation_check("O", "build"). check_matches("build", "build"). captured("Now", "build", "pass").
    exactly:
      missing_check: ['missing_check("O", "lint*")']
      missed_elsewhere: ['missed_elsewhere("O", "Old", "a")']
      obligation_status: ['obligation_status("O", "unsupported")']

  - name: a failed check fails the obligation, whatever passed with other properties
    given: |
      captured("Now", "lint", "fail"). captured("Again", "lint", "pass"). run_environment("Again", "E").
    exactly:
      failed_check: ['failed_check("O", "lint", "", "Now")']
      obligation_status: ['obligation_status("O", "failed")']

  - name: repeats that disagree block
    given: |
      captured("Now", "lint", "fail"). captured("Again", "lint", "pass").
    expect: ['open_finding("insufficient-evidence", "O", "blocking")']
    exactly:
      disagreeing_check: ['disagreeing_check("O", "lint", "", "Now", "Again")']
      obligation_status: ['obligation_status("O", "contradicted")']

  - name: a check must be fresh, from the right environment, and have an outcome
    given: |
      obligation_environment("O", "D"). falls_short("Now", "D"). falls_short("Old", "D"). captured("Now", "lint", "pass").
      affects("C", "O"). predates("Again", "C"). predates("Old", "C"). captured("Again", "lint", "pass").
      ran_on("Good", "c"). setting("Good", ""). captured("Good", "lint css", "pass"). captured("Good", "lint", "skip").
      falls_short("Good", "Unasked"). predates("Good", "Unrelated"). obligation_artifact("O", "log").
      built_as("B", "c"). build_state("B", 1, "lint", "success").
    expect: ['missing_artifact("O", "log")']
    exactly:
      unfit_capture: ['unfit_capture("Now", "O")', 'unfit_capture("Again", "O")']
      current_check: ['current_check("O", "lint css", "", "pass", "Good", 0)']
      missing_check: ['missing_check("O", "lint")']
      missed_elsewhere: []

  - name: a run that counts and still leaves a check missing is not said to be of another commit
    given: |
      captured("Now", "lint", "skip").
    exactly:
      missed_elsewhere: []

  - name: a CI job is a check, apart from the gate
    given: |
      obligation_check("O", "*"). built_as("B", "c"). built_as("Past", "a"). run_build("Now", "Pull").
      check_matches("*", "build"). check_matches("*", "odd"). check_matches("*", "slow"). check_matches("*", "deploy").
      check_matches("*", "gate"). check_matches("*", "guess"). gate_job("gate"). presumed_gate("B", "guess").
      build_state("Pull", 1, "lint", "success"). build_state("B", 1, "build", "cancelled"). build_state("B", 2, "build", "success").
      build_state("B", 1, "odd", "exploded"). build_state("B", 1, "slow", "queued"). build_state("B", 1, "deploy", "skipped").
      build_state("B", 1, "gate", "failure"). build_state("B", 1, "guess", "failure"). build_state("B", 1, "unasked", "success").
      build_state("Past", 1, "lint", "failure").
    exactly:
      current_check:
        - current_check("O", "lint", "", "pass", "Pull", 1)
        - current_check("O", "build", "", "pass", "B", 2)
        - current_check("O", "odd", "", "fail", "B", 1)
      missing_check: ['missing_check("O", "slow")']
      run_counts: []

  - name: in history, a repeat on a descendant supersedes a check
    given: |
      evidence_from("O", "history"). ran_on("Between", "b"). captured("Old", "lint", "fail"). captured("Now", "lint", "pass").
      captured("Old", "lint css", "pass").
    exactly:
      current_check:
        ['current_check("O", "lint", "", "pass", "Now", 0)', 'current_check("O", "lint css", "", "pass", "Old", 0)']

  - name: on unchanged files, a later pass does not wipe out a failure
    given: |
      evidence_from("O", "unchanged"). same_paths("O", "a"). captured("Old", "lint", "fail"). captured("Now", "lint", "pass").
    expect: ['disagreeing_check("O", "lint", "", "Old", "Now")']
