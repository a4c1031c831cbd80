version: 1
cases:
  - name: an equal value supports
    given: |
      assertion("R", "A", "symptom", "f", "equals").
      operand("R", "A", "number", "200").
      observation("R", "f", "number", "200").
    exactly:
      assertion_outcome: ['assertion_outcome("R", "A", "symptom", "SUPPORTED")']
      undecided: []

  - name: another value contradicts
    given: |
      assertion("R", "A", "symptom", "f", "equals").
      operand("R", "A", "number", "200").
      observation("R", "f", "number", "500").
    exactly:
      assertion_outcome: ['assertion_outcome("R", "A", "symptom", "CONTRADICTED")']
      undecided: []
      met: []

  - name: a missing field decides nothing
    given: |
      assertion("R", "A", "symptom", "f", "equals").
      operand("R", "A", "number", "200").
    exactly:
      assertion_outcome: ['assertion_outcome("R", "A", "symptom", "INCONCLUSIVE")']
      undecided: ['undecided("R", "A", "f", "was not recorded")']

  - name: null decides nothing
    given: |
      assertion("R", "A", "symptom", "f", "equals").
      operand("R", "A", "number", "200").
      observation("R", "f", "null", "null").
    exactly:
      assertion_outcome: ['assertion_outcome("R", "A", "symptom", "INCONCLUSIVE")']
      undecided: ['undecided("R", "A", "f", "is null, unavailable or a ratio that cannot be worked out")']

  - name: the word unavailable decides nothing
    given: |
      assertion("R", "A", "symptom", "f", "equals").
      operand("R", "A", "string", "\"up\"").
      observation("R", "f", "string", "\"unavailable\"").
    exactly:
      assertion_outcome: ['assertion_outcome("R", "A", "symptom", "INCONCLUSIVE")']
      undecided: ['undecided("R", "A", "f", "is null, unavailable or a ratio that cannot be worked out")']

  - name: a value of another type decides nothing
    given: |
      assertion("R", "A", "symptom", "f", "equals").
      operand("R", "A", "number", "200").
      observation("R", "f", "string", "\"200\"").
    exactly:
      assertion_outcome: ['assertion_outcome("R", "A", "symptom", "INCONCLUSIVE")']
      undecided: ['undecided("R", "A", "f", "cannot be compared with what the assertion expects")']

  - name: what is declared as Not Proven is never supported
    given: |
      assertion("R", "A", "symptom", "f", "equals").
      operand("R", "A", "number", "1").
      observation("R", "f", "number", "1").
      assertion_level("R", "A", "Not Proven").
    exactly:
      assertion_outcome: ['assertion_outcome("R", "A", "symptom", "INCONCLUSIVE")']
      undecided: ['undecided("R", "A", "f", "meets it, but it is declared as Not Proven")']

  - name: an equal array supports
    given: |
      assertion("R", "A", "symptom", "f", "equals").
      operand("R", "A", "array", "[1]").
      observation("R", "f", "array", "[1]").
    exactly:
      assertion_outcome: ['assertion_outcome("R", "A", "symptom", "SUPPORTED")']
      undecided: []

  - name: expecting false is not expecting absence
    given: |
      assertion("R", "A", "symptom", "f", "equals").
      operand("R", "A", "boolean", "false").
      evidence_file("R", "this run").
    exactly:
      assertion_outcome: ['assertion_outcome("R", "A", "symptom", "INCONCLUSIVE")']
      undecided: ['undecided("R", "A", "f", "was not recorded")']

  - name: a member supports in
    given: |
      assertion("R", "A", "symptom", "f", "in").
      operand("R", "A", "number", "1"). operand("R", "A", "number", "2").
      observation("R", "f", "number", "2").
    exactly:
      assertion_outcome: ['assertion_outcome("R", "A", "symptom", "SUPPORTED")']
      undecided: []

  - name: a stranger contradicts in
    given: |
      assertion("R", "A", "symptom", "f", "in").
      operand("R", "A", "number", "1"). operand("R", "A", "number", "2").
      observation("R", "f", "number", "3").
    exactly:
      assertion_outcome: ['assertion_outcome("R", "A", "symptom", "CONTRADICTED")']
      undecided: []
      met: []

  - name: a value of another type decides nothing for in
    given: |
      assertion("R", "A", "symptom", "f", "in").
      operand("R", "A", "number", "1"). operand("R", "A", "number", "2").
      observation("R", "f", "string", "\"1\"").
    exactly:
      assertion_outcome: ['assertion_outcome("R", "A", "symptom", "INCONCLUSIVE")']
      undecided: ['undecided("R", "A", "f", "cannot be compared with what the assertion expects")']

  - name: a list of two types decides nothing for in
    given: |
      assertion("R", "A", "symptom", "f", "in").
      operand("R", "A", "number", "1"). operand("R", "A", "string", "\"a\"").
      observation("R", "f", "number", "3").
    exactly:
      assertion_outcome: ['assertion_outcome("R", "A", "symptom", "INCONCLUSIVE")']
      undecided: ['undecided("R", "A", "f", "cannot be compared with what the assertion expects")']

  - name: a list of arrays decides nothing
    given: |
      assertion("R", "A", "symptom", "f", "in").
      operand("R", "A", "array", "[1]").
      observation("R", "f", "array", "[2]").
    exactly:
      assertion_outcome: ['assertion_outcome("R", "A", "symptom", "INCONCLUSIVE")']
      undecided: ['undecided("R", "A", "f", "cannot be compared with what the assertion expects")']

  - name: a list of objects decides nothing
    given: |
      assertion("R", "A", "symptom", "f", "in").
      operand("R", "A", "object", "{}").
      observation("R", "f", "object", "{}").
    exactly:
      assertion_outcome: ['assertion_outcome("R", "A", "symptom", "INCONCLUSIVE")']
      undecided: ['undecided("R", "A", "f", "cannot be compared with what the assertion expects")']

  - name: a stranger supports not_in
    given: |
      assertion("R", "A", "symptom", "f", "not_in").
      operand("R", "A", "number", "1"). operand("R", "A", "number", "2").
      observation("R", "f", "number", "3").
    exactly:
      assertion_outcome: ['assertion_outcome("R", "A", "symptom", "SUPPORTED")']
      undecided: []

  - name: a member contradicts not_in
    given: |
      assertion("R", "A", "symptom", "f", "not_in").
      operand("R", "A", "number", "1"). operand("R", "A", "number", "2").
      observation("R", "f", "number", "2").
    exactly:
      assertion_outcome: ['assertion_outcome("R", "A", "symptom", "CONTRADICTED")']
      undecided: []
      met: []

  - name: a value of another type decides nothing for not_in
    given: |
      assertion("R", "A", "symptom", "f", "not_in").
      operand("R", "A", "number", "1"). operand("R", "A", "number", "2").
      observation("R", "f", "string", "\"3\"").
    exactly:
      assertion_outcome: ['assertion_outcome("R", "A", "symptom", "INCONCLUSIVE")']
      undecided: ['undecided("R", "A", "f", "cannot be compared with what the assertion expects")']

  - name: a list of two types decides nothing for not_in
    given: |
      assertion("R", "A", "symptom", "f", "not_in").
      operand("R", "A", "number", "1"). operand("R", "A", "string", "\"a\"").
      observation("R", "f", "number", "3").
    exactly:
      assertion_outcome: ['assertion_outcome("R", "A", "symptom", "INCONCLUSIVE")']
      undecided: ['undecided("R", "A", "f", "cannot be compared with what the assertion expects")']

  - name: a field that is there supports exists
    given: |
      assertion("R", "A", "symptom", "f", "exists").
      operand("R", "A", "boolean", "true").
      observation("R", "f", "number", "0").
      evidence_file("R", "this run").
    exactly:
      assertion_outcome: ['assertion_outcome("R", "A", "symptom", "SUPPORTED")']
      undecided: []

  - name: a missing field does not contradict exists
    given: |
      assertion("R", "A", "symptom", "f", "exists").
      operand("R", "A", "boolean", "true").
      evidence_file("R", "this run").
    exactly:
      assertion_outcome: ['assertion_outcome("R", "A", "symptom", "INCONCLUSIVE")']
      undecided: ['undecided("R", "A", "f", "was not recorded")']

  - name: a field that was not found supports its absence
    given: |
      assertion("R", "A", "symptom", "f", "exists").
      operand("R", "A", "boolean", "false").
      evidence_file("R", "this run").
    exactly:
      assertion_outcome: ['assertion_outcome("R", "A", "symptom", "SUPPORTED")']
      undecided: []

  - name: no evidence at all does not show absence
    given: |
      assertion("R", "A", "symptom", "f", "exists").
      operand("R", "A", "boolean", "false").
    exactly:
      assertion_outcome: ['assertion_outcome("R", "A", "symptom", "INCONCLUSIVE")']
      undecided: ['undecided("R", "A", "f", "was not recorded")']

  - name: a field that is there contradicts its absence
    given: |
      assertion("R", "A", "symptom", "f", "exists").
      operand("R", "A", "boolean", "false").
      observation("R", "f", "number", "0").
      evidence_file("R", "this run").
    exactly:
      assertion_outcome: ['assertion_outcome("R", "A", "symptom", "CONTRADICTED")']
      undecided: []
      met: []

  - name: a bound is inside its range
    given: |
      assertion("R", "A", "symptom", "f", "range").
      bound("R", "A", "minimum", "1"). bound("R", "A", "maximum", "9").
      observation("R", "f", "number", "1").
      number_order("1", "at", "1"). number_order("1", "below", "9").
    exactly:
      assertion_outcome: ['assertion_outcome("R", "A", "symptom", "SUPPORTED")']
      undecided: []

  - name: a value below the minimum contradicts
    given: |
      assertion("R", "A", "symptom", "f", "range").
      bound("R", "A", "minimum", "1"). bound("R", "A", "maximum", "9").
      observation("R", "f", "number", "0").
      number_order("0", "below", "1"). number_order("0", "below", "9").
    exactly:
      assertion_outcome: ['assertion_outcome("R", "A", "symptom", "CONTRADICTED")']
      undecided: []
      met: []

  - name: a value above the maximum contradicts
    given: |
      assertion("R", "A", "symptom", "f", "range").
      bound("R", "A", "minimum", "1"). bound("R", "A", "maximum", "9").
      observation("R", "f", "number", "10").
      number_order("10", "above", "1"). number_order("10", "above", "9").
    exactly:
      assertion_outcome: ['assertion_outcome("R", "A", "symptom", "CONTRADICTED")']
      undecided: []
      met: []

  - name: the order of another value or another limit counts for nothing
    given: |
      assertion("R", "A", "symptom", "f", "range").
      bound("R", "A", "minimum", "1"). bound("R", "A", "maximum", "9").
      observation("R", "f", "number", "5").
      number_order("5", "above", "1"). number_order("5", "below", "9").
      number_order("0", "below", "1"). number_order("10", "above", "9").
    exactly:
      assertion_outcome: ['assertion_outcome("R", "A", "symptom", "SUPPORTED")']
      undecided: []

  - name: a number that was never compared decides nothing
    given: |
      assertion("R", "A", "symptom", "f", "range").
      bound("R", "A", "minimum", "1"). bound("R", "A", "maximum", "9").
      observation("R", "f", "number", "5").
    exactly:
      assertion_outcome: ['assertion_outcome("R", "A", "symptom", "INCONCLUSIVE")']
      undecided: ['undecided("R", "A", "f", "cannot be compared with what the assertion expects")']

  - name: text is in no range
    given: |
      assertion("R", "A", "symptom", "f", "range").
      observation("R", "f", "string", "\"5\"").
    exactly:
      assertion_outcome: ['assertion_outcome("R", "A", "symptom", "INCONCLUSIVE")']
      undecided: ['undecided("R", "A", "f", "cannot be compared with what the assertion expects")']

  - name: a ratio stands for its quotient
    given: |
      assertion("R", "A", "symptom", "f", "equals").
      operand("R", "A", "number", "0.5").
      observation("R", "f", "object", "{}").
      ratio_shaped("R", "f"). ratio("R", "f", "0.5").
      ratio_part("R", "f", "denominator", 1). ratio_part("R", "f", "per_file_limit", 1).
    exactly:
      assertion_outcome: ['assertion_outcome("R", "A", "symptom", "SUPPORTED")']
      undecided: []
      reading: ['reading("R", "f", "number", "0.5")']

  - name: a ratio with a negative denominator decides nothing
    given: |
      assertion("R", "A", "symptom", "f", "equals").
      operand("R", "A", "number", "0.5").
      observation("R", "f", "object", "{}").
      ratio_shaped("R", "f"). ratio("R", "f", "0.5").
      ratio_part("R", "f", "denominator", -1). ratio_part("R", "f", "per_file_limit", 1).
    exactly:
      assertion_outcome: ['assertion_outcome("R", "A", "symptom", "INCONCLUSIVE")']
      undecided: ['undecided("R", "A", "f", "is null, unavailable or a ratio that cannot be worked out")']

  - name: a ratio with no limit above 0 decides nothing
    given: |
      assertion("R", "A", "symptom", "f", "equals").
      operand("R", "A", "number", "0.5").
      observation("R", "f", "object", "{}").
      ratio_shaped("R", "f"). ratio("R", "f", "0.5").
      ratio_part("R", "f", "denominator", 1). ratio_part("R", "f", "per_file_limit", 0).
    exactly:
      assertion_outcome: ['assertion_outcome("R", "A", "symptom", "INCONCLUSIVE")']
      undecided: ['undecided("R", "A", "f", "is null, unavailable or a ratio that cannot be worked out")']

  - name: a pattern that is found supports
    given: |
      assertion("R", "A", "symptom", "f", "regex").
      operand("R", "A", "string", "\"a\"").
      observation("R", "f", "string", "\"ab\"").
      pattern_search("\"a\"", "is found", "\"ab\"").
      pattern_search("\"z\"", "is not found", "\"ab\"").
    exactly:
      assertion_outcome: ['assertion_outcome("R", "A", "symptom", "SUPPORTED")']
      undecided: []

  - name: a pattern that is not found contradicts
    given: |
      assertion("R", "A", "symptom", "f", "regex").
      operand("R", "A", "string", "\"z\"").
      observation("R", "f", "string", "\"ab\"").
      pattern_search("\"a\"", "is found", "\"ab\"").
      pattern_search("\"z\"", "is not found", "\"ab\"").
    exactly:
      assertion_outcome: ['assertion_outcome("R", "A", "symptom", "CONTRADICTED")']
      undecided: []
      met: []

  - name: a search of another value decides nothing
    given: |
      assertion("R", "A", "symptom", "f", "regex").
      operand("R", "A", "string", "\"a\"").
      observation("R", "f", "number", "1").
      pattern_search("\"a\"", "is found", "\"ab\"").
      pattern_search("\"a\"", "is not found", "\"b\"").
    exactly:
      assertion_outcome: ['assertion_outcome("R", "A", "symptom", "INCONCLUSIVE")']
      undecided: ['undecided("R", "A", "f", "cannot be compared with what the assertion expects")']

  - name: a violation outweighs a value that meets the assertion
    given: |
      assertion("R", "A", "symptom", "f", "equals").
      operand("R", "A", "number", "1").
      observation("R", "f", "number", "1").
      observation("R", "f", "number", "2").
    exactly:
      assertion_outcome: ['assertion_outcome("R", "A", "symptom", "CONTRADICTED")']
      undecided: []
