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

  - name: a conflict between environments names them
    given: |
      run_environment("Failed", "node=20"). run_environment("Passed", "node=22").
      current("O", "T", "", "", "pass", "Again"). run_environment("Again", "node=20").
      current("O", "Green", "", "", "pass", "Other"). run_environment("Other", "node=24").
    exactly:
      contested_across: ['contested_across("T", "", "", "node=20", "node=22")']

  - name: in a matrix, the conflict is within a cell
    given: |
      run_environment("Failed", "A"). run_environment("Passed", "B").
      matrix_cell("O", "linux", "os", "linux").
      opposed("O", "T", "", "", "fail", "Failed"). opposed("O", "T", "", "", "pass", "Passed").
      conflict("O", "T", "", "").
    exactly:
      contested_across: []
