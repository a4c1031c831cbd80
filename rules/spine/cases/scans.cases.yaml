version: 1
given: |
  candidate("c"). parent("c", "b", 0). obligation("O"). obligation_scan("O", "Lint*", "error").
  tool_matches("Lint*", "Lint"). tool_matches("Audit", "Audit").
  scan("S", "Lint", "", "a.sarif"). scan_commit("S", "c"). scan_results("S", 0).
cases:
  - name: a complete scan of the candidate supports a release
    given: scan_invocation("S", "true"). scan_notification("S", "warning", "slow"). observed("R", "T", "", "", "pass").
    exactly:
      reported: []
      nothing_required: []
      release_argument: ['release_argument("for", "O", "is supported", "")']
    verdict: READY

  - name: an open alert refutes, even in a scan that broke off
    given: |
      scan_alert("S", "A", "eval", "error", "fail", "a.js", 3, "Harmful", "unchanged"). scan_invocation("S", "false").
      scan_alert("S", "Mild", "unused", "warning", "fail"). alert_security_severity("S", "Mild", 9.0).
      scan_alert("S", "Gone", "eval", "error", "fail", "", 0, "", "absent"). scan_alert("S", "Fine", "eval", "error", "pass").
      scan_alert("S", "Moot", "eval", "error", "notApplicable"). scan_alert("S", "Hint", "eval", "error", "informational").
      alert_security_severity("S", "A", 1.0). scan_run("Other", "R").
    exactly:
      open_alert: ['open_alert("O", "Lint", "a.js", 3, "eval", "A", "Harmful", "S")']
      obligation_status: ['obligation_status("O", "failed")']
      unplaced_alert: []
      suppressed_alert: []
      unjudged_alert: []
      alerted: []
    verdict: NOT_READY

  - name: a level bars those above it
    given: obligation_scan("P", "*", "note").
    exactly:
      barred_level:
        [
          'barred_level("O", "error")',
          'barred_level("P", "note")',
          'barred_level("P", "warning")',
          'barred_level("P", "error")',
        ]
      scan_asked_for: ['scan_asked_for("O", "S", "Lint*")', 'scan_asked_for("P", "S", "*")']

  - name: where an obligation goes by security severity, that decides on each alert that has one
    given: |
      obligation_security_severity("O", 7.0). obligation_security_severity("Unasked", 1.0).
      scan_alert("S", "High", "r", "note", "fail"). alert_security_severity("S", "High", 7.0).
      scan_alert("S", "Low", "r", "error", "fail"). alert_security_severity("S", "Low", 6.9).
      scan_alert("S", "Fine", "r", "none", "pass"). alert_security_severity("S", "Fine", 9.0).
      scan_alert("S", "Unrated", "r", "error", "fail").
    exactly:
      barred_alert: ['barred_alert("O", "S", "High")', 'barred_alert("O", "S", "Unrated")']
      judged_by_score:
        ['judged_by_score("O", "S", "High")', 'judged_by_score("O", "S", "Low")', 'judged_by_score("O", "S", "Fine")']

  - name: only an accepted suppression closes an alert, and it stays in sight
    given: |
      scan_alert("S", "Comment", "r", "error", "fail"). alert_suppression("S", "Comment", "inSource", "", "why").
      scan_alert("S", "Accepted", "r", "error", "fail"). alert_suppression("S", "Accepted", "external", "accepted", "").
      scan_alert("S", "Review", "r", "error", "fail"). alert_suppression("S", "Review", "external", "underReview", "").
      scan_alert("S", "Split", "r", "error", "fail"). alert_suppression("S", "Split", "external", "rejected", "").
      alert_suppression("S", "Split", "inSource", "accepted", "").
      scan_alert("S", "Mild", "r", "note", "fail"). alert_suppression("S", "Mild", "inSource", "", "").
    exactly:
      open_alert:
        [
          'open_alert("O", "Lint", "", 0, "r", "Review", "", "S")',
          'open_alert("O", "Lint", "", 0, "r", "Split", "", "S")',
        ]
      suppressed_alert:
        - suppressed_alert("O", "Lint", "", 0, "r", "Comment", "inSource", "why")
        - suppressed_alert("O", "Lint", "", 0, "r", "Accepted", "external", "")
    findings: ['suppressed-alert:Lint']

  - name: each named tool must have scanned
    given: obligation_scan("O", "Audit", "error").
    exactly:
      missing_scan: ['missing_scan("O", "Audit")']
      obligation_status: ['obligation_status("O", "unsupported")']
    verdict: INSUFFICIENT_EVIDENCE

  - name: a broken scan is not missing as well, and a captured one of another commit is passed over
    without: ['scan_results("S")']
    given: scan("Kept", "Lint", "go"). scan_commit("Kept", "b"). scan_run("Kept", "Old").
    exactly:
      missing_scan: []
      scan_elsewhere: []
      obligation_status: ['obligation_status("O", "unsupported")']
    verdict: INSUFFICIENT_EVIDENCE

  - name: nor is a file of another commit or of none, but a capture of another commit leaves the scan missing
    without: ['scan_commit("S")']
    given: |
      obligation_scan("O", "Audit", "error"). scan("Past", "Audit"). scan_commit("Past", "b").
      obligation_scan("O", "Old", "error"). tool_matches("Old", "Old"). scan("Kept", "Old"). scan_run("Kept", "R"). run_commit("R", "b").
    exactly:
      missing_scan: ['missing_scan("O", "Old")']

  - name: a complete scan does not stand in for a broken one
    given: |
      scan("Bare", "Lint", "", "b.sarif"). scan_commit("Bare", "c").
      scan("Failed", "Lint", "", "c.sarif"). scan_commit("Failed", "c"). scan_results("Failed", 0). scan_invocation("Failed", "unstated").
      scan("Noisy", "Lint", "", "d.sarif"). scan_commit("Noisy", "c"). scan_results("Noisy", 0). scan_notification("Noisy", "error", "no memory").
      scan("Past", "Lint", "", "e.sarif"). scan_commit("Past", "b").
    exactly:
      broken_scan:
        - broken_scan("O", "Bare", "Lint", "b.sarif", "it has no list of results")
        - broken_scan("O", "Failed", "Lint", "c.sarif", "it does not say that it succeeded")
        - broken_scan("O", "Noisy", "Lint", "d.sarif", "no memory")
      qualifying_scan: ['qualifying_scan("O", "S", "Lint", "")']
      scan_elsewhere: []
      obligation_status: ['obligation_status("O", "unsupported")']

  - name: an older scan neither passes nor refutes, even with evidence from history
    given: |
      evidence_from("O", "history"). same_paths("O", "b").
      scan("Past", "Lint", "java", "b.sarif"). scan_commit("Past", "b"). scan_results("Past", 2).
      scan_alert("Past", "A", "r", "error", "fail"). scan_alert("Past", "B", "r", "error", "fail"). alert_suppression("Past", "B").
      scan("Unasked", "Audit", "", "c.sarif"). scan_commit("Unasked", "b"). scan_alert("Unasked", "A", "r", "error", "fail").
    exactly:
      scan_elsewhere: ['scan_elsewhere("O", "Past", "Lint", "b.sarif", "b", "")']
      reported: ['reported("insufficient-scan", "O", "blocking")']
      scan_nowhere: []
      obligation_status: ['obligation_status("O", "unsupported")']

  - name: a scan of the same files counts as unchanged evidence
    without: ['scan_commit("S")']
    given: |
      evidence_from("O", "unchanged"). same_paths("O", "b"). scan_commit("S", "b"). path_differs("O", "a", "x.js", "b").
      path_differs("O", "z", "y.js", "b").
      scan("Past", "Lint", "java", "b.sarif"). scan_commit("Past", "a").
      scan("Kept", "Lint", "go", "c.sarif"). scan_commit("Kept", "a"). scan_run("Kept", "Old"). run_commit("Old", "a").
      scan("Unasked", "Audit", "", "d.sarif"). scan_commit("Unasked", "b").
    exactly:
      offered_scan: ['offered_scan("O", "S")']
      scan_elsewhere: ['scan_elsewhere("O", "Past", "Lint", "b.sarif", "a", "x.js")']
      unplaced_scan: []

  - name: a scan of no known commit is no pass
    given: scan("U", "Lint", "java", "b.sarif"). scan_results("U", 0).
    exactly:
      scan_nowhere: ['scan_nowhere("O", "U", "Lint", "b.sarif")']
      obligation_status: ['obligation_status("O", "unsupported")']

  - name: an alert in a scan of no known commit blocks, and does not refute
    given: |
      scan("U", "Lint", "", "b.sarif"). scan_alert("U", "A", "r", "error", "fail"). scan_alert("U", "Mild", "r", "note", "fail").
      scan_alert("U", "B", "r", "error", "fail"). alert_suppression("U", "B").
    exactly:
      unplaced_alert: ['unplaced_alert("O", "Lint", "", 0, "r", "A", "", "U")']
      reported: ['reported("unplaced-alert", "Lint", "blocking")']
      obligation_status: ['obligation_status("O", "unsupported")']
    verdict: INSUFFICIENT_EVIDENCE

  - name: errors that no obligation asks about are a residual risk
    given: |
      scan("Now", "Audit"). scan_commit("Now", "c"). scan_alert("Now", "A", "r", "error", "fail").
      scan_alert("Now", "Mild", "r", "warning", "fail"). scan_alert("Now", "Fine", "r", "error", "pass").
      scan_alert("Now", "Hushed", "r", "error", "fail"). alert_suppression("Now", "Hushed").
      scan("U", "Audit"). scan_alert("U", "B", "r", "error", "fail").
    exactly:
      unjudged_alert: ['unjudged_alert("Audit", "", 0, "r", "A")', 'unjudged_alert("Audit", "", 0, "r", "B")']
    verdict: READY_WITH_RESIDUAL_RISK

  - name: a capture places its scan, unless it is in doubt or the scan names another commit
    given: |
      run_commit("Now", "c"). run_commit("Old", "b"). run_commit("Dirty", "c"). dirty_file("Dirty", "x.js").
      scan_run("Agreed", "Now"). scan_commit("Agreed", "c"). scan_run("Copied", "Now"). scan_commit("Copied", "b").
      scan_run("Past", "Old"). scan_commit("Past", "a"). scan_run("Edited", "Dirty"). scan("Plain", "Lint"). scan_run("Plain", "Now").
    exactly:
      scanned: ['scanned("S", "c")', 'scanned("Agreed", "c")', 'scanned("Plain", "c")']
      unplaced_scan: ['unplaced_scan("Copied")', 'unplaced_scan("Edited")']

  - name: an open alert explains why its command failed, and nothing found does not
    given: |
      run_commit("Red", "c"). captured("Red", "lint", "fail"). run_failure("Red", "exit 1").
      scan("Found", "Lint"). scan_run("Found", "Red"). scan_results("Found", 1). scan_alert("Found", "A", "r", "error", "fail").
      run_commit("Crash", "c"). captured("Crash", "crash", "fail"). run_failure("Crash", "exit 2"). scan_run("Empty", "Crash").
      captured("Stop", "stop", "skip"). scan_run("Cut", "Stop").
    exactly:
      runner_failed: ['runner_failed("Crash", "exit 2")']
      scan_fault: ['scan_fault("Empty", "its command failed")', 'scan_fault("Cut", "its command was stopped")']

  - name: a broken scan is answered only by a complete one of the same command, file and category
    given: |
      ran_on("First", "c"). captured("First", "lint", "pass"). ran_on("Again", "c"). captured("Again", "lint", "pass").
      ran_on("Else", "c"). captured("Else", "docs", "pass").
      scan("Good", "Lint", "", "x.sarif"). scan_run("Good", "Again"). scan_results("Good", 0).
      scan("Bad", "Lint", "", "x.sarif"). scan_run("Bad", "First").
      scan("Beside", "Lint", "", "y.sarif"). scan_run("Beside", "First").
      scan("Apart", "Lint", "", "x.sarif"). scan_run("Apart", "Else").
      scan("File", "Lint", "", "x.sarif"). scan_commit("File", "c").
    exactly:
      retaken_scan: ['retaken_scan("O", "Good")', 'retaken_scan("O", "Bad")']
    expect_not: ['broken_scan("O", "Bad")']
