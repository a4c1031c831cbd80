version: 1

release:
  id: REL-001
  name: Checkout Reliability Candidate 1
  candidate: sha-candidate-003
  time: 2026-09-10T14:00:00Z

sources:
  - { kind: facts, path: openproject.json }
  - { kind: facts, path: playwright.json }
  - { kind: facts, path: github-actions.json }
  - { kind: facts, path: bugzilla.json }

obligations:
  - id: QO-001
    title: Authentication is validated on the candidate
    tests: [TC-001, TC-002]
    environment: ENVDEF-001
  - id: QO-002
    title: Checkout works in Chromium and Firefox on the approved environment
    tests: [TC-003, TC-004]
    environment: ENVDEF-001
    browsers: [chromium, firefox]
  - id: QO-003
    title: A failed payment is proven to create no order
    tests: [TC-005]
    environment: ENVDEF-001
    artifacts: [no_order_created]
  - id: QO-004
    title: Order totals are validated after the pricing change
    tests: [TC-007]
    environment: ENVDEF-001
  - id: QO-005
    title: Every fixed defect is verified on a build that contains its fix
    applies_to: fixed-defects
  - id: QO-006
    title: Audit evidence names the candidate commit
    tests: [TC-010]
    environment: ENVDEF-001
    artifacts: [candidate_sha_recorded]
  - id: QO-007
    title: Conflicting results are reconciled
    applies_to: conflicts

environment_definitions:
  - id: ENVDEF-001
    title: approved-checkout
    properties: { identity_mode: production-equivalent, payment_mode: sandbox }

environments:
  - id: ENV-001
    title: approved-checkout-instance
    definition: ENVDEF-001
    properties: { identity_mode: production-equivalent, payment_mode: sandbox }
  - id: ENV-002
    title: developer-local
    definition: ad-hoc-local
    properties: { identity_mode: mock, payment_mode: stub }

rules: [retest.ts, lone.dl]
