version: 1
given: |
  target("app", "1"). risk("R", "high", "covered"). tests_risk("R", "T"). good("T"). review("REVIEW_PASS"). declared("READY").
cases:
  - name: with nothing against it, a release is ready
    verdict: READY
    findings: ['deciding-clause:7']
    no_findings: [declared-status-rejected, ready-with-open-defect]
  - name: a live product defect comes first, whatever is declared
    given: listed_finding("F", "PRODUCT_DEFECT", "low", "open"). unexplained_failure("U").
    verdict: NOT_READY
    exactly: { clause_reached: ['clause_reached("1")'], ready_despite: ['ready_despite("F", "READY")'] }
    findings: ['deciding-clause:1', 'declared-status-rejected:READY', 'ready-with-open-defect:F']
    no_findings: ['deciding-clause:2']
  - name: a declared residual risk does not excuse a product defect
    without: ['declared(_)']
    given: live("F", "PRODUCT_DEFECT", "low"). declared("READY_WITH_RESIDUAL_RISK").
    exactly: { ready_despite: ['ready_despite("F", "READY_WITH_RESIDUAL_RISK")'] }
  - name: a failure comes before a gap
    given: unexplained_failure("U"). ground("3", "X").
    verdict: NOT_READY
    no_findings: ['deciding-clause:3']
  - name: a gap comes before the environment
    given: major_gap("X", "high", "planned"). major_stall("Y").
    verdict: INSUFFICIENT_EVIDENCE
  - name: the environment comes before a remaining failure
    given: major_stall("X"). ground("5", "X").
    verdict: BLOCKED_BY_ENVIRONMENT
  - name: a missing review comes before a residual risk
    without: ['review(_)']
    given: review("NOT_RUN"). residual_risk("RR", "words").
    verdict: INSUFFICIENT_EVIDENCE
    findings: ['deciding-clause:5', 'missing-evidence:review']
    no_findings: ['deciding-clause:6']
  - name: residual risks, unresolved claims and conditions each remain
    without: ['review(_)']
    given: residual_risk("RR", "words"). unresolved_claim("U", ""). review("REVIEW_PASS_WITH_CONDITIONS").
    verdict: READY_WITH_RESIDUAL_RISK
    exactly: { ground: ['ground("6", "RR")', 'ground("6", "U")', 'ground("6", "review")'] }
  - name: no risks, no good test and a failed review each leave a gap
    without: ['review(_)', 'risk(_, _, _)', 'good(_)']
    given: review("REVIEW_FAIL").
    exactly: { ground: ['ground("3", "risks")', 'ground("3", "review")', 'ground("5", "tests")'] }
  - name: without a manifest there is no status
    without: ['target(_, _)']
    given: ground("1", "X").
    exactly: { verdict: [] }
  - name: another finding that blocks holds a ready release back
    given: open_finding("own", "X", "blocking").
    exactly: { verdict: ['verdict("INSUFFICIENT_EVIDENCE")'] }
  - name: another finding that refutes comes before the environment
    given: major_stall("X"). refuted_by("own", "X").
    exactly: { verdict: ['verdict("NOT_READY")'] }
  - name: an accepted defect of unknown severity may be a major one
    given: |
      listed_finding("F", "PRODUCT_DEFECT", "unknown", "accepted").
    findings: ['unclear-finding:F']
