version: 1
given: |
  on_candidate("Unit"). on_candidate("Browser"). program_file("pay.js").
  changed_line("pay.js", 1). changed_line("pay.js", 2). changed_line("pay.js", 3).
cases:
  - name: with no coverage, nothing is said
    given: applies_to("Fixes", "fixed-defects").
    exactly:
      untested_line: []
      lacks_coverage: []
      lacks_range: []

  - name: the runs of the candidate add up, and those of other commits count for nothing
    given: |
      measured_file("Unit", "pay.js", 0, 3). missed_line("Unit", "pay.js", 1). missed_line("Unit", "pay.js", 2).
      covered_line("Browser", "pay.js", 1). covered_line("Old", "pay.js", 2). missed_line("Old", "pay.js", 3).
      missed_line("Unit", "pay.js", 9). covered_line("Unit", "pay.js", 8).
    exactly:
      executed_change: ['executed_change("pay.js", 1)']
      untested_line: ['untested_line("pay.js", 2)']
      lone_untested_line: ['lone_untested_line("pay.js", 2, "line")']
      untested_lines: []
    findings: ['untested-change:pay.js']

  - name: comments and tests are not held to coverage
    given: |
      inert_line("pay.js", 1). missed_line("Unit", "pay.js", 1).
      changed_line("pay.test.js", 1). missed_line("Unit", "pay.test.js", 1).
    exactly:
      changed_code: ['changed_code("pay.js", 2)', 'changed_code("pay.js", 3)']
      untested_line: []

  - name: coverage is carried over from another commit for the files that are the same
    given: |
      ran_on("Old", "a"). ran_on("Older", "b"). same_paths("All", "a"). same_file("a", "pay.js").
      same_file("b", "pay.js").
    exactly:
      speaks_for: ['speaks_for("Unit", "pay.js")', 'speaks_for("Browser", "pay.js")', 'speaks_for("Old", "pay.js")']

  - name: a stretch bridges lines that hold nothing, and ends at an executed or unchanged one
    given: |
      changed_line("pay.js", 4). changed_line("pay.js", 5). changed_line("pay.js", 6). changed_line("pay.js", 8).
      missed_line("Unit", "pay.js", 1). missed_line("Unit", "pay.js", 3). covered_line("Unit", "pay.js", 5).
      missed_line("Unit", "pay.js", 6). missed_line("Unit", "pay.js", 8).
    exactly:
      untested_lines: ['untested_lines("pay.js", 1, 3)']
      lone_untested_line: ['lone_untested_line("pay.js", 6, "lines")', 'lone_untested_line("pay.js", 8, "lines")']
    findings: ['untested-change:pay.js']

  - name: a file that coverage leaves out is untested, if its neighbours are covered
    given: |
      measured_near("Unit", "pay.js", "cart.js"). measured_near("Old", "pay.js", "old.js").
      measured_file("Old", "pay.js", 3, 3). inert_line("pay.js", 1).
      program_file("far.js"). changed_line("far.js", 1).
      program_file("seen.js"). changed_line("seen.js", 1). measured_near("Unit", "seen.js", "cart.js").
      measured_file("Browser", "seen.js", 0, 0).
      program_file("checks.js"). changed_line("checks.js", 1). measured_near("Unit", "checks.js", "cart.js").
      test_file("T", "checks.js", 0).
    exactly:
      left_out_of_coverage: ['left_out_of_coverage("pay.js", "cart.js")']
      untested_lines: ['untested_lines("pay.js", 2, 3)']
      lone_untested_line: []
    findings: ['untested-change:pay.js']

  - name: a path that fits two files is reported, and not as a file that was left out
    given: |
      ambiguous_path("Unit", "p.js", "pay.js"). ambiguous_path("Old", "q.js", "pay.js").
      measured_near("Unit", "pay.js", "cart.js").
    exactly:
      coverage_unclear: ['coverage_unclear("pay.js", 1, "p.js")']
      left_out_of_coverage: []
    findings: ['untested-change:pay.js']

  - name: two lines of three make 66% and not 67%
    given: |
      last_release("v", "v1"). required_share("Low", 66). required_share("High", 67). applies_to("Low", "changed-lines").
      required_share("Whole", 100). applies_to("High", "changed-lines"). applies_to("Whole", "changed-lines").
      applies_to("Fixes", "fixed-defects").
      on_paths("Low", "pay.js"). on_paths("High", "pay.js"). on_paths("Whole", "pay.js"). on_paths("Fixes", "pay.js").
      measured_file("Unit", "pay.js", 1, 3). measured_file("Browser", "pay.js", 1, 3).
      covered_line("Unit", "pay.js", 1). missed_line("Unit", "pay.js", 2). missed_line("Unit", "pay.js", 3).
      covered_line("Browser", "pay.js", 2). covered_line("Unit", "pay.js", 8). missed_line("Unit", "pay.js", 9).
    exactly:
      below_share: ['below_share("High", 2, 3, 67, 1)', 'below_share("Whole", 2, 3, 100, 1)']
      insufficient: ['insufficient("High")', 'insufficient("Whole")']
      lowers_share: ['lowers_share("High", "pay.js", 3)', 'lowers_share("Whole", "pay.js", 3)']
      unlisted_for: []
      unsupported: []

  - name: a file that no coverage lists lowers the share, unless it is a test or off the paths
    given: |
      applies_to("O", "changed-lines"). applies_to("Lax", "changed-lines").
      required_share("O", 50). required_share("Lax", 0). on_paths("O", "pay.js"). on_paths("Lax", "pay.js").
      measured_file("Unit", "cart.js", 1, 1). measured_file("Old", "pay.js", 1, 1).
      program_file("far.js"). changed_line("far.js", 1).
      program_file("checks.js"). changed_line("checks.js", 1). on_paths("O", "checks.js"). test_file("T", "checks.js", 0).
    exactly:
      below_share: ['below_share("O", 0, 3, 50, 2)']
      unlisted_for: ['unlisted_for("O", "pay.js")']
      lowers_share: []

  - name: a change with nothing to execute is supported, whatever other commits show
    given: |
      last_release("v", "v1"). obligation("O"). required_share("O", 100).
      applies_to("O", "changed-lines"). on_paths("O", "pay.js").
      measured_file("Unit", "pay.js", 0, 0). missed_line("Old", "pay.js", 1). covered_line("Old", "pay.js", 2).
    exactly:
      supported: ['supported("O")']
      executed_for: []

  - name: coverage of another commit or environment leaves it unsupported
    given: |
      last_release("v", "v1"). applies_to("O", "changed-lines"). on_paths("O", "pay.js"). measured_file("Old", "pay.js", 1, 1).
      measured_file("Unit", "pay.js", 1, 1). wrong_environment("Unit", "O").
    exactly:
      lacks_coverage: ['lacks_coverage("O")']
      unsupported: ['unsupported("O")']
      change_under: []
      lacks_range: []

  - name: with no last release it is unsupported
    given: applies_to("O", "changed-lines"). measured_file("Unit", "pay.js", 1, 1).
    exactly:
      lacks_range: ['lacks_range("O")']
      unsupported: ['unsupported("O")']
