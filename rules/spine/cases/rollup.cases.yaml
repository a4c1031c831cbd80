version: 1
cases:
  - name: the statuses are ranked worst first
    given: ''
    exactly:
      status_rank:
        - 'status_rank("failed", 0)'
        - 'status_rank("contradicted", 1)'
        - 'status_rank("unsupported", 2)'
        - 'status_rank("insufficient", 3)'
        - 'status_rank("uncovered", 4)'
        - 'status_rank("supported", 5)'

  - name: a test takes the first status that holds, and any failure of it is handed up
    given: |
      obligation_test("O", "Pass"). obligation_test("O", "Plain"). obligation_test("O", "Split"). obligation_test("O", "None").
      obligation_test("Upheld", "U"). obligation_test("Stray", "S"). obligation_test("Fine", "Pass").
      current("O", "Pass", "", "", "pass", "R"). current("Fine", "Pass", "", "", "pass", "R").
      current("O", "Plain", "a", "", "fail", "R"). current("O", "Plain", "b", "", "fail", "R"). current("O", "Plain", "b", "", "pass", "R").
      current("O", "Split", "", "", "fail", "R"). current("O", "Split", "", "", "pass", "R").
      current("Upheld", "U", "", "", "fail", "R"). current("Upheld", "U", "", "", "pass", "R"). settled("Upheld", "U", "", "", "fail").
      outright_failure("S", "", "", "R", "E"). obligation("Stray"). obligation("Fine").
    expect: ['hands_up("Stray", "failed")', 'hands_up("Stray", "unsupported")', 'hands_up("Fine", "supported")']
    exactly:
      test_status:
        - 'test_status("O", "Pass", "passed")'
        - 'test_status("O", "Plain", "failed")'
        - 'test_status("O", "Split", "contradicted")'
        - 'test_status("O", "None", "unsupported")'
        - 'test_status("Upheld", "U", "failed")'
        - 'test_status("Stray", "S", "failed")'
        - 'test_status("Fine", "Pass", "passed")'

  - name: a risk and a requirement take the worst status beneath them
    given: |
      obligation_status("Bad", "failed"). obligation_status("Thin", "insufficient"). obligation_status("Good", "supported").
      risk("Mixed"). risk_obligation("Mixed", "Bad"). risk_obligation("Mixed", "Good").
      risk("Safe"). risk_obligation("Safe", "Good"). risk("Bare").
      requirement("ByRisk"). requirement_risk("ByRisk", "Mixed"). requirement_risk("ByRisk", "Safe").
      requirement("Direct"). requirement_obligation("Direct", "Thin"). requirement_obligation("Direct", "Good").
      requirement("Sound"). requirement_risk("Sound", "Safe"). link("Sound", "Other"). requirement("Empty").
      requirement("Linked"). link("Linked", "T"). outright_failure("T", "", "", "R", "E").
    exactly:
      risk_worse: ['risk_worse("Mixed", "supported")']
      requirement_worse:
        - 'requirement_worse("ByRisk", "supported")'
        - 'requirement_worse("Direct", "supported")'
        - 'requirement_worse("Linked", "uncovered")'
      risk_status:
        ['risk_status("Mixed", "failed")', 'risk_status("Safe", "supported")', 'risk_status("Bare", "uncovered")']
      requirement_status:
        - 'requirement_status("ByRisk", "failed")'
        - 'requirement_status("Direct", "insufficient")'
        - 'requirement_status("Sound", "supported")'
        - 'requirement_status("Empty", "uncovered")'
        - 'requirement_status("Linked", "failed")'

  - name: a run counts if it gives current evidence or verifies a fix, and is set aside for each reason
    given: |
      current("O", "T", "", "", "pass", "Now"). verification("D", "O", "T", "", "", "Fix"). unqualified("Old", "T", "O", "stale").
    exactly:
      run_counts: ['run_counts("Now")', 'run_counts("Fix")']
      run_set_aside: ['run_set_aside("Old", "stale")']

  - name: a listed commit that is no ancestor is off a complete history, even if it is re-applied
    given: |
      candidate("head"). commit("head"). commit("base"). parent("head", "base", 0). commit("idle").
      commit("branch"). commit("picked"). picks("head", "picked"). run_commit("R1", "branch"). run_commit("R2", "unlisted").
      fix_commit("D1", "picked"). fix_commit("D2", "base"). fix_commit("D3", "unlisted").
      commit("other"). parent("branch", "other", 0). fix_commit("D4", "other").
    exactly:
      off_history: ['off_history("branch")', 'off_history("picked")', 'off_history("other")']
      reapplied: ['reapplied("picked")']

  - name: nothing is off a history that has a gap
    given: |
      candidate("head"). commit("head"). parent("head", "unlisted", 0).
      commit("tested"). run_commit("R", "tested"). commit("fix"). fix_commit("D", "fix").
    exactly:
      off_history: []

  - name: a commit has one place
    given: |
      candidate("head"). on_history("head"). on_history("base"). reapplied("picked"). off_history("picked"). off_history("branch").
    exactly:
      commit_place:
        - 'commit_place("head", "candidate")'
        - 'commit_place("base", "in its history")'
        - 'commit_place("picked", "re-applied in its history")'
        - 'commit_place("branch", "not in its history")'

  - name: a change applies unless it is left out
    given: |
      candidate("head"). commit("head"). commit("branch").
      change("In", "2026-01-01"). change("Out", "2026-01-01"). change_commit("Out", "branch").
    exactly:
      change_status: ['change_status("In", "applies")', 'change_status("Out", "left out")']

  - name: a fix takes the first status that holds
    given: |
      defect("Bare", "fixed"). defect("Open", "open").
      defect("Owed", "fixed"). unverified("Owed").
      unverified("Both"). rests_on_contradiction("Both", "T").
      unverified("Partly"). verification("Partly", "O", "U", "", "", "R").
      defect("Doubted", "fixed"). rests_on_contradiction("Doubted", "T").
      rests_on_contradiction("Contested", "T"). verification("Contested", "O", "T", "", "", "R").
      defect("Sound", "fixed"). verification("Sound", "O", "U", "", "", "R").
    exactly:
      fix_status:
        - 'fix_status("Bare", "not checked")'
        - 'fix_status("Owed", "unverified")'
        - 'fix_status("Both", "unverified")'
        - 'fix_status("Partly", "unverified")'
        - 'fix_status("Doubted", "contested")'
        - 'fix_status("Contested", "contested")'
        - 'fix_status("Sound", "verified")'

  - name: a run counts, is set aside in whole or in part, or is not used
    given: |
      run("Now", "2026-01-01"). run("Mixed", "2026-01-01"). run("Old", "2026-01-01"). run("Idle", "2026-01-01").
      run_counts("Now"). run_counts("Mixed"). run_set_aside("Mixed", "stale"). run_set_aside("Old", "stale").
    exactly:
      run_use:
        - 'run_use("Now", "counts")'
        - 'run_use("Mixed", "partly set aside")'
        - 'run_use("Old", "set aside")'
        - 'run_use("Idle", "not used")'
