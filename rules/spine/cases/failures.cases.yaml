version: 1
cases:
  - name: a failure stands if nothing disagrees or a reconciliation upholds it
    given: |
      current("O", "Plain", "", "", "fail", "R"). current("O", "Open", "", "", "fail", "R").
      current("O", "Open", "", "", "pass", "Passed").
      current("O", "Upheld", "", "", "fail", "R"). current("O", "Upheld", "", "", "pass", "Passed").
      settled("O", "Upheld", "", "", "fail").
    exactly:
      plain_failure: ['plain_failure("O", "Plain", "", "", "R")']
      upheld_failure: ['upheld_failure("O", "Upheld", "", "", "R")']
    findings: ['failed-obligation:O']
    verdict: NOT_READY
