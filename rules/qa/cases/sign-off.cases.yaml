version: 1
cases:
  - name: a lane passes, fails, is partial or is untested
    given: |
      field("A", "kind", "cli"). item_status("A", "PASS"). field("B", "kind", "browser"). item_status("B", "PASS").
      field("C", "kind", "browser"). item_status("C", "FAIL"). field("D", "kind", "docs").
      item_status("D", "PASS"). field("E", "kind", "docs"). item_status("E", "UNCHECKED").
      field("F", "kind", "security"). item_status("F", "UNTESTED"). field("G", "kind", "reliability").
      item_status("G", "FAIL"). journey("J", "P0"). topic_status("J", "PASS"). could_have_status("J", "PASS").
    exactly:
      journey_row: ['journey_row("J", "P0", "PASS")']
      lane_row:
        [
          'lane_row("functional/config", "PASS")',
          'lane_row("design", "FAIL")',
          'lane_row("docs", "PARTIAL")',
          'lane_row("security", "UNTESTED")',
          'lane_row("reliability", "FAIL")',
          'lane_row("golden journeys", "PASS")',
        ]

  - name: untested coverage has the reason of a current result
    given: |
      current("w"). gap("G", "w", "no machine"). about("G", "J"). gap("H", "old", "no time"). about("H", "K").
      journey("K", "P1"). downgraded("F").
    exactly:
      untested_row:
        [
          'untested_row("J", "UNTESTED", "no machine")',
          'untested_row("K", "NOT_RUN", "")',
          'untested_row("F", "UNTESTED", "no observed reproduction")',
        ]

  - name: a finding has its severity and state
    given: |
      finding_state("F", "SUSPECTED"). field("F", "severity", "low"). field("F", "actual", "a typo").
    exactly:
      finding_row: ['finding_row("F", "low", "a typo", "SUSPECTED")']
