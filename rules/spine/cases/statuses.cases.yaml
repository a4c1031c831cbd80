version: 1
cases:
  - name: each condition gives its status, and an obligation with none is supported
    given: |
      obligation("Plain"). obligation("Contested"). obligation("Empty"). obligation("Browser"). obligation("Good").
      applies_to("Plain", "fixed-defects"). applies_to("Contested", "fixed-defects").
      applies_to("Browser", "fixed-defects"). applies_to("Good", "fixed-defects").
      plain_failure("Plain", "T", "", "", "R"). upheld_failure("Upheld", "T", "", "", "R").
      contradicted("T", "Contested"). unreconciled("Conflicts", "T").
      unproven("Unproven", "T"). unverified_under("D", "Fixes"). missing_browser("Browser", "webkit").
      missing_artifact("Artifact", "trace").
    exactly:
      obligation_status:
        [
          'obligation_status("Plain", "failed")',
          'obligation_status("Upheld", "failed")',
          'obligation_status("Contested", "contradicted")',
          'obligation_status("Conflicts", "contradicted")',
          'obligation_status("Empty", "unsupported")',
          'obligation_status("Unproven", "unsupported")',
          'obligation_status("Fixes", "unsupported")',
          'obligation_status("Browser", "insufficient")',
          'obligation_status("Artifact", "insufficient")',
          'obligation_status("Good", "supported")',
        ]

  - name: where two conditions hold, the first is the status
    given: |
      failed("A"). contested("A"). failed("B"). unsupported("B"). failed("C"). insufficient("C").
      contested("D"). unsupported("D"). contested("E"). insufficient("E"). unsupported("F"). insufficient("F").
    exactly:
      obligation_status:
        [
          'obligation_status("A", "failed")',
          'obligation_status("B", "failed")',
          'obligation_status("C", "failed")',
          'obligation_status("D", "contradicted")',
          'obligation_status("E", "contradicted")',
          'obligation_status("F", "unsupported")',
        ]
