version: 1
cases:
  - name: the rows of a sign-off count against a release
    given: |
      signed_finding("F1", "high", "open-blocker"). signed_finding("F2", "high", "fixed-reverified").
      signed_finding("F3", "low", "non-blocking"). signed_finding("F4", "high", "waived").
      signed_journey("J1", "P0", "FAIL"). signed_journey("J2", "P0", "PARTIAL"). signed_journey("J3", "P0", "PASS").
      signed_journey("J4", "P1", "FAIL"). signed_journey("J5", "P1", "PARTIAL").
    exactly:
      signed_blocker: ['signed_blocker("F1")']
      signed_failure: ['signed_failure("J1")']
      signed_gap: ['signed_gap("J2", "PARTIAL")']
      signed_doubt: ['signed_doubt("F4", "waived")']
    findings: [sign-off-blocker:F1, sign-off-blocker:J1, sign-off-gap:J2, sign-off-doubt:F4]

  - name: a declared verdict is compared and never believed
    given: |
      declared_verdict("a", "PASS"). declared_verdict("b", "BLOCK").
    exactly:
      pass_withheld: ['pass_withheld("b", "BLOCK")']
      compared_verdict:
        ['compared_verdict("a", "PASS", "BLOCK", "differ")', 'compared_verdict("b", "BLOCK", "BLOCK", "agree")']
    findings: [declared-verdict:a, sign-off-withheld:b]
    verdict: BLOCK

  - name: a declared pass agrees with evidence that passes
    given: |
      declared_verdict("a", "PASS"). topic_status("J", "PASS").
    exactly:
      compared_verdict: ['compared_verdict("a", "PASS", "PASS", "agree")']
