version: 1
cases:
  - name: a blocker is new unless it blocked in the baseline
    given: |
      gate_rule("r"). verdict("NOT_READY"). open_finding("r", "Old", "blocking"). open_finding("r", "New", "blocking").
      open_finding("r", "Waived", "blocking"). open_finding("r", "Raised", "blocking").
      open_finding("r", "Mild", "warning"). open_finding("undeclared", "New", "blocking").
      baseline_finding("r", "Old", "blocking", "open"). baseline_finding("r", "Waived", "blocking", "waived").
      baseline_finding("r", "Raised", "warning", "open"). baseline_finding("r", "Mild", "warning", "open").
    exactly:
      gate_new_blocker:
        - gate_new_blocker("r", "New", "appeared")
        - gate_new_blocker("r", "Waived", "did-not-block")
        - gate_new_blocker("r", "Raised", "did-not-block")
      gate_new_gap: []
      gate_passes: []

  - name: a combination covers what says less, but no other combination
    given: |
      gate_rule("r"). open_finding("r", "O", "blocking"). baseline_finding("r", "O", "blocking", "open").
      baseline_lists_cases("r", "O"). report_omits("r", "O").
      baseline_case("r", "O", "A", "x", "", "", "", "", ""). baseline_case("r", "O", "B", "y", "", "", "", "", "").
      concerns_case("r", "O", "A", "x", "", "", "", "", "").
      concerns_case("r", "O", "A", "y", "", "", "", "", "").
      concerns_case("r", "O", "B", "(not stated)", "", "", "", "", "").
      concerns_case("r", "O", "(not stated)", "y", "", "", "", "", "").
      open_finding("r", "Same", "blocking"). baseline_finding("r", "Same", "blocking", "open").
      baseline_lists_cases("r", "Same").
      baseline_finding("r", "Eased", "blocking", "open").
      concerns_case("r", "Eased", "A", "x", "", "", "", "", "").
      open_finding("r", "New", "blocking").
      concerns_case("r", "New", "A", "x", "", "", "", "", "").
    exactly:
      gate_new_case: ['gate_new_case("r", "O", "A", "y", "", "", "", "", "")']
      gate_new_blocker: ['gate_new_blocker("r", "O", "concerns-more")', 'gate_new_blocker("r", "New", "appeared")']

  - name: a baseline that lists no cases excuses only the same evidence
    given: |
      gate_rule("r").
      open_finding("r", "Same", "blocking"). baseline_finding("r", "Same", "blocking", "open").
      concerns_case("r", "Same", "A", "x", "", "", "", "", ""). report_proves("r", "Same", "f"). baseline_proves("r", "Same", "f").
      open_finding("r", "Other", "blocking"). baseline_finding("r", "Other", "blocking", "open").
      concerns_case("r", "Other", "A", "x", "", "", "", "", ""). report_proves("r", "Other", "g"). baseline_proves("r", "Other", "f").
      open_finding("r", "Long", "blocking"). baseline_finding("r", "Long", "blocking", "open").
      concerns_case("r", "Long", "A", "x", "", "", "", "", ""). report_omits("r", "Long").
      open_finding("r", "Plain", "blocking"). baseline_finding("r", "Plain", "blocking", "open").
      report_omits("r", "Plain").
    exactly:
      gate_new_blocker:
        - gate_new_blocker("r", "Other", "may-concern-more")
        - gate_new_blocker("r", "Long", "may-concern-more")

  - name: a failing verdict with no finding is new if a finding accounted for it before
    given: |
      verdict("INSUFFICIENT_EVIDENCE"). baseline_verdict("INSUFFICIENT_EVIDENCE"). baseline_finding("r", "O", "blocking", "open").
    exactly:
      gate_new_gap: ['gate_new_gap("bare-verdict")']
      gate_passes: []

  - name: it is not new if the baseline had it so
    given: |
      verdict("INSUFFICIENT_EVIDENCE"). baseline_verdict("INSUFFICIENT_EVIDENCE").
    exactly:
      gate_passes: ['gate_passes("INSUFFICIENT_EVIDENCE")']

  - name: an old finding passes while obligations remain
    given: |
      verdict("INSUFFICIENT_EVIDENCE"). gate_rule("r"). open_finding("r", "O", "blocking"). baseline_finding("r", "O", "blocking", "open").
      baseline_obligation("O", "failed"). obligation_status("O", "failed").
    exactly:
      gate_passes: ['gate_passes("INSUFFICIENT_EVIDENCE")']

  - name: an old finding does not hide that every obligation is gone
    given: |
      verdict("INSUFFICIENT_EVIDENCE"). gate_rule("r"). open_finding("r", "O", "blocking"). baseline_finding("r", "O", "blocking", "open").
      baseline_obligation("O", "failed").
    exactly:
      gate_new_gap: ['gate_new_gap("no-obligations")']

  - name: a verdict that the pack accepts leaves no gap
    given: |
      gate_accepts("INSUFFICIENT_EVIDENCE").
    exactly:
      gate_passes: ['gate_passes("INSUFFICIENT_EVIDENCE")']

  - name: an obligation or a demand that is gone is new, whatever the verdict
    given: |
      gate_accepts("INSUFFICIENT_EVIDENCE"). obligation_status("Kept", "supported").
      baseline_obligation("Kept", "failed"). baseline_obligation("Gone", "failed"). baseline_demands("Gone", "the test A").
      baseline_demands("Kept", "the test A"). baseline_demands("Kept", "the test B"). report_demands("Kept", "the test B").
    exactly:
      gate_removed_obligation: ['gate_removed_obligation("Gone")']
      gate_removed_demand: ['gate_removed_demand("Kept", "the test A")']
      gate_new_gap: ['gate_new_gap("removed-obligation")', 'gate_new_gap("removed-demand")']

  - name: a case that states nothing that the baseline lists is covered by its finding
    given: |
      baseline_finding("r", "O", "blocking", "open").
    exactly:
      baseline_covers:
        [
          'baseline_covers("r", "O", "(not stated)", "(not stated)", "(not stated)", "(not stated)", "(not stated)", "(not stated)", "(not stated)")',
        ]

  - name: a case covers one that leaves out any one field
    given: |
      baseline_case("r", "O", "t", "b", "v", "e", "a", "j", "s").
    expect:
      - baseline_covers("r", "O", "(not stated)", "b", "v", "e", "a", "j", "s")
      - baseline_covers("r", "O", "t", "(not stated)", "v", "e", "a", "j", "s")
      - baseline_covers("r", "O", "t", "b", "(not stated)", "e", "a", "j", "s")
      - baseline_covers("r", "O", "t", "b", "v", "(not stated)", "a", "j", "s")
      - baseline_covers("r", "O", "t", "b", "v", "e", "(not stated)", "j", "s")
      - baseline_covers("r", "O", "t", "b", "v", "e", "a", "(not stated)", "s")
      - baseline_covers("r", "O", "t", "b", "v", "e", "a", "j", "(not stated)")
