version: 1
cases:
  - name: a run has the entries of its adapter that were logged before it, and not reverted by then
    given: |
      run(10, "a", "L").
      entry("1", "a", 1, "$.id"). entry("2", "b", 2, "$.id"). entry("11", "a", 11, "$.id").
      entry("3", "a", 3, "$.id"). reversal("3", 5, "ann", "too wide").
      entry("4", "a", 4, "$.id"). reversal("4", 12, "ann", "too wide").
      reversal("2", 6, "ann", "too wide").
    exactly:
      reverted_before: ['reverted_before(10, "3")']
      stands: ['stands(10, "1")', 'stands(10, "4")']

  - name: an entry needs a reviewer other than its author
    given: |
      in_ledger(9, "1"). in_ledger(9, "2"). in_ledger(9, "3").
      entry_people("1", "ann", "ann"). entry_people("2", "ann", ""). entry_people("3", "ann", "bob").
    exactly:
      stands: ['stands(9, "3")']

  - name: an entry may not cover a whole body, but may name its only field
    given: |
      in_ledger(9, "1"). selects_root(9, "1", "GET /").
      in_ledger(9, "2"). selects_all(9, "2", "GET /", 2). entry_names_field("2").
      in_ledger(9, "3"). selects_all(9, "3", "GET /", 1).
      in_ledger(9, "4"). selects_all(9, "4", "GET /", 1). entry_names_field("4").
    exactly:
      stands: ['stands(9, "4")']

  - name: only a whole self-check of the same adapter and ledger counts
    given: |
      run(9, "a", "L"). run_of(9, "u"). compared(9, 1).
      run(1, "a", "L"). self_check(1). compared(1, 0).
      run(2, "a", "L"). self_check(2). compared(2, 1). run_failed(2, "reset_failed", "It failed.").
      run(3, "a", "L"). self_check(3). compared(3, 1). part_destroyed(3, "f").
      run(4, "a", "M"). self_check(4). compared(4, 1).
      run(5, "b", "L"). self_check(5). compared(5, 1).
    exactly:
      check_of: []
    expect: ['ledger_checked(4)']
    expect_not: ['ledger_checked(9)']

  - name: a self-check counts for later runs, and the last one speaks for all
    given: |
      run(1, "a", "L"). run_of(1, "u"). run(3, "a", "L"). run_of(3, "u").
      run(2, "a", "L"). self_check(2). compared(2, 1).
      run(4, "a", "L"). self_check(4). compared(4, 1).
    exactly:
      ledger_checked: ['ledger_checked(2)', 'ledger_checked(3)', 'ledger_checked(4)']
      last_check: ['last_check(1, 4)', 'last_check(3, 4)']
