version: 1
given: |
  metered_plan("P", "ci"). scale(1). capacity("observed"). reserve(10). as_of("2026-01-01T10:10:00Z").
  snapshot("2026-01-01T10:00:00Z", "2026-01-01T10:30:00Z"). job("A", 1, 5, 2, 2, 1, 1). job("B", 2, 8, 1, 1, 5, 2).
cases:
  - name: a plan that just fits proceeds, with no paid minutes though they are on offer
    given: remaining(50). paid_available("ci").
    verdict: PROCEED
    exactly:
      amount:
        - amount("estimated", "A", 20)
        - amount("estimated", "B", 20)
        - amount("estimated", "", 40)
        - amount("required", "", 50)
        - amount("paid", "", 0)
      obligation_status: ['obligation_status("A", "permitted")', 'obligation_status("B", "permitted")']
    no_findings: [over-capacity, unknown-capacity]
  - name: minutes to spare are not negative paid minutes
    given: remaining(90).
    verdict: PROCEED
    exactly: { plan_minutes: ['plan_minutes("P", "40", "50", "0")'] }
  - name: the reserve is not spent
    given: remaining(40).
    verdict: HOLD_RESERVE
    exactly:
      plan_minutes: ['plan_minutes("P", "40", "50", "10")']
      obligation_status: ['obligation_status("A", "held")', 'obligation_status("B", "held")']
    findings: ['over-capacity:P', 'metered-minutes:P']
  - name: with less than the reserve left, every minute is paid
    given: remaining(4).
    verdict: HOLD_INSUFFICIENT
    exactly: { usable: ['usable(0)'] }
    expect: ['amount("paid", "", 40)']
  - name: paid minutes in place of the reserve need a person
    given: remaining(45). paid_available("ci").
    verdict: AUTHORITY_REQUIRED_PAID
  - name: paid minutes in place of a shortfall need a person
    given: remaining(4). paid_available("ci").
    verdict: AUTHORITY_REQUIRED_PAID
  - name: an unavailable provider holds a plan that would fit
    without: ['capacity(_)']
    given: capacity("unavailable"). remaining(90).
    verdict: HOLD_PROVIDER_UNAVAILABLE
    findings: ['unknown-capacity:P']
  - name: an unknown allowance is not zero
    verdict: HOLD_UNKNOWN
    expect: ['amount("paid", "", 0)']
  - name: a snapshot says nothing of an earlier time
    without: ['as_of(_)']
    given: remaining(90). as_of("2026-01-01T09:59:00Z").
    verdict: HOLD_UNKNOWN
  - name: a snapshot says nothing of a later time
    without: ['as_of(_)']
    given: remaining(90). as_of("2026-01-01T10:31:00Z").
    verdict: HOLD_UNKNOWN
  - name: decimals keep their leading zeros and lose their trailing ones
    without: ['metered_plan(_, _)', 'scale(_)', 'job(_, _, _, _, _, _, _)']
    given: |
      scale(1000). amount("estimated", "A", 7050). amount("estimated", "B", 7500). amount("estimated", "C", 70000).
      amount("estimated", "D", 1).
    exactly:
      minutes:
        - minutes("estimated", "A", 7, ".0", 5)
        - minutes("estimated", "B", 7, ".", 5)
        - minutes("estimated", "C", 70, "", 0)
        - minutes("estimated", "D", 0, ".00", 1)
  - name: a total is written with all its digits
    without: ['metered_plan(_, _)', 'scale(_)', 'job(_, _, _, _, _, _, _)']
    given: scale(1000000000). amount("required", "", 9007199254740991). amount("paid", "", 100).
    exactly:
      total_minutes: ['total_minutes("required", "9007199.254740991")', 'total_minutes("paid", "0.0000001")']
  - name: another finding that blocks holds a plan that fits
    given: remaining(90). open_finding("own", "X", "blocking").
    exactly: { verdict: ['verdict("HOLD_BY_RULE")'] }
