version: 1
given: |
  link("Req", "T"). requirement_obligation("Req", "O"). requirement_obligation("Other", "Apart").
cases:
  - name: the latest confirmation counts, and a record of a dropped link does not
    given: |
      link_confirmed("Req", "T", "2026-01-01"). confirmation("Req", "T", "2026-01-02", "Lead", "abc").
      confirmation("Req", "Dropped", "2026-01-02", "Lead", "abc").
    exactly:
      confirmed_at: ['confirmed_at("Req", "T", "2026-01-01")', 'confirmed_at("Req", "T", "2026-01-02")']
      reconfirmed: ['reconfirmed("Req", "T", "2026-01-01")']
      last_confirmed: ['last_confirmed("Req", "T", "2026-01-02")']
      outdated: []
      traced_in_doubt: []

  - name: only a later change to the requirement that applies outdates a link
    given: |
      link_confirmed("Req", "T", "2026-01-05"). change("Later", "2026-01-06"). change_requirement("Later", "Req").
      change("Same", "2026-01-05"). change_requirement("Same", "Req").
      change("Earlier", "2026-01-04"). change_requirement("Earlier", "Req"). change("Unrelated", "2026-01-06").
      change("Out", "2026-01-06"). change_requirement("Out", "Req"). left_out("Out", "x", "c").
    exactly:
      outdated_by_change: ['outdated_by_change("Req", "T", "2026-01-05", "Later", "2026-01-06")']
      outdated: ['outdated("Req", "T")']
      traced_in_doubt: ['traced_in_doubt("Req", "O")']
    findings: ['outdated-trace:Req']

  - name: a later edit outdates a link that has no fingerprint
    given: |
      requirement_modified("Req", "2026-01-05"). requirement_fingerprint("Req", "abc").
      link_confirmed("Req", "T", "2026-01-04"). link_confirmed("Req", "Same", "2026-01-05").
      link_confirmed("Req", "After", "2026-01-06").
      link("Req", "Printed"). confirmation("Req", "Printed", "2026-01-04", "Lead", "abc").
    exactly:
      outdated_by_edit: ['outdated_by_edit("Req", "T", "2026-01-04", "2026-01-05")']
      outdated: ['outdated("Req", "T")']
      outdated_by_text: []

  - name: a changed text outdates a link whose last confirmation has the old fingerprint
    given: |
      requirement_fingerprint("Req", "new"). confirmation("Req", "T", "2026-01-04", "Lead", "old").
      link("Req", "Renewed"). confirmation("Req", "Renewed", "2026-01-03", "Lead", "old").
      confirmation("Req", "Renewed", "2026-01-04", "Lead", "new").
    exactly:
      outdated_by_text: ['outdated_by_text("Req", "T", "2026-01-04")']
      outdated: ['outdated("Req", "T")']

  - name: a later revert of a change that applies outdates a link
    given: |
      link_confirmed("Req", "T", "2026-01-05"). change_requirement("C", "Req"). applies("C").
      revises("later", "C"). commit_time("later", "2026-01-06"). revises("same", "C"). commit_time("same", "2026-01-05").
      commit_time("other", "2026-01-06"). change_requirement("Out", "Req"). revises("later", "Out").
      applies("Apart"). revises("later", "Apart").
    exactly:
      outdated_by_revert: ['outdated_by_revert("Req", "T", "2026-01-05", "C", "later")']
      outdated: ['outdated("Req", "T")']
