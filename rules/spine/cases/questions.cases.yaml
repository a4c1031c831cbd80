version: 1
cases:
  - name: a high, critical or unrated risk lacks support through an obligation in any status but supported
    given: |
      risk("High"). risk_severity("High", "high"). risk_obligation("High", "Bad"). risk_obligation("High", "Good").
      risk("Critical"). risk_severity("Critical", "critical"). risk("Unrated"). risk_obligation("Unrated", "Bad").
      risk("Medium"). risk_severity("Medium", "medium"). risk_obligation("Medium", "Bad").
      risk("Low"). risk_severity("Low", "low").
      obligation_status("Bad", "insufficient"). obligation_status("Good", "supported").
      obligation_status("Unrelated", "failed").
    exactly:
      risk_lacks_support:
        - risk_lacks_support("Bad", "High", "high", "insufficient")
        - risk_lacks_support("Bad", "Unrated", "unrated", "insufficient")
        - risk_lacks_support("", "Critical", "critical", "uncovered")

  - name: a requirement only looks covered by a test with no current result, or by an obligation with no test
    given: |
      requirement_obligation("Req", "O"). obligation_test("O", "Idle"). obligation_test("O", "Failing").
      current("O", "Failing", "", "", "fail", "R"). obligation_test("Loose", "Idle").
      requirement_obligation("Req", "Empty"). obligation("Empty"). obligation("LooseAndEmpty"). requirement("Bare").
    exactly:
      only_looks_covered: ['only_looks_covered("Req", "Idle", "O")', 'only_looks_covered("Req", "", "Empty")']

  - name: a link outside the obligations of its requirement needs a pass or a fail on the candidate
    given: |
      on_candidate("New"). link("Req", "Old"). result("Earlier", "Old", "pass").
      link("Req", "Skipped"). result("New", "Skipped", "skip"). link("Req", "Fresh"). result("New", "Fresh", "pass").
      requirement_obligation("Req", "O"). obligation_test("O", "Listed"). link("Req", "Listed"). link("Other", "Listed").
      current("O", "Listed", "", "", "pass", "Earlier"). result("New", "Unlinked", "pass").
      obligation_test("O", "Unlinked"). current("O", "Unlinked", "", "", "pass", "New").
    exactly:
      only_looks_covered:
        - only_looks_covered("Req", "Old", "")
        - only_looks_covered("Req", "Skipped", "")
        - only_looks_covered("Other", "Listed", "")
      listed_for: ['listed_for("Req", "Listed")']
      link_exercised: ['link_exercised("Fresh")']

  - name: what a change made stale is listed by run, by test and by link, never by result
    given: |
      stale("R1", "T", "O", "C"). stale("R2", "T", "O", "C"). stale("R1", "U", "O", "C").
      change("C", "2026-01-02"). change_requirement("C", "Req").
      link_confirmed("Req", "Before", "2026-01-01"). link_confirmed("Req", "After", "2026-01-03").
    exactly:
      made_stale:
        - made_stale("C", "R1", "", "", "")
        - made_stale("C", "R2", "", "", "")
        - made_stale("C", "", "T", "O", "")
        - made_stale("C", "", "U", "O", "")
        - made_stale("C", "", "Before", "", "Req")

  - name: an unverified fix says what it lacks
    given: |
      applies_to("O", "fixed-defects"). defect("Waiting", "fixed"). fix_commit("Waiting", "f").
      verified_by("Waiting", "T"). defect("Bare", "fixed"). defect("Open", "open").
      defect("Ancient", "fixed"). fixed_at("Ancient", "2020-01-01"). obligation_since("O", "2026-01-01").
    exactly:
      unverified_fix:
        - unverified_fix("Waiting", "T", "f", "")
        - unverified_fix("Bare", "", "", "has no fix_sha")
        - unverified_fix("Bare", "", "", "names no test under verified_by")

  - name: where no obligation asks for verification, a fix with no standing pass in history is still unverified
    given: |
      in_history("R"). defect("Open", "open").
      defect("Passed", "fixed"). post_fix_pass("Passed", "T", "", "", "R").
      defect("Aside", "fixed"). post_fix_pass("Aside", "T", "", "", "Branch").
      defect("Overruled", "fixed"). post_fix_pass("Overruled", "U", "", "", "R"). overruled("R", "U", "", "").
    exactly:
      unverified_fix:
        - unverified_fix("Aside", "", "", "no pass verifies it, and no obligation asks for one")
        - unverified_fix("Overruled", "", "", "no pass verifies it, and no obligation asks for one")

  - name: orphans, their artifacts, and artifacts that no obligation requires serve no intent
    given: |
      obligation_test("O", "Listed"). obligation_artifact("O", "receipt"). result("R", "Listed", "pass").
      artifact("R", "Listed", "pass", "", "", 0, "receipt"). artifact("R", "Listed", "pass", "", "", 0, "reciept").
      result("R", "T", "pass"). artifact("R", "T", "pass", "", "", 0, "receipt").
    exactly:
      serves_no_intent:
        - serves_no_intent("T", "", "no obligation, link or defect names it")
        - serves_no_intent("T", "receipt", "its test serves none")
        - serves_no_intent("", "reciept", "no obligation requires it")

  - name: a conflict stays in view once it is reconciled, and results on different browsers do not conflict
    given: |
      conflict("O", "Open", "firefox", ""). conflict("O", "Up", "", ""). settled("O", "Up", "", "", "pass").
      conflict("O", "Down", "", ""). settled("O", "Down", "", "", "fail").
      current("O", "Apart", "firefox", "", "fail", "R"). current("O", "Apart", "webkit", "", "pass", "R").
    exactly:
      evidence_conflict:
        - evidence_conflict("Open", "firefox", "", "O", "", "", "unreconciled")
        - evidence_conflict("Up", "", "", "O", "", "", "reconciled as a pass")
        - evidence_conflict("Down", "", "", "O", "", "", "reconciled as a failure")

  - name: flaky tests and disputed runs are conflicts, and an outright failure is not
    given: |
      unsteady_failure("A", "", "", "R", "E"). offset_failure("B", "", "", "R", "E"). retried_failure("C", "", "", "R").
      outright_failure("D", "", "", "R", "E"). disputed("R", "a", "Build", "b").
    exactly:
      evidence_conflict:
        - evidence_conflict("A", "", "", "", "", "", "flaky")
        - evidence_conflict("B", "", "", "", "", "", "flaky")
        - evidence_conflict("C", "", "", "", "", "", "flaky")
        - evidence_conflict("", "", "", "", "R", "Build", "set aside")

  - name: an obligation with no test is empty if a pattern matched nothing, but not if it asks for none
    given: |
      answers_to("Patterns", "R"). unmatched_pattern("Patterns", "e2e/*").
      answers_to("Conflicts", "R"). applies_to("Conflicts", "conflicts").
    exactly:
      rests_on_empty_obligation: ['rests_on_empty_obligation("R", "Patterns")']
