version: 1
cases:
  - name: a result for another baseline is stale
    given: |
      same_revision("a", "a"). same_revision("b", "b"). candidate("a"). baseline("new", "a"). baseline("old", "b").
    exactly:
      stale: ['stale("old", "b", "a")']
      current: ['current("new")']
      rival_baseline: []
    findings: [stale-result:old]

  - name: with no baseline asked for, results that agree are current
    given: |
      same_revision("a", "a"). same_revision("b", "b"). baseline("v", "a"). baseline("w", "a").
    exactly:
      current: ['current("v")', 'current("w")']

  - name: with no baseline asked for, neither of two is chosen
    given: |
      same_revision("a", "a"). same_revision("b", "b"). baseline("v", "a"). baseline("w", "b").
    exactly:
      rival_baseline: ['rival_baseline("v", "a", "b")', 'rival_baseline("w", "b", "a")']
      current: []
    findings: [baseline-conflict:v, baseline-conflict:w]
