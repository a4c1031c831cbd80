version: 1
cases:
  - name: an observed test is an orphan unless an obligation, link or defect names it, or it is secondary
    given: |
      result("R", "T", "pass"). result("R", "Skipped", "skip"). result("R", "Listed", "pass").
      obligation_test("O", "Listed"). result("R", "Linked", "pass"). link("Req", "Linked").
      result("R", "Verifying", "pass"). verified_by("D", "Verifying"). result("R", "Secondary", "pass").
      secondary("Secondary").
    exactly:
      orphan: ['orphan("T")']
    findings: ['orphan-test:T']

  - name: where nothing is listed, no test is an orphan
    given: result("R", "T", "pass").
    exactly:
      orphan: []

  - name: patterns and checks ask for no tracing
    given: |
      result("R", "T", "pass"). obligation("O"). requirement("Req"). verified_by("D", "V"). secondary("S").
      obligation_pattern("O", "M"). matched("O", "M", "M").
    exactly:
      orphan: []

  - name: checks alone ask for none either
    given: |
      result("R", "T", "pass"). obligation("O"). requirement("Req"). verified_by("D", "V"). secondary("S").
      obligation_check("O", "lint").
    exactly:
      orphan: []

  - name: beside a link, a test that a pattern matches is no orphan
    given: |
      result("R", "T", "pass"). result("R", "M", "pass"). link("Req", "Linked"). obligation_pattern("O", "M").
      pattern_selects("O", "M", "M").
    exactly:
      orphan: ['orphan("T")']

  - name: only a test that ran and that no obligation lists is excused
    given: |
      result("R", "T", "pass"). result("R", "M", "pass"). result("R", "Listed", "pass"). obligation_test("O", "Listed").
      obligation_pattern("O", "*"). pattern_selects("O", "*", "M"). pattern_selects("O", "*", "Listed").
      pattern_selects("O", "*", "Idle").
    exactly:
      needs_no_intent: ['needs_no_intent("M")']
