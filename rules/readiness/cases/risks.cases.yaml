version: 1
cases:
  - name: a risk is settled when it is accepted, or covered by good tests alone
    given: |
      good("G"). risk("Done", "high", "covered"). tests_risk("Done", "G").
      risk("Part", "high", "covered"). tests_risk("Part", "G"). tests_risk("Part", "T").
      risk("Bare", "high", "covered"). risk("Plan", "low", "planned"). tests_risk("Plan", "G").
      risk("Taken", "high", "accepted_by_human").
    exactly:
      obligation_status:
        - obligation_status("Done", "verified")
        - obligation_status("Part", "unsettled")
        - obligation_status("Bare", "unsettled")
        - obligation_status("Plan", "unsettled")
        - obligation_status("Taken", "accepted")
      ground: ['ground("3", "Part")', 'ground("3", "Bare")', 'ground("6", "Plan")', 'ground("6", "Taken")']
    findings: ['unsettled-risk:Part']

  - name: a test is hindered by a blocked or interrupted execution, or a live environmental finding
    given: |
      test_execution("A", "EA"). execution("EA", "blocked"). test_execution("B", "EB"). execution("EB", "interrupted").
      test_execution("C", "EC"). execution("EC", "not_run").
      cites("Env", "D"). live("Env", "TOOLING_FAILURE", "low"). cites("Flaw", "C"). live("Flaw", "TEST_DEFECT", "low").
      cites("Gone", "C").
    exactly: { hindered: ['hindered("A")', 'hindered("B")', 'hindered("D")'] }

  - name: a risk is stalled when it waits on hindered tests alone, and is not unresolved
    given: |
      hindered("H"). risk("R", "high", "blocked"). tests_risk("R", "H"). risk("Low", "low", "blocked"). tests_risk("Low", "H").
      risk("Open", "high", "unresolved"). tests_risk("Open", "H").
      risk("Mixed", "high", "blocked"). tests_risk("Mixed", "H"). tests_risk("Mixed", "T").
    exactly:
      ground: ['ground("4", "R")', 'ground("6", "Low")', 'ground("3", "Open")', 'ground("3", "Mixed")']
    expect: ['obligation_status("R", "stalled")']
    expect_not: ['obligation_status("R", "unsettled")', 'obligation_status("Open", "stalled")']
    findings: ['unsettled-risk:R']

  - name: neither acceptance nor the environment hides a failure
    given: |
      unexplained_failure("T"). hindered("T"). risk("A", "low", "accepted_by_human"). risk("B", "low", "blocked").
      risk("C", "low", "unresolved"). tests_risk("A", "T"). tests_risk("B", "T"). tests_risk("C", "T").
    exactly:
      obligation_status:
        ['obligation_status("A", "failed")', 'obligation_status("B", "failed")', 'obligation_status("C", "failed")']
