version: 1
cases:
  - name: commits decide whether a run predates a change, whatever the times say
    given: |
      change("C", "2026-01-05"). change_commit("C", "x"). lacks("old", "x"). contains("new", "x").
      run("Rerun", "2026-01-09"). ran_on("Rerun", "old"). run("Early", "2026-01-01"). ran_on("Early", "new").
    exactly:
      predates: ['predates("Rerun", "C")']
      history_tells: ['history_tells("Rerun", "C")', 'history_tells("Early", "C")']

  - name: where history cannot tell, only a strictly earlier run predates a change
    given: |
      change("C", "2026-01-05"). change_commit("C", "x"). run("Before", "2026-01-04"). ran_on("Before", "u").
      run("Same", "2026-01-05"). run("After", "2026-01-06").
    exactly:
      predates: ['predates("Before", "C")']
      history_tells: []

  - name: an observation is stale only for an obligation that lists its test and that the change affects
    given: |
      predates("R", "C"). affects("C", "O"). obligation_test("O", "T"). obligation_test("O", "Unrun").
      obligation_test("Unaffected", "T").
      result("R", "T", "pass"). result("R", "Unlisted", "pass"). result("Fresh", "T", "pass").
    exactly:
      stale: ['stale("R", "T", "O", "C")']
    findings: ['stale-execution:R']
