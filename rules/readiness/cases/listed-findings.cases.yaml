version: 1
cases:
  - name: a product defect stands while it is live, or accepted and major
    given: |
      listed_finding("Open", "PRODUCT_DEFECT", "low", "open"). listed_finding("Grave", "PRODUCT_DEFECT", "critical", "accepted").
      listed_finding("Slight", "PRODUCT_DEFECT", "low", "accepted"). listed_finding("Fixed", "PRODUCT_DEFECT", "high", "resolved").
      listed_finding("Closed", "PRODUCT_DEFECT", "high", "closed").
    exactly:
      unfixed_defect: ['unfixed_defect("Open", "low", "open")', 'unfixed_defect("Grave", "critical", "accepted")']
      residue: ['residue("Slight", "an accepted finding", "")']
      ground: ['ground("1", "Open")', 'ground("1", "Grave")', 'ground("6", "Slight")']
    findings: ['product-defect:Open']

  - name: a finding cites a test by its id, its execution or its output
    given: |
      test("T", "passed"). test_execution("T", "E"). raw_evidence("E", "out.log").
      test_execution("Other", "E2"). raw_evidence("E2", "other.log").
      finding_evidence("A", "T"). finding_evidence("B", "E"). finding_evidence("C", "out.log"). finding_evidence("D", "else").
    exactly: { cites: ['cites("A", "T")', 'cites("B", "T")', 'cites("C", "T")'] }

  - name: only a known classification other than a product defect explains a failure
    given: |
      test("A", "failed"). test("B", "failed"). test("C", "failed"). test("Pass", "passed").
      cites("FA", "A"). cites("FA", "Pass"). cites("FB", "B"). cites("FC", "C").
      listed_finding("FA", "TEST_DEFECT", "low", "resolved"). listed_finding("FB", "PRODUCT_DEFECT", "low", "resolved").
      listed_finding("FC", "unknown", "low", "resolved").
    exactly: { ground: ['ground("5", "A")', 'ground("2", "B")', 'ground("2", "C")'] }
    findings: ['explained-failure:A', 'failed-test:B']

  - name: a live finding falls under a clause by its severity and classification
    given: |
      live("Doubt", "TEST_DEFECT", "high"). live("Down", "ENVIRONMENT_FAILURE", "high").
      live("Tool", "TOOLING_FAILURE", "low"). live("Slight", "TEST_DEFECT", "low"). live("Bug", "PRODUCT_DEFECT", "high").
    exactly: { ground: ['ground("3", "Doubt")', 'ground("4", "Down")', 'ground("6", "Tool")', 'ground("6", "Slight")'] }
    findings: ['major-finding:Doubt', 'major-finding:Down', 'residual-risk:Tool']

  - name: a finding in unknown words is live, and is pointed out
    given: listed_finding("F", "unknown", "unknown", "unknown").
    exactly:
      {
        unknown_word:
          ['unknown_word("F", "classification")', 'unknown_word("F", "severity")', 'unknown_word("F", "status")'],
      }
    findings: ['unclear-finding:F']
