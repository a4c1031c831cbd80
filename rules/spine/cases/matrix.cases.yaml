version: 1
given: |
  candidate("c"). parent("c", "b", 0). parent("b", "a", 0). obligation("O").
  matrix_cell("O", "linux", "os", "linux"). matrix_cell("O", "linux", "node", "22").
  matrix_cell("O", "windows", "os", "windows"). matrix_cell("O", "windows", "node", "22").
  environment_property("L", "os", "linux"). environment_property("L", "node", "22").
  environment_property("W", "os", "windows"). environment_property("W", "node", "22").
  ran_on("Linux", "c"). run("Linux", "2026-02-01"). run_environment("Linux", "L").
  ran_on("Windows", "c"). run("Windows", "2026-02-01"). run_environment("Windows", "W").
cases:
  - name: an empty cell is told once, with the runs that may have been meant for it
    given: |
      obligation_test("O", "T"). result("Linux", "T", "pass"). result("Windows", "T", "skip").
      ran_on("Typo", "c"). run("Typo", "2026-02-01"). run_environment("Typo", "X"). result("Typo", "T", "pass").
      environment_property("X", "os", "win32"). environment_property("X", "node", "22"). environment_property("X", "arch", "x64").
      ran_on("Vague", "c"). run("Vague", "2026-02-01"). run_environment("Vague", "V"). result("Vague", "T", "pass").
      environment_property("V", "os", "windows"). ran_on("Lint", "c"). run("Lint", "2026-02-01").
      run("Loose", "2026-02-01"). result("Loose", "T", "pass").
      ran_on("Old", "a"). run("Old", "2026-01-01"). run_environment("Old", "W"). result("Old", "T", "pass").
    exactly:
      in_cell:
        ['in_cell("Linux", "O", "linux")', 'in_cell("Windows", "O", "windows")', 'in_cell("Old", "O", "windows")']
      misses_cell:
        - misses_cell("L", "O", "windows")
        - misses_cell("W", "O", "linux")
        - misses_cell("X", "O", "linux")
        - misses_cell("X", "O", "windows")
        - misses_cell("V", "O", "windows")
      empty_cell: ['empty_cell("O", "windows")']
      missing_in_cell: []
      outside_by_value: ['outside_by_value("O", "Typo", "os", "win32")']
      outside_unrecorded: ['outside_unrecorded("O", "Vague", "node")']
      missed_elsewhere: ['missed_elsewhere("O", "Old", "a")']
      test_status: ['test_status("O", "T", "unsupported")']
      obligation_status: ['obligation_status("O", "unsupported")']

  - name: a skip excuses a matched test from its cell, but not a named one, and an absence excuses none
    given: |
      obligation_pattern("O", "*"). pattern_selects("O", "*", "Posix"). pattern_selects("O", "*", "Absent").
      obligation_test("O", "Named"). obligation_test("O", "T"). result("Linux", "T", "pass"). result("Windows", "T", "pass").
      result("Linux", "Posix", "pass"). result("Linux", "Absent", "pass"). result("Linux", "Named", "pass").
      result("Windows", "Posix", "skip"). result("Windows", "Named", "skip"). result("Linux", "Absent", "skip").
      ran_on("Old", "a"). run_environment("Old", "W"). result("Old", "Absent", "skip").
      ran_on("Mock", "c"). run_environment("Mock", "W"). wrong_environment("Mock", "O"). result("Mock", "Absent", "skip").
      ran_on("Mac", "c"). run("Mac", "2026-02-01"). result("Mac", "T", "pass").
    expect: ['test_status("O", "Absent", "unsupported")', 'obligation_status("O", "unsupported")']
    exactly:
      missing_in_cell: ['missing_in_cell("O", "windows", "Absent")', 'missing_in_cell("O", "windows", "Named")']
      outside_matrix: []
      skipped_beside: []

  - name: a case of a named test that one cell skips is shown
    given: |
      obligation_test("O", "T"). obligation_pattern("O", "M"). pattern_selects("O", "M", "M").
      result("Linux", "T", "pass", "", "x"). result("Windows", "T", "skip", "", "x").
      result("Linux", "T", "pass", "", "y"). result("Windows", "T", "pass", "", "y"). result("Windows", "T", "skip", "", "y").
      result("Windows", "M", "pass", "", "y"). result("Windows", "M", "skip", "", "x").
      run_environment("Old", "W"). result("Old", "T", "skip", "", "x").
      ran_on("Mock", "c"). run_environment("Mock", "W"). wrong_environment("Mock", "O"). result("Mock", "T", "skip", "", "x").
    exactly:
      skipped_beside: ['skipped_beside("T", "", "x", "O", "Windows")']

  - name: a pass in one cell does not contradict a failure in another
    given: |
      obligation_test("O", "T"). result("Linux", "T", "pass"). result("Windows", "T", "fail").
    exactly:
      conflict: []
      failed_in_cell: ['failed_in_cell("O", "Windows", "windows")']
    findings: ['failed-obligation:O']

  - name: a conflict in one cell does not hide a failure in another
    given: |
      obligation_test("O", "T"). result("Linux", "T", "pass"). result("Linux", "T", "fail"). result("Windows", "T", "fail").
    exactly:
      contested_in_cell: ['contested_in_cell("T", "", "", "Linux", "linux")']
    findings: ['failed-obligation:O', 'contradiction:T']

  - name: a test that is contradicted in one cell and missing in another has one status
    given: |
      obligation_test("O", "T"). result("Linux", "T", "pass"). result("Linux", "T", "fail"). obligation_test("Other", "U").
      result("Linux", "U", "pass").
    exactly:
      test_status: ['test_status("O", "T", "contradicted")', 'test_status("Other", "U", "passed")']

  - name: a reconciliation reaches no cell that has no conflict
    given: |
      obligation_test("O", "T"). result("Linux", "T", "pass"). result("Linux", "T", "fail"). result("Windows", "T", "fail").
      settled("O", "T", "", "", "pass").
      obligation_test("O", "U"). result("Linux", "U", "pass"). result("Linux", "U", "fail"). result("Windows", "U", "pass").
      settled("O", "U", "", "", "fail").
    exactly:
      plain_failure: ['plain_failure("O", "T", "", "", "Windows")']
      overruled: ['overruled("Linux", "U", "", "")']
      failed_in_cell: ['failed_in_cell("O", "Windows", "windows")', 'failed_in_cell("O", "Linux", "linux")']

  - name: a failure is reconciled across environments only within its cell
    given: |
      obligation_test("O", "T"). result("Linux", "T", "pass"). result("Linux", "T", "fail"). result("Windows", "T", "pass").
      environment_property("Arm", "os", "linux"). environment_property("Arm", "node", "22"). settled("O", "T", "", "", "pass").
      ran_on("Arm", "c"). run_environment("Arm", "Arm"). result("Arm", "T", "pass").
      environment_property("Idle", "os", "linux"). environment_property("Idle", "node", "22"). run_environment("Idle", "Idle").
    exactly:
      settled_across: ['settled_across("T", "", "", "L", "Arm")']

  - name: a pass offsets a stray failure only in its own cell
    given: |
      obligation_test("O", "T"). result("Linux", "T", "pass"). result("Windows", "T", "fail"). wrong_environment("Windows", "O").
      ran_on("Mock", "c"). run_environment("Mock", "L"). wrong_environment("Mock", "O"). result("Mock", "T", "fail").
      ran_on("Mac", "c"). run("Mac", "2026-02-01"). result("Mac", "T", "fail"). result("Mock", "Unlisted", "fail").
    exactly:
      offset_failure: ['offset_failure("T", "", "", "Mock", "L")']
      outright_failure:
        - outright_failure("T", "", "", "Windows", "W")
        - outright_failure("T", "", "", "Mac", "")
        - outright_failure("Unlisted", "", "", "Mock", "L")

  - name: in history, only a result in the same cell supersedes
    given: |
      evidence_from("O", "history"). obligation_test("O", "T"). result("Linux", "T", "pass"). ran_on("Between", "b").
      ran_on("OldLinux", "a"). run_environment("OldLinux", "L"). result("OldLinux", "T", "fail").
      ran_on("OldWindows", "a"). run_environment("OldWindows", "W"). result("OldWindows", "T", "fail").
      result("OldLinux", "T", "fail", "", "renamed"). result("OldLinux", "T", "pass", "", "kept").
      result("Linux", "T", "fail", "", "new").
    exactly:
      current:
        - current("O", "T", "", "", "pass", "Linux")
        - current("O", "T", "", "new", "fail", "Linux")
        - current("O", "T", "", "", "fail", "OldWindows")
        - current("O", "T", "", "renamed", "fail", "OldLinux")
        - current("O", "T", "", "kept", "pass", "OldLinux")
      outlived: ['outlived("O", "T", "", "renamed", "OldLinux")']

  - name: on unchanged files, no result in a cell supersedes another
    given: |
      evidence_from("O", "unchanged"). same_paths("O", "a"). obligation_test("O", "T"). result("Linux", "T", "pass").
      ran_on("OldLinux", "a"). run_environment("OldLinux", "L"). result("OldLinux", "T", "fail").
    expect: ['contradicted("T", "O", "", "")']
    exactly:
      superseded_in_cell: []

  - name: with no tests, a matrix asks for each check in each cell
    given: |
      obligation_check("O", "build"). check_matches("build", "build"). captured("Linux", "build", "pass").
    exactly:
      missing_check_in_cell: ['missing_check_in_cell("O", "windows", "build")']
      empty_cell: []
      obligation_status: ['obligation_status("O", "unsupported")']

  - name: beside tests, a check is needed once, in a cell or not
    given: |
      obligation_check("O", "lint"). check_matches("lint", "lint"). captured("Lint", "lint", "pass").
      ran_on("Lint", "c"). run("Lint", "2026-02-01").
      obligation_test("O", "T"). result("Linux", "T", "pass"). result("Windows", "T", "pass").
    exactly:
      reported: []
    verdict: READY

  - name: a run is outside the matrix only while a cell is empty, and only if it is in none
    given: |
      obligation_test("O", "T"). result("Linux", "T", "pass").
      ran_on("Lint", "c"). run("Lint", "2026-02-01"). run_environment("Lint", "X"). environment_property("X", "os", "win32").
      setting("Lint", "X").
    exactly:
      outside_matrix: []
      outside_by_value: []

  - name: a skip is set beside the results of its own cell alone
    given: |
      obligation_test("O", "T"). result("Linux", "T", "pass", "", "y").
      result("Windows", "T", "pass", "", "y"). result("Windows", "T", "pass", "", "x"). result("Windows", "T", "skip", "", "x").
    exactly:
      skipped_beside: []
