version: 1
given: |
  candidate("c2"). parent("c2", "c1", 0).
  ran_on("Now", "c2"). setting("Now", "linux"). ran_on("Then", "c1"). setting("Then", "linux").
  result("Now", "T", "fail"). result("Now", "T", "pass", attempt: 1).
  result("Then", "T", "fail"). result("Then", "T", "pass", attempt: 1).
cases:
  - name: a test that is flaky now and was before is in quarantine
    given: |
      result("Now", "Steady", "pass"). result("Then", "T", "fail", variant: "mended").
    expect: ['quarantine("T", _)']
    expect_not: ['outcome_at("Steady")']
    no_findings: [newly-flaky, full-quarantine]
  - name: one that only passed before is not, and a note says so
    without: ['result("Then", "T", "fail")']
    expect_not: ['quarantine(_, _)']
    findings: ['newly-flaky:T']
  - name: one that only failed before is not
    without: ['result("Then", "T", "pass")']
    expect_not: ['quarantine(_, _)']
  - name: the runs of another branch are no history
    without: ['parent(_)']
    expect_not: ['quarantine(_, _)']
  - name: one that did not run on the candidate is not
    without: ['result("Now")']
    given: |
      parent("c1", "c0", 0). ran_on("First", "c0"). setting("First", ""). result("First", "T", "fail"). result("First", "T", "pass").
    exactly: { flaky_now: [] }
  - name: one that only fails on some environment is not
    given: ran_on("Other", "c2"). setting("Other", "windows"). result("Other", "T", "fail").
    exactly: { flaky_now: [] }
  - name: five tests may be in quarantine
    given: known_flaky("A"). known_flaky("B"). known_flaky("C"). known_flaky("D").
    no_findings: [full-quarantine]
  - name: a sixth blocks
    given: known_flaky("A"). known_flaky("B"). known_flaky("C"). known_flaky("D"). known_flaky("E").
    findings: ['full-quarantine:quarantine']
