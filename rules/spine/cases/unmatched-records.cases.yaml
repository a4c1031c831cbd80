version: 1
cases:
  - name: a reconciliation is unmatched if it bears on no conflict, and otherwise so is each unknown run of it
    given: |
      conflict("O", "T", "firefox", ""). run("R", "2026-01-01").
      reconciliation("Good", "T", "firefox", "pass", "Lead", "2026-01-01", "why").
      overrules("Good", "R"). overrules("Good", "Misspelt").
      reconciliation("Test", "U", "", "pass", "Lead", "2026-01-01", "why"). overrules("Test", "Gone").
      reconciliation("Browser", "T", "webkit", "pass", "Lead", "2026-01-01", "why").
      reconciliation("Moved", "T", "firefox", "pass", "Lead", "2026-01-01", "why").
      overrules("Moved", "Renamed"). follows_report("Moved", "T", "firefox", "", "R").
    exactly:
      unmatched_reconciliation:
        ['unmatched_reconciliation("U", "", "Lead")', 'unmatched_reconciliation("T", "webkit", "Lead")']
      unmatched_run: ['unmatched_run("T", "Misspelt", "Lead")']

  - name: a confirmation is unmatched if there is no such link
    given: |
      link("Req", "T"). confirmation("Req", "T", "2026-01-01", "Lead", "f").
      confirmation("Req", "U", "2026-01-01", "Lead", "f").
    exactly:
      unmatched_confirmation: ['unmatched_confirmation("Req", "U", "Lead")']
