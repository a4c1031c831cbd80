version: 1
given: |
  in_range("m"). commit_headline("m", "m1"). earlier_run("Red", "m"). setting("Red", ""). run("Red", "2026-01-02").
  observed("Red", "T", "", "", "fail").
cases:
  - name: a failure in the range that is then skipped is silenced
    given: |
      skipped_now("T", "", "", "", "New"). results_now("").
      earlier_run("Old", "v"). setting("Old", ""). observed("Old", "U", "", "", "fail").
      observed("Aside", "V", "", "", "fail"). setting("Aside", ""). observed("Red", "W", "", "", "pass").
    exactly:
      failed_in_range: ['failed_in_range("T", "", "", "", "Red", "m")']
      passed_too: []
      failed_then_gone: []
      silenced: ['silenced("T")']
    findings: ['silenced-test:T']

  - name: so is one that is gone, unless it moved, was reworded or was short-lived
    given: |
      results_now(""). last_failure("Runs"). runs_now("Runs", "", "", "linux"). last_failure("Moved"). moved_test("Moved").
      last_failure("Reworded"). retitled_test("Reworded"). last_failure("Brief"). short_lived("Brief").
    exactly: { silenced: ['silenced("T")'] }

  - name: nothing is gone from a candidate with no results
    exactly: { silenced: [] }

  - name: a pass on a later commit answers the failure
    given: |
      earlier_run("Green", "o"). setting("Green", ""). observed("Green", "T", "", "", "pass"). follows("o", "n"). follows("n", "m").
    exactly: { last_failure: [] }

  - name: so does a later pass on its own commit
    given: |
      earlier_run("Green", "m"). setting("Green", ""). observed("Green", "T", "", "", "pass"). run("Green", "2026-01-03").
    exactly: { last_failure: [] }

  - name: an earlier pass does not, nor one on another environment
    given: |
      earlier_run("Green", "m"). setting("Green", ""). observed("Green", "T", "", "", "pass"). run("Green", "2026-01-01").
      earlier_run("Side", "x"). observed("Side", "T", "", "", "pass"). run("Side", "2026-01-03").
      earlier_run("Mac", "m"). run_environment("Mac", "mac"). observed("Mac", "T", "", "", "pass"). run("Mac", "2026-01-03").
    expect: ['last_failure("T")']
