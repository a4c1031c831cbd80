version: 1
given: |
  on_candidate("L"). run_environment("L", "l"). environment_property("l", "os", "linux").
  on_candidate("W"). run_environment("W", "w"). environment_property("w", "os", "windows").
  environment_property("l", "arch", "x64"). result("L", "SEC-1", "pass"). result("L", "T", "pass").
cases:
  - name: passes on two systems are enough
    given: result("W", "SEC-1", "pass").
    no_findings: [two-systems]
    exactly: { outcome_on: ['outcome_on("SEC-1", "pass", "linux")', 'outcome_on("SEC-1", "pass", "windows")'] }
  - name: two environments of one system are one, and a skip or another commit is none
    given: |
      on_candidate("A"). run_environment("A", "a"). environment_property("a", "os", "linux"). result("A", "SEC-1", "pass").
      result("W", "SEC-1", "skip"). run_environment("Old", "w"). result("Old", "SEC-1", "pass").
    exactly: { too_few_systems: ['too_few_systems("SEC-1", 1, 2, "os")'] }
  - name: Linux and linux are one system
    given: |
      on_candidate("A"). run_environment("A", "a"). environment_property("a", "os", "Linux"). result("A", "SEC-1", "pass").
    exactly: { too_few_systems: ['too_few_systems("SEC-1", 1, 2, "os")'] }
  - name: a system on which it also fails does not count
    given: |
      result("W", "SEC-1", "pass"). result("W", "SEC-1", "fail", attempt: 1).
    findings: ['two-systems:SEC-1']
  - name: a test that is listed, or only skipped, has none
    given: obligation_test("O", "SEC-2"). result("L", "SEC-3", "skip").
    findings: ['two-systems:SEC-2', 'two-systems:SEC-3']
  - name: the tag may be in a title or a suite
    given: title("tests", "T", "SEC-4 escapes"). result("L", "U", "pass"). test_title("U", "SEC-5", "escapes").
    findings: ['two-systems:T', 'two-systems:U']
  - name: no security test is no pass, and one of earlier commits is none
    without: ['result(_, "SEC-1")']
    given: result("Old", "SEC-1", "pass"). title("tests", "SEC-1", "SEC-1"). test_title("SEC-1", "", "SEC-1").
    findings: ['two-systems:SEC-']
    exactly: { tagged: [] }
