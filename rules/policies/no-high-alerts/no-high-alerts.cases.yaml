version: 1
given: candidate("c1"). scan("Tool", "true", "").
cases:
  - name: a scan with no alert passes
    given: scan("Other", "true", "c1").
    no_findings: [high-alert, missing-scan]
  - name: a security severity decides, whatever the level
    given: |
      scan_rule("Tool", "injection", "warning", 7.0). alert("Tool", "injection", "warning", "a.js", 3).
      scan_rule("Tool", "weak", "error", 6.9). alert("Tool", "weak", "error"). alert("Tool", "weak", "").
    exactly: { high_alert: ['high_alert("injection", "Tool", "a.js", 3, "")'] }
    verdict: NOT_READY
  - name: without one, the level of the alert decides, or else that of its rule
    given: |
      alert("Tool", "own", "error"). scan_rule("Tool", "own", "warning", -1.0).
      alert("Tool", "inherited", ""). scan_rule("Tool", "inherited", "error", -1.0).
      alert("Tool", "lowered", "note"). scan_rule("Tool", "lowered", "error", -1.0).
      alert("Tool", "mild", ""). scan_rule("Tool", "mild", "warning", -1.0).
    findings: ['high-alert:own', 'high-alert:inherited']
    no_findings: ['high-alert:lowered', 'high-alert:mild']
  - name: no scan is no pass
    without: ['scan(_)']
    findings: ['missing-scan:results.sarif']
  - name: a scan that broke off is no pass
    given: scan("Other", "false", "").
    findings: ['missing-scan:Other']
  - name: a scan of another commit is no pass
    given: scan("Other", "true", "c0").
    findings: ['missing-scan:Other']
