import { dirname } from 'node:path';
import type { Relation } from '../../engine/language/syntax';
import { refuse } from '../../engine/problems';
import { conform } from '../files/conform';
import { inputFile } from '../files/find-files';
import { requireAsOf } from '../files/parse-time';
import { ProblemList } from '../files/problem-list';
import { readData } from '../files/read-data';
import { meantWord } from '../files/words';
import type { LoadedFacts, LoadOptions } from '../loaded-facts';
import { Recorder } from '../recorder';
import { checkManifest } from './check-manifest';
import { checkPlan } from './check-plan';
import { Entry, type RecordEntry } from './entry';
import { recordPlan } from './record-plan';
import * as inputs from './relations';
import { CLASSIFICATIONS, FINDING_STATES, SEVERITY_WORDS, UNKNOWN } from './types';

const MANIFEST_KEYS = ['manifest_version', 'claim_custody', 'risks', 'decision'];
const PLAN_KEYS = ['planned_runs', 'capacity_status'];

/** Reads a verification manifest or a metered plan, whichever the file holds. */
export function loadReadiness(path: string, { asOf }: LoadOptions = {}): LoadedFacts {
  const root = dirname(path);
  const file = inputFile(root, path);
  const data = readData(file);
  const problems = new ProblemList();
  const top = new Entry(data, problems);
  const recorder = new Recorder();
  const record: RecordEntry = (relation, values, entry, object = entry.id) =>
    recorder.add(relation, values, () => {
      const { file, line, pointer } = data.locate(entry.path);
      return { system: 'testforge', object, file, ...(line !== undefined && { line }), ...(pointer && { pointer }) };
    });
  const now = asOf === undefined ? undefined : requireAsOf(asOf);
  const hasAny = (keys: readonly string[]) => keys.some((key) => top.value(key) !== undefined);

  if (hasAny(MANIFEST_KEYS)) {
    problems.attempt(() => conform(data, 'readiness-manifest'));
    checkManifest(top);
    problems.throwIfAny();
    recordManifest(top, record);
  } else if (hasAny(PLAN_KEYS)) {
    problems.attempt(() => conform(data, 'readiness-plan'));
    checkPlan(top, now);
    if (now === undefined)
      top.fault(
        'A metered plan is judged at a stated time.',
        'Give it with --as-of, as in --as-of 2026-09-10T14:00:00Z.',
      );
    problems.throwIfAny();
    if (now !== undefined) recordPlan(top, now, record);
    problems.throwIfAny();
  } else {
    refuse(
      'This is neither a verification manifest nor a metered plan.',
      'A manifest has "manifest_version", and a plan has "planned_runs".',
      { file: file.name },
    );
  }
  return recorder.loaded(root, [file.name]);
}

function recordManifest(manifest: Entry, record: RecordEntry): void {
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
