# Decisions recorded by bgstm confirm, reconcile and waive. Commit this file.
version: 1

confirmations:
  - requirement: REQ-001
    tests: [TC-001, TC-002]
    fingerprint: 4ebeb1bced0d5578
    by: QA lead
    at: 2026-09-08T08:00:00Z
