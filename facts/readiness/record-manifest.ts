import type { Relation } from '../../engine/language/syntax';
import { meantWord } from '../files/words';
import type { Entry, RecordEntry } from './entry';
import * as inputs from './relations';
import { CLASSIFICATIONS, FINDING_STATES, SEVERITY_WORDS, UNKNOWN } from './types';

export function recordManifest(manifest: Entry, record: RecordEntry): void {
  const [target, review, decision] = ['target', 'review', 'decision'].map((key) => manifest.at(key));
  record(inputs.target, [target.text('name'), target.text('revision')], target);
  record(inputs.review, [review.text('status')], review.at('status'));
  record(inputs.declared, [decision.text('status')], decision.at('status'));

  const links = (relation: Relation, entry: Entry, key: string) => {
    for (const link of entry.list(key))
      if (link.text() !== '') record(relation, [entry.id, link.text()], link, entry.id);
  };
  for (const risk of manifest.list('risks')) {
    record(inputs.risk, [risk.id, risk.text('severity'), risk.text('disposition')], risk);
  }
  for (const scenario of manifest.list('scenarios')) links(inputs.scenarioRisk, scenario, 'risk_ids');
  for (const test of manifest.list('tests')) {
    record(inputs.test, [test.id, test.text('status')], test);
    links(inputs.testScenario, test, 'scenario_ids');
    links(inputs.testExecution, test, 'execution_id');
  }
  for (const execution of manifest.list('executions')) {
    const code = execution.value('exit_code');
    record(inputs.execution, [execution.id, execution.text('status')], execution);
    if (typeof code === 'number')
      record(inputs.exitCode, [execution.id, code], execution.at('exit_code'), execution.id);
    links(inputs.rawEvidence, execution, 'raw_evidence');
  }
  for (const finding of manifest.list('findings')) {
    const word = (key: string, words: readonly string[]) => meantWord(finding.text(key), words) ?? UNKNOWN;
    const words = [
      word('classification', CLASSIFICATIONS),
      word('severity', SEVERITY_WORDS),
      word('status', FINDING_STATES),
    ];
    record(inputs.listedFinding, [finding.id, ...words], finding);
    links(inputs.findingEvidence, finding, 'evidence');
  }
  for (const risk of manifest.list('residual_risks'))
    record(inputs.residualRisk, [risk.id, risk.text('statement')], risk);
  for (const [index, claim] of manifest.at('claim_custody').list('unresolved').entries()) {
    record(
      inputs.unresolvedClaim,
      [claim.id || `unresolved-${index + 1}`, claim.text('statement') || claim.text()],
      claim,
    );
  }
}
