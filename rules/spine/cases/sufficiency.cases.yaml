version: 1
given: |
  obligation_test("O", "T"). current("O", "T", "chromium", "", "pass", "R").
cases:
  - name: an artifact counts only on a standing pass that no retry replaced
    given: |
      obligation_artifact("O", "trace"). obligation_artifact("O", "video"). obligation_artifact("O", "log").
      artifact("R", "T", "pass", "chromium", "", 1, "trace").
      artifact("R", "T", "pass", "chromium", "", 0, "video"). dropped("R", "T", "chromium", "", "pass", 0).
      artifact("Old", "T", "pass", "chromium", "", 0, "log").
    exactly:
      artifact_shown: ['artifact_shown("O", "trace", "T")']
      missing_artifact: ['missing_artifact("O", "video")', 'missing_artifact("O", "log")']
      bare_pass: ['bare_pass("O", "video", "T", "R")', 'bare_pass("O", "log", "T", "R")']
    findings: ['insufficient-evidence:O']

  - name: a required browser needs a group, and a result on a merge commit is named
    given: |
      obligation_browser("O", "chromium"). obligation_browser("O", "webkit").
      ran_on_merge("Merge", "m", "h"). result("Merge", "T", "pass", "webkit").
      result("Merge", "T", "pass", "chromium"). ran_on_merge("Other", "m", "h").
      result("Other", "T", "pass", "chromium").
      ran_on_merge("Foreign", "m", "h"). result("Foreign", "Unlisted", "pass", "webkit").
    exactly:
      missing_browser: ['missing_browser("O", "webkit")']
      other_browser: ['other_browser("O", "webkit", "T", "chromium")']
      browser_on_merge: ['browser_on_merge("O", "webkit", "Merge", "m", "h")']

  - name: browsers and artifacts are asked for beside a missing test, but not while no test has a result
    given: |
      obligation_test("O", "Unrun"). obligation_browser("O", "webkit"). obligation_artifact("O", "trace").
      obligation_test("Idle", "Unrun"). obligation_browser("Idle", "webkit"). obligation_artifact("Idle", "trace").
      obligation("Empty"). obligation_browser("Empty", "webkit").
    exactly:
      missing_browser: ['missing_browser("O", "webkit")', 'missing_browser("Empty", "webkit")']
      missing_artifact: ['missing_artifact("O", "trace")']

survivors:
  - rule: 'sufficiency:bare_pass#1'
    without: '!artifact_shown(Obligation, Artifact, Test)'
    because: It follows from missing_artifact. The proof needs it to name the test on which the artifact was looked for.
