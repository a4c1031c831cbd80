version: 1
given: candidate("c1"). scan("S", "Tool"). scan_commit("S", "c1"). scan_results("S", 1).
cases:
  - name: a security severity decides, whatever the level
    given: |
      scan_alert("S", "A", "injection", "warning", "fail"). alert_security_severity("S", "A", 7.0).
      scan_alert("S", "B", "weak", "error", "fail"). alert_security_severity("S", "B", 6.9).
    exactly: { barred_alert: ['barred_alert("no-high-alerts", "S", "A")'] }
    verdict: NOT_READY
  - name: without one, an error is high
    given: scan_alert("S", "A", "eval", "error", "fail"). scan_alert("S", "B", "unused", "warning", "fail").
    exactly: { barred_alert: ['barred_alert("no-high-alerts", "S", "A")'] }
  - name: no scan is no pass
    without: ['scan(_)']
    findings: ['insufficient-scan:no-high-alerts']
  - name: a clean scan meets the policy, and does not make up for a lack of tests
    expect: ['supported("no-high-alerts")']
    verdict: INSUFFICIENT_EVIDENCE
