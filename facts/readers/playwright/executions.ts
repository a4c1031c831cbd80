import { type Location, refuse } from '../../../engine/problems';
import type { Locate, Path } from '../../files/data-file';
import { LIMITS } from '../../files/limits';
import { requireTime } from '../../files/parse-time';
import type { Case, Result } from '../../spine/document';
import { firstLine } from '../test-reports/first-line';
import { caseName, casesOf, findTestIds } from '../test-reports/test-ids';
import type { Attempt, Spec, Suite, Test } from './report';

/** One attempt of one test in one project. A test that was never attempted has one too. */
export interface Execution {
  /** The same in a shard and in the report merged from it. */
  readonly key: string;
  readonly project: string;
  readonly cases: readonly Case[];
  readonly hasId: boolean;
  readonly reading: Omit<Result, keyof Case>;
  /** `blocked` is skipped after another test failed. `unfinished` is interrupted or never started. */
  readonly progress: 'done' | 'blocked' | 'unfinished';
  readonly start?: number;
  readonly location: Location;
}

export interface Naming {
  readonly pattern: RegExp;
  readonly browsers: ReadonlyMap<string, string>;
}

/** Their descriptions are excuses, in which another test's id may well appear. */
const MODIFIERS = ['skip', 'fixme', 'fail', 'slow'];

export function executionsOf(suites: readonly Suite[], naming: Naming, locate: Locate): Execution[] {
  const executions: Execution[] = [];
  const visit = (suite: Suite, titles: readonly string[], path: Path): void => {
    if (titles.length > LIMITS.nesting) {
      refuse(`Suites are nested more than ${LIMITS.nesting} deep.`, 'Check that it is the right file.', locate([]));
    }
    suite.specs?.forEach((spec, specIndex) => {
      spec.tests.forEach((test, testIndex) => {
        const within: Locate = (rest) => locate([...path, 'specs', specIndex, 'tests', testIndex, ...rest]);
        for (const execution of attemptsOf(spec, test, titles, naming, within)) executions.push(execution);
      });
    });
    suite.suites?.forEach((inner, index) => visit(inner, [...titles, inner.title], [...path, 'suites', index]));
  };
  suites.forEach((file, index) => visit(file, [], ['suites', index]));
  return executions;
}

function attemptsOf(spec: Spec, test: Test, titles: readonly string[], naming: Naming, locate: Locate): Execution[] {
  const name = caseName([spec.file.replaceAll('\\', '/'), ...titles, spec.title]);
  const project = test.projectName ?? '';
  const browser = naming.browsers.get(project) ?? project;
  const ids = findTestIds(naming.pattern, [...titles, spec.title, ...labelsOf(spec, test)]);
  // Two projects on one browser are different cases, not repeats.
  const cases = casesOf(ids, name, browser, browser === project ? '' : project);
  const shared = { project, cases, hasId: ids.length > 0 };

  if (test.results.length === 0) {
    const intended = test.expectedStatus === 'skipped';
    const reading = { outcome: 'skip', cause: intended ? skipCause(test) : 'it did not run' } as const;
    const key = JSON.stringify([name, project]);
    return [{ ...shared, key, reading, progress: intended ? 'done' : 'unfinished', location: locate([]) }];
  }
  return test.results.map((attempt, index) => {
    const { status, startTime, retry = index, attachments = [] } = attempt;
    const location = locate(['results', index]);
    return {
      ...shared,
      key: JSON.stringify([name, project, retry, startTime, status, test.expectedStatus]),
      reading: { ...outcomeOf(test, attempt), attempt: retry, artifacts: attachments.map((each) => each.name) },
      progress: progressOf(test, attempt),
      start: startTime === undefined ? undefined : requireTime(startTime, location),
      location,
    };
  });
}

function labelsOf({ tags = [] }: Spec, test: Test): string[] {
  const annotations = [test, ...test.results].flatMap((each) => each.annotations ?? []);
  return [
    ...tags.flatMap((tag) => [tag, `@${tag}`]),
    ...annotations
      .filter(({ type }) => !MODIFIERS.includes(type))
      .flatMap(({ type, description }) => (typeof description === 'string' ? [type, description] : [type])),
  ];
}

function outcomeOf(test: Test, { status }: Attempt): Pick<Result, 'outcome' | 'cause'> {
  if (status === 'interrupted') return { outcome: 'skip', cause: 'it was interrupted' };
  if (status === 'skipped') {
    return { outcome: 'skip', cause: test.expectedStatus === 'skipped' ? skipCause(test) : 'it did not run' };
  }
  if (test.expectedStatus !== 'failed') return { outcome: status === 'passed' ? 'pass' : 'fail' };
  return status === 'failed'
    ? { outcome: 'skip', cause: `it is an expected failure${excuse(test, ['fail'])}` }
    : { outcome: 'fail' };
}

function progressOf(test: Test, { status }: Attempt): Execution['progress'] {
  if (status === 'interrupted') return 'unfinished';
  return status === 'skipped' && test.expectedStatus !== 'skipped' ? 'blocked' : 'done';
}

function skipCause(test: Test): string {
  return `it was skipped on purpose${excuse(test, ['skip', 'fixme'])}`;
}

function excuse({ annotations = [] }: Test, types: readonly string[]): string {
  const found = annotations.find(({ type }) => types.includes(type));
  if (typeof found?.description === 'string') return ` (${firstLine(found.description)})`;
  return found?.type === 'fixme' ? ' (fixme)' : '';
}
