version: 1
cases:
  - name: a run falls short where a property differs or is not recorded, or it has no environment
    given: |
      definition("D"). required_property("D", "db", "real"). obligation_environment("O", "D").
      definition("Unused").
      run("Good", "2026-01-01"). run_environment("Good", "Real"). environment_property("Real", "db", "real").
      run("Bad", "2026-01-01"). run_environment("Bad", "Mock"). environment_property("Mock", "db", "mock").
      run("Vague", "2026-01-01"). run_environment("Vague", "Blank"). run("Nowhere", "2026-01-01").
    exactly:
      property_differs: ['property_differs("Bad", "Mock", "D", "db", "real", "mock")']
      property_unrecorded: ['property_unrecorded("Vague", "Blank", "D", "db", "real")']
      falls_short:
        [
          'falls_short("Bad", "D")',
          'falls_short("Vague", "D")',
          'falls_short("Nowhere", "D")',
          'falls_short("Nowhere", "Unused")',
        ]
      wrong_environment:
        ['wrong_environment("Bad", "O")', 'wrong_environment("Vague", "O")', 'wrong_environment("Nowhere", "O")']
      setting:
        ['setting("Good", "Real")', 'setting("Bad", "Mock")', 'setting("Vague", "Blank")', 'setting("Nowhere", "")']
