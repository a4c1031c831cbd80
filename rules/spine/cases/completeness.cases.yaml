version: 1
given: |
  on_candidate("R"). run("R", "2026-01-05"). run_environment("R", "E"). run_incomplete("R", "interrupted").
cases:
  - name: an unfinished run on the candidate owes what it had and what was expected of it
    given: |
      result("R", "T", "pass"). expected_case("R", "U"). run_incomplete("Old", "interrupted").
      result("Old", "T", "pass"). expected_case("Old", "U"). cut_short("Cut", "B", 1, "", "cancelled").
    expect: ['reported("incomplete-run", "R", "blocking")']
    exactly:
      unfinished: ['unfinished("R", "interrupted")', 'unfinished("Cut", "its build did not run to its end")']
      owed: ['owed("R", "T", "", "")', 'owed("R", "U", "", "")']
      never_rerun: ['never_rerun("R")', 'never_rerun("Cut")']

  - name: only a later complete run on the candidate and the same environment is a rerun
    given: |
      on_candidate("Good"). run("Good", "2026-01-07"). run_environment("Good", "E"). on_candidate("Same").
      run("Same", "2026-01-05"). run_environment("Same", "E").
      on_candidate("Earlier"). run("Earlier", "2026-01-04"). run_environment("Earlier", "E").
      run("Old", "2026-01-07"). run_environment("Old", "E").
      on_candidate("Elsewhere"). run("Elsewhere", "2026-01-07"). run_environment("Elsewhere", "F").
      on_candidate("Broken"). run("Broken", "2026-01-08"). run_environment("Broken", "E").
      run_incomplete("Broken", "interrupted").
      on_candidate("Cut"). run("Cut", "2026-01-08"). run_environment("Cut", "E").
      cut_short("Cut", "B", 1, "", "cancelled").
    exactly:
      rerun: ['rerun("R", "Good")']

  - name: a rerun that holds every case makes the run good
    given: |
      result("R", "T", "pass"). rerun("R", "Later"). result("Later", "T", "pass").
    expect: ['reported("incomplete-run", "R", "note")']
    exactly:
      made_good: ['made_good("R", "Later")']
      repeated: ['repeated("R", "T", "", "")']
      still_owed: []
      never_rerun: []

  - name: a rerun that leaves out a case does not
    given: |
      result("R", "T", "pass"). expected_case("R", "U"). rerun("R", "Later"). result("Later", "T", "pass").
    expect: ['reported("incomplete-run", "R", "blocking")']
    exactly:
      still_owed: ['still_owed("R", "U", "", "")']
      made_good: []

  - name: a partial export blocks
    given: |
      partial_source("S", "page 1 of 27").
    expect: ['reported("incomplete-source", "S", "blocking")']

  - name: an export is partial if it lacks the original of a serious duplicate
    given: |
      original_missing("Tracker", "Serious"). defect_severity("Serious", "high").
      original_missing("Other", "Minor"). defect_severity("Minor", "medium").
    exactly:
      hides_serious: ['hides_serious("Tracker", "Serious")']
      partial: ['partial("Tracker", "it lacks the bugs that serious ones duplicate")']
