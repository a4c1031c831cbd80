version: 1
cases:
  - name: no assertion tests nothing
    given: |
      run("R", "COMPLETE").
    exactly:
      hypothesis_status: ['hypothesis_status("R", "NOT_TESTED")']
      recovery_status: []
      evidence_identity: ['evidence_identity("R", "ABSENT")']

  - name: supported assertions support
    given: |
      run("R", "COMPLETE").
      assertion_outcome("R", "symptom", "symptom", "SUPPORTED").
      assertion_outcome("R", "recovery", "recovery", "SUPPORTED").
    exactly:
      hypothesis_status: ['hypothesis_status("R", "SUPPORTED")']
      recovery_status: []
      counted:
        ['counted("R", "hypothesis", "symptom", "SUPPORTED")', 'counted("R", "hypothesis", "recovery", "SUPPORTED")']

  - name: an undecided assertion leaves the hypothesis open
    given: |
      run("R", "COMPLETE").
      assertion_outcome("R", "symptom", "symptom", "SUPPORTED").
      assertion_outcome("R", "control", "control", "INCONCLUSIVE").
    exactly:
      hypothesis_status: ['hypothesis_status("R", "INCONCLUSIVE")']
      recovery_status: []

  - name: in the plain fold any contradiction wins
    given: |
      run("R", "COMPLETE").
      assertion_outcome("R", "symptom", "symptom", "SUPPORTED").
      assertion_outcome("R", "supporting", "supporting", "INCONCLUSIVE").
      assertion_outcome("R", "control", "control", "CONTRADICTED").
    exactly:
      hypothesis_status: ['hypothesis_status("R", "CONTRADICTED")']
      recovery_status: []

  - name: a contradiction outweighs support
    given: |
      run("R", "COMPLETE").
      assertion_outcome("R", "symptom", "symptom", "SUPPORTED").
      assertion_outcome("R", "supporting", "supporting", "CONTRADICTED").
    exactly:
      hypothesis_status: ['hypothesis_status("R", "CONTRADICTED")']
      recovery_status: []

  - name: a run that did not finish tests nothing, though its symptom is supported
    given: |
      run("R", "PARTIAL").
      role_aware("R").
      assertion_outcome("R", "symptom", "symptom", "SUPPORTED").
      assertion_outcome("R", "control", "control", "CONTRADICTED").
    exactly:
      hypothesis_status: ['hypothesis_status("R", "NOT_TESTED")']
      recovery_status: []
      fold: []

  - name: a run that did not finish tests nothing, though its symptom is contradicted
    given: |
      run("R", "PARTIAL").
      role_aware("R").
      assertion_outcome("R", "symptom", "symptom", "CONTRADICTED").
      assertion_outcome("R", "control", "control", "CONTRADICTED").
    exactly:
      hypothesis_status: ['hypothesis_status("R", "NOT_TESTED")']
      recovery_status: []
      fold: []

  - name: a run that did not finish tests nothing, though its symptom is undecided
    given: |
      run("R", "PARTIAL").
      role_aware("R").
      assertion_outcome("R", "symptom", "symptom", "INCONCLUSIVE").
      assertion_outcome("R", "control", "control", "CONTRADICTED").
    exactly:
      hypothesis_status: ['hypothesis_status("R", "NOT_TESTED")']
      recovery_status: []
      fold: []

  - name: a failed control voids a contradiction
    given: |
      run("R", "COMPLETE").
      role_aware("R").
      assertion_outcome("R", "symptom", "symptom", "CONTRADICTED").
      assertion_outcome("R", "control", "control", "CONTRADICTED").
    exactly:
      hypothesis_status: ['hypothesis_status("R", "INCONCLUSIVE")']
      recovery_status: ['recovery_status("R", "NOT_TESTED")']

  - name: an undecided control voids support
    given: |
      run("R", "COMPLETE").
      role_aware("R").
      assertion_outcome("R", "symptom", "symptom", "SUPPORTED").
      assertion_outcome("R", "control", "control", "INCONCLUSIVE").
    exactly:
      hypothesis_status: ['hypothesis_status("R", "INCONCLUSIVE")']
      recovery_status: ['recovery_status("R", "NOT_TESTED")']

  - name: recovery is judged apart
    given: |
      run("R", "COMPLETE").
      role_aware("R").
      assertion_outcome("R", "symptom", "symptom", "SUPPORTED").
      assertion_outcome("R", "control", "control", "SUPPORTED").
      assertion_outcome("R", "recovery", "recovery", "CONTRADICTED").
    exactly:
      hypothesis_status: ['hypothesis_status("R", "SUPPORTED")']
      recovery_status: ['recovery_status("R", "CONTRADICTED")']

  - name: controls alone test nothing
    given: |
      run("R", "COMPLETE").
      role_aware("R").
      assertion_outcome("R", "control", "control", "SUPPORTED").
    exactly:
      hypothesis_status: ['hypothesis_status("R", "NOT_TESTED")']
      recovery_status: ['recovery_status("R", "NOT_TESTED")']

  - name: a causal run with bound evidence and a discriminating assertion is supported
    given: |
      run("R", "COMPLETE").
      hypothesis("R", "h").
      assertion("R", "D", "discriminating", "f", "equals"). met("R", "D").
      evidence_file("R", "this run").
    exactly:
      hypothesis_status: ['hypothesis_status("R", "SUPPORTED")']
      recovery_status: []
      evidence_identity: ['evidence_identity("R", "BOUND")']

  - name: a causal run needs a discriminating assertion
    given: |
      run("R", "COMPLETE").
      hypothesis("R", "h").
      evidence_file("R", "this run").
      assertion_outcome("R", "symptom", "symptom", "SUPPORTED").
    exactly:
      hypothesis_status: ['hypothesis_status("R", "INCONCLUSIVE")']
      recovery_status: []

  - name: a causal run needs bound evidence
    given: |
      run("R", "COMPLETE").
      hypothesis("R", "h").
      assertion("R", "D", "discriminating", "f", "equals"). met("R", "D").
      evidence_file("R", "no run").
    exactly:
      hypothesis_status: ['hypothesis_status("R", "INCONCLUSIVE")']
      recovery_status: []
      evidence_identity: ['evidence_identity("R", "UNBOUND")']

  - name: what is declared as Not Proven is never supported
    given: |
      run("R", "COMPLETE").
      assertion_outcome("R", "symptom", "symptom", "SUPPORTED").
      hypothesis_level("R", "Not Proven").
    exactly:
      hypothesis_status: ['hypothesis_status("R", "INCONCLUSIVE")']
      recovery_status: []

  - name: what holds support back leaves a contradiction standing
    given: |
      run("R", "COMPLETE").
      hypothesis("R", "h").
      assertion_outcome("R", "symptom", "symptom", "CONTRADICTED").
    exactly:
      hypothesis_status: ['hypothesis_status("R", "CONTRADICTED")']
      recovery_status: []
