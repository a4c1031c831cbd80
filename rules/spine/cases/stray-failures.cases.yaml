version: 1
given: |
  on_candidate("R"). setting("R", "E").
cases:
  - name: a retry that is written as a skip makes a test flaky
    given: |
      skip_cause("R", "T", "", "", "it is written as a retried attempt is"). skip_cause("R", "Off", "", "", "disabled").
      skip_cause("Old", "Earlier", "", "", "it is written as a retried attempt is").
    findings: ['flaky-test:T']
    exactly:
      retried_as_skip: ['retried_as_skip("T", "", "", "R")']

  - name: a result on the candidate that counts for no obligation is stray
    given: |
      result("R", "T", "fail"). result("R", "Listed", "fail"). qualifying("O", "Listed", "", "", "fail", "R", "c").
      result("Old", "T", "fail"). setting("Old", "E").
    exactly:
      stray: ['stray("T", "", "", "fail", "R", "E")']
      outright_failure: ['outright_failure("T", "", "", "R", "E")']
    findings: ['failing-test:T']
    verdict: NOT_READY

  - name: a pass on the same environment or in a group makes a stray failure flaky
    given: |
      result("R", "Unsteady", "fail"). stray("Unsteady", "", "", "pass", "Again", "E").
      result("R", "Offset", "fail"). standing_pass("O", "Offset", "", "", "Good").
      result("R", "Outright", "fail"). stray("Outright", "", "", "pass", "Again", "Elsewhere").
    exactly:
      unsteady_failure: ['unsteady_failure("Unsteady", "", "", "R", "E")']
      offset_failure: ['offset_failure("Offset", "", "", "R", "E")']
      outright_failure: ['outright_failure("Outright", "", "", "R", "E")']
    findings: ['flaky-test:Unsteady', 'flaky-test:Offset']

  - name: a failure on the candidate that gave way to a standing pass is flaky
    given: |
      dropped("R", "T", "", "", "fail", 0). result("R", "T", "pass", "", "", 1). result("R", "Steady", "pass").
      dropped("R", "Red", "", "", "fail", 0). result("R", "Red", "fail", "", "", 1).
      dropped("Old", "T", "", "", "fail", 0). result("Old", "T", "pass", "", "", 1).
      dropped("R", "Overruled", "", "", "fail", 0). result("R", "Overruled", "pass", "", "", 1).
      overruled("R", "Overruled").
    exactly:
      retried_failure: ['retried_failure("T", "", "", "R")']
