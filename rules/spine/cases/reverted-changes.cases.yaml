version: 1
cases:
  - name: a revert in the range of released work is a warning, unless the work landed again or was never released
    given: |
      candidate("head"). last_release("since", "v1"). in_range("r"). in_range("r2"). in_range("again"). in_range("head").
      in_range("new"). in_range("r3").
      parent("head", "r3", 0). parent("r3", "new", 0). parent("new", "again", 0). parent("again", "r2", 0).
      parent("r2", "r", 0). parent("r", "since", 0). parent("since", "r0", 0). parent("r0", "w2", 0).
      parent("w2", "w", 0). parent("w", "w0", 0).
      stated_revert("r", "w"). stated_revert("r2", "w2"). picks("again", "w2"). stated_revert("r3", "new").
      stated_revert("r0", "w0"). says_fixes("w", "#12"). says_fixes("w2", "#13").
      commit_headline("r", "r", "Undo"). commit_headline("w", "w", "Round"). commit_headline("r3", "r3", "Undo new").
      commit_headline("new", "new", "New").
    exactly:
      range_revert: ['range_revert("r", "w")', 'range_revert("r3", "new")']
      withdraws: ['withdraws("r", "w")']
      unships: ['unships("r", "r", "Round", "v1", "w")']
      takes_back: ['takes_back("r", "r", "Round", "v1", "w")']
      reopens_issue: ['reopens_issue("r", "r", "Round", "v1", "#12")']
    expect:
      - open_finding("reverted-change", "r", "warning")

  - name: work is gone from the candidate and held by the last release, not by another commit
    given: |
      candidate("head"). last_release("since", "v1"). in_range("r"). in_range("again"). in_range("r2"). in_range("head").
      tested("r"). tested("new"). stated_revert("r", "w"). picks("again", "w"). stated_revert("r2", "new").
      parent("head", "r2", 0). parent("r2", "new", 0). parent("new", "again", 0). parent("again", "r", 0).
      parent("r", "since", 0). parent("since", "w", 0).
    exactly:
      range_revert: ['range_revert("r2", "new")']
      withdraws: []

  - name: with no last release, a reverted commit is not followed
    given: stated_revert("r", "w").
    exactly:
      carries: []

  - name: the revert of a security patch or of a defect's fix blocks
    given: |
      unships("r", "r", "Patch", "v1", "w"). names_advisory("w", "CVE-2026-10001"). names_advisory("x", "CVE-2026-10002").
      unships("q", "q", "Mend", "v1", "f"). fix_commit("B-1", "f"). fix_part("B-2", "f"). fix_commit("B-5", "x").
      says_fixes("f", "B-3"). defect("B-3", "fixed"). says_fixes("f", "B-4").
    exactly:
      reopens_advisory: ['reopens_advisory("r", "r", "Patch", "v1", "CVE-2026-10001")']
      reopens_defect:
        - reopens_defect("q", "q", "Mend", "v1", "B-1")
        - reopens_defect("q", "q", "Mend", "v1", "B-2")
        - reopens_defect("q", "q", "Mend", "v1", "B-3")
    expect:
      - open_finding("reverted-change", "r", "blocking")
      - open_finding("reverted-change", "q", "blocking")

  - name: a revert only quotes the advisory of what it takes out, but may name one of its own
    given: |
      stated_revert("r", "w"). names_advisory("w", "CVE-1"). names_advisory("r", "CVE-1"). names_advisory("r", "CVE-2").
      reverts("silent", "w"). names_advisory("silent", "CVE-1"). reverts_subject("other", "Other").
    exactly:
      says_revert: ['says_revert("r")', 'says_revert("other")']
      quotes_advisory: ['quotes_advisory("r", "CVE-1")']
      protects: ['protects("w", "CVE-1")', 'protects("r", "CVE-2")', 'protects("silent", "CVE-1")']

  - name: an undoing that no message tells counts only in code, and to undo a revert is to land work again
    given: |
      unships("hand", "hand", "Round", "v1", "w"). file_patch("w", "a.js", "p", "e", "i"). edit_role("hand", "a.js", "code").
      unships("bump", "bump", "Bump", "v1", "b"). file_patch("b", "go.mod", "p2", "e2", "i2").
      edit_role("bump", "go.mod", "versions"). edit_role("bump", "a.js", "code").
      unships("again", "again", "Revert", "v1", "r"). stated_revert("again", "r"). stated_revert("r", "x").
      file_patch("r", "b.js", "p3", "e3", "i3"). edit_role("again", "b.js", "code").
    exactly:
      takes_back: ['takes_back("hand", "hand", "Round", "v1", "w")']

  - name: to rename the file that a commit added does not revert it, unless the message says so
    given: |
      candidate("head"). in_range("move"). in_range("said"). in_range("other"). file_patch("w", "a.js", "p", "e", "i").
      reverts("move", "w"). undone("head", "w", "move"). renamed("move", "a.js", "b.js"). renamed("apart", "a.js", "b.js").
      stated_revert("said", "w"). undone("head", "w", "said"). renamed("said", "a.js", "b.js").
      reverts("other", "w"). undone("head", "w", "other"). renamed("other", "c.js", "d.js").
    exactly:
      only_moves: ['only_moves("move", "w")']
      range_revert: ['range_revert("said", "w")', 'range_revert("other", "w")']
