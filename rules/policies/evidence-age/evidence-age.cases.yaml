version: 1
given: |
  as_of("2026-03-10T00:00:00Z").
  run("Old", "2026-03-02T23:59:59Z"). run("New", "2026-03-03T00:00:00Z").
cases:
  - name: a pass of exactly seven days is recent, and an old run that nothing rests on does not matter
    given: standing_pass("O", "T", "", "", "New"). run("Undated", "2026-03-09"). rough_time("Undated", "unknown").
    no_findings: [evidence-age]
  - name: a pass that is a second older blocks
    given: standing_pass("O", "T", "", "", "Old").
    findings: ['evidence-age:Old']
    exactly:
      out_of_date: ['out_of_date("Old", "2026-03-02T23:59:59Z", 7d, "2026-03-10T00:00:00Z")']
      of_unknown_age: []
  - name: a recent repeat clears it
    given: standing_pass("O", "T", "", "", "Old"). standing_pass("O", "T", "", "", "New").
    no_findings: [evidence-age]
  - name: a recent pass on another environment is no repeat
    given: |
      standing_pass("O", "T", "", "", "Old"). standing_pass("O", "T", "", "", "New").
      run_environment("Old", "windows"). run_environment("New", "linux").
    exactly: { unrenewed: ['unrenewed("Old", "O", "windows")'] }
  - name: a CI job is as old as the first attempt of its build
    given: |
      current_check("O", "lint", "", "pass", "B", 2).
      attempt_started("B", 1, "2026-03-01"). attempt_started("B", 2, "2026-03-09").
      current_check("O", "types", "", "pass", "C", 1). attempt_started("C", 1, "2026-03-09").
    exactly: { unrenewed: ['unrenewed("B", "O", "")'] }
  - name: a run whose time is a guess is not recent
    given: standing_pass("O", "T", "", "", "New"). rough_time("New", "unknown").
    exactly: { of_unknown_age: ['of_unknown_age("New")'] }
  - name: a run that is dated days ahead is not recent
    given: standing_pass("O", "T", "", "", "Ahead"). run("Ahead", "2026-03-12").
    findings: ['evidence-age:Ahead']
  - name: with no time of assessment, one finding asks for it
    without: ['as_of(_)']
    given: standing_pass("O", "T", "", "", "New").
    findings: ['evidence-age:release']
    no_findings: ['evidence-age:New']
