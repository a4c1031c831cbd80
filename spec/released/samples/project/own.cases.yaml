version: 1
given: |
  obligation("O"). obligation_test("O", "T").
cases:
  - name: an obligation with one test is reported
    expect: ['lone("O", "T")']
    findings: [lone-test:O]
  - name: an obligation with two tests is not
    given: obligation_test("O", "U").
    exactly: { lone: [] }
    no_findings: [lone-test]
  - name: a test with a stale result is to be run again
    given: 'stale(run: "R", test: "T").'
    findings: [retest-advised:T]
  - name: an obligation with no test is not lone
    without: ['obligation_test("O", _)']
    expect_not: ['lone(_, _)']
