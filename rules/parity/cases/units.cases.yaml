version: 1
cases:
  - name: the gate opens for a latest run at parity on today's basis
    given: |
      unit("u", "a"). today("u", "candidate files", "new").
      run_of(1, "u"). run_basis(1, "candidate files", "old"). run_verdict(1, "DIVERGED").
      diverges("d", 1). difference("d", 1, "body", "$.total", "value"). spot("d", "u/$.total/value").
      example("d", 1, "GET /", "1", "2").
      run_of(2, "u"). run_basis(2, "candidate files", "new"). run_verdict(2, "PARITY").
    exactly:
      obligation_status: ['obligation_status("u", "PARITY")']
    no_findings: [divergence:u/$.total/value, unverifiable:u]
    verdict: PARITY

  - name: a stale run, or none, is unverifiable
    given: |
      unit("u", "a"). today("u", "ledger", "L"). today("u", "fixtures", "new").
      run_of(1, "u"). run_basis(1, "fixtures", "new"). run_verdict(1, "PARITY").
      run_of(2, "u"). run_basis(2, "ledger", "L"). run_basis(2, "fixtures", "old"). run_verdict(2, "PARITY").
      unit("v", "a").
    exactly:
      stale_run: ['stale_run("u", 2, "fixtures")']
      never_verified: ['never_verified("v")']
      obligation_status: ['obligation_status("u", "UNVERIFIABLE")', 'obligation_status("v", "UNVERIFIABLE")']
    findings: [unverifiable:u, unverifiable:v]
    verdict: UNVERIFIABLE

  - name: a later parity does not erase a divergence on the same basis
    given: |
      unit("u", "a"). run_of(1, "u"). run_verdict(1, "DIVERGED"). run_of(2, "u"). run_verdict(2, "PARITY").
      diverges("d", 1). difference("d", 1, "body", "$.total", "value"). spot("d", "u/$.total/value").
      example("d", 1, "GET /", "1", "2").
      difference("e", 1, "header", "header:date", "value"). spot("e", "u/header:date/value"). excused("e").
      example("e", 1, "GET /", "1", "2").
      unit("v", "a"). run_of(3, "v"). run_verdict(3, "DIVERGED").
    exactly:
      not_reproduced: ['not_reproduced("u", 1, 2)']
      obligation_status: ['obligation_status("u", "DIVERGED")', 'obligation_status("v", "DIVERGED")']
    no_findings: [divergence:u/header:date/value]
    findings: [divergence:u/$.total/value, unsteady-candidate:u]
    verdict: DIVERGED

  - name: the obstacles of the current run are one finding
    given: |
      unit("u", "a"). run_of(9, "u"). run_verdict(9, "UNVERIFIABLE").
      run_failed(9, "reset_failed", "It failed."). part_destroyed(9, "f"). incomplete_recording(9, "r", "did not end").
      status_unlike(9, "GET /", 200, 401). step_failed(9, "response_timeout", "legacy", "GET /", "It hung.").
      nothing_replayed(9). left_out(9, 1). unprepared(9, "POST /"). entries_conflict(9, "1", "2", "$.id", "value").
      awaits_check(9, "1"). legacy_varies(9, 5, "$.now", "GET /").
    exactly:
      obligation_status: ['obligation_status("u", "UNVERIFIABLE")']
    findings: [unverifiable:u]
    verdict: UNVERIFIABLE
