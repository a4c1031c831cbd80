version: 1
cases:
  - name: no run tests nothing
    exactly:
      verdict: ['verdict("NOT_TESTED")']

  - name: untested runs test nothing
    given: |
      hypothesis_status("R0", "NOT_TESTED").
    exactly:
      verdict: ['verdict("NOT_TESTED")']

  - name: supported runs support
    given: |
      hypothesis_status("R0", "SUPPORTED"). hypothesis_status("R1", "SUPPORTED").
    exactly:
      verdict: ['verdict("SUPPORTED")']

  - name: an untested run beside a supported one leaves the question open
    given: |
      hypothesis_status("R0", "SUPPORTED"). hypothesis_status("R1", "NOT_TESTED").
    exactly:
      verdict: ['verdict("INCONCLUSIVE")']

  - name: a blocking finding leaves the question open
    given: |
      hypothesis_status("R0", "SUPPORTED").
      raised("rule", "S", "blocking").
    exactly:
      verdict: ['verdict("INCONCLUSIVE")']

  - name: a refutation outweighs support
    given: |
      hypothesis_status("R0", "SUPPORTED").
      raised("rule", "S", "blocking"). refuting("rule").
    exactly:
      verdict: ['verdict("CONTRADICTED")']

  - name: a refutation needs no tested run
    given: |
      raised("rule", "S", "blocking"). refuting("rule").
    exactly:
      verdict: ['verdict("CONTRADICTED")']
