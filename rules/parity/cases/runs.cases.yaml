version: 1
cases:
  - name: parity needs a comparison, and an excuse for each difference of that run
    given: |
      run(1, "a", "L"). compared(1, 5). difference("date", 1, "header", "header:date", "value"). excused("date").
      run(2, "a", "L"). compared(2, 5). difference("total", 2, "body", "$.total", "value").
      run(3, "a", "L"). compared(3, 0).
      run(4, "a", "L"). compared(4, 5).
      difference("id", 4, "body", "$.id", "value"). excused_by("id", "7", "random", "bob").
    exactly:
      run_verdict:
        - run_verdict(1, "PARITY")
        - run_verdict(2, "DIVERGED")
        - run_verdict(3, "UNVERIFIABLE")
        - run_verdict(4, "PARITY")
      at_parity: ['at_parity(1, 0)', 'at_parity(4, 1)']
      obstacle: ['obstacle(3, "no_fixture")']

  - name: each obstacle makes a run unverifiable
    given: |
      run(1, "a", "L"). run_failed(1, "lab_boot_failed", "It exited.").
      run(2, "a", "L"). step_failed(2, "response_timeout", "candidate", "GET /", "It hung.").
      run(3, "a", "L"). compared(3, 1). part_destroyed(3, "f").
      run(4, "a", "L"). compared(4, 1). incomplete_recording(4, "r", "did not end").
      run(5, "a", "L"). compared(5, 1). left_out(5, 2).
    exactly:
      obstacle:
        - obstacle(1, "lab_boot_failed")
        - obstacle(2, "response_timeout")
        - obstacle(3, "fixture_destroyed")
        - obstacle(4, "incomplete_fixtures")
        - obstacle(5, "incomplete_replay")
      at_parity: []

  - name: two 401s are not parity, unless that was recorded
    given: |
      run(1, "a", "L"). compared(1, 1). legacy_status(1, "GET /", 200, 401).
      run(2, "a", "L"). compared(2, 1). legacy_status(2, "GET /", 401, 401).
    exactly:
      run_verdict: ['run_verdict(1, "UNVERIFIABLE")', 'run_verdict(2, "PARITY")']

  - name: a difference diverges although another step failed
    given: |
      run(1, "a", "L"). compared(1, 1). difference("total", 1, "body", "$.total", "value").
      step_failed(1, "response_timeout", "candidate", "GET /slow", "It hung.").
    exactly:
      run_verdict: ['run_verdict(1, "DIVERGED")']

  - name: a difference after a step that went wrong is in doubt
    given: |
      run(1, "a", "L"). compared(1, 1). difference("total", 1, "body", "$.total", "value").
      follows_mishap("total", "preparation_failed", "POST /orders").
    exactly:
      run_verdict: ['run_verdict(1, "UNVERIFIABLE")']
      obstacle: ['obstacle(1, "preparation_failed")']

  - name: a difference that waits on the ledger is no divergence
    given: |
      run(1, "a", "L"). compared(1, 1). difference("a", 1, "body", "$.id", "value"). claims("a", "7").
      run(2, "a", "L"). compared(2, 1). difference("b", 2, "body", "$.id", "value"). claims("b", "7").
      ledger_checked(2). conflict("b", "7", "8").
      run(3, "a", "L"). compared(3, 1). difference("c", 3, "header", "header:date", "value"). claims("c", "7").
      excused("c"). conflict("c", "7", "8").
    exactly:
      obstacle: ['obstacle(1, "ledger_unchecked")', 'obstacle(2, "ledger_conflict")']
      diverges: []

  - name: where the legacy side disagrees with itself on a unit, the candidate is not blamed
    given: |
      run_of(5, "u"). last_check(5, 2). run_of(6, "v"). last_check(6, 2). run_of(7, "u").
      difference("now", 2, "body", "$.now", "value"). on_unit("now", "u"). example("now", 1, "GET /", "1", "2").
      difference("id", 2, "body", "$.id", "value"). on_unit("id", "u"). example("id", 1, "GET /", "1", "2").
      claims("id", "1").
      difference("date", 2, "header", "header:date", "value"). on_unit("date", "u"). excused("date").
      example("date", 1, "GET /", "1", "2").
      difference("a", 5, "body", "$.now", "value"). difference("b", 5, "body", "$.total", "value").
    exactly:
      legacy_varies: ['legacy_varies(5, 2, "$.now", "GET /")']
      diverges: ['diverges("b", 5)', 'diverges("now", 2)']
    expect: ['obstacle(5, "legacy_inconsistent")']
