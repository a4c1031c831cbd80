version: 1
cases:
  - name: a whole result has no fault of shape
    given: |
      worker_result("w"). baseline("w", "r"). states("w", "STATUS", "COMPLETE"). section("w", "STATUS", 1).
      section("w", "BASELINE", 2). section("w", "VERIFIED", 3). section("w", "SUSPECTED_FINDINGS", 4).
      section("w", "UNTESTED_OR_BLOCKED", 5). section("w", "CONFIDENCE", 6).
    exactly:
      section_missing: []
      section_extra: []
      section_repeated: []
      bad_value: []
      no_revision: []

  - name: a section can be missing, extra or repeated
    given: |
      worker_result("w"). section("w", "NOTES", 8). section("w", "STATUS", 9). section("w", "STATUS", 1).
      section("w", "BASELINE", 2). section("w", "SUSPECTED_FINDINGS", 4). section("w", "UNTESTED_OR_BLOCKED", 5).
      section("w", "CONFIDENCE", 6).
    exactly:
      section_missing: ['section_missing("w", "VERIFIED")']
      section_extra: ['section_extra("w", "NOTES", 8)']
      section_repeated: ['section_repeated("w", "STATUS", 9)']
    findings: [missing-section:w, extra-section:w, repeated-section:w]

  - name: a status must be one of its words, and a baseline must name a revision
    given: |
      states("w", "STATUS", "DONE"). section("w", "BASELINE", 2).
    exactly:
      bad_value: ['bad_value("w", "STATUS", "DONE")']
      no_revision: ['no_revision("w")']
    findings: [malformed-section:w]

  - name: a finding needs its fields, in the words of the contract
    given: |
      suspect("F", "w"). field("F", "severity", "major"). field("F", "confidence", "low"). field("F", "id", "x").
      field("F", "surface", "x"). field("F", "expected", "x"). field("F", "actual", "x").
    exactly:
      field_missing: ['field_missing("F", "evidence")']
      bad_word: ['bad_word("F", "severity", "major")']
    findings: [malformed-entry:F]

  - name: a check needs exactly one call
    given: |
      check("none", "w"). check("one", "w"). call("one", "PASS"). check("two", "w"). call("two", "PASS").
      call("two", "FAIL").
    exactly:
      unclear_call: ['unclear_call("none")', 'unclear_call("two")']

  - name: loose text is noted
    given: |
      loose_text("w", 3).
    findings: [unchecked-text:w]

  - name: a repeated field is malformed
    given: repeated_field("F", "severity").
    findings: [malformed-entry:F]

  - name: a failure outside any entry blocks
    given: loose_objection("w", 3).
    expect: ['reported("unchecked-text", "w", "blocking")']

  - name: only a suspected finding has a severity
    given: |
      field("C", "severity", "high"). field("D", "kind", "cli"). suspect("F", "w"). field("F", "severity", "high").
    exactly:
      misplaced: ['misplaced("C")']
    findings: [malformed-entry:C]
