kind: data
path: results.sarif
format: json
relations:
  scan:
    each: $.runs[*]
    columns:
      tool: $.tool.driver.name
      success: { path: '$.invocations[?@.executionSuccessful == false].executionSuccessful', default: 'true' }
      commit: { path: '$.versionControlProvenance[0].revisionId', default: '' }
  scan_rule:
    each: { run: '$.runs[*]', component: 'run.tool..[?@.rules]', rule: 'component.rules[*]' }
    columns:
      tool: run.tool.driver.name
      rule: rule.id
      level: { path: rule.defaultConfiguration.level, default: warning }
      score: { path: "rule.properties['security-severity']", default: -1 }
  alert:
    # A suppression that is rejected or under review does not count.
    each:
      run: $.runs[*]
      result: >-
        run.results[?(!@.kind || @.kind == 'fail') && (!@.baselineState || @.baselineState != 'absent')
        && (!@.suppressions[0] || @.suppressions[?@.status == 'rejected' || @.status == 'underReview'])]
    columns:
      tool: run.tool.driver.name
      rule: result.ruleId
      level: { path: result.level, default: '' }
      file: { path: 'result.locations[0].physicalLocation.artifactLocation.uri', default: '' }
      line: { path: 'result.locations[0].physicalLocation.region.startLine', default: 1 }
      message: { path: result.message.text, default: '' }
