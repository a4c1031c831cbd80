version: 1
cases:
  - name: a fix of code with no test is a warning, and a fix of the docs is not
    given: |
      in_range("a"). says_fixes("a", "#1"). edit_role("a", "pay.js", "code"). commit_headline("a", "a", "Round").
      in_range("b"). says_fixes("b", "#2"). edit_role("b", "README.md", "docs"). commit_headline("b", "b", "Reword").
      in_range("c"). says_fixes("c", "#3"). edit_role("c", "pay.js", "code"). commit_headline("c", "c", "Cap").
      edit_role("c", "test/pay.js", "tests").
    exactly:
      untested_fix: ['untested_fix("#1", "a", "a", "Round")']
    expect:
      - open_finding("fix-without-test", "#1", "warning")

  - name: upkeep, a fix that was reverted and one that was released are not asked for a test
    given: |
      in_range("a"). says_fixes("a", "#1"). commit_type("a", "fix", "pay").
      in_range("lint"). says_fixes("lint", "#2"). commit_type("lint", "lint", "").
      in_range("typing"). says_fixes("typing", "#3"). commit_type("typing", "fix", "typing").
      in_range("gone"). says_fixes("gone", "#4"). range_revert("r", "gone"). says_fixes("old", "#5").
    exactly:
      upkeep: ['upkeep("lint")', 'upkeep("typing")']
      claimed_fix: ['claimed_fix("#1", "a")']

  - name: a fix comes with the branch that it is on, and a merge with all that it brings
    given: |
      claimed_fix("#1", "a"). merged_by("a", "m"). merged_by("b", "m"). merged_by("m", "outer"). merged_by("c", "outer").
      claimed_fix("#2", "n"). merged_by("d", "n").
    exactly:
      came_with:
        - came_with("#1", "a")
        - came_with("#1", "b")
        - came_with("#1", "m")
        - came_with("#2", "n")
        - came_with("#2", "d")

  - name: a test names the issue, or its file changes with the fix and is not deleted
    given: |
      mentions("T1", "#1"). names_issue("T2", "#2").
      came_with("#3", "c"). touched("c", "checks.py", "modified"). test_file("T3", "checks.py", 0).
      came_with("#4", "d"). edit_role("d", "test/a.js", "tests").
      came_with("#5", "e"). touched("e", "checks.py", "deleted"). edit_role("e", "checks.py", "tests").
      came_with("#6", "f"). touched("f", "pay.py", "modified").
    exactly:
      fix_has_test: ['fix_has_test("#1")', 'fix_has_test("#2")', 'fix_has_test("#3")', 'fix_has_test("#4")']
