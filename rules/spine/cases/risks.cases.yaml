version: 1
cases:
  - name: a risk with no obligation blocks unless it is rated low or medium
    given: |
      risk("Low"). risk_severity("Low", "low"). risk("Medium"). risk_severity("Medium", "medium"). risk("High").
      risk_severity("High", "high"). risk("Critical"). risk_severity("Critical", "critical"). risk("Unrated").
    expect:
      [
        'reported("uncovered-risk", "Low", "warning")',
        'reported("uncovered-risk", "Medium", "warning")',
        'reported("uncovered-risk", "High", "blocking")',
        'reported("uncovered-risk", "Unrated", "blocking")',
      ]
    exactly:
      gravely_uncovered: ['gravely_uncovered("High", "high")', 'gravely_uncovered("Critical", "critical")']
      unrated_uncovered: ['unrated_uncovered("Unrated")']

  - name: a risk with an obligation is covered, however severe
    given: |
      risk("High"). risk_severity("High", "high"). risk_obligation("High", "O"). risk("Critical").
      risk_severity("Critical", "critical"). risk_obligation("Critical", "O").
    no_findings: ['uncovered-risk']
