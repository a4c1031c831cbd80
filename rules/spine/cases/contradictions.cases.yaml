version: 1
given: |
  current("O", "T", "", "", "pass", "Passed"). current("O", "T", "", "", "fail", "Failed").
  applies_to("Conflicts", "conflicts").
cases:
  - name: an unsettled conflict is contradicted, and names its runs and the defects that rest on it
    given: |
      current("O", "Green", "", "", "pass", "Passed"). current("O", "Red", "", "", "fail", "Failed").
      overlooks("X", "O", "T", "", "", "Failed").
      verification("D", "Fixes", "T", "", "", "Passed"). verification("Safe", "Fixes", "Green", "", "", "Passed").
    exactly:
      contradicted: ['contradicted("T", "O", "", "")']
      unreconciled: ['unreconciled("Conflicts", "T")']
      contested_pass: ['contested_pass("T", "O", "", "", "Passed")']
      contested_failure: ['contested_failure("T", "O", "", "", "Failed")']
      reopened: ['reopened("T", "", "", "Failed")']
      rests_on_contradiction: ['rests_on_contradiction("D", "T")']
    findings: ['contradiction:T']

  - name: a conflict settled as pass is not reopened by another reconciliation that falls short
    given: |
      would_settle("O", "T", "", "", "pass"). overlooks("X", "O", "T", "", "", "Passed").
    exactly:
      contradicted: []
      unreconciled: []
      reopened: []
      deadlocked: []
    no_findings: ['contradiction']

  - name: a conflict settled as fail is not contradicted
    given: |
      would_settle("O", "T", "", "", "fail").
    exactly:
      contradicted: []
      deadlocked: []

  - name: opposite reconciliations leave a deadlock
    given: |
      would_settle("O", "T", "", "", "pass"). would_settle("O", "T", "", "", "fail").
    exactly:
      deadlocked: ['deadlocked("T", "", "")']
      contradicted: ['contradicted("T", "O", "", "")']
