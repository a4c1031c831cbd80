version: 1
cases:
  - name: the assessment is dated by the latest run
    given: |
      release_time("2026-01-02"). run("R", "2026-01-01"). run("Later", "2026-01-03").
    exactly:
      assessed_at: ['assessed_at("2026-01-03")']

  - name: the assessment is dated by the release if that is later
    given: |
      release_time("2026-01-04"). run("R", "2026-01-01").
    exactly:
      assessed_at: ['assessed_at("2026-01-04")']

  - name: a time that is asked for comes first
    given: |
      as_of("2026-01-02"). release_time("2026-01-04").
    exactly:
      assessed_at: ['assessed_at("2026-01-02")']

  - name: a waiver is in force up to and including its last moment
    given: |
      as_of("2026-01-05"). waiver("Past", "rule", "A", "2026-01-04", "Lead", "why").
      waiver("Today", "rule", "B", "2026-01-05", "Lead", "why").
      waiver("Future", "rule", "C", "2026-01-06", "Lead", "why").
    exactly:
      waiver_in_force:
        [
          'waiver_in_force("rule", "B", "Lead", "2026-01-05", "why")',
          'waiver_in_force("rule", "C", "Lead", "2026-01-06", "why")',
        ]

  - name: a waiver that lists tests lapses when its finding concerns another
    given: |
      as_of("2026-01-05"). concerns("rule", "A", "T"). concerns("rule", "A", "U"). concerns("rule", "B", "T").
      concerns("rule", "C", "T").
      waiver("Narrow", "rule", "A", "2026-01-06", "Lead", "why"). waiver_test("Narrow", "T").
      waiver("Exact", "rule", "B", "2026-01-06", "Lead", "why"). waiver_test("Exact", "T").
      waiver("Broad", "rule", "C", "2026-01-06", "Lead", "why").
    exactly:
      outgrown: ['outgrown("Narrow", "U")']
      waiver_in_force:
        [
          'waiver_in_force("rule", "B", "Lead", "2026-01-06", "why")',
          'waiver_in_force("rule", "C", "Lead", "2026-01-06", "why")',
        ]

  - name: an open finding names the tests that its waiver leaves out, if it can be waived at all
    given: |
      waivable("soft"). idle_waiver("soft", "A", "Lead", "2026-01-06"). idle_waiver("hard", "A", "Lead", "2026-01-06").
      waiver("Narrow", "soft", "A", "2026-01-06", "Lead", "why"). outgrown("Narrow", "U").
      waiver("Barred", "hard", "A", "2026-01-06", "Lead", "why"). outgrown("Barred", "V").
      waiver("Replaced", "soft", "B", "2026-01-06", "Lead", "why"). outgrown("Replaced", "W").
    exactly:
      outgrown_waiver: ['outgrown_waiver("soft", "A", "Lead", "2026-01-06", "U")']
