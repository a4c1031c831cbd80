version: 1
cases:
  - name: with nothing compared the sample is too small
    given: rollup_target(90).
    exactly:
      rollup_result: ['rollup_result("UNVERIFIABLE")']
      rollup_too_small: ['rollup_too_small()']

  - name: a lower bound at the target is parity, and an oracle at the target agrees
    given: rollup_target(90). rollup_measured(100, 90, 100). rollup_oracle("books", 90).
    exactly:
      rollup_result: ['rollup_result("PARITY")']
      rollup_too_small: []
      rollup_discrepancy: []

  - name: a clean sample whose bound falls short is too small
    given: rollup_target(90). rollup_measured(100, 89, 100).
    exactly:
      rollup_result: ['rollup_result("UNVERIFIABLE")']
      rollup_too_small: ['rollup_too_small()']

  - name: a rate below the target may be chance
    given: rollup_target(90). rollup_measured(80, 60, 90).
    exactly:
      rollup_result: ['rollup_result("UNVERIFIABLE")']

  - name: an upper bound below the target diverges, and an oracle below it agrees
    given: rollup_target(90). rollup_measured(80, 60, 89). rollup_oracle("books", 70).
    exactly:
      rollup_result: ['rollup_result("DIVERGED")']
      rollup_too_small: []
      rollup_discrepancy: []

  - name: a unit that is left out sets a pass aside
    given: rollup_target(90). rollup_measured(100, 95, 100). rollup_left_out("U").
    exactly:
      rollup_result: ['rollup_result("UNVERIFIABLE")']

  - name: an oracle below the target sets a pass aside
    given: rollup_target(90). rollup_measured(100, 95, 100). rollup_oracle("books", 89).
    exactly:
      rollup_result: ['rollup_result("UNVERIFIABLE")']
      rollup_discrepancy: ['rollup_discrepancy("oracle_below_target", "books")']

  - name: an oracle at the target excuses nothing
    given: rollup_target(90). rollup_measured(80, 60, 89). rollup_oracle("books", 90).
    exactly:
      rollup_result: ['rollup_result("DIVERGED")']
      rollup_discrepancy: ['rollup_discrepancy("harness_below_target", "books")']
