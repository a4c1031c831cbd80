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

  - name: a run predates a reverted change unless it has the revert
    given: |
      change("C", "2026-01-05"). change_commit("C", "x"). revises("r", "C"). ran_on("Before", "x").
      run("After", "2026-01-01"). ran_on("After", "r"). includes("r", "r"). lacks("r", "x"). undone("r", "x", "r").
      undone("x", "y", "s"). ran_on("Idle", "x"). stale("Before", "T", "O", "C").
    exactly:
      predates: ['predates("Before", "C")', 'predates("Idle", "C")']
      history_tells: ['history_tells("After", "C")', 'history_tells("Before", "C")', 'history_tells("Idle", "C")']
      stale_since: ['stale_since("Before", "C", "r")']
