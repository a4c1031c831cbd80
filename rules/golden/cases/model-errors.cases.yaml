version: 1
cases:
  - name: a subset of the values of another assertion is absorbed
    given: |
      assertion("R", "A", "discriminating", "f", "equals"). operand("R", "A", "number", "1").
      assertion("R", "B", "symptom", "f", "in"). operand("R", "B", "number", "1"). operand("R", "B", "number", "2").
    exactly:
      absorbed: ['absorbed("R", "A", "B", "f")']
    findings: ['model-error:R']

  - name: a value of its own keeps an assertion apart
    given: |
      assertion("R", "A", "discriminating", "f", "in"). operand("R", "A", "number", "1"). operand("R", "A", "number", "3").
      assertion("R", "B", "symptom", "f", "equals"). operand("R", "B", "number", "1").
    exactly:
      absorbed: []

  - name: a field of its own keeps an assertion apart
    given: |
      assertion("R", "A", "discriminating", "f", "equals"). operand("R", "A", "number", "1").
      assertion("R", "B", "symptom", "g", "equals"). operand("R", "B", "number", "1").
    exactly:
      absorbed: []

  - name: only a discriminating assertion can be absorbed
    given: |
      assertion("R", "A", "control", "f", "equals"). operand("R", "A", "number", "1").
      assertion("R", "B", "symptom", "f", "equals"). operand("R", "B", "number", "1").
    exactly:
      absorbed: []

  - name: an assertion that lists no accepted values is absorbed
    given: |
      assertion("R", "A", "discriminating", "f", "not_in"). operand("R", "A", "number", "3").
      assertion("R", "B", "symptom", "f", "equals"). operand("R", "B", "number", "1").
    exactly:
      absorbed: ['absorbed("R", "A", "B", "f")']

  - name: an assertion that lists no accepted values absorbs
    given: |
      assertion("R", "A", "discriminating", "f", "equals"). operand("R", "A", "number", "1").
      assertion("R", "B", "symptom", "f", "range").
    exactly:
      absorbed: ['absorbed("R", "A", "B", "f")']

  - name: a placeholder is an error
    given: |
      run("R", "COMPLETE").
      hypothesis("R", "h").
      provenance_gap("R", "source_commit", "a placeholder").
      states_provenance("R", "source_commit").
    exactly:
      bad_provenance: ['bad_provenance("R", "source_commit", "a placeholder")']
      unstated_provenance: []
    findings: ['model-error:R']

  - name: missing provenance is an error in a run that is not historical
    given: |
      run("R", "COMPLETE").
      hypothesis("R", "h").
      provenance_gap("R", "source_commit", "missing").
      digest_listing("R", "not historical").
    exactly:
      bad_provenance: ['bad_provenance("R", "source_commit", "missing")']
      unstated_provenance: []

  - name: missing provenance is a warning where no list tells
    given: |
      run("R", "COMPLETE").
      hypothesis("R", "h").
      provenance_gap("R", "source_commit", "missing").
      states_provenance("R", "hypothesis_claim_level").
    exactly:
      bad_provenance: []
      unstated_provenance: ['unstated_provenance("R", "source_commit")']
    findings: ['missing-provenance:R']

  - name: a historical run owes no provenance
    given: |
      run("R", "COMPLETE").
      hypothesis("R", "h").
      provenance_gap("R", "source_commit", "malformed").
      digest_listing("R", "historical").
    exactly:
      bad_provenance: []
      unstated_provenance: []

  - name: a run with no hypothesis owes no provenance
    given: |
      run("R", "COMPLETE").
      provenance_gap("R", "source_commit", "malformed").
      digest_listing("R", "not historical").
    exactly:
      bad_provenance: []
      unstated_provenance: []

  - name: an unfinished run owes no provenance
    given: |
      run("R", "FAILED").
      hypothesis("R", "h").
      provenance_gap("R", "source_commit", "malformed").
    exactly:
      bad_provenance: []
      unstated_provenance: []

  - name: a source commit must be in the clone, and is only pointed out where there is none
    given: |
      run("A", "COMPLETE"). hypothesis("A", "h"). commit_lookup("A", "a", "in the clone").
      run("B", "COMPLETE"). hypothesis("B", "h"). commit_lookup("B", "b", "not in the clone").
      run("C", "COMPLETE"). hypothesis("C", "h"). commit_lookup("C", "c", "out of reach").
      commit_lookup("D", "d", "not in the clone"). commit_lookup("E", "e", "out of reach").
    exactly:
      unknown_commit: ['unknown_commit("B", "b")']
      unchecked_commit: ['unchecked_commit("C", "c")']
    expect:
      - reported("unresolved-source-commit", "B", "blocking")
      - reported("unresolved-source-commit", "C", "warning")
