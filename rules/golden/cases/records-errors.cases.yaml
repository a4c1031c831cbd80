version: 1
cases:
  - name: the runs of a record are looked at only once a second operator made the replay
    given: |
      second_operator("X"). record_run("X", "original", "A"). record_run("X", "replay", "Gone"). run("A", "COMPLETE").
      record_run("Y", "original", "A"). record_run("Y", "replay", "Gone"). record_operator("Y", "replay", "agent").
      run("Other", "COMPLETE").
    exactly:
      rests_on: ['rests_on("X", "A")']
      run_pair: ['run_pair("X", "A", "Gone")']
      faulty_record: ['faulty_record("X")']
    expect: ['cited_run_error("X", "Gone", "is not in the evidence folder")']
    expect_not: ['cited_run_error("X", "A", "is not in the evidence folder")']
    findings: ['reproduction-record-error:X']
  - name: a run that has everything raises no error
    given: |
      rests_on("X", "A"). reproduction("X", "S"). record_run("X", "original", "A").
      record_status("X", "original", "SUPPORTED"). record_status("X", "replay", "CONTRADICTED").
      run("A", "COMPLETE"). hypothesis_status("A", "SUPPORTED"). assertion_outcome("A", "back", "recovery", "SUPPORTED").
      provenance_scenario("A", "S"). cleanup_verified("A").
      part_digest("A", "evidence.json", "1"). provenance_digest("A", "evidence.json", "1").
      run_place("A", "resource_group", "g"). run_place("A", "app_name", "a").
      rests_on("Y", "B"). stored_result("B").
    expect: ['cited_run_error("X", "A", "has no result.json")']
    expect_not:
      - cited_run_error("Y", "B", "has no result.json")
      - cited_run_error("X", _, "is not COMPLETE")
      - cited_run_error("X", _, "is historical")
      - cited_run_error("X", _, "has a rejected result.json")
      - cited_run_error("X", _, "does not have the status that the record gives")
      - cited_run_error("X", _, "has no recovery assertion")
      - cited_run_error("X", _, "has a recovery assertion that is not SUPPORTED")
      - cited_run_error("X", _, "has no provenance.json that names the scenario")
      - cited_run_error("X", _, "has no verified cleanup")
      - cited_run_error("X", _, "has no evidence.json")
      - cited_run_error("X", _, "has a file whose digest its provenance.json does not give")
      - cited_run_error("X", _, "gives no environment.resource_group")
      - cited_run_error("X", _, "gives no environment.app_name")
  - name: each thing that a run lacks is an error
    given: |
      rests_on("X", "A"). reproduction("X", "S"). record_run("X", "original", "A"). record_run("X", "replay", "Gone").
      record_operator("X", "replay", "agent").
      record_status("X", "original", "SUPPORTED"). record_status("X", "replay", "SUPPORTED").
      run("A", "PARTIAL"). retained_package("A", "historical"). generated_verdict_rejected("A").
      provenance_scenario("A", "Other"). part_digest("A", "result.json", "1"). provenance_digest("A", "result.json", "2").
      rests_on("Y", "B"). assertion_outcome("B", "back", "recovery", "INCONCLUSIVE").
    expect:
      - cited_run_error("X", "A", "is not COMPLETE")
      - cited_run_error("X", "A", "is historical")
      - cited_run_error("X", "A", "has a rejected result.json")
      - cited_run_error("X", "A", "does not have the status that the record gives")
      - cited_run_error("X", "A", "has no recovery assertion")
      - cited_run_error("Y", "B", "has a recovery assertion that is not SUPPORTED")
      - cited_run_error("X", "A", "has no provenance.json that names the scenario")
      - cited_run_error("X", "A", "has no verified cleanup")
      - cited_run_error("X", "A", "has no evidence.json")
      - cited_run_error("X", "A", "has a file whose digest its provenance.json does not give")
      - cited_run_error("X", "A", "gives no environment.resource_group")
      - cited_run_error("X", "A", "gives no environment.app_name")
    expect_not: ['cited_run_error("X", "Gone", _)']
  - name: the two runs must differ in evidence and in place
    given: |
      run_pair("Twins", "A", "B"). run_pair("Apart", "A", "C").
      part_digest("A", "evidence.json", "1"). run_place("A", "resource_group", "g"). run_place("A", "app_name", "a").
      part_digest("B", "evidence.json", "1"). run_place("B", "resource_group", "g"). run_place("B", "app_name", "a").
      part_digest("C", "evidence.json", "2"). run_place("C", "resource_group", "h"). run_place("C", "app_name", "b").
    exactly:
      record_error:
        - record_error("Twins", "compares two runs with the same evidence")
        - record_error("Twins", "compares two runs with one environment.resource_group")
        - record_error("Twins", "compares two runs with one environment.app_name")
      faulty_record: ['faulty_record("Twins")']
  - name: a human reviewer needs the full hash, and no record lies in the future
    given: |
      operator_kind("Short", "replay", "human"). record_commit("Short", "abc", 39).
      operator_kind("Full", "replay", "human"). record_commit("Full", "abc", 40). record_commit("Agent", "abc", 7).
      records_as_of("2026-03-04T00:00:00Z").
      attempted_at("Now", "2026-03-04T00:00:00Z"). attempted_at("Later", "2026-03-05T00:00:00Z").
    exactly:
      record_error:
        - record_error("Short", "has a human reviewer but not the full hash of the commit")
        - record_error("Later", "is dated in the future")
