import { posix } from 'node:path';
import type { Entry } from './entry';

const SECTIONS = ['risks', 'scenarios', 'tests', 'executions', 'findings', 'residual_risks'];

const nameOf = (entry: Entry): string => entry.id || '(no id)';
const isComplete = (entry: Entry): boolean => ['passed', 'failed'].includes(entry.text('status'));

/** Clause 0 of the order: a manifest that contradicts itself has no status. Gaps that it owns up to are for the rules. */
export function checkManifest(manifest: Entry): void {
  for (const key of ['name', 'revision']) manifest.at('target').faultIfBlank(key);
  const included = manifest.at('scope', 'included');
  if (Array.isArray(included.value()) && included.value(0) === undefined) {
    included.fault('The scope includes nothing.', 'List what was verified.');
  }
  for (const section of SECTIONS) checkIds(manifest.list(section));
  checkLinks(manifest);
  checkRisks(manifest);
  manifest.list('scenarios').forEach(checkScenario);
  manifest.list('tests').forEach(checkTest);
  manifest.list('executions').forEach(checkExecution);
}

function checkIds(entries: readonly Entry[]): void {
  const seen = new Set<string>();
  for (const entry of entries) {
    entry.faultIfBlank('id');
    if (seen.has(entry.id)) entry.at('id').fault(`The id ${entry.id} is used twice.`, 'Give each its own id.');
    if (entry.id !== '') seen.add(entry.id);
  }
}

function checkLinks(manifest: Entry): void {
  const check = (section: string, key: string, noun: string, targets: readonly string[]) => {
    const known = new Set(targets.flatMap((target) => manifest.list(target).map(({ id }) => id)));
    for (const entry of manifest.list(section)) {
      for (const link of entry.list(key).filter((each) => !known.has(each.text()))) {
        link.fault(
          `${nameOf(entry)} names ${JSON.stringify(link.text())}, which is no ${noun} of the manifest.`,
          'Correct the id, or add what it names.',
        );
      }
    }
  };
  check('risks', 'verification', 'scenario, test or execution', ['scenarios', 'tests', 'executions']);
  check('scenarios', 'risk_ids', 'risk', ['risks']);
  check('tests', 'scenario_ids', 'scenario', ['scenarios']);
  check('tests', 'execution_id', 'execution', ['executions']);
}

function checkRisks(manifest: Entry): void {
  const [scenarios, tests] = [manifest.list('scenarios'), manifest.list('tests')];
  const risksOf = (some: readonly Entry[]) => new Set(some.flatMap((scenario) => scenario.texts('risk_ids')));
  const reachedBy = (some: readonly Entry[]) => {
    const named = new Set(some.flatMap((test) => test.texts('scenario_ids')));
    return risksOf(scenarios.filter(({ id }) => named.has(id)));
  };
  const complete = new Set(
    manifest
      .list('executions')
      .filter(isComplete)
      .map(({ id }) => id),
  );
  const [withScenario, withTest] = [risksOf(scenarios), reachedBy(tests)];
  const withEvidence = reachedBy(tests.filter((test) => complete.has(test.text('execution_id'))));

  for (const risk of manifest.list('risks')) {
    const fault = (words: string, remedy: string) => risk.fault(`The risk ${nameOf(risk)} ${words}.`, remedy);
    const isCovered = risk.text('disposition') === 'covered';
    const isAccepted = risk.text('disposition') === 'accepted_by_human';
    const isCritical = risk.text('severity') === 'critical' && !isAccepted;
    if ((isCovered || isCritical) && risk.list('verification').length === 0) {
      fault(
        `is ${isCovered ? 'covered' : 'critical'}, but lists no "verification"`,
        'List its scenarios, tests or executions.',
      );
    }
    if (isAccepted && !namesAuthority(risk))
      fault('is accepted, but by nobody', 'Name who accepted it in "acceptance_authority".');
    if (isCritical && !withScenario.has(risk.id))
      fault('is critical, but has no scenario', 'Name it in the "risk_ids" of a scenario.');
    if (isCovered && !withEvidence.has(risk.id)) {
      const lack = withTest.has(risk.id) ? 'none of its tests has a passed or failed execution' : 'no test reaches it';
      fault(`is covered, but ${lack}`, 'Record a test that ran, or mark the risk as planned or blocked.');
    }
  }
}

function namesAuthority(risk: Entry): boolean {
  const authority = risk.value('acceptance_authority');
  return typeof authority === 'object'
    ? Object.keys(authority ?? {}).length > 0
    : risk.text('acceptance_authority') !== '';
}

function checkScenario(scenario: Entry): void {
  const name = `The scenario ${nameOf(scenario)}`;
  if (scenario.list('risk_ids').length === 0) scenario.fault(`${name} is for no risk.`, 'List one in "risk_ids".');
  if (scenario.list('expected').length === 0)
    scenario.fault(`${name} expects nothing.`, 'Say in "expected" what must be seen.');
}

function checkTest(test: Entry): void {
  const name = `The test ${nameOf(test)}`;
  if (test.list('scenario_ids').length === 0) test.fault(`${name} has no scenario.`, 'List one in "scenario_ids".');
  if (isComplete(test) && test.text('execution_id') === '') {
    test.fault(
      `${name} ${test.text('status')}, but names no execution.`,
      'Give its "execution_id", or mark it as unexecuted.',
    );
  }
  if (test.text('status') !== 'not_applicable' && leavesFolder(test.text('path'))) {
    test
      .at('path')
      .fault(`${name} has a path outside the manifest's folder.`, 'Write it relative to that folder, with no "..".');
  }
}

/** By spelling alone, so that the answer is the same on any machine. */
function leavesFolder(path: string): boolean {
  return /^(?:\/|[a-z]:\/|\.\.(?:\/|$))/i.test(posix.normalize(path.replaceAll('\\', '/')));
}

function checkExecution(execution: Entry): void {
  const code = execution.value('exit_code') ?? undefined;
  const isUnusable = code === undefined ? isComplete(execution) : Number.isInteger(code) && !Number.isSafeInteger(code);
  if (isUnusable)
    execution.fault(
      `The execution ${nameOf(execution)} has no usable "exit_code".`,
      'Give the code that the command returned.',
    );
}
