version: 1
cases:
  - name: the stated status stands, and the default depends on whether the run is historical
    given: |
      run("New", "COMPLETE"). run("Old", "COMPLETE"). retained_package("Old", "historical").
      run("Bad", "COMPLETE"). stated_retention("Bad", "invalid"). stated_retention("Fresh", "trusted-current").
      run("Raised", "COMPLETE"). stated_retention("Raised", "trusted-current"). retained_package("Raised", "historical").
      retained_package("Lab", "historical").
    exactly:
      retention_status:
        - retention_status("New", "trusted-current")
        - retention_status("Old", "trusted-historical")
        - retention_status("Bad", "invalid")
        - retention_status("Fresh", "trusted-current")
        - retention_status("Raised", "trusted-current")
      invalid_capture: ['invalid_capture("Bad")']
      promoted_capture: ['promoted_capture("Raised")']
    findings: ['unreliable-capture:Bad', 'unreliable-capture:Raised']
  - name: retention and provenance are separate rows
    given: |
      stated_retention("R", "unverified"). capture_provenance("R", "primary").
      record_row("R", "retention", "R retention"). record_row("R", "provenance", "R provenance").
      record_row("S", "provenance", "S provenance").
    exactly:
      obligation_status:
        - obligation_status("R retention", "unverified")
        - obligation_status("R provenance", "primary")
        - obligation_status("S provenance", "unstated")
