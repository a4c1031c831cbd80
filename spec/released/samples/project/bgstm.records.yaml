# Decisions recorded by bgstm confirm, reconcile and waive. Commit this file.
version: 1

confirmations:
  - requirement: REQ-001
    tests: [TC-001, TC-002]
    fingerprint: b47652549b9815b4
    by: QA lead
    at: 2026-09-10T15:00:00Z

reconciliations:
  - test: TC-004
    browser: firefox
    outcome: pass
    runs: [RUN-003]
    by: QA lead
    at: 2026-09-10T15:00:00Z
    reason: The sandbox was down

waivers:
  - finding: unverified-defect:BUG-001
    tests: [TC-008]
    until: 2026-09-30T23:59:59.999Z
    by: Release lead
    at: 2026-09-10T15:00:00Z
    reason: Accepted for this release
  - finding: lone-test:QO-004
    tests: [TC-007]
    until: 2026-09-30T23:59:59.999Z
    by: Release lead
    at: 2026-09-10T15:00:00Z
    reason: Accepted for this release
