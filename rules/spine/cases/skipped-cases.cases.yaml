version: 1
cases:
  - name: a case that was skipped on the candidate is shown, if the obligation rests on another case of its test
    given: |
      on_candidate("R"). on_candidate("Mock"). wrong_environment("Mock", "O").
      current("O", "T", "", "visa", "pass", "R"). result("R", "T", "skip", "", "amex").
      result("R", "T", "skip", "", "visa"). result("Old", "T", "skip", "", "diners").
      result("Mock", "T", "skip", "", "maestro"). result("R", "Unlisted", "skip").
    exactly:
      skipped_beside: ['skipped_beside("T", "", "amex", "O", "R")']
    findings: ['skipped-case:T']
