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

  - name: generated_verdict_rejected leaves it open whether anything was tested
    given: raised("generated_verdict_rejected", "S", "blocking").
    exactly:
      verdict: ['verdict("INCONCLUSIVE")']

  - name: digest-mismatch leaves it open whether anything was tested
    given: raised("digest-mismatch", "S", "blocking").
    exactly:
      verdict: ['verdict("INCONCLUSIVE")']

  - name: missing-retained-file leaves it open whether anything was tested
    given: raised("missing-retained-file", "S", "blocking").
    exactly:
      verdict: ['verdict("INCONCLUSIVE")']

  - name: rewritten-history leaves it open whether anything was tested
    given: raised("rewritten-history", "S", "blocking").
    exactly:
      verdict: ['verdict("INCONCLUSIVE")']

  - name: rewritten-digests leaves it open whether anything was tested
    given: raised("rewritten-digests", "S", "blocking").
    exactly:
      verdict: ['verdict("INCONCLUSIVE")']

  - name: reproduction-record-error leaves it open whether anything was tested
    given: raised("reproduction-record-error", "S", "blocking").
    exactly:
      verdict: ['verdict("INCONCLUSIVE")']

  - name: a sound refutation outweighs a broken record
    given: raised("digest-mismatch", "S", "blocking"). raised("contradicted-hypothesis", "R", "blocking").
    exactly:
      verdict: ['verdict("CONTRADICTED")']
