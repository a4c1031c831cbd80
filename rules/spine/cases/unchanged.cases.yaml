version: 1
given: |
  candidate("c"). parent("c", "b", 0). parent("b", "a", 0).
  ran_on("Now", "c"). ran_on("Same", "b"). ran_on("Old", "a"). ran_on("Aside", "x").
cases:
  - name: each scope takes evidence from its own commits
    given: |
      obligation_pattern("Pattern", "*"). obligation_check("Check", "lint"). matrix_cell("Matrix", "os=a", "os", "a").
      evidence_from("Same", "unchanged"). same_paths("Same", "b"). same_paths("Check", "b").
      obligation_check("Past", "lint"). evidence_from("Past", "history"). evidence_from("Named", "history").
    exactly:
      takes_from:
        - takes_from("Pattern", "c")
        - takes_from("Check", "c")
        - takes_from("Matrix", "c")
        - takes_from("Same", "c")
        - takes_from("Same", "b")
        - takes_from("Past", "c")
        - takes_from("Past", "b")
        - takes_from("Past", "a")
      speaks_for_candidate: ['speaks_for_candidate("Now")', 'speaks_for_candidate("Same")']

  - name: unchanged evidence counts beside the candidate's own, and other evidence is set aside with no note
    given: |
      evidence_from("O", "unchanged"). obligation_test("O", "T"). same_paths("O", "b"). path_differs("O", "a", "f", "b").
      result("Now", "T", "pass"). result("Same", "T", "fail"). result("Old", "T", "pass"). result("Aside", "T", "pass").
      obligation_test("O", "U"). result("Now", "U", "pass"). link("Req", "V"). result("Old", "V", "pass").
      result("Aside", "V", "pass"). evidence_from("Past", "history"). obligation_test("Past", "W"). result("Old", "W", "pass").
    exactly:
      unqualified: ['unqualified("Old", "T", "O", "stale")', 'unqualified("Aside", "T", "O", "build")']
    findings: ['contradiction:T']
    no_findings: ['stale-execution:Old']

  - name: a test that has stale results only names the file and the commit
    given: |
      evidence_from("O", "unchanged"). obligation_test("O", "T"). path_differs("O", "a", "f", "b").
      path_differs("O", "x", "g", "b"). result("Old", "T", "pass"). run("Old", "2026-01-01").
    exactly:
      missed_by_path: ['missed_by_path("O", "Old", "f", "b")']
    findings: ['unsupported-obligation:O', 'stale-execution:Old']

  - name: paths carry the runs that give evidence for their obligation, and no others
    given: |
      evidence_from("O", "unchanged"). obligation_path("O", "src/**"). same_paths("O", "b"). obligation_test("O", "T").
      obligation_check("O", "lint"). check_matches("lint", "lint"). check_matches("docs", "docs").
      result("Same", "T", "pass"). result("Old", "T", "pass"). captured("Old", "test", "pass").
      ran_on("Crashed", "b"). captured("Crashed", "test", "fail"). ran_on("Lint", "b"). captured("Lint", "lint", "fail").
      ran_on("Docs", "b"). captured("Docs", "docs", "fail"). result("Docs", "Links", "pass").
      ran_on("Build", "b"). captured("Build", "build", "fail").
      ran_on("Other", "b"). result("Other", "Links", "fail"). ran_on("Blank", "b").
    exactly:
      speaks_for_candidate:
        - speaks_for_candidate("Now")
        - speaks_for_candidate("Same")
        - speaks_for_candidate("Crashed")
        - speaks_for_candidate("Lint")
        - speaks_for_candidate("Blank")

  - name: with no paths, every run on the same files is carried
    given: |
      evidence_from("O", "unchanged"). same_paths("O", "b"). captured("Same", "docs", "fail").
    expect: ['speaks_for_candidate("Same")']
