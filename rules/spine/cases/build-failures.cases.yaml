version: 1
given: |
  on_candidate("R"). run_build("R", "B"). run("R", "2026-01-05").
cases:
  - name: a test ends as a failure unless a pass of it follows
    given: |
      result("R", "Plain", "fail"). result("R", "Retried", "fail"). result("R", "Retried", "pass", "", "", 1).
      result("R", "Relapsed", "pass"). result("R", "Relapsed", "fail", "", "", 1). result("R", "Twice", "fail").
      result("R", "Twice", "pass"). result("Old", "T", "fail").
    exactly:
      ended_failing: ['ended_failing("R", "Plain", "", "")', 'ended_failing("R", "Relapsed", "", "")']

  - name: a red runner on the candidate blocks, unless a test of its own failed
    given: |
      run_failure("R", "exit 1"). on_candidate("Red"). run_failure("Red", "exit 1"). result("Red", "T", "fail").
      run_failure("Old", "exit 1").
    expect: ['reported("unexplained-build-failure", "R", "blocking")']
    exactly:
      runner_failed: ['runner_failed("R", "exit 1")']

  - name: any state that is not known to be harmless is a failure, and an attempt is told by its jobs
    given: |
      ended("B", 1, "a", "errored"). ended("B", 1, "b", "success"). ended("B", 1, "", "failure").
      ended("B", 2, "b", "skipped"). ended("B", 2, "", "startup_failure"). ended("Bare", 1, "a", "timed_out").
      ended("B", 3, "a", "timed_out"). ended("B", 3, "", "failure").
    exactly:
      red_job:
        - red_job("B", 1, "a", "errored")
        - red_job("B", 2, "", "startup_failure")
        - red_job("Bare", 1, "a", "timed_out")
      failed_unmatched: []
    findings: ['unexplained-build-failure:B', 'unexplained-build-failure:Bare', 'incomplete-run:R']

  - name: a run is from the last attempt that had started, or else from the first
    given: |
      attempt_started("B", 1, "2026-01-02"). attempt_started("B", 2, "2026-01-05"). attempt_started("B", 3, "2026-01-07").
      run_build("Early", "B"). run("Early", "2026-01-01"). run("Loose", "2026-01-06").
      started_since("Foreign", "B", 1).
    exactly:
      started_since: ['started_since("R", "B", 1)', 'started_since("R", "B", 2)', 'started_since("Foreign", "B", 1)']
      from_attempt: ['from_attempt("R", "B", 2)', 'from_attempt("Early", "B", 1)']

  - name: each report with a failure counts once
    given: |
      result("R", "T", "fail"). result_report("R", "T", "", "", "linux"). result("R", "U", "fail").
      result_report("R", "U", "", "", "linux"). result("R", "V", "pass"). result_report("R", "V", "", "", "mac").
      run_build("Plain", "B"). ended_failing("Plain", "T", "", ""). run_build("Dead", "B").
      runner_failed("Dead", "exit 1"). run_build("Green", "B").
    exactly:
      red_report:
        ['red_report("B", 1, "R", "linux")', 'red_report("B", 1, "Plain", "")', 'red_report("B", 1, "Dead", "")']

  - name: a report with a failure explains one job, of its own attempt
    given: |
      result("R", "T", "fail"). red_job("B", 1, "a", "failure"). red_job("B", 2, "a", "failure").
      red_job("Two", 1, "a", "failure"). red_job("Two", 1, "b", "failure"). red_report("Two", 1, "S", "").
    exactly:
      failed_silently: ['failed_silently("B", 2, "a", "failure")']
      failed_unmatched:
        ['failed_unmatched("Two", 1, "a", "failure", 1)', 'failed_unmatched("Two", 1, "b", "failure", 1)']

  - name: a failure of the job that is only taken for the gate is noted
    given: |
      presumed_gate("B", "gate"). build_state("B", 1, "gate", "failure"). build_state("B", 2, "gate", "success").
      gate_job("named"). build_state("B", 1, "named", "failure").
    expect: ['reported("unexplained-build-failure", "B", "note")']
    exactly:
      excused_as_gate: ['excused_as_gate("B", 1, "gate")']

  - name: a capture that passes when it is repeated explains no failure, and is shown beside it
    given: |
      on_candidate("Red"). captured("Red", "lint", "fail"). run_environment("Red", "E"). run_failure("Red", "exit 1").
      on_candidate("Green"). captured("Green", "lint", "pass"). run_environment("Green", "E").
      on_candidate("Mac"). captured("Mac", "lint", "pass"). run_environment("Mac", "F").
      on_candidate("Docs"). captured("Docs", "docs", "pass"). run_environment("Docs", "E").
      captured("Old", "lint", "pass"). run_environment("Old", "E").
      captured("OldRed", "lint", "fail"). run_environment("OldRed", "E").
    expect: ['reported("unexplained-build-failure", "Red", "blocking")']
    exactly:
      passed_when_repeated: ['passed_when_repeated("Red", "lint", "Green")']

  - name: unchanged evidence brings its red runner along
    given: |
      speaks_for_candidate("Old"). run_failure("Old", "exit 1").
    expect: ['reported("unexplained-build-failure", "Old", "blocking")']
