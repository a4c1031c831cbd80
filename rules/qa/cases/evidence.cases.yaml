version: 1
cases:
  - name: cli evidence needs command, exit, output, expected, actual
    given: |
      field("whole", "kind", "cli"). field("whole", "command", "x"). field("whole", "exit", "x").
      field("whole", "output", "x"). field("whole", "expected", "x"). field("whole", "actual", "x").
      field("bare", "kind", "cli").
    exactly:
      evidenced: ['evidenced("whole")']
      lacks:
        [
          'lacks("bare", "cli", "command")',
          'lacks("bare", "cli", "exit")',
          'lacks("bare", "cli", "output")',
          'lacks("bare", "cli", "expected")',
          'lacks("bare", "cli", "actual")',
        ]
    findings: [insufficient-evidence:bare]

  - name: api evidence needs request, endpoint, response, expected, actual
    given: |
      field("whole", "kind", "api"). field("whole", "request", "x"). field("whole", "endpoint", "x").
      field("whole", "response", "x"). field("whole", "expected", "x"). field("whole", "actual", "x").
      field("bare", "kind", "api").
    exactly:
      evidenced: ['evidenced("whole")']
      lacks:
        [
          'lacks("bare", "api", "request")',
          'lacks("bare", "api", "endpoint")',
          'lacks("bare", "api", "response")',
          'lacks("bare", "api", "expected")',
          'lacks("bare", "api", "actual")',
        ]
    findings: [insufficient-evidence:bare]

  - name: browser evidence needs url, action, actual, console
    given: |
      field("whole", "kind", "browser"). field("whole", "url", "x"). field("whole", "action", "x").
      field("whole", "actual", "x"). field("whole", "console", "x"). field("bare", "kind", "browser").
    exactly:
      evidenced: ['evidenced("whole")']
      lacks:
        [
          'lacks("bare", "browser", "url")',
          'lacks("bare", "browser", "action")',
          'lacks("bare", "browser", "actual")',
          'lacks("bare", "browser", "console")',
        ]
    findings: [insufficient-evidence:bare]

  - name: docs evidence needs claim, checked_against, drift
    given: |
      field("whole", "kind", "docs"). field("whole", "claim", "x"). field("whole", "checked_against", "x").
      field("whole", "drift", "x"). field("bare", "kind", "docs").
    exactly:
      evidenced: ['evidenced("whole")']
      lacks:
        ['lacks("bare", "docs", "claim")', 'lacks("bare", "docs", "checked_against")', 'lacks("bare", "docs", "drift")']
    findings: [insufficient-evidence:bare]

  - name: security evidence needs precondition, action, actual, impact, verification
    given: |
      field("whole", "kind", "security"). field("whole", "precondition", "x"). field("whole", "action", "x").
      field("whole", "actual", "x"). field("whole", "impact", "x"). field("whole", "verification", "x").
      field("bare", "kind", "security").
    exactly:
      evidenced: ['evidenced("whole")']
      lacks:
        [
          'lacks("bare", "security", "precondition")',
          'lacks("bare", "security", "action")',
          'lacks("bare", "security", "actual")',
          'lacks("bare", "security", "impact")',
          'lacks("bare", "security", "verification")',
        ]
    findings: [insufficient-evidence:bare]

  - name: reliability evidence needs condition, recovery, diagnostics, expected, actual
    given: |
      field("whole", "kind", "reliability"). field("whole", "condition", "x"). field("whole", "recovery", "x").
      field("whole", "diagnostics", "x"). field("whole", "expected", "x"). field("whole", "actual", "x").
      field("bare", "kind", "reliability").
    exactly:
      evidenced: ['evidenced("whole")']
      lacks:
        [
          'lacks("bare", "reliability", "condition")',
          'lacks("bare", "reliability", "recovery")',
          'lacks("bare", "reliability", "diagnostics")',
          'lacks("bare", "reliability", "expected")',
          'lacks("bare", "reliability", "actual")',
        ]
    findings: [insufficient-evidence:bare]

  - name: an unknown kind is no evidence
    given: |
      field("I", "kind", "hunch").
    exactly:
      evidenced: []

  - name: a pass of documentation that has drifted is no evidence
    given: |
      call("matches", "PASS"). field("matches", "kind", "docs"). field("matches", "claim", "x").
      field("matches", "checked_against", "x"). field("matches", "drift", "matches"). call("drifted", "PASS").
      field("drifted", "kind", "docs"). field("drifted", "claim", "x"). field("drifted", "checked_against", "x").
      field("drifted", "drift", "drifted").
    exactly:
      evidenced: ['evidenced("matches")']
      pass_despite_drift: ['pass_despite_drift("drifted", "drifted")']

  - name: free text in a current result is reported as unchecked
    given: |
      current("w"). check("C", "w"). suspect("F", "w"). check("D", "w"). field("D", "kind", "cli").
      suspect("G", "w"). field("G", "kind", "cli"). check("E", "old"). suspect("H", "old").
    exactly:
      free_text: ['free_text("w", "C")', 'free_text("w", "F")']
    findings: [unchecked-evidence:w]

  - name: a pass counts with the minimum evidence or in free text, but not despite drift or with fields missing
    given: |
      evidenced("A"). current("w"). check("B", "w"). check("C", "w"). call("C", "PASS"). field("C", "drift", "stale").
      check("D", "w"). field("D", "kind", "cli"). free_text_policy("report").
    exactly:
      pass_counts: ['pass_counts("A")', 'pass_counts("B")']
