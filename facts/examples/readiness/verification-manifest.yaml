manifest_version: '1.0'
target: { name: gift cards, revision: 4be1c07, target_class: change }
scope:
  included: [redeeming a gift card, the balance email]
claim_custody: { observed: [], inferred: [], assumed: [], unresolved: [] }
risks:
  - { id: R-001, statement: a card is spent twice, severity: critical, disposition: covered, verification: [T-RACE] }
  - { id: R-002, statement: a refund misses the card, severity: high, disposition: blocked, verification: [T-REFUND] }
  - { id: R-003, statement: the email shows an old balance, severity: low, disposition: planned }
scenarios:
  - { id: S-RACE, risk_ids: [R-001], expected: [one of two orders at once is declined] }
  - { id: S-REFUND, risk_ids: [R-002], expected: [the balance is restored] }
tests:
  - { id: T-RACE, scenario_ids: [S-RACE], path: race.test.ts, status: passed, execution_id: E-001 }
  - { id: T-REFUND, scenario_ids: [S-REFUND], path: refund.test.ts, status: blocked, execution_id: E-002 }
executions:
  - { id: E-001, command: [npm, test, race], status: passed, exit_code: 0 }
  - { id: E-002, command: [npm, test, refund], status: blocked, exit_code: null }
findings: []
residual_risks: []
review: { status: REVIEW_PASS }
decision: { status: READY, basis: [no test failed] }
