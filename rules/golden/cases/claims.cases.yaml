version: 1
cases:
  - name: observed assertions do not raise an inferred hypothesis
    given: |
      hypothesis_level("R", "Inferred").
      assertion("R", "A", "discriminating", "f", "equals"). assertion_level("R", "A", "Observed").
    exactly:
      claim_level: ['claim_level("R", "Inferred")']
    no_findings: ['raised-claim']

  - name: a hypothesis that rests on an inference is not observed
    given: |
      hypothesis_level("R", "Observed").
      assertion("R", "A", "discriminating", "f", "equals"). assertion_level("R", "A", "Inferred").
    exactly:
      claim_level: ['claim_level("R", "Inferred")']
      overclaimed: ['overclaimed("R", "Observed", "A", "Inferred")']
    findings: ['raised-claim:R']

  - name: an inference on the side lowers nothing
    given: |
      hypothesis_level("R", "Observed").
      assertion("R", "A", "supporting", "f", "equals"). assertion_level("R", "A", "Inferred").
    exactly:
      claim_level: ['claim_level("R", "Observed")']
