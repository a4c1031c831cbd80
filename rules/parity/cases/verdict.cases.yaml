version: 1
cases:
  - name: a project with no unit shows nothing
    given: |
      project_file("parity.yaml").
    findings: [no-units:parity.yaml]
    verdict: UNVERIFIABLE

  - name: no facts at all are no parity
    given: ''
    verdict: UNVERIFIABLE

  - name: one unit at parity does not speak for another
    given: |
      project_file("parity.yaml"). unit("u", "a"). run_of(1, "u"). run_verdict(1, "PARITY"). unit("v", "a"). run_of(2, "v").
    no_findings: [no-units:parity.yaml]
    verdict: UNVERIFIABLE

  - name: a blocking finding of the team's own holds parity back
    given: |
      unit("u", "a"). run_of(1, "u"). run_verdict(1, "PARITY"). raised("too-few-fixtures", "u", "blocking").
    verdict: UNVERIFIABLE
