version: 1
cases:
  - name: only an open defect of high or critical severity refutes the release
    given: |
      defect("High", "open"). defect_severity("High", "high"). defect("Critical", "open").
      defect_severity("Critical", "critical"). defect("Medium", "open"). defect_severity("Medium", "medium").
      defect("Fixed", "fixed"). defect_severity("Fixed", "high"). defect("Declined", "not-fixed").
      defect_severity("Declined", "critical").
    exactly:
      gravely_open: ['gravely_open("High", "high")', 'gravely_open("Critical", "critical")']
    verdict: NOT_READY
