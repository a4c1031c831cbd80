version: 1
cases:
  - name: a Medium finding blocks unless it is off the critical path
    given: |
      minor("Side"). about("Off", "Side"). about("On", "Main"). about("Low", "Main").
      finding_state("Off", "SUSPECTED"). field("Off", "severity", "medium"). finding_state("On", "SUSPECTED").
      field("On", "severity", "medium"). finding_state("Nowhere", "SUSPECTED").
      field("Nowhere", "severity", "medium").
    exactly:
      gating: ['gating("On")', 'gating("Nowhere")']
      non_blocking_issue: ['non_blocking_issue("Off", "SUSPECTED")']
      unverified: ['unverified("On", "SUSPECTED")', 'unverified("Nowhere", "SUSPECTED")']
      defect: []
      untracked: []
    findings: [known-issue:Off, awaiting-verifier:On]

  - name: a confirmed finding refutes only if it is severe enough
    given: |
      serious("F"). finding_state("F", "CONFIRMED"). finding_state("G", "CONFIRMED").
      verified_as("F", "CONFIRMED", "v").
    exactly:
      defect: ['defect("F")']
      unverified: []
      disputed: []
    findings: [confirmed-defect:F]

  - name: a severe finding blocks until it is settled
    given: |
      serious("F"). serious("G"). finding_state("F", "AWAITING_VERIFIER"). finding_state("G", "INCONCLUSIVE").
      finding_state("H", "INCONCLUSIVE"). finding_state("I", "AWAITING_VERIFIER").
    exactly:
      unverified: ['unverified("F", "AWAITING_VERIFIER")', 'unverified("G", "INCONCLUSIVE")']

  - name: downgraded and disputed findings are reported
    given: |
      finding_state("F", "UNTESTED"). finding_state("G", "DISPUTED"). verified_as("G", "REJECTED", "v").
    exactly:
      downgraded: ['downgraded("F")']
      disputed: ['disputed("G", "REJECTED", "v")']
    findings: [downgraded-finding:F, disputed-finding:G]

  - name: a Low finding that stands must be tracked
    given: |
      finding_state("F", "SUSPECTED"). finding_state("G", "SUSPECTED"). field("G", "tracked", "T-1").
      finding_state("H", "REJECTED"). finding_state("I", "STALE"). field("F", "severity", "low").
      field("G", "severity", "low"). field("H", "severity", "low"). field("I", "severity", "low").
    exactly:
      untracked: ['untracked("F")']
    findings: [untracked-finding:F]
