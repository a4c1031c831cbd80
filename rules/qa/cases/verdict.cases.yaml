version: 1
cases:
  - name: nothing at all is no pass
    given: |
      journey("J", "P2").
    findings: [nothing-verified:release]
    verdict: BLOCK

  - name: a pass with nothing against it passes
    given: |
      topic_status("J", "PASS").
    verdict: PASS

  - name: a waiver holds up to its last moment
    given: |
      topic_status("K", "PASS"). journey("J", "P0"). waiver("untested-coverage", "J", "lead", "2026-01-05", "why").
      as_of("2026-01-05").
    verdict: PASS

  - name: an expired waiver does not hold
    given: |
      topic_status("K", "PASS"). journey("J", "P0"). waiver("untested-coverage", "J", "lead", "2026-01-05", "why").
      as_of("2026-01-06").
    exactly:
      lapsed_waiver: ['lapsed_waiver("untested-coverage", "J", "lead", "2026-01-05", "2026-01-06")']
    verdict: BLOCK
