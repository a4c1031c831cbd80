version: 1
given: |
  candidate("c"). obligation("O"). obligation_test("O", "T"). obligation_test("O", "Proven").
  current("O", "Proven", "", "", "pass", "Good").
cases:
  - name: an obligation is unsupported if it lists no test or a listed test never ran
    given: |
      obligation("Empty"). obligation("Conflicts"). applies_to("Conflicts", "conflicts").
    exactly:
      lists_no_test: ['lists_no_test("Empty")']
      unproven: ['unproven("O", "T")']
      never_ran: ['never_ran("O", "T")']
      set_aside: []
    findings: ['unsupported-obligation:O', 'unsupported-obligation:Empty']
    no_findings: ['unsupported-obligation:Conflicts']

  - name: skips on the candidate are named, with their cause if they have one
    given: |
      ran_on("Told", "c"). ran_on("Silent", "c"). ran_on("Idle", "c"). result("Told", "T", "skip").
      skip_cause("Told", "T", "", "", "fixme"). result("Silent", "T", "skip").
      result("Old", "T", "skip"). result("Older", "T", "skip"). skip_cause("Older", "T", "", "", "fixme").
    exactly:
      skipped: ['skipped("O", "T", "Told", "fixme")', 'skipped("O", "T", "Silent", "")']

  - name: the runs on the candidate and the latest run come closest
    given: |
      ran_on("Here", "c"). run("Here", "2026-01-01"). run("Older", "2026-01-02"). run("Latest", "2026-01-03").
      ran_on("Idle", "c"). run("Idle", "2026-01-03"). run("Newer", "2026-01-04"). wrong_environment("Here", "O").
      result("Here", "T", "pass"). result("Older", "T", "pass"). result("Latest", "T", "pass").
      result("Newer", "Proven", "pass").
    exactly:
      set_aside: ['set_aside("O", "T")']
      last_observed: ['last_observed("T", "2026-01-03")']
      near_miss: ['near_miss("O", "T", "Here")', 'near_miss("O", "T", "Latest")']
      never_ran: []

  - name: a near miss is explained by its change and its environment, and other runs are not
    given: |
      near_miss("O", "T", "R"). stale("R", "T", "O", "C"). stale("Far", "T", "O", "C").
      obligation_environment("O", "D"). falls_short("R", "D"). falls_short("R", "Unasked").
      falls_short("Far", "D"). near_miss("O", "T", "Fit").
    exactly:
      missed_by_change: ['missed_by_change("O", "T", "R", "C")']
      missed_by_environment: ['missed_by_environment("O", "T", "R", "D")']

  - name: a near miss on another commit is told apart from one on a merge commit
    given: |
      near_miss("O", "T", "Old"). ran_on("Old", "a"). unqualified("Old", "T", "O", "build"). ran_on("Far", "a").
      unqualified("Far", "T", "O", "build"). near_miss("O", "T", "Here"). ran_on("Here", "c").
      near_miss("O", "T", "Merge"). ran_on("Merge", "m"). ran_on_merge("Merge", "m", "c").
      unqualified("Merge", "T", "O", "build").
      ran_on_merge("FarMerge", "m", "c"). unqualified("FarMerge", "T", "O", "build").
      near_miss("O", "T", "Released"). ran_on_merge("Released", "c", "h").
    exactly:
      missed_by_commit: ['missed_by_commit("O", "T", "Old", "a")']
      missed_by_merge: ['missed_by_merge("O", "T", "Merge", "m", "c")']

  - name: a run that is tied to no commit is named with its build
    given: |
      near_miss("O", "T", "Unnamed"). unnamed_merge("Unnamed", "B"). near_miss("O", "T", "Unlisted").
      unlisted_build("Unlisted", "B").
      disputed("R", "x", "B", "c"). result("R", "T", "pass"). disputed("Idle", "x", "B", "c").
    exactly:
      missed_untied: ['missed_untied("O", "T", "Unnamed", "B")', 'missed_untied("O", "T", "Unlisted", "B")']
      missed_by_dispute: ['missed_by_dispute("O", "T", "R", "x", "B", "c")']

  - name: so is a run whose checkout is unknown, or whose commit is in doubt
    given: |
      near_miss("O", "T", "After"). unnamed_checkout("After", "B", "workflow_run"). near_miss("O", "T", "Early").
      in_doubt("Early"). in_doubt("Far"). near_miss("O", "T", "R"). disputed("R", "x", "B", "c").
    exactly:
      missed_untied: ['missed_untied("O", "T", "After", "B")']
      missed_in_doubt: ['missed_in_doubt("O", "T", "Early")']

  - name: of the runs that could have served, only the latest is named
    given: |
      could_serve("P", "Early"). run("Early", "2026-01-01"). could_serve("P", "Late"). run("Late", "2026-01-02").
      run("Unrelated", "2026-01-02").
    exactly:
      latest_miss: ['latest_miss("P", "Late")']
