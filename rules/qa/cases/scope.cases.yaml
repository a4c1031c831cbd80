version: 1
cases:
  - name: P0 journeys and HIGH surfaces are required
    given: |
      journey("A", "P0"). journey("B", "P1"). changed_surface("C", "HIGH"). changed_surface("D", "LOW").
      about("I", "E").
    exactly:
      required: ['required("A")', 'required("C")']
      minor: ['minor("B")', 'minor("D")']

  - name: with no list, whatever is mentioned is required
    given: |
      about("I", "E").
    exactly:
      required: ['required("E")']
      minor: []

  - name: with no list, an unfinished result blocks
    given: |
      current("w"). current("v"). states("w", "STATUS", "PARTIAL"). states("v", "STATUS", "COMPLETE").
      states("old", "STATUS", "PARTIAL").
    exactly:
      unfinished: ['unfinished("w", "PARTIAL")']
      open_ended: ['open_ended("w")']
    findings: [unfinished-result:w]

  - name: with a list, the journeys decide
    given: |
      current("w"). states("w", "STATUS", "BLOCKED"). journey("A", "P0").
    exactly:
      unfinished: ['unfinished("w", "BLOCKED")']
      open_ended: []
