version: 1
given: |
  run("R", "COMPLETE"). captured_at("R", "t"). role_aware("R").
  assertion("R", "A", "symptom", "f", "equals"). met("R", "A").
  stored_result("R"). stored_outcome("R", "A", "SUPPORTED").
  stored_value("R", "run_id", "R").
  stored_value("R", "captured_at", "t").
  stored_value("R", "evaluated_at", "later").
  stored_value("R", "execution_status", "COMPLETE").
  stored_value("R", "evidence_identity", "ABSENT").
  stored_value("R", "hypothesis_status", "SUPPORTED").
  stored_value("R", "recovery_status", "NOT_TESTED").
cases:
  - name: a result that agrees is accepted
    exactly:
      generated_verdict_rejected: []
    verdict: SUPPORTED

  - name: a run needs no result
    exactly:
      generated_verdict_rejected: []
    without: ['stored_result(_)', 'stored_value(_, _, _)', 'stored_outcome(_, _, _)']

  - name: another status is rejected, and changes nothing
    given: |
      stored_value("R", "hypothesis_status", "CONTRADICTED").
    exactly:
      generated_verdict_rejected: ['generated_verdict_rejected("R")']
      hypothesis_status: ['hypothesis_status("R", "SUPPORTED")']
    without: ['stored_value(_, "hypothesis_status", _)']
    findings: ['generated_verdict_rejected:R']
    verdict: INCONCLUSIVE

  - name: the time of evaluation is not the time of capture
    given: |
      stored_value("R", "captured_at", "later").
    exactly:
      generated_verdict_rejected: ['generated_verdict_rejected("R")']
      hypothesis_status: ['hypothesis_status("R", "SUPPORTED")']
    without: ['stored_value(_, "captured_at", _)']
    findings: ['generated_verdict_rejected:R']
    verdict: INCONCLUSIVE

  - name: another outcome is rejected
    given: |
      stored_outcome("R", "A", "INCONCLUSIVE").
    exactly:
      generated_verdict_rejected: ['generated_verdict_rejected("R")']
      hypothesis_status: ['hypothesis_status("R", "SUPPORTED")']
    without: ['stored_outcome(_, _, _)']
    findings: ['generated_verdict_rejected:R']
    verdict: INCONCLUSIVE

  - name: a missing key is rejected
    exactly:
      generated_verdict_rejected: ['generated_verdict_rejected("R")']
      hypothesis_status: ['hypothesis_status("R", "SUPPORTED")']
    without: ['stored_value(_, "run_id", _)']
    findings: ['generated_verdict_rejected:R']
    verdict: INCONCLUSIVE

  - name: a missing outcome is rejected
    exactly:
      generated_verdict_rejected: ['generated_verdict_rejected("R")']
      hypothesis_status: ['hypothesis_status("R", "SUPPORTED")']
    without: ['stored_outcome(_, _, _)']
    findings: ['generated_verdict_rejected:R']
    verdict: INCONCLUSIVE

  - name: an extra key is rejected
    given: |
      stored_value("R", "root_cause", "disk").
    exactly:
      generated_verdict_rejected: ['generated_verdict_rejected("R")']
      hypothesis_status: ['hypothesis_status("R", "SUPPORTED")']
    findings: ['generated_verdict_rejected:R']
    verdict: INCONCLUSIVE

  - name: an extra outcome is rejected
    given: |
      stored_outcome("R", "B", "SUPPORTED").
    exactly:
      generated_verdict_rejected: ['generated_verdict_rejected("R")']
      hypothesis_status: ['hypothesis_status("R", "SUPPORTED")']
    findings: ['generated_verdict_rejected:R']
    verdict: INCONCLUSIVE
