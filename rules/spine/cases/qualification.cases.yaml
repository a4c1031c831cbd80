version: 1
given: |
  candidate("c"). parent("c", "b", 0). parent("b", "a", 0). obligation_test("O", "T").
cases:
  - name: stale results, other commits and wrong environments are set aside, each for its reason
    given: |
      ran_on("Good", "c"). ran_on("Stale", "c"). ran_on("Wrong", "c"). ran_on("Old", "b").
      stale("Stale", "T", "O", "C"). wrong_environment("Wrong", "O"). obligation_test("O", "Unrun").
      result("Good", "T", "pass"). result("Stale", "T", "pass"). result("Wrong", "T", "pass").
      result("Old", "T", "pass"). result("Wrong", "Unlisted", "pass"). result("Good", "Unlisted", "pass").
    exactly:
      unqualified:
        [
          'unqualified("Stale", "T", "O", "stale")',
          'unqualified("Wrong", "T", "O", "environment")',
          'unqualified("Old", "T", "O", "build")',
        ]
      qualifying: ['qualifying("O", "T", "", "", "pass", "Good", "c")']
      current: ['current("O", "T", "", "", "pass", "Good")']
      superseded: []

  - name: evidence from history counts on ancestors, until a descendant repeats it
    given: |
      evidence_from("O", "history"). obligation_test("O", "U"). ran_on("Now", "c"). ran_on("Middle", "b").
      ran_on("First", "a"). ran_on("Aside", "x").
      result("Now", "T", "pass"). result("First", "T", "fail"). result("Middle", "U", "pass").
      result("Aside", "T", "fail"). result("Aside", "Unlisted", "pass"). obligation_test("Strict", "V").
      result("Aside", "V", "pass").
    exactly:
      unqualified: ['unqualified("Aside", "T", "O", "build")', 'unqualified("Aside", "V", "Strict", "build")']
      current: ['current("O", "T", "", "", "pass", "Now")', 'current("O", "U", "", "", "pass", "Middle")']
      superseded:
        ['superseded("O", "T", "", "", "b")', 'superseded("O", "T", "", "", "a")', 'superseded("O", "U", "", "", "a")']

  - name: a result on another commit is not set aside from an obligation that does not list its test
    given: |
      evidence_from("Lenient", "history"). ran_on("Aside", "x"). result("Aside", "T", "pass").
    exactly:
      unqualified: ['unqualified("Aside", "T", "O", "build")']

  - name: a failure stands, and is pointed out, where later commits have its test under other titles only
    given: |
      evidence_from("O", "history"). ran_on("Old", "b"). ran_on("Now", "c"). result("Old", "T", "fail", "", "old").
      result("Old", "T", "pass", "", "kept"). result("Now", "T", "fail", "", "new").
    expect: ['current("O", "T", "", "old", "fail", "Old")']
    exactly:
      outlived: ['outlived("O", "T", "", "old", "Old")']

survivors:
  - rule: 'qualification:unqualified#4'
    without: 'evidence_from(Obligation, "history")'
    because: A run outside the history is not on the candidate either, so the rule before sets it aside from other obligations. The premise keeps their proofs from citing ancestry, which they do not ask for.
