version: 1
cases:
  - name: a High finding with no observed reproduction is untested
    given: |
      current("w"). suspect("F", "w"). field("F", "severity", "high").
    exactly:
      finding_state: ['finding_state("F", "UNTESTED")']

  - name: a Critical finding with one awaits a verifier
    given: |
      current("w"). suspect("F", "w"). field("F", "severity", "critical"). evidenced("F").
    exactly:
      finding_state: ['finding_state("F", "AWAITING_VERIFIER")']
      could_have_state: ['could_have_state("F", "AWAITING_VERIFIER")', 'could_have_state("F", "SUSPECTED")']

  - name: a lesser finding is suspected
    given: |
      current("w"). suspect("F", "w"). field("F", "severity", "low"). evidenced("F").
    exactly:
      finding_state: ['finding_state("F", "SUSPECTED")']

  - name: someone else can confirm it
    given: |
      current("w"). suspect("F", "w"). field("F", "severity", "high"). answer("A", "F", "v").
      field("A", "verdict", "confirmed"). field("A", "classification", "product-defect").
      field("A", "verifier", "x"). field("A", "reproduction", "x"). field("A", "observed", "x").
    exactly:
      finding_state: ['finding_state("F", "CONFIRMED")']
      flawed: []
      stray_answer: []

  - name: someone else can reject it
    given: |
      current("w"). suspect("F", "w"). field("F", "severity", "high"). answer("A", "F", "v").
      field("A", "verdict", "rejected"). field("A", "classification", "environment-harness-artifact").
      field("A", "verifier", "x"). field("A", "reproduction", "x"). field("A", "observed", "x").
    exactly:
      finding_state: ['finding_state("F", "REJECTED")']

  - name: an inconclusive answer settles nothing
    given: |
      current("w"). suspect("F", "w"). field("F", "severity", "high"). answer("A", "F", "v").
      field("A", "verdict", "inconclusive"). field("A", "classification", "insufficient-evidence").
      field("A", "verifier", "x"). field("A", "reproduction", "x"). field("A", "observed", "x").
    exactly:
      finding_state: ['finding_state("F", "INCONCLUSIVE")']

  - name: verifiers who disagree dispute it
    given: |
      current("w"). suspect("F", "w"). field("F", "severity", "high"). answer("A", "F", "v").
      field("A", "verdict", "confirmed"). field("A", "classification", "product-defect").
      field("A", "verifier", "x"). field("A", "reproduction", "x"). field("A", "observed", "x").
      answer("B", "F", "u"). field("B", "verdict", "rejected").
      field("B", "classification", "insufficient-evidence"). field("B", "verifier", "x").
      field("B", "reproduction", "x"). field("B", "observed", "x").
    exactly:
      finding_state: ['finding_state("F", "DISPUTED")']

  - name: the reporter cannot verify it
    given: |
      current("w"). suspect("F", "w"). field("F", "severity", "high"). evidenced("F"). answer("A", "F", "w").
      field("A", "verdict", "confirmed"). field("A", "classification", "product-defect").
      field("A", "verifier", "x"). field("A", "reproduction", "x"). field("A", "observed", "x").
    exactly:
      finding_state: ['finding_state("F", "AWAITING_VERIFIER")']
      flawed: ['flawed("A", "comes from the reporter")']
    findings: [unusable-answer:A]

  - name: a harness artifact cannot be confirmed
    given: |
      current("w"). suspect("F", "w"). field("F", "severity", "high"). answer("A", "F", "v").
      field("A", "verdict", "confirmed"). field("A", "classification", "environment-harness-artifact").
      field("A", "verifier", "x"). field("A", "reproduction", "x"). field("A", "observed", "x").
    exactly:
      flawed: ['flawed("A", "has no VERDICT and CLASSIFICATION that agree")']
      concludes: []

  - name: an answer needs a verifier, a reproduction and an observation
    given: |
      current("w"). suspect("F", "w"). field("F", "severity", "high"). answer("A", "F", "").
      concludes("A", "CONFIRMED").
    exactly:
      flawed:
        ['flawed("A", "gives no VERIFIER")', 'flawed("A", "gives no REPRODUCTION")', 'flawed("A", "gives no OBSERVED")']
      verified_as: []

  - name: an answer for another baseline than that of the finding does not count
    given: |
      current("w"). suspect("F", "w"). field("F", "severity", "high"). same_revision("a", "a").
      same_revision("b", "b"). baseline("w", "a"). baseline("u", "b"). suspect("G", "u").
      answer_baseline("A", "a"). answer_baseline("B", "b"). answer("A", "F", "v").
      field("A", "verdict", "confirmed"). field("A", "classification", "product-defect").
      field("A", "verifier", "x"). field("A", "reproduction", "x"). field("A", "observed", "x").
      answer("B", "F", "v"). field("B", "verdict", "confirmed"). field("B", "classification", "product-defect").
      field("B", "verifier", "x"). field("B", "reproduction", "x"). field("B", "observed", "x").
    exactly:
      flawed: ['flawed("B", "is for another baseline")']

  - name: an answer on a finding that nobody reports blocks
    given: |
      answer("A", "G", "v"). field("A", "verdict", "confirmed"). field("A", "classification", "product-defect").
      field("A", "verifier", "x"). field("A", "reproduction", "x"). field("A", "observed", "x").
    exactly:
      stray_answer: ['stray_answer("A", "G")']
    expect: ['reported("unusable-answer", "A", "blocking")']

  - name: a finding of a result that is not current is stale
    given: |
      current("w"). suspect("F", "old").
    exactly:
      finding_state: ['finding_state("F", "STALE")']

  - name: a finding that is downgraded awaits nobody
    given: suspect("F", "w"). field("F", "severity", "high").
    expect_not: ['could_have_state("F", "AWAITING_VERIFIER")']
    exactly:
      state_outranked: ['state_outranked("F", "SUSPECTED")']
