version: 1
given: |
  quarantine("Q", "flaky").
cases:
  - name: a finding about a quarantined test is covered, if it can be waived and concerns no other
    given: |
      quarantine("Q2", "slow"). waivable("soft"). waivable("wide"). waivable("idle"). waivable("pair").
      concerns("soft", "Q", "Q"). concerns("soft", "T", "T"). concerns("hard", "Q", "Q"). concerns("soft", "S", "Q").
      concerns("wide", "Q", "Q"). concerns("wide", "Q", "T"). concerns("pair", "Q", "Q"). concerns("pair", "Q", "Q2").
    exactly:
      quarantine_covers:
        ['quarantine_covers("soft", "Q", "Q", "flaky")', 'quarantine_covers("pair", "Q", "Q", "flaky")']
      other_cause: ['other_cause("wide", "Q")']
      caused_by_test:
        ['caused_by_test("soft", "Q", "Q")', 'caused_by_test("wide", "Q", "Q")', 'caused_by_test("pair", "Q", "Q")']

  - name: an obligation or a file is covered only if all its tests are in quarantine
    given: |
      concerns("failed-obligation", "A", "Q"). concerns("unsupported-obligation", "B", "Q").
      concerns("missing-test", "C", "Q"). concerns("failed-obligation", "D", "Q"). concerns("failed-obligation", "D", "T").
    exactly:
      quarantine_covers:
        - quarantine_covers("failed-obligation", "A", "Q", "flaky")
        - quarantine_covers("unsupported-obligation", "B", "Q", "flaky")
        - quarantine_covers("missing-test", "C", "Q", "flaky")

  - name: a contradiction is covered, unless people disagree on it or a fix rests on it
    given: |
      quarantine("D", "flaky"). quarantine("F", "flaky"). deadlocked("D", "", ""). rests_on_contradiction("BUG", "F").
      contradicted("Q", "O", "", ""). contradicted("D", "O", "", ""). contradicted("F", "O", "", "").
    exactly:
      quarantine_covers: ['quarantine_covers("contradiction", "Q", "Q", "flaky")']

  - name: a defect that has the name of its test is still no test
    given: |
      defect("Q", "fixed"). concerns("unverified-defect", "Q", "Q").
    exactly:
      quarantine_covers: []

  - name: what an obligation lacks besides a test is another cause
    given: |
      lists_no_test("A"). unmatched_pattern("B", "p*"). empty_cell("C", "linux"). missing_check("D", "lint").
      missing_check_in_cell("E", "linux", "lint"). missing_artifact("F", "trace"). missing_browser("G", "webkit").
    exactly:
      other_cause:
        - other_cause("unsupported-obligation", "A")
        - other_cause("unsupported-obligation", "B")
        - other_cause("unsupported-obligation", "C")
        - other_cause("unsupported-obligation", "D")
        - other_cause("unsupported-obligation", "E")
        - other_cause("insufficient-evidence", "F")
        - other_cause("insufficient-evidence", "G")

  - name: a red check is covered if quarantined tests alone failed in it
    given: |
      ended_failing("R1", "Q", "", ""). ended_failing("R2", "Q", "", ""). ended_failing("R2", "T", "", "").
      failed_check("A", "unit", "", "R1"). failed_check("B", "unit", "", "R2").
      failed_check("C", "unit", "", "R1"). failed_check("C", "lint", "", "R3").
      disagreeing_check("D", "unit", "", "R1", "R4").
    exactly:
      quarantine_covers:
        - quarantine_covers("failed-obligation", "A", "Q", "flaky")
        - quarantine_covers("insufficient-evidence", "D", "Q", "flaky")

  - name: a red job is covered only as the one job of its build, with no runner that failed by itself
    given: |
      gate_job("gate"). ended_failing("R1", "Q", "", ""). ended_failing("R2", "Q", "", ""). ended_failing("R3", "Q", "", "").
      run_build("R1", "B1"). run_build("R2", "B2"). run_build("R3", "B3"). run_build("R4", "B3"). runner_failed("R4", "crash").
      build_state("B1", 1, "unit", "failure"). build_state("B1", 1, "", "failure"). build_state("B1", 1, "gate", "queued").
      build_state("B2", 1, "unit", "success"). build_state("B2", 1, "lint", "failure").
      failed_check("A", "unit", "", "B1"). failed_check("B", "lint", "", "B2"). failed_check("C", "unit", "", "B3").
    exactly:
      quarantine_covers: ['quarantine_covers("failed-obligation", "A", "Q", "flaky")']

  - name: a release whose evidence is all in quarantine is not ready, even with the checks that ran it
    given: |
      current("O", "Q", "", "", "pass", "R"). observed("R", "Q", "", "", "pass"). run_build("R", "B").
      observed("Other", "T", "", "", "pass"). run_build("Other", "B2").
      current_check("O", "unit", "", "pass", "R", 0). current_check("O", "job", "", "pass", "B", 1).
    exactly:
      runs_quarantined: ['runs_quarantined("R")', 'runs_quarantined("B")']
      only_quarantined: ['only_quarantined("release")']

  - name: one test outside quarantine is evidence
    given: current("O", "T", "", "", "pass", "R").
    exactly: { only_quarantined: [] }

  - name: so is a check that ran no quarantined test
    given: current_check("O", "lint", "", "pass", "R", 0).
    exactly: { only_quarantined: [] }

  - name: without a quarantine nothing is said of it
    without: ['quarantine("Q", _)']
    exactly: { only_quarantined: [] }

  - name: what is covered and would block is lowered to a warning
    given: |
      current("O", "T", "", "", "pass", "R"). obligation_test("O", "T"). waivable("up"). waivable("off").
      override("up", "blocking"). override("off", "off").
      raised("hard", "A", "blocking"). raised("hard", "B", "blocking"). raised("mild", "A", "note").
      raised("up", "A", "warning"). raised("up", "B", "warning"). raised("off", "A", "blocking").
      quarantine_covers("hard", "A", "Q", "flaky"). quarantine_covers("mild", "A", "Q", "flaky").
      quarantine_covers("up", "A", "Q", "flaky"). quarantine_covers("off", "A", "Q", "flaky").
    exactly:
      lowered: ['lowered("hard", "A", "Q", "flaky")', 'lowered("up", "A", "Q", "flaky")']
      reported:
        - reported("hard", "A", "warning")
        - reported("hard", "B", "blocking")
        - reported("mild", "A", "note")
        - reported("up", "A", "warning")
        - reported("up", "B", "blocking")
