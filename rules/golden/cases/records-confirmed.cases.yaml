version: 1
cases:
  - name: a sound record is reproduced only when it is attested, confirmed and tested
    given: |
      agreed_status("Yes", "SUPPORTED"). attested("Yes"). attestation_confirmed("Yes").
      agreed_status("Idle", "NOT_TESTED"). attested("Idle"). attestation_confirmed("Idle").
      agreed_status("Offline", "SUPPORTED"). attested("Offline").
      agreed_status("Bare", "SUPPORTED"). attestation_confirmed("Bare").
      agreed_status("IdleOffline", "NOT_TESTED"). attested("IdleOffline").
      agreed_status("IdleBare", "NOT_TESTED"). attestation_confirmed("IdleBare").
    exactly:
      reproduction_result:
        - reproduction_result("Yes", "REPRODUCED")
        - reproduction_result("Idle", "INCONCLUSIVE")
        - reproduction_result("Offline", "ATTESTATION_UNVERIFIED")
        - reproduction_result("Bare", "NOT_INDEPENDENT")
        - reproduction_result("IdleOffline", "ATTESTATION_UNVERIFIED")
        - reproduction_result("IdleBare", "NOT_INDEPENDENT")
    no_findings: ['not-reproduced:Yes']
  - name: a sound record that failed refutes
    given: reproduction_result("X", "FAILED").
    expect: ['refuted_by("reproduction-failed", "X")']
  - name: a sound record whose documentation failed refutes
    given: documentation_result("X", "FAILED").
    expect: ['refuted_by("documentation-failed", "X")']
