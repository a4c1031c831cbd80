version: 1
given: |
  reproduction("X", "S"). record_run("X", "original", "A"). record_run("X", "replay", "B").
  record_operator("X", "original", "op-a"). record_operator("X", "replay", "op-b").
  operator_kind("X", "original", "human"). operator_kind("X", "replay", "human").
  record_status("X", "original", "SUPPORTED"). record_status("X", "replay", "SUPPORTED").
  attested_login("X", "reviewer_login", "b"). attested_login("X", "original_operator_login", "a").
  attested_login("X", "pr_author_login", "c").
  record_row("X", "reproduction", "X reproduction"). record_row("X", "documentation", "X documentation").
cases:
  - name: offline, the best result is ATTESTATION_UNVERIFIED
    exactly:
      reproduction_result: ['reproduction_result("X", "ATTESTATION_UNVERIFIED")']
      documentation_result: ['documentation_result("X", "REPRODUCED")']
      refuted_by: []
    findings: ['not-reproduced:X']
    expect_not: ['unattested_replay(_)']
    expect:
      [
        'obligation_status("X reproduction", "ATTESTATION_UNVERIFIED")',
        'obligation_status("X documentation", "REPRODUCED")',
      ]
  - name: with no replay nothing was attempted, whatever else the record says
    without: ['record_run("X", "replay", _)', 'operator_kind(_, _, _)']
    given: |
      source_consulted("X").
    exactly:
      reproduction_result: ['reproduction_result("X", "NOT_ATTEMPTED")']
      documentation_result: ['documentation_result("X", "NOT_ATTEMPTED")']
    expect: ['no_replay("X")']
    expect_not: ['dependent_replay(_, _)', 'unattested_replay(_)']
  - name: two humans with no replay attempted nothing
    without: ['record_run("X", "replay", _)']
    exactly:
      reproduction_result: ['reproduction_result("X", "NOT_ATTEMPTED")']
      documentation_result: ['documentation_result("X", "NOT_ATTEMPTED")']
  - name: the same run is not independent, even if the statuses differ
    without: ['record_run("X", "replay", _)', 'record_status("X", "replay", _)']
    given: |
      record_run("X", "replay", "A"). record_status("X", "replay", "CONTRADICTED").
    exactly:
      reproduction_result: ['reproduction_result("X", "NOT_INDEPENDENT")']
      documentation_result: ['documentation_result("X", "REPRODUCED")']
    expect: ['dependent_replay("X", "replays the original run itself")']
    expect_not: ['unattested_replay(_)']
  - name: the same operator is not independent
    without: ['record_operator("X", "replay", _)']
    given: |
      record_operator("X", "replay", "op-a").
    exactly:
      reproduction_result: ['reproduction_result("X", "NOT_INDEPENDENT")']
      documentation_result: ['documentation_result("X", "REPRODUCED")']
  - name: an agent is not independent
    without: ['operator_kind("X", "replay", _)']
    given: |
      operator_kind("X", "replay", "agent").
    exactly:
      reproduction_result: ['reproduction_result("X", "NOT_INDEPENDENT")']
      documentation_result: ['documentation_result("X", "REPRODUCED")']
  - name: an operator of no stated kind is not taken for a human
    without: ['operator_kind("X", "original", _)']
    exactly:
      reproduction_result: ['reproduction_result("X", "NOT_INDEPENDENT")']
      documentation_result: ['documentation_result("X", "REPRODUCED")']
  - name: different statuses fail before the attestation is looked at, and absent runs refute nothing
    without: ['record_status("X", "replay", _)', 'attested_login(_, _, _)']
    given: |
      record_status("X", "replay", "CONTRADICTED").
    exactly:
      reproduction_result: ['reproduction_result("X", "FAILED")']
      documentation_result: ['documentation_result("X", "REPRODUCED")']
      refuted_by: []
  - name: a confirmed attestation does not rescue different statuses
    without: ['record_status("X", "replay", _)']
    given: |
      record_status("X", "replay", "CONTRADICTED"). attestation_confirmed("X").
    exactly:
      reproduction_result: ['reproduction_result("X", "FAILED")']
      documentation_result: ['documentation_result("X", "REPRODUCED")']
  - name: an unconfirmed attestation does not hide different statuses
    without: ['record_status("X", "replay", _)']
    given: |
      record_status("X", "replay", "CONTRADICTED").
    exactly:
      reproduction_result: ['reproduction_result("X", "FAILED")']
      documentation_result: ['documentation_result("X", "REPRODUCED")']
  - name: a missing login is not independent, even if confirmed
    without: ['attested_login("X", "pr_author_login", _)']
    given: |
      attestation_confirmed("X").
    exactly:
      reproduction_result: ['reproduction_result("X", "NOT_INDEPENDENT")']
      documentation_result: ['documentation_result("X", "REPRODUCED")']
    expect: ['unattested_replay("X")']
  - name: the reviewer may not be the operator
    without: ['attested_login("X", "reviewer_login", _)']
    given: |
      attested_login("X", "reviewer_login", "a").
    exactly:
      reproduction_result: ['reproduction_result("X", "NOT_INDEPENDENT")']
      documentation_result: ['documentation_result("X", "REPRODUCED")']
  - name: the reviewer may not be the author
    without: ['attested_login("X", "reviewer_login", _)']
    given: |
      attested_login("X", "reviewer_login", "c").
    exactly:
      reproduction_result: ['reproduction_result("X", "NOT_INDEPENDENT")']
      documentation_result: ['documentation_result("X", "REPRODUCED")']
  - name: the operator may not be the author
    without: ['attested_login("X", "pr_author_login", _)']
    given: |
      attested_login("X", "pr_author_login", "a").
    exactly:
      reproduction_result: ['reproduction_result("X", "NOT_INDEPENDENT")']
      documentation_result: ['documentation_result("X", "REPRODUCED")']
  - name: a confirmed record with a record error is not reproduced
    given: |
      attestation_confirmed("X").
    exactly:
      reproduction_result: ['reproduction_result("X", "INCONCLUSIVE")']
      documentation_result: ['documentation_result("X", "REPRODUCED")']
    expect: ['inconclusive_replay("X")']
  - name: reading the source fails the documentation alone
    given: |
      source_consulted("X").
    exactly:
      reproduction_result: ['reproduction_result("X", "ATTESTATION_UNVERIFIED")']
      documentation_result: ['documentation_result("X", "FAILED")']
      refuted_by: []
  - name: any deviation fails the documentation
    given: |
      deviation("X", 1, "incorrect-step").
    exactly:
      reproduction_result: ['reproduction_result("X", "ATTESTATION_UNVERIFIED")']
      documentation_result: ['documentation_result("X", "FAILED")']
