version: 1
cases:
  - name: excuses are listed and counted for each run
    given: |
      current_run("u", 9). stands(9, "1").
      difference("a", 9, "body", "$.id", "value"). example("a", 3, "GET /", "1", "2").
      difference("b", 9, "body", "$.ref", "value"). example("b", 3, "GET /", "1", "2").
      difference("c", 9, "body", "$.total", "value"). example("c", 5, "GET /", "1", "2").
      difference("d", 8, "body", "$.old", "value"). example("d", 7, "GET /", "1", "2").
      excused_by("a", "1", "random", "bob"). excused_by("b", "1", "random", "bob"). excused_by("d", "1", "random", "bob").
    exactly:
      excuse: ['excuse("u", "$.id", "1", "bob", "random")', 'excuse("u", "$.ref", "1", "bob", "random")']
      entry_uses: ['entry_uses(9, "1", 6)']

  - name: an entry is unused only if a current run gave it the chance
    given: |
      current_run("u", 9). compared(9, 1). current_run("v", 8). compared(7, 1).
      entry("1", "a", 1, "$.a"). stands(9, "1").
      entry("2", "a", 2, "$.b"). stands(9, "2"). claims("d", "2").
      entry("3", "a", 3, "$.c"). stands(8, "3"). stands(7, "3").
      entry("4", "a", 4, "$.*"). stands(9, "4"). covers_body(7, "4", "GET /").
    exactly:
      idle_entry: ['idle_entry("1", "$.a")']
    findings: [unused-entry:1]

  - name: a refused entry is reported until it is reverted
    given: |
      current_run("u", 9). unreviewed("1"). covers_body(9, "2", "GET /").
      unreviewed("3"). reversal("3", 11, "ann", "no review"). covers_body(9, "4", "GET /"). reversal("4", 12, "ann", "wide").
    no_findings: [refused-entry:3, refused-entry:4]
    findings: [refused-entry:1, refused-entry:2]

  - name: the legacy side's own faults and uncaptured traffic do not block
    given: |
      unit("u", "a"). run_of(9, "u"). run_verdict(9, "PARITY"). legacy_delivery(9, "outbox", "POST /", 2).
      unit("v", "a"). run_of(8, "v"). run_verdict(8, "PARITY"). legacy_delivery(8, "outbox", "POST /", 1).
      not_captured("a", "batch").
    no_findings: [legacy-delivery:v]
    findings: [legacy-delivery:u, uncaptured-traffic:a]
    verdict: PARITY
