version: 1
given: |
  in_range("b"). in_range("c"). changed_file("a.js", "modified"). on_candidate("Now").
  result("Now", "Ran", "pass"). result("Now", "Skipped", "skip"). result("Old", "Gone", "pass").
  current("O", "Carried", "", "", "pass", "Old").
cases:
  - name: a report counts the commits and files since the last release, and the tests that bear on the candidate
    given: last_release("a", "v1").
    exactly:
      release_scope: ['release_scope("v1", "a", 2, 1, 2)']

  - name: with no last release nothing is counted
    exactly:
      release_scope: []
      tested_now: []

  - name: a test is seen in its file, and a commit in those of its files that are still there
    given: |
      test_file("Ran", "a.test.js", 4). touched("b", "a.js", "modified"). touched("b", "gone.js", "deleted").
    exactly:
      seen_in: ['seen_in("Ran", "a.test.js", 4)', 'seen_in("b", "a.js", 0)']
