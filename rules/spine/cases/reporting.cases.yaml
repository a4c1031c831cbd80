version: 1
cases:
  - name: a finding is reported with its highest severity
    given: |
      raised("rule", "A", "blocking"). raised("rule", "A", "warning"). raised("rule", "A", "note").
      raised("rule", "B", "warning"). raised("rule", "B", "note"). raised("rule", "C", "note").
    exactly:
      reported:
        ['reported("rule", "A", "blocking")', 'reported("rule", "B", "warning")', 'reported("rule", "C", "note")']

  - name: a waiver holds only for a reported finding that can be waived
    given: |
      waivable("soft"). raised("soft", "A", "blocking"). raised("soft", "B", "blocking").
      raised("hard", "A", "blocking").
      waiver_in_force("soft", "A", "Lead", "2026-01-01", "why").
      waiver_in_force("hard", "A", "Lead", "2026-01-01", "why").
      waiver_in_force("soft", "Gone", "Lead", "2026-01-01", "why").
    exactly:
      waived: ['waived("soft", "A", "Lead", "2026-01-01", "why")']
      open_finding: ['open_finding("soft", "B", "blocking")', 'open_finding("hard", "A", "blocking")']

  - name: only an open blocking finding of a refuting rule refutes
    given: |
      refuting("hard"). raised("hard", "A", "blocking"). raised("hard", "B", "warning").
      raised("soft", "A", "blocking").
    exactly:
      refuted_by: ['refuted_by("hard", "A")']

  - name: an override replaces the highest severity of a finding, if it differs
    given: |
      waivable("up"). override("up", "blocking"). raised("up", "A", "blocking"). raised("up", "B", "warning").
      raised("up", "B", "note"). raised("up", "C", "note").
      waivable("mid"). override("mid", "warning"). raised("mid", "A", "blocking"). raised("mid", "A", "warning").
      raised("mid", "B", "warning").
      waivable("down"). override("down", "note"). raised("down", "A", "warning"). raised("down", "B", "note").
    exactly:
      overridden:
        [
          'overridden("up", "B", "warning", "blocking")',
          'overridden("up", "C", "note", "blocking")',
          'overridden("mid", "A", "blocking", "warning")',
          'overridden("down", "A", "warning", "note")',
        ]
      reported:
        [
          'reported("up", "A", "blocking")',
          'reported("up", "B", "blocking")',
          'reported("up", "C", "blocking")',
          'reported("mid", "A", "warning")',
          'reported("mid", "B", "warning")',
          'reported("down", "A", "note")',
          'reported("down", "B", "note")',
        ]

  - name: a rule can be turned off only if its findings can be waived
    given: |
      waivable("soft"). override("soft", "off"). raised("soft", "A", "blocking"). raised("soft", "A", "warning").
      override("hard", "off"). raised("hard", "A", "blocking").
    exactly:
      rule_setting: ['rule_setting("soft", "off")']
      overridden: ['overridden("soft", "A", "blocking", "off")']
      reported: ['reported("hard", "A", "blocking")']

  - name: an open finding is told why its last waiver does not hold
    given: |
      as_of("2026-01-05"). waivable("soft"). raised("soft", "A", "blocking"). raised("soft", "B", "blocking").
      raised("soft", "C", "blocking"). raised("hard", "A", "blocking").
      waiver_given("soft", "A", "Earlier", "2026-01-03"). waiver_given("soft", "A", "Lead", "2026-01-04").
      waiver_given("soft", "B", "Lead", "2026-01-05").
      waiver_given("soft", "C", "Lead", "2026-01-04"). waiver_in_force("soft", "C", "Other", "2026-01-09", "why").
      waiver_given("hard", "A", "Lead", "2026-01-04"). waiver_given("soft", "Gone", "Lead", "2026-01-04").
    exactly:
      lapsed_waiver: ['lapsed_waiver("soft", "A", "Lead", "2026-01-04", "2026-01-05")']
      barred_waiver: ['barred_waiver("hard", "A", "Lead", "2026-01-04")']
      undated_waiver: []
      unmatched_waiver: ['unmatched_waiver("soft", "Gone", "Lead")']

  - name: with no time of assessment a waiver is undated, and has not lapsed
    given: |
      waivable("soft"). raised("soft", "A", "blocking"). raised("hard", "A", "blocking").
      waiver_given("soft", "A", "Lead", "2026-01-04"). waiver_given("hard", "A", "Lead", "2026-01-04").
    exactly:
      undated_waiver: ['undated_waiver("soft", "A", "Lead", "2026-01-04")']
      lapsed_waiver: []

survivors:
  - rule: 'reporting:overridden#1'
    without: '!outranked(Rule, Subject, "blocking")'
    because: Nothing outranks blocking. One template writes this rule for all three severities, and the other two need the premise.
