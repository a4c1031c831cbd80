version: 1
given: |
  on_candidate("R"). run("R", "2026-01-05"). run_environment("R", "E"). run_incomplete("R", "interrupted").
cases:
  - name: an unfinished run on the candidate owes what it had and what was expected of it
    given: |
      result("R", "T", "pass"). expected_case("R", "U"). run_incomplete("Old", "interrupted").
      result("Old", "T", "pass"). expected_case("Old", "U"). cut_short("Cut", "B", 1, "", "cancelled").
      on_candidate("Cut").
    expect: ['reported("incomplete-run", "R", "blocking")']
    exactly:
      unfinished: ['unfinished("R", "interrupted")', 'unfinished("Cut", "its build did not run to its end")']
      owed: ['owed("R", "T", "", "")', 'owed("R", "U", "", "")']
      never_rerun: ['never_rerun("R")', 'never_rerun("Cut")']

  - name: only a later run with an observation on the candidate and the same environment is a rerun
    given: |
      on_candidate("Good"). run("Good", "2026-01-07"). run_environment("Good", "E"). on_candidate("Same").
      run("Same", "2026-01-05"). run_environment("Same", "E").
      on_candidate("Earlier"). run("Earlier", "2026-01-04"). run_environment("Earlier", "E").
      run("Old", "2026-01-07"). run_environment("Old", "E").
      on_candidate("Elsewhere"). run("Elsewhere", "2026-01-07"). run_environment("Elsewhere", "F").
      on_candidate("Broken"). run("Broken", "2026-01-08"). run_environment("Broken", "E").
      run_incomplete("Broken", "interrupted").
      result("Good", "T", "pass"). result("Same", "T", "pass"). result("Earlier", "T", "pass").
      result("Old", "T", "pass"). result("Elsewhere", "T", "pass"). result("Broken", "T", "pass").
      on_candidate("Idle"). run("Idle", "2026-01-07"). run_environment("Idle", "E").
      result("Idle", "T", "skip"). beside("Finished", "Good"). run("Finished", "2026-01-01").
    exactly:
      rerun: ['rerun("R", "Good")', 'rerun("R", "Broken")']

  - name: no run is later than one whose time is unknown
    given: |
      rough_time("R", "unknown"). rough_time("Other", "unknown"). beside("R", "Good"). run("Good", "2026-01-07").
      result("Good", "T", "pass").
    exactly:
      undated_run: ['undated_run("R")']
      rerun: []

  - name: only an incomplete run on the candidate is set beside the others
    given: |
      on_candidate("Good"). run_environment("Good", "E"). run_incomplete("Old", "interrupted").
      run_environment("Old", "E"). lost_shard("R", "2/2"). lost_shard("Short", "2/2").
    exactly:
      beside: ['beside("R", "Good")', 'beside("R", "R")']
      has_gap: ['has_gap("R", "interrupted")', 'has_gap("Old", "interrupted")', 'has_gap("Short", "it lacks a shard")']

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

  - name: a skip makes up only for a case that was skipped for the same cause, in a run where nothing failed
    given: |
      rerun("R", "Later"). rerun("R", "Red"). observed("Red", "X", "", "", "fail"). result("Later", "Lost", "skip").
      skip_cause("R", "Lost", "", "", "interrupted"). skip_cause("Later", "Lost", "", "", "fixme").
      skip_cause("R", "Off", "", "", "fixme"). skip_cause("Later", "Off", "", "", "fixme").
      skip_cause("R", "Next", "", "", "did not run"). skip_cause("Red", "Next", "", "", "did not run").
    exactly:
      repeated: ['repeated("R", "Off", "", "")', 'repeated("R", "X", "", "")']

  - name: a lost shard is owed until a rerun holds it
    given: |
      lost_shard("R", "2/3"). lost_shard("R", "3/3"). rerun("R", "Later"). run_shard("Later", "2/3").
      lost_shard("Old", "2/3").
    expect: ['reported("incomplete-run", "R", "blocking")']
    exactly:
      shard_owed: ['shard_owed("R", "3/3")']
      made_good: []

  - name: a shard of a complete run that is run again is not unfinished
    given: |
      lost_shard("R", "1/2"). run_shard("R", "2/2"). result("R", "T", "pass"). result("R", "Off", "skip").
      beside("R", "Whole"). run_shard("Whole", "2/2"). result("Whole", "T", "pass"). result("Whole", "Off", "skip").
      result("Whole", "Elsewhere", "pass"). result("Apart", "U", "pass"). result("Apart", "T", "skip").
      run("Whole", "2026-01-04"). lost_shard("Apart", "1/2"). beside("Unsharded", "Whole").
      result("Unsharded", "U", "pass"). result("Unsharded", "T", "skip").
    exactly:
      differs: []
      unfinished: []

  - name: it is if it holds other cases, skips one, shows nothing, is cut otherwise, came first or lacks no shard
    given: |
      run_shard("Whole", "2/2"). result("Whole", "T", "pass"). result("Whole", "U", "pass").
      beside("Other", "Whole"). lost_shard("Other", "1/2"). run_shard("Other", "2/2"). result("Other", "V", "pass").
      beside("Skips", "Whole"). lost_shard("Skips", "1/2"). run_shard("Skips", "2/2"). result("Skips", "T", "pass").
      result("Skips", "U", "skip"). beside("Empty", "Whole"). lost_shard("Empty", "1/2"). run_shard("Empty", "2/2").
      beside("Thirds", "Whole"). lost_shard("Thirds", "1/3"). run_shard("Thirds", "2/3"). result("Thirds", "T", "pass").
      beside("R", "Whole"). run_shard("R", "2/2"). result("R", "T", "pass").
      lost_shard("Alone", "1/2"). run_shard("Alone", "2/2"). result("Alone", "T", "pass").
      run("Whole", "2026-01-04"). run("Other", "2026-01-05"). run("Skips", "2026-01-05"). run("Empty", "2026-01-05").
      run("Thirds", "2026-01-05"). run("Alone", "2026-01-05"). beside("Alone", "Alone"). beside("First", "Whole").
      lost_shard("First", "1/2"). run_shard("First", "2/2"). result("First", "T", "pass"). run("First", "2026-01-03").
    exactly:
      repeats_shard: []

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

  - name: a capture is repeated by its own command alone, run to its end, even if that has no tests
    given: |
      captured("R", "lint", "skip").
      beside("R", "Again"). run("Again", "2026-01-07"). captured("Again", "lint", "pass").
      beside("R", "Killed"). run("Killed", "2026-01-07"). captured("Killed", "lint", "skip").
      beside("R", "Tests"). run("Tests", "2026-01-07"). captured("Tests", "test", "pass"). result("Tests", "T", "pass").
      run("Aside", "2026-01-07"). captured("Aside", "lint", "pass"). later_run("Report", "Again").
    exactly:
      rerun: ['rerun("R", "Again")']

  - name: unchanged evidence is incomplete unless a run on its own commit or the candidate makes up for it
    given: |
      speaks_for_candidate("Old"). run_incomplete("Old", "killed"). ran_on("Old", "b"). run_environment("Old", "F").
      ran_on("Again", "b"). run_environment("Again", "F"). ran_on("Mac", "b"). run_environment("Mac", "G").
      ran_on("Older", "a"). run_environment("Older", "F"). run_incomplete("Older", "killed").
      speaks_for_candidate("Again").
    expect: ['unfinished("Old", "killed")']
    exactly:
      beside: ['beside("R", "R")', 'beside("Old", "Old")', 'beside("Old", "Again")']
