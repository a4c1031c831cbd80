version: 1
given: |
  on_candidate("R"). run_build("R", "B"). run("R", "2026-01-05").
cases:
  - name: a run of a build is shown whole if it holds every expected case
    given: |
      expected_case("R", "T"). result("R", "T", "skip"). run_build("Short", "B"). expected_case("Short", "T").
      run_build("Unlisted", "B"). expected_case("Loose", "T").
    exactly:
      misses_case: ['misses_case("Short")']
      shown_whole: ['shown_whole("R")']

  - name: a cancelled or timed-out job cuts short the runs on the candidate that are not shown whole
    given: |
      build_state("B", 1, "a", "cancelled"). build_state("B", 1, "b", "timed_out").
      build_state("B", 1, "c", "in_progress"). build_state("Other", 1, "d", "cancelled").
      on_candidate("Whole"). run_build("Whole", "B"). shown_whole("Whole"). run_build("Old", "B").
    exactly:
      cut_short: ['cut_short("R", "B", 1, "a", "cancelled")', 'cut_short("R", "B", 1, "b", "timed_out")']
    findings: ['incomplete-run:R']

  - name: an attempt does not bear on a run that started in a later one
    given: |
      build_state("B", 1, "", "cancelled"). build_state("B", 2, "", "failure").
      attempt_started("B", 1, "2026-01-01"). attempt_started("B", 2, "2026-01-05").
      run_build("First", "B"). run("First", "2026-01-04"). run_build("Later", "B"). run("Later", "2026-01-06").
      run("Loose", "2026-01-06").
    exactly:
      apart_from: ['apart_from("R", "B", 1)', 'apart_from("Later", "B", 1)']
      exposed_to: ['exposed_to("R", "B", 2, "", "failure")']

  - name: a later attempt does not bear on a run from before it if an earlier attempt succeeded
    given: |
      build_state("B", 1, "", "success"). build_state("B", 2, "", "cancelled").
      attempt_started("B", 1, "2026-01-02"). attempt_started("B", 2, "2026-01-06").
      run_build("Second", "B"). run("Second", "2026-01-06"). run_build("Early", "B"). run("Early", "2026-01-01").
      run("Loose", "2026-01-01").
    exactly:
      apart_from: ['apart_from("R", "B", 2)', 'apart_from("Early", "B", 2)', 'apart_from("Second", "B", 1)']

  - name: a failed build with no failure in its reports is unexplained, except for runs shown whole
    given: |
      build_state("B", 1, "e2e", "failure"). result("R", "T", "pass"). result("Foreign", "T", "fail").
      on_candidate("Whole"). run_build("Whole", "B"). shown_whole("Whole").
    exactly:
      failed_silently: ['failed_silently("R", "B", 1, "e2e")']
    findings: ['unexplained-build-failure:B']

  - name: a failure in any of its reports explains a failed build
    given: |
      build_state("B", 1, "e2e", "failure"). on_candidate("Red"). run_build("Red", "B").
      result("Red", "T", "fail").
    exactly:
      failure_reported: ['failure_reported("B", 1)']
    no_findings: ['unexplained-build-failure']
