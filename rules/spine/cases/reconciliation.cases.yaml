version: 1
given: |
  current("O", "T", "firefox", "", "pass", "Passed"). current("O", "T", "firefox", "", "fail", "Failed").
cases:
  - name: only a group with both outcomes is a conflict
    given: |
      current("O", "Green", "", "", "pass", "Passed"). current("O", "Red", "", "", "fail", "Failed").
      reconciliation("X", "Green", "", "fail", "Lead", "2026-01-01", "why").
    exactly:
      conflict: ['conflict("O", "T", "firefox", "")']
      standing_pass:
        ['standing_pass("O", "T", "firefox", "", "Passed")', 'standing_pass("O", "Green", "", "", "Passed")']
      addresses: []
      settled: []
      overruled: []

  - name: a reconciliation for the browser that names the failed run settles the group as pass
    given: |
      reconciliation("X", "T", "firefox", "pass", "Lead", "2026-01-01", "why"). overrules("X", "Failed").
      reconciliation("Y", "T", "webkit", "fail", "Lead", "2026-01-01", "why"). overrules("Y", "Passed").
    exactly:
      addresses: ['addresses("X", "O", "T", "firefox", "", "pass")']
      settled: ['settled("O", "T", "firefox", "", "pass")']
      overlooks: []
      overruled: []

  - name: a reconciliation as fail for every browser overrules the pass
    given: |
      reconciliation("X", "T", "", "fail", "Lead", "2026-01-01", "why"). overrules("X", "Passed").
    exactly:
      settled: ['settled("O", "T", "firefox", "", "fail")']
      overruled: ['overruled("Passed", "T", "firefox", "")']
      standing_pass: []

  - name: a new disagreeing run reopens the group
    given: |
      reconciliation("X", "T", "", "pass", "Lead", "2026-01-01", "why"). overrules("X", "Failed").
      current("O", "T", "firefox", "", "fail", "New").
    exactly:
      overlooks: ['overlooks("X", "O", "T", "firefox", "", "New")']
      would_settle: []
      settled: []

  - name: opposite reconciliations settle nothing
    given: |
      reconciliation("X", "T", "", "pass", "Lead", "2026-01-01", "why"). overrules("X", "Failed").
      reconciliation("Y", "T", "", "fail", "Lead", "2026-01-01", "why"). overrules("Y", "Passed").
    exactly:
      would_settle: ['would_settle("O", "T", "firefox", "", "pass")', 'would_settle("O", "T", "firefox", "", "fail")']
      settled: []
