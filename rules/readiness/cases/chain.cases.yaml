version: 1
cases:
  - name: a test reaches a risk through a scenario, unless it does not apply
    given: |
      scenario_risk("S", "R"). scenario_risk("Bare", "R"). test_scenario("T", "S").
      test_scenario("Off", "Bare"). test("Off", "not_applicable"). concerns("x", "y", "T").
    exactly:
      tests_risk: ['tests_risk("R", "T")']
      lacks_test: ['lacks_test("Bare", "R")']
      lacks_result: []
    expect: ['bears_on("x", "y", "R")']
    findings: ['scenario-without-test:Bare']

  - name: a pass counts only when its execution passed with exit code 0
    given: |
      execution("Clean", "passed"). exit_code("Clean", 0). execution("One", "passed"). exit_code("One", 1).
      execution("Red", "failed"). exit_code("Red", 0). execution("Loose", "failed").
      test("Good", "passed"). test_execution("Good", "Clean"). test("A", "passed"). test_execution("A", "One").
      test("B", "failed"). test_execution("B", "Red"). test("C", "failed"). test_execution("C", "Clean").
      test("D", "designed").
    exactly:
      good: ['good("Good")']
      at_odds: ['at_odds("A", "passed", "One", "passed")', 'at_odds("C", "failed", "Clean", "passed")']
      lacks_result: ['lacks_result("D", "designed")']
      stray_execution: ['stray_execution("Loose", "failed")']
    findings: ['execution-disagrees:A', 'test-without-result:D', 'execution-without-test:Loose']

  - name: a risk needs a scenario unless a person accepted it
    given: |
      risk("Bare", "low", "planned"). risk("Accepted", "low", "accepted_by_human").
      risk("R", "low", "planned"). scenario_risk("S", "R").
    exactly: { lacks_scenario: ['lacks_scenario("Bare")'] }
    findings: ['risk-without-scenario:Bare']
    expect: ['bears_on("risk-without-scenario", "Bare", "Bare")']
    expect_not: ['bears_on(_, "S", "S")']
