version: 1
given: |
  candidate("c"). obligation("O"). ran_on("Now", "c"). run("Now", "2026-02-01"). ran_on("Old", "a"). run("Old", "2026-01-01").
cases:
  - name: a pattern lists what passed or failed on the candidate, and is quiet about the rest
    given: |
      obligation_pattern("O", "*"). obligation_pattern("O", "!Slow"). obligation_pattern("O", "!Nothing").
      pattern_selects("O", "*", "T"). pattern_selects("O", "*", "Slow"). pattern_selects("O", "*", "Todo").
      pattern_selects("O", "*", "Gone"). pattern_excludes("O", "!Slow", "Slow"). result("Now", "Other", "pass").
      result("Now", "T", "pass"). result("Now", "T", "skip", "", "arm"). result("Now", "Slow", "pass").
      result("Now", "Todo", "skip"). result("Old", "Gone", "fail").
      evidence_from("O", "unchanged"). path_differs("O", "a", "f", "c"). requirement_obligation("Req", "O").
    exactly:
      obligation_test: ['obligation_test("O", "T")']
      unqualified: []
      only_looks_covered: []
      reported: []
    verdict: READY

  - name: each pattern must match a test that ran
    given: |
      obligation_pattern("O", "T"). obligation_pattern("O", " typo"). obligation_pattern("O", "Todo").
      obligation_pattern("O", "Gone"). pattern_selects("O", "T", "T"). pattern_selects("O", "Todo", "Todo").
      pattern_selects("O", "Gone", "Gone"). result("Now", "T", "pass"). result("Now", "Todo", "skip").
      result("Old", "Gone", "pass"). ran_on("Later", "a"). run("Later", "2026-01-02"). result("Later", "Todo", "pass").
      result("Later", "T", "pass"). requirement_obligation("Req", "O").
    exactly:
      unmatched_pattern:
        ['unmatched_pattern("O", " typo")', 'unmatched_pattern("O", "Todo")', 'unmatched_pattern("O", "Gone")']
      only_skipped: ['only_skipped("O", "Todo")']
      missed_elsewhere: ['missed_elsewhere("O", "Old", "a")']
      missed_nowhere: []
      only_looks_covered: []
      obligation_status: ['obligation_status("O", "unsupported")']

  - name: a pattern with stale results only names the latest of them
    given: |
      obligation_pattern("O", "*"). pattern_selects("O", "*", "T"). evidence_from("O", "unchanged").
      path_differs("O", "a", "f", "c"). result("Old", "T", "pass"). result("Old", "Other", "pass").
      pattern_selects("O", "*", "Unrun"). ran_on("Aside", "x"). result("Aside", "T", "pass").
      ran_on("Older", "a"). run("Older", "2025-01-01"). result("Older", "T", "pass"). requirement_obligation("Req", "O").
    exactly:
      unqualified: ['unqualified("Old", "T", "O", "stale")', 'unqualified("Older", "T", "O", "stale")']
      missed_elsewhere: []
      nothing_required: []
      only_looks_covered: ['only_looks_covered("Req", "", "O")']
    findings: ['unsupported-obligation:O', 'stale-execution:Old']

  - name: a pattern whose tests last ran on no known commit says so
    given: |
      obligation_pattern("O", "*"). pattern_selects("O", "*", "T"). run("Dirty", "2026-03-01"). result("Dirty", "T", "pass").
    exactly:
      missed_nowhere: ['missed_nowhere("O", "Dirty")']

  - name: to switch off the finding of an empty pattern does not make a release ready
    given: |
      obligation_pattern("O", "*"). waived("unsupported-obligation", "O", "Ann", "2027-01-01", "later"). obligation("Empty").
    expect: ['nothing_required("release")']
    verdict: INSUFFICIENT_EVIDENCE
