version: 1
given: |
  ejected_module("risks"). target("app", "1"). risk("R", "high", "covered"). tests_risk("R", "T"). good("T").
  review("REVIEW_PASS"). declared("READY").
cases:
  - name: an ejected module is a residual risk
    exactly: { verdict: ['verdict("READY_WITH_RESIDUAL_RISK")'] }

  - name: it lifts no verdict that a finding blocks
    given: raised("own", "it", "blocking").
    exactly: { verdict: ['verdict("INSUFFICIENT_EVIDENCE")'] }

  - name: nor one that is not READY by the clauses
    given: decided("5", "INSUFFICIENT_EVIDENCE", "none").
    without: ['target("app", "1")']
    exactly: { verdict: ['verdict("INSUFFICIENT_EVIDENCE")'] }
