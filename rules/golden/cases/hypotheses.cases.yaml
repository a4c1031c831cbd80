version: 1
cases:
  - name: a supported run raises nothing, and is shown with its assertions
    given: |
      run("R", "COMPLETE").
      assertion("R", "A", "symptom", "f", "equals").
      operand("R", "A", "number", "1").
      observation("R", "f", "number", "1").
      captured_at("R", "t"). assertion_label("R", "A", "R/A").
    exactly:
      raised: []
      run_summary: ['run_summary("R", "SUPPORTED", "COMPLETE", "ABSENT", "t")']
    expect: ['obligation_status("R", "SUPPORTED")', 'obligation_status("R/A", "SUPPORTED")']

  - name: a contradiction refutes, whatever else is undecided
    given: |
      run("R", "COMPLETE").
      hypothesis("R", "h").
      assertion("R", "A", "symptom", "f", "equals").
      operand("R", "A", "number", "1").
      observation("R", "f", "number", "2").
      assertion("R", "B", "symptom", "g", "equals").
    exactly:
      raised: ['raised("contradicted-hypothesis", "R", "blocking")']
      bears_on: ['bears_on("contradicted-hypothesis", "R", "R")']
    verdict: CONTRADICTED

  - name: a failed recovery is not cited against the hypothesis
    given: |
      run("R", "COMPLETE").
      role_aware("R").
      assertion("R", "A", "symptom", "f", "equals").
      operand("R", "A", "number", "1").
      observation("R", "f", "number", "2").
      assertion("R", "B", "recovery", "g", "equals"). violated("R", "B", "0").
    exactly:
      raised: ['raised("contradicted-hypothesis", "R", "blocking")', 'raised("unproven-recovery", "R", "warning")']
      contradicted_by: ['contradicted_by("R", "A", "f", "2")']

  - name: a recovery that is supported raises nothing
    given: |
      run("R", "COMPLETE").
      role_aware("R").
      assertion_outcome("R", "symptom", "symptom", "SUPPORTED").
      assertion_outcome("R", "recovery", "recovery", "SUPPORTED").
    exactly:
      raised: []

  - name: an undecided assertion is named
    given: |
      run("R", "COMPLETE").
      assertion("R", "A", "symptom", "f", "equals").
      operand("R", "A", "number", "1").
    exactly:
      raised: ['raised("inconclusive-hypothesis", "R", "blocking")']
      invalidated_by: []
      falls_short: []

  - name: a failed control is named, and refutes nothing
    given: |
      run("R", "COMPLETE").
      role_aware("R").
      assertion("R", "A", "symptom", "f", "equals").
      operand("R", "A", "number", "1").
      observation("R", "f", "number", "2").
      assertion_outcome("R", "control", "control", "CONTRADICTED").
    exactly:
      raised: ['raised("inconclusive-hypothesis", "R", "blocking")']
    verdict: INCONCLUSIVE

  - name: what holds support back is named
    given: |
      run("R", "COMPLETE").
      hypothesis("R", "h").
      assertion_outcome("R", "symptom", "symptom", "SUPPORTED").
    exactly:
      raised: ['raised("inconclusive-hypothesis", "R", "blocking")']

  - name: an unfinished run is untested
    given: |
      run("R", "BLOCKED").
      role_aware("R").
      assertion("R", "A", "symptom", "f", "equals").
      operand("R", "A", "number", "1").
      observation("R", "f", "number", "2").
      assertion_outcome("R", "control", "control", "CONTRADICTED").
    exactly:
      raised: ['raised("untested-hypothesis", "R", "blocking")']
      asserts_nothing: []

  - name: a run with no assertion is untested
    given: |
      run("R", "COMPLETE").
    exactly:
      raised: ['raised("untested-hypothesis", "R", "blocking")']
      unfinished: []

  - name: a finding about something else bears on no run
    given: |
      raised("rule", "S", "note").
    exactly:
      bears_on: []
