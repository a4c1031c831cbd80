version: 1
given: |
  result("R", "T", "fail", "", "", 0). result("R", "T", "pass", "", "", 1). result("R", "Skipped", "skip").
cases:
  - name: by default every pass and fail is an observation, and a skip is none
    exactly:
      observed: ['observed("R", "T", "", "", "fail")', 'observed("R", "T", "", "", "pass")']
      ever_observed: ['ever_observed("T")']
      dropped: []
      deciding_retry: []

  - name: under last-attempt a retry replaces earlier attempts, unless it was skipped
    given: |
      retry_policy("last-attempt"). result("R", "U", "fail", "", "", 0). result("R", "U", "skip", "", "", 1).
    exactly:
      deciding_retry: ['deciding_retry("R", "T", "", "", 1)']
      dropped: ['dropped("R", "T", "", "", "fail", 0)']
      observed: ['observed("R", "T", "", "", "pass")', 'observed("R", "U", "", "", "fail")']
