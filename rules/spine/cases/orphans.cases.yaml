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
