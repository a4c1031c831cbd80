version: 1
given: |
  obligation_test("O", "T"). current("O", "T", "", "", "pass", "R").
cases:
  - name: a note leaves the release ready
    given: |
      raised("rule", "S", "note").
    exactly:
      verdict: ['verdict("READY")']

  - name: an ejected module is a residual risk
    given: ejected_module("freshness").
    exactly:
      verdict: ['verdict("READY_WITH_RESIDUAL_RISK")']
      release_argument: ['release_argument("against", "the project", "replaces the stock module", "freshness")']

  - name: a warning is a residual risk
    given: |
      raised("rule", "S", "warning").
    exactly:
      verdict: ['verdict("READY_WITH_RESIDUAL_RISK")']

  - name: a reconciliation across environments is a residual risk
    given: |
      settled_across("T", "", "", "windows", "linux").
    exactly:
      verdict: ['verdict("READY_WITH_RESIDUAL_RISK")']
      residual_reconciliation: ['residual_reconciliation("T")']

  - name: it is no ground of a verdict that has a gap
    given: |
      settled_across("T", "", "", "windows", "linux"). raised("rule", "S", "blocking").
    exactly:
      residual_reconciliation: []

  - name: an open defect is a residual risk
    given: |
      defect("D", "open").
    exactly:
      verdict: ['verdict("READY_WITH_RESIDUAL_RISK")']

  - name: a waived blocking finding is a residual risk
    given: |
      raised("rule", "S", "blocking"). waivable("rule"). waiver_in_force("rule", "S", "Lead", "2026-01-01", "why").
    exactly:
      verdict: ['verdict("READY_WITH_RESIDUAL_RISK")']

  - name: an open blocking finding leaves the evidence insufficient
    given: |
      raised("rule", "S", "blocking").
    exactly:
      verdict: ['verdict("INSUFFICIENT_EVIDENCE")']

  - name: a release in which no obligation lists a test is not ready by default
    without: ['obligation_test("O", "T")']
    exactly:
      verdict: ['verdict("INSUFFICIENT_EVIDENCE")']

  - name: a refutation comes before everything else
    given: |
      raised("rule", "S", "blocking"). refuting("rule").
    exactly:
      verdict: ['verdict("NOT_READY")']

  - name: a warning that is turned off is still a residual risk
    given: |
      raised("rule", "S", "warning"). waivable("rule"). override("rule", "off").
    exactly:
      verdict: ['verdict("READY_WITH_RESIDUAL_RISK")']

  - name: a note that is turned off leaves the release ready
    given: |
      raised("rule", "S", "note"). waivable("rule"). override("rule", "off").
    exactly:
      verdict: ['verdict("READY")']

  - name: an open defect with no finding is named when nothing blocks
    given: |
      defect("Minor", "open"). defect("Done", "not-fixed"). defect("Grave", "open"). defect_severity("Grave", "high").
      waiver_in_force("open-defect", "Grave", "Lead", "2026-01-01", "why").
    exactly:
      residual_defect: ['residual_defect("Minor")']
      nothing_required: []

  - name: a release with no listed test is told so, and its open defects can wait
    without: ['obligation_test("O", "T")']
    given: |
      defect("Minor", "open").
    exactly:
      nothing_required: ['nothing_required("release")']
      residual_defect: []
