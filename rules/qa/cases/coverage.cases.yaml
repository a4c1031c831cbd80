version: 1
cases:
  - name: an evidenced pass in a complete result passes
    given: |
      current("w"). states("w", "STATUS", "COMPLETE"). check("C", "w"). call("C", "PASS"). about("C", "J").
      evidenced("C"). journey("J", "P0"). evidenced("Other").
    exactly:
      item_status: ['item_status("C", "PASS")']
      obligation_status: ['obligation_status("J", "PASS")']
      not_shown: []
      disagreement: []

  - name: a pass in free text is unchecked where free text blocks
    given: |
      free_text_policy("block").
      current("w"). states("w", "STATUS", "COMPLETE"). check("C", "w"). call("C", "PASS"). about("C", "J").
      journey("J", "P0").
    exactly:
      item_status: ['item_status("C", "UNCHECKED")']
      required_gap: ['required_gap("J", "UNCHECKED")']
    findings: [untested-coverage:J]

  - name: a check with two calls is unchecked
    given: |
      current("w"). states("w", "STATUS", "COMPLETE"). check("C", "w"). call("C", "PASS"). about("C", "J").
      call("C", "FAIL"). evidenced("C").
    exactly:
      item_status: ['item_status("C", "UNCHECKED")']

  - name: a pass in a partial result is untested
    given: |
      current("w"). states("w", "STATUS", "PARTIAL"). check("C", "w"). call("C", "PASS"). about("C", "J").
      evidenced("C"). gap("G", "w", "why").
    exactly:
      item_status: ['item_status("C", "UNTESTED")', 'item_status("G", "UNTESTED")']

  - name: what a blocked worker mentions is blocked
    given: |
      current("w"). states("w", "STATUS", "BLOCKED"). check("C", "w"). call("C", "PASS"). about("C", "J").
      gap("G", "w", "why"). about("G", "K").
    exactly:
      topic_status: ['topic_status("J", "BLOCKED")', 'topic_status("K", "BLOCKED")']

  - name: untested outranks a pass
    given: |
      current("w"). states("w", "STATUS", "COMPLETE"). check("C", "w"). call("C", "PASS"). about("C", "J").
      evidenced("C"). gap("G", "w", "why"). about("G", "J").
    exactly:
      topic_status: ['topic_status("J", "UNTESTED")']

  - name: a result that is not current counts neither way
    given: |
      current("w"). states("old", "STATUS", "BLOCKED"). gap("G", "old", "why"). check("D", "old").
      check("C", "old"). call("C", "FAIL"). about("C", "J").
    exactly:
      topic_status: ['topic_status("J", "STALE")']
      item_status: []

  - name: a listed journey that nobody mentions is not run
    given: |
      journey("J", "P0"). journey("K", "P1").
    exactly:
      not_shown: ['not_shown("J", "NOT_RUN")', 'not_shown("K", "NOT_RUN")']
      required_gap: ['required_gap("J", "NOT_RUN")']

  - name: one worker who passes one check and fails another fails the journey
    given: |
      current("w"). states("w", "STATUS", "COMPLETE"). check("C", "w"). call("C", "PASS"). about("C", "J").
      check("D", "w"). call("D", "FAIL"). about("D", "J"). journey("J", "P0"). check("E", "w"). call("E", "FAIL").
      about("E", "K"). journey("K", "P2").
    exactly:
      topic_status: ['topic_status("J", "FAIL")', 'topic_status("K", "FAIL")']
      failure: ['failure("J", "D")', 'failure("K", "E")']
      critical_failure: ['critical_failure("J", "D")']
      not_shown: []
    expect: ['reported("failed-check", "J", "blocking")', 'reported("failed-check", "K", "warning")']

  - name: workers who disagree are a contradiction, and no failure
    given: |
      current("w"). states("w", "STATUS", "COMPLETE"). current("v"). states("v", "STATUS", "COMPLETE").
      check("C", "w"). call("C", "PASS"). about("C", "J"). check("D", "v"). call("D", "FAIL"). about("D", "J").
    exactly:
      disagreement: ['disagreement("J", "w", "v")']
      topic_status: ['topic_status("J", "CONTRADICTED")']
      failure: []
      not_shown: []
    findings: [contradiction:J]

  - name: a defect fails its journey, and a downgraded finding leaves it untested
    given: |
      defect("F"). about("F", "J"). downgraded("G"). about("G", "K").
    exactly:
      topic_status: ['topic_status("J", "FAIL")', 'topic_status("K", "UNTESTED")']

  - name: only the statuses that have a ground compete
    given: current("w"). check("C", "w"). about("C", "J"). journey("J", "P0").
    exactly:
      could_have_status: ['could_have_status("J", "UNCHECKED")', 'could_have_status("J", "NOT_RUN")']
      status_outranked: ['status_outranked("J", "NOT_RUN")']
