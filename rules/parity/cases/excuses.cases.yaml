version: 1
cases:
  - name: an entry excuses only its kinds, at the places that it selects, and never the status
    given: |
      stands(9, "1"). entry_kind("1", "value"). entry_review("1", "random", "ann", "bob"). ledger_checked(9).
      difference("id", 9, "body", "$.id", "value"). selects("1", "id").
      difference("retyped", 9, "body", "$.id", "type"). selects("1", "retyped").
      difference("total", 9, "body", "$.total", "value"). difference("gone", 9, "body", "$.note", "missing").
      difference("status", 9, "status", "status", "value"). selects("1", "status").
    exactly:
      excused_by: ['excused_by("id", "1", "random", "bob")']
      unexcused: ['unexcused("retyped", 9)', 'unexcused("total", 9)', 'unexcused("gone", 9)', 'unexcused("status", 9)']
      claims: ['claims("id", "1")']
      withholds: ['withholds("retyped", "1")']

  - name: an entry that does not stand neither excuses nor conflicts
    given: |
      ledger_checked(9). entry_kind("1", "value"). entry_review("1", "random", "ann", "ann"). entry_kind("2", "type").
      difference("id", 9, "body", "$.id", "value"). selects("1", "id"). selects("2", "id").
    exactly:
      claims: []
      withholds: []

  - name: an entry waits for a self-check
    given: |
      claims("id", "1"). entry_review("1", "random", "ann", "bob"). difference("id", 9, "body", "$.id", "value").
      ledger_checked(3).
    exactly:
      unexcused: ['unexcused("id", 9)']

  - name: two entries for one place that disagree about the kind excuse nothing
    given: |
      ledger_checked(9). difference("id", 9, "body", "$.id", "value"). entry_review("1", "random", "ann", "bob").
      claims("id", "1"). withholds("id", "2").
    exactly:
      conflict: ['conflict("id", "1", "2")']
      excused: []

  - name: an entry for some requests adds a kind to one for all, but conflicts with its like
    given: |
      entry_requests("1", "DELETE /**"). entry_requests("3", "* /orders/*").
      claims("a", "1"). withholds("a", "2"). claims("b", "1"). withholds("b", "3"). claims("c", "1").
    exactly:
      conflict: ['conflict("b", "1", "3")']

  - name: only Date and the headers of one hop need no entry
    given: |
      in_header("a", "date"). in_header("b", "content-length"). in_header("c", "etag").
    exactly:
      excused: ['excused("a")', 'excused("b")']
