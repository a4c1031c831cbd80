version: 1
cases:
  - name: a run whose time is unknown does not date the assessment, so no old waiver holds by it
    given: |
      run("Undated", "1970-01-01T00:00:00Z"). rough_time("Undated", "unknown").
    exactly:
      assessed_at: []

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

  - name: one entry of a waiver must admit every field of a case
    given: |
      as_of("2026-01-05"). waiver("W", "rule", "A", "2026-01-06", "Lead", "why").
      waiver("Broad", "rule", "A", "2026-01-07", "Lead", "why").
      waiver_concern("W", 0, "test", "T").
      waiver_concern("W", 0, "browser", "").
      waiver_concern("W", 0, "variant", "").
      waiver_concern("W", 0, "environment", "").
      waiver_concern("W", 0, "artifact", "").
      waiver_concern("W", 0, "job", "").
      waiver_concern("W", 0, "severity", "").
      concerns_case("rule", "A", "T", "", "", "", "", "", "").
      concerns_case("rule", "A", "T", "(not stated)", "", "", "", "", "").
      concerns_case("rule", "B", "U", "", "", "", "", "", "").
      concerns_case("rule", "A", "x", "", "", "", "", "", "").
      concerns_case("rule", "A", "T", "x", "", "", "", "", "").
      concerns_case("rule", "A", "T", "", "x", "", "", "", "").
      concerns_case("rule", "A", "T", "", "", "x", "", "", "").
      concerns_case("rule", "A", "T", "", "", "", "x", "", "").
      concerns_case("rule", "A", "T", "", "", "", "", "x", "").
      concerns_case("rule", "A", "T", "", "", "", "", "", "x").
    exactly:
      waiver_exceeded:
        - waiver_exceeded("W", "x", "", "", "", "", "", "")
        - waiver_exceeded("W", "T", "x", "", "", "", "", "")
        - waiver_exceeded("W", "T", "", "x", "", "", "", "")
        - waiver_exceeded("W", "T", "", "", "x", "", "", "")
        - waiver_exceeded("W", "T", "", "", "", "x", "", "")
        - waiver_exceeded("W", "T", "", "", "", "", "x", "")
        - waiver_exceeded("W", "T", "", "", "", "", "", "x")
      waiver_covers:
        - waiver_covers("W", "T", "", "", "", "", "", "")
        - waiver_covers("W", "T", "(not stated)", "", "", "", "", "")
      waiver_in_force: ['waiver_in_force("rule", "A", "Lead", "2026-01-07", "why")']

  - name: an open finding names the cases that its waiver leaves out, if it can be waived at all
    given: |
      waivable("soft"). idle_waiver("soft", "A", "Lead", "2026-01-06"). idle_waiver("hard", "A", "Lead", "2026-01-06").
      waiver("Narrow", "soft", "A", "2026-01-06", "Lead", "why"). waiver_exceeded("Narrow", "U", "", "", "", "", "", "").
      waiver("Barred", "hard", "A", "2026-01-06", "Lead", "why"). waiver_exceeded("Barred", "V", "", "", "", "", "", "").
      waiver("Old", "soft", "B", "2026-01-06", "Lead", "why"). waiver_exceeded("Old", "W", "", "", "", "", "", "").
    exactly:
      exceeded_waiver: ['exceeded_waiver("soft", "A", "Lead", "2026-01-06", "U", "", "", "", "", "", "")']

  - name: evidence that names a run concerns its environment, if the run is known
    given: |
      run("R", "2026-01-01"). run_environment("R", "E").
      concerns_indirectly("rule", "A", "T", "", "", "R", "", "", "").
      concerns_indirectly("rule", "B", "T", "", "", "Unknown", "", "", "").
    exactly:
      concerns_case:
        - concerns_case("rule", "A", "T", "", "", "E", "", "", "")
        - concerns_case("rule", "B", "T", "", "", "(not stated)", "", "", "")

  - name: a finding about a defect or a risk concerns each severity up to its own
    given: |
      raised("open-defect", "Open", "blocking"). defect_severity("Open", "critical").
      raised("unverified-defect", "Fixed", "blocking"). defect_severity("Fixed", "low").
      raised("uncovered-risk", "Bare", "warning"). risk_severity("Bare", "medium").
      defect_severity("Quiet", "low"). risk_severity("Covered", "low").
    exactly:
      finding_rated_at_least:
        - finding_rated_at_least("open-defect", "Open", "low")
        - finding_rated_at_least("open-defect", "Open", "medium")
        - finding_rated_at_least("open-defect", "Open", "high")
        - finding_rated_at_least("open-defect", "Open", "critical")
        - finding_rated_at_least("unverified-defect", "Fixed", "low")
        - finding_rated_at_least("uncovered-risk", "Bare", "low")
        - finding_rated_at_least("uncovered-risk", "Bare", "medium")
