version: 1
cases:
  - name: a changed file blocks, an absent one is missing, and an unlisted one is pointed out
    given: |
      digest_list("L").
      retained_digest("Same", "same", "1"). file_digest("same", "1"). run_file("Same", "same").
      retained_digest("Changed", "changed", "1"). file_digest("changed", "2").
      retained_digest("Gone", "gone", "1"). run_file("New", "new").
    exactly:
      changed_file: ['changed_file("Changed", "changed")']
      absent_file: ['absent_file("Gone", "gone")']
      unlisted_file: ['unlisted_file("New", "new")']
      refuted_by: []
    findings: ['digest-mismatch:Changed', 'missing-retained-file:Gone', 'unanchored-file:New']
  - name: an absent extra file of a single run only warns
    given: |
      retained_digest("Extra", "extra", "1"). extra_file("extra"). retained_digest("Gone", "gone", "1").
      retained_digest("There", "there", "1"). extra_file("there"). file_digest("there", "1").
    exactly:
      absent_file: ['absent_file("Gone", "gone")']
      absent_extra: ['absent_extra("Extra", "extra")']
    expect: ['reported("missing-retained-file", "Extra", "warning")']
  - name: with no list, no file is unlisted
    given: run_file("R", "f").
    exactly: { unlisted_file: [] }
  - name: a folder that is there at the base never changes, and a new one may be added
    given: |
      base_file("Old", "same", "1"). working_file("Old", "same", "1").
      base_file("Old", "edited", "1"). working_file("Old", "edited", "2").
      base_file("Old", "gone", "1"). working_file("Old", "late", "1"). working_file("New", "new", "1").
    exactly:
      rewritten_file:
        - rewritten_file("Old", "edited", "edited")
        - rewritten_file("Old", "gone", "deleted or renamed")
        - rewritten_file("Old", "late", "added to a finished folder")
      refuted_by: []
    findings: ['rewritten-history:gone']
  - name: an entry of the list is never changed or removed, nor is its historical flag
    given: |
      base_digest("P", "same", "1"). retained_digest("P", "same", "1"). retained_digest("P", "new", "1").
      base_digest("P", "changed", "1"). retained_digest("P", "changed", "2"). base_digest("P", "gone", "1").
      base_package("P", "historical"). retained_package("P", "historical").
      base_package("Q", "historical"). retained_package("Q", "not historical").
    exactly:
      rewritten_entry: ['rewritten_entry("P", "changed")', 'rewritten_entry("P", "gone")']
      rewritten_package: ['rewritten_package("Q", "historical")']
      refuted_by: []
    findings: ['rewritten-digests:P', 'rewritten-digests:Q']
  - name: a run is altered only by a change to a file that its status is derived from
    given: |
      raw_file("Changed", "a"). changed_file("P", "a"). raw_file("Edited", "b"). rewritten_file("F", "b", "edited").
      raw_file("Relisted", "c"). base_digest("P", "c", "1"). file_digest("c", "2").
      raw_file("Sound", "d"). base_digest("P", "d", "1"). file_digest("d", "1").
      changed_file("Sound", "result"). rewritten_file("Sound", "result", "edited").
    exactly:
      altered: ['altered("Changed")', 'altered("Edited")', 'altered("Relisted")']
  - name: an altered run shows nothing, either way
    given: |
      run("R", "COMPLETE"). assertion("R", "A", "symptom", "f", "equals"). assertion_label("R", "A", "R/A").
      operand("R", "A", "number", "1"). observation("R", "f", "number", "2"). assertion_label("S", "A", "S/A").
      raw_file("R", "evidence"). changed_file("R", "evidence").
    exactly:
      raised: ['raised("digest-mismatch", "R", "blocking")']
      obligation_status:
        - obligation_status("R", "INCONCLUSIVE")
        - obligation_status("R/A", "INCONCLUSIVE")
    verdict: INCONCLUSIVE
  - name: a record that rests on an altered run shows nothing
    given: |
      rests_on("X", "A"). altered("A"). rests_on("Y", "B"). source_consulted("X").
    expect: ['cited_run_error("X", "A", "has been altered")']
    expect_not: ['cited_run_error("Y", _, "has been altered")', 'refuted_by(_, _)']
