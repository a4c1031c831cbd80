# Frozen: every later release must open this file beside the checkout example, and read it the same.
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
  - finding: insufficient-evidence:QO-003
    tests: [TC-005]
    until: 2026-09-30T23:59:59.999Z
    by: Release lead
    at: 2026-09-10T15:00:00Z
    reason: The order table was checked by hand
