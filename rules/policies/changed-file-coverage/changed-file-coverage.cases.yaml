version: 1
given: |
  last_release("c0", "v1"). on_candidate("R"). on_candidate("S"). program_file("a.js"). measured_file("R", "a.js").
  covered_line("R", "a.js", 1). covered_line("R", "a.js", 2). covered_line("R", "a.js", 3).
  missed_line("R", "a.js", 4). missed_line("R", "a.js", 5).
cases:
  - name: three lines of five are too few, whatever another commit ran
    given: covered_line("Earlier", "a.js", 4). missed_line("Earlier", "a.js", 6).
    findings: ['changed-file-coverage:a.js']
    exactly: { thinly_covered: ['thinly_covered("a.js", 3, 5, 80.0)'] }
  - name: the runs of the candidate add up, and exactly 80% is enough
    given: covered_line("S", "a.js", 4).
    no_findings: [changed-file-coverage]
  - name: a file that coverage leaves out is not covered
    given: program_file("b.js"). measured_file("Earlier", "b.js").
    exactly: { never_measured: ['never_measured("b.js")'] }
  - name: tests and excepted files need none
    given: program_file("vendor/lib.js"). program_file("checks.js"). test_file("T", "checks.js").
    exactly: { needs_coverage: ['needs_coverage("a.js")'] }
  - name: no coverage is no pass
    without: ['measured_file(_)', 'program_file(_)']
    findings: ['changed-file-coverage:candidate']
  - name: no last release is no pass
    without: ['last_release(_)', 'program_file(_)']
    findings: ['changed-file-coverage:candidate']
