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

  - name: a reconciliation that names a variant is about that case only, on every browser if it omits one
    given: |
      conflict("O", "T", "", "visa"). conflict("O", "T", "webkit", "visa"). conflict("O", "T", "", "amex").
      reconciliation("X", "T", "", "pass", "Lead", "2026-01-01", "why"). reconciled_variant("X", "visa").
      reconciliation("Y", "T", "", "pass", "Lead", "2026-01-01", "why"). reconciled_variant("Y", "visa"). omits_browser("Y").
    exactly:
      addresses:
        - addresses("X", "O", "T", "", "visa", "pass")
        - addresses("Y", "O", "T", "", "visa", "pass")
        - addresses("Y", "O", "T", "webkit", "visa", "pass")

  - name: a report stands in for a run whose id has changed, but not beside another report
    given: |
      reconciliation("X", "T", "firefox", "pass", "Lead", "2026-01-01", "why"). overrules("X", "Old"). overrules_report("X", "a").
      result_report("Failed", "T", "firefox", "", "a"). result_report("Passed", "T", "firefox", "", "c").
      current("O", "T", "firefox", "", "fail", "Mixed").
      result_report("Mixed", "T", "firefox", "", "a"). result_report("Mixed", "T", "firefox", "", "b").
    exactly:
      unreviewed: ['unreviewed("X", "T", "firefox", "", "Mixed")']
      follows_report: ['follows_report("X", "T", "firefox", "", "Failed")']
      overlooks: ['overlooks("X", "O", "T", "firefox", "", "Mixed")']

  - name: a copy of a report that is still in its run is another failure
    given: |
      reconciliation("X", "T", "firefox", "pass", "Lead", "2026-01-01", "why"). overrules("X", "Failed"). overrules_report("X", "a").
      current("O", "T", "firefox", "", "fail", "Copy"). overrules("X", "Passed").
      result_report("Failed", "T", "firefox", "", "a"). result_report("Copy", "T", "firefox", "", "a").
      result_report("Passed", "T", "firefox", "", "c").
    exactly:
      report_in_place: ['report_in_place("X", "a")']
      overlooks: ['overlooks("X", "O", "T", "firefox", "", "Copy")']

  - name: a failure that gives way to a pass in another environment is settled across them
    given: |
      would_settle("O", "T", "firefox", "", "pass"). setting("Failed", "windows"). setting("Passed", "linux").
      current("O", "T", "firefox", "", "pass", "Retried"). setting("Retried", "windows"). setting("Other", "mac").
      current("O", "Red", "", "", "fail", "Failed"). current("O", "Red", "", "", "pass", "Passed").
    exactly:
      settled_across: ['settled_across("T", "firefox", "", "windows", "linux")']
