version: 1
cases:
  - name: a change applies unless the candidate lacks it, and affects obligations directly or through risks
    given: |
      candidate("c"). lacks("c", "x"). lacks("old", "c"). change("Out", "2026-01-01"). change_commit("Out", "x").
      change("In", "2026-01-01"). change_commit("In", "c"). change("Undated", "2026-01-01").
      change_requirement("Out", "Req"). change_requirement("In", "Req"). requirement_obligation("Req", "Direct").
      requirement_obligation("Other", "Apart").
      requirement_risk("Req", "Risk"). risk_obligation("Risk", "Mitigating").
    exactly:
      left_out: ['left_out("Out", "x", "c")']
      applies: ['applies("In")', 'applies("Undated")']
      affects: ['affects("In", "Direct")', 'affects("In", "Mitigating")']
    findings: ['change-not-in-candidate:Out']

  - name: a reverted change still applies, and the commits that alter it in the candidate revise it
    given: |
      candidate("c"). change("C", "2026-01-01"). change_commit("C", "x"). lacks("c", "x"). undone("c", "x", "r").
      undone("old", "x", "s"). undone("c", "y", "t"). alters("r", "x"). alters("s", "x"). alters("t", "y").
      includes("c", "r"). includes("c", "t"). includes("old", "s").
    exactly:
      change_reverted: ['change_reverted("C", "x", "r")']
      revises: ['revises("r", "C")']
      left_out: []
      applies: ['applies("C")']
    findings: ['change-not-in-candidate:C']
