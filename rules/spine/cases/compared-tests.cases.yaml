version: 1
given: |
  last_release("v", "v1"). candidate("c"). in_range("c"). in_range("m").
  ran_on("Old", "v"). ran_on("Mid", "m"). ran_on("New", "c"). ran_on("Aside", "x").
cases:
  - name: the earlier runs are those of the last release and of the range
    given: |
      setting("Old", "linux"). result("Old", "T", "pass"). result("Old", "Idle", "skip").
    exactly:
      earlier_run: ['earlier_run("Old", "v")', 'earlier_run("Mid", "m")']
      ran_earlier: ['ran_earlier("T", "", "", "linux", "Old", "v")']
      unrun: []
    no_findings: [tests-not-compared]

  - name: with no earlier result, a note says so
    findings: ['tests-not-compared:v1']

  - name: a test is unrun if the candidate has results, and no pass or fail of it
    given: |
      setting("Old", ""). setting("New", ""). result("Old", "Kept", "pass"). result("Old", "Skipped", "pass").
      result("New", "Kept", "pass"). result("New", "Kept", "skip"). result("New", "Skipped", "skip").
      result("New", "Fails", "fail"). observed("Mid", "Unseen", "", "", "pass"). result("New", "Unseen", "skip", "x").
    exactly:
      listed_now:
        - listed_now("Kept", "New")
        - listed_now("Skipped", "New")
        - listed_now("Fails", "New")
        - listed_now("Unseen", "New")
      runs_now: ['runs_now("Kept", "", "", "")', 'runs_now("Fails", "", "", "")']
      skipped_now: ['skipped_now("Skipped", "", "", "", "New")', 'skipped_now("Unseen", "x", "", "", "New")']
      unrun: ['unrun("Skipped")']

  - name: only a run that stands for the candidate shows what it ran or skipped
    given: |
      setting("Old", "linux"). result("Old", "T", "skip").
    exactly: { skipped_now: [], results_now: [] }

  - name: a run that is carried over stands for the candidate, but not for an obligation that refuses it
    given: |
      speaks_for_candidate("Old"). result("Old", "Guide", "pass"). result("Old", "Code", "pass").
      result("Old", "Unlisted", "pass"). sought("Docs", "*", "Guide"). offered("Old", "Docs").
      sought("All", "*", "Code"). sought("All", "*", "Unseen"). result("Mid", "Code", "pass").
    exactly:
      refused_for: ['refused_for("Code", "Old")']
      listed_now: ['listed_now("Guide", "Old")', 'listed_now("Unlisted", "Old")']

  - name: with no last release nothing is compared
    without: ['last_release("v", "v1")']
    given: |
      result("New", "T", "pass"). sought("All", "*", "T").
    exactly: { listed_now: [], refused_for: [] }

  - name: a job is lost if the candidate has no results on its environment
    given: |
      run_environment("Old", "windows"). run_environment("Mid", "linux"). run_environment("New", "linux").
      run_environment("Aside", "mac"). result("New", "T", "pass"). captured("Old", "unit", "pass").
    exactly:
      lost_job: ['lost_job("Old", "windows")']

  - name: on one environment, a job is lost if the candidate has neither its name nor a test of it
    given: |
      setting("New", ""). captured("New", "unit", "pass"). result("New", "T", "pass").
      setting("Old", ""). captured("Old", "e2e", "pass"). result("Old", "Journey", "pass").
      setting("Mid", ""). captured("Mid", "unit", "pass").
      ran_on("Renamed", "v"). setting("Renamed", ""). captured("Renamed", "fast", "pass"). result("Renamed", "T", "pass").
      setting("Aside", ""). captured("Aside", "e2e", "pass").
      ran_on("Win", "v"). setting("Win", "windows"). captured("Win", "unit", "pass").
    exactly:
      repeated_run: ['repeated_run("New")', 'repeated_run("Mid")', 'repeated_run("Renamed")']
      lost_job: ['lost_job("Old", "e2e")']
