version: 1
given: |
  obligation_environment("O", "D").
cases:
  - name: a run is mismatched only if nothing but its environment sets it aside
    given: |
      unqualified("R", "T", "O", "environment"). unqualified("Stale", "T", "O", "environment").
      unqualified("Stale", "T", "O", "stale"). unqualified("Old", "T", "O", "environment").
      unqualified("Old", "T", "O", "build").
    exactly:
      mismatched: ['mismatched("R", "T", "O", "D")']
      mismatched_nowhere: ['mismatched_nowhere("R", "D")']
    findings: ['environment-mismatch:R']

  - name: the reasons name the properties of mismatched runs only
    given: |
      unqualified("R", "T", "O", "environment"). run_environment("R", "E").
      property_differs("R", "E", "D", "db", "real", "mock"). property_unrecorded("R", "E", "D", "tls", "on").
      property_differs("Other", "E", "D", "db", "real", "mock").
      property_unrecorded("Other", "E", "D", "tls", "on").
    exactly:
      mismatched_property: ['mismatched_property("R", "E", "D", "db", "real", "mock")']
      mismatched_unrecorded: ['mismatched_unrecorded("R", "E", "D", "tls", "on")']
      mismatched_nowhere: []
