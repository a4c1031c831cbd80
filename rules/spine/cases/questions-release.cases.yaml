version: 1
cases:
  - name: a reconciliation across environments speaks against
    given: |
      obligation_test("O", "T"). current("O", "T", "", "", "pass", "R"). settled_across("T", "", "", "windows", "linux").
    exactly:
      release_argument: ['release_argument("against", "T", "is reconciled across environments", "")']

  - name: a project that lists no test has that against it
    given: ''
    exactly:
      release_argument: ['release_argument("against", "the project", "has no obligation that lists a test", "")']

  - name: every finding above a note speaks against, even when it is waived or overridden
    given: |
      obligation_test("O", "T"). current("O", "T", "", "", "pass", "R"). refuting("grave"). waivable("gap").
      raised("grave", "A", "blocking"). raised("gap", "B", "blocking"). raised("gap", "C", "warning").
      raised("gap", "D", "blocking"). waiver_in_force("gap", "D", "Lead", "2026-01-01", "why").
      raised("gap", "Note", "note"). raised("gap", "WaivedNote", "note").
      waiver_in_force("gap", "WaivedNote", "Lead", "2026-01-01", "why").
      overridden("muted", "E", "blocking", "off"). overridden("muted", "MutedNote", "note", "off").
    exactly:
      release_argument:
        - release_argument("against", "A", "has the refuting finding", "grave")
        - release_argument("against", "B", "has the blocking finding", "gap")
        - release_argument("against", "C", "has the warning", "gap")
        - release_argument("against", "D", "has the waived finding", "gap")
        - release_argument("against", "E", "has the overridden finding", "muted")

  - name: an open defect speaks against at any severity, and a supported obligation speaks for
    given: |
      obligation("O"). obligation_test("O", "T"). current("O", "T", "", "", "pass", "R").
      defect("Unrated", "open"). defect("Minor", "open"). defect_severity("Minor", "low").
      defect("Declined", "not-fixed"). defect("Past", "fixed"). defect_severity("Past", "low").
    exactly:
      release_argument:
        - release_argument("against", "Unrated", "is an open defect", "")
        - release_argument("against", "Minor", "is an open defect of severity", "low")
        - release_argument("for", "O", "is supported", "")

  - name: a closure speaks for only if it is verified under every obligation and no pass behind it is contested
    given: |
      obligation_test("O", "T"). current("O", "T", "", "", "pass", "R").
      verification("Sound", "V", "T", "", "", "R").
      verification("Shaky", "V", "U", "", "", "R"). rests_on_contradiction("Shaky", "U").
      verification("Half", "V", "T", "", "", "R"). unverified("Half").
    exactly:
      release_argument:
        - release_argument("for", "Sound", "is fixed, and verified by", "T")
        - release_argument("against", "Shaky", "is closed on a contested pass of", "U")
        - release_argument("against", "Half", "has the blocking finding", "unverified-defect")
        - release_argument("against", "U", "has the blocking finding", "contradiction")
