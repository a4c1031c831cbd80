version: 1
given: |
  applies_to("O", "fixed-defects"). defect("D", "fixed").
cases:
  - name: every fixed defect is covered, except one fixed before the obligation took effect
    given: |
      obligation_since("O", "2026-01-05"). defect("Before", "fixed"). fixed_at("Before", "2026-01-04").
      defect("Same", "fixed"). fixed_at("Same", "2026-01-05"). defect("After", "fixed").
      fixed_at("After", "2026-01-06"). defect("Open", "open").
    exactly:
      fixed_earlier: ['fixed_earlier("Before", "O")']
      covered: ['covered("D", "O")', 'covered("Same", "O")', 'covered("After", "O")']

  - name: a defect with no fix and no test is unverified for both reasons
    exactly:
      unverified: ['unverified("D")']
      names_no_fix: ['names_no_fix("D")']
      names_no_test: ['names_no_test("D")']
    findings: ['unverified-defect:D']

  - name: a run has the fix if its commit is the fix or contains it
    given: |
      fix_commit("D", "f"). ran_on("At", "f"). ran_on("After", "g"). contains("g", "f"). ran_on("Before", "e").
    exactly:
      has_fix: ['has_fix("At", "D")', 'has_fix("After", "D")']

  - name: one good pass verifies a defect, and the other passes then need no excuse
    given: |
      fix_commit("D", "f"). verified_by("D", "T"). has_fix("Good", "D"). in_history("Good").
      result("Good", "T", "pass"). result("Good", "Unnamed", "pass").
      has_fix("Aside", "D"). result("Aside", "T", "pass"). result("Early", "T", "pass").
      ran_on_merge("Early", "m", "h"). wrong_environment("Aside", "O"). overruled("Aside", "T").
    exactly:
      verification: ['verification("D", "O", "T", "", "", "Good")']
      unverified: []
      awaits_pass: []
      pass_without_fix: []
      pass_off_history: []
      pass_on_merge: []
      pass_off_environment: []
      pass_overruled: []

  - name: each pass that does not verify the defect is given its reason
    given: |
      fix_commit("D", "f"). verified_by("D", "T"). result("Early", "T", "pass"). in_history("Early").
      ran_on_merge("Early", "e", "h").
      result("Merge", "T", "pass"). has_fix("Merge", "D"). ran_on_merge("Merge", "m", "h").
      ran_on_merge("Idle", "m", "h").
      result("Wrong", "T", "pass"). has_fix("Wrong", "D"). in_history("Wrong"). wrong_environment("Wrong", "O").
      result("Overruled", "T", "pass"). has_fix("Overruled", "D"). in_history("Overruled").
      overruled("Overruled", "T").
      result("Failed", "T", "fail"). has_fix("Failed", "D"). in_history("Failed"). overruled("Failed", "Unnamed").
    exactly:
      unverified_under: ['unverified_under("D", "O")']
      awaits_pass: ['awaits_pass("D", "T", "f")']
      pass_without_fix: ['pass_without_fix("D", "T", "Early")']
      pass_off_history: ['pass_off_history("D", "T", "Merge")']
      pass_on_merge: ['pass_on_merge("D", "T", "Merge", "m", "h")']
      pass_off_environment: ['pass_off_environment("D", "T", "Wrong", "O")']
      pass_overruled: ['pass_overruled("D", "T", "Overruled")']
      verification: []
      names_no_fix: []
      names_no_test: []

  - name: an unverified fix is in the candidate, left out of it, or not traced
    given: |
      candidate("c"). fix_commit("D", "in"). contains("c", "in"). lacks("other", "in").
      defect("Out", "fixed"). fix_commit("Out", "out"). lacks("c", "out").
      defect("Lost", "fixed"). fix_commit("Lost", "lost").
      fix_commit("Uncovered", "out"). fix_commit("Uncovered", "lost").
    exactly:
      fix_left_out: ['fix_left_out("Out", "out")']
      fix_untraced: ['fix_untraced("Lost", "lost")']

  - name: a failure of a verifying test is named if the fix was in the code tested
    given: |
      fix_commit("D", "f"). verified_by("D", "T"). result("Early", "T", "fail").
      result("Late", "T", "fail"). result("Late", "Unnamed", "fail"). has_fix("Late", "D"). has_fix("Idle", "D").
    exactly:
      fails_with_fix: ['fails_with_fix("D", "T", "Late")']

  - name: a reverted fix is unverified whatever passed, and no run or pick is asked for
    given: |
      candidate("c"). fix_commit("D", "f"). verified_by("D", "T"). undone("c", "f", "r"). undone("old", "f", "s").
      undone("c", "g", "t"). lacks("c", "f"). sound_pass("D", "O", "T", "", "", "Then").
      defect("Shallow", "fixed"). fix_commit("Shallow", "g"). fix_commit("Uncovered", "g").
    exactly:
      lost_fix: ['lost_fix("D", "f", "r")', 'lost_fix("Shallow", "g", "t")']
      verification: []
      awaits_pass: []
      fix_left_out: []
      fix_untraced: []

  - name: a failure counts against a fix under the same conditions as a pass counts for it
    given: |
      verified_by("D", "T"). verified_by("Uncovered", "T"). has_fix("Good", "Uncovered").
      result("Good", "T", "fail"). result("Good", "Unnamed", "fail"). has_fix("Good", "D"). in_history("Good").
      result("Early", "T", "fail"). in_history("Early"). result("Aside", "T", "fail"). has_fix("Aside", "D").
      result("Wrong", "T", "fail"). has_fix("Wrong", "D"). in_history("Wrong"). wrong_environment("Wrong", "O").
      has_fix("Idle", "D"). in_history("Idle").
    exactly:
      relapse: ['relapse("D", "O", "T", "", "", "Good")']

  - name: a pass answers a failure on its commit or an ancestor, unless its group came out as fail
    given: |
      fix_commit("D", "f"). verified_by("D", "T"). follows("c", "b"). follows("b", "a"). follows("y", "x").
      ran_on("A", "a"). ran_on("B", "b"). ran_on("C", "c"). ran_on("Plain", "b"). ran_on("Upheld", "b").
      sound_pass("D", "O", "T", "", "", "B"). sound_pass("D", "O", "U", "", "", "C").
      relapse("D", "O", "T", "", "", "A"). relapse("D", "O", "T", "", "", "C").
      relapse("D", "O", "T", "", "", "Plain"). plain_failure("P", "T", "", "", "Plain").
      relapse("D", "O", "T", "", "", "Upheld"). upheld_failure("P", "T", "", "", "Upheld").
      plain_failure("P", "T", "", "", "Early"). upheld_failure("P", "T", "", "", "Early").
      result("C", "T", "fail"). has_fix("C", "D").
    exactly:
      answered: ['answered("D", "O", "T", "", "", "b")', 'answered("D", "O", "T", "", "", "a")']
      unanswered:
        [
          'unanswered("D", "O", "T", "", "", "C")',
          'unanswered("D", "O", "T", "", "", "Plain")',
          'unanswered("D", "O", "T", "", "", "Upheld")',
        ]
      verification: []
      fails_with_fix: []

  - name: an earlier failure is pointed out if the candidate passes its test under another title
    given: |
      on_candidate("Now"). sound_pass("D", "O", "T", "", "new", "Now"). unanswered("D", "O", "T", "", "old", "Old").
      unanswered("D", "O", "T", "", "other", "Now").
      sound_pass("D", "O", "U", "", "new", "Old"). unanswered("D", "O", "U", "", "old", "Old").
    exactly:
      passes_otherwise: ['passes_otherwise("D", "T", "Old")']

  - name: a test that names a defect, or that its fix added, is inferred to verify it, unless another is named
    given: |
      names_defect("Named", "D"). fix_commit("D", "f"). test_added("f", "Added"). fix_part("D", "p").
      test_added("p", "Part"). test_added("x", "Other").
      verified_by("E", "T"). names_defect("Named", "E"). fix_commit("E", "f"). fix_part("E", "p").
    exactly:
      inferred_verifier:
        - inferred_verifier("D", "Named")
        - inferred_verifier("D", "Added")
        - inferred_verifier("D", "Part")
      names_no_test: []

  - name: an inferred test is held to the same terms as a named one
    given: |
      inferred_verifier("D", "T"). fix_commit("D", "f"). result("Early", "T", "pass"). result("Early", "T", "fail").
      in_history("Early"). has_fix("Good", "D"). result("Good", "T", "pass").
      has_fix("Red", "D"). result("Red", "T", "fail"). in_history("Red"). has_fix("Aside", "D").
      result("Aside", "T", "fail"). has_fix("Wrong", "D"). result("Wrong", "T", "fail"). in_history("Wrong").
      wrong_environment("Wrong", "O"). inferred_verifier("Open", "U"). fix_commit("Open", "g").
      unverified("Lost"). inferred_verifier("Lost", "U"). fix_commit("Lost", "h"). lost_fix("Lost").
    exactly:
      post_fix_pass: ['post_fix_pass("D", "T", "", "", "Good")']
      relapse: ['relapse("D", "O", "T", "", "", "Red")']
      awaits_pass: ['awaits_pass("D", "T", "f")']

survivors:
  - rule: 'defect-verification:has_fix#2'
    without: 'Tested != Fix'
    because: The first rule derives the same for a run on the fix itself. The comparison keeps that proof from going through history.
