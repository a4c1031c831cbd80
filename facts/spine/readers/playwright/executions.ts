import { type Location, refuse } from '../../../../engine/problems';
import type { Locate, Path } from '../../../files/data-file';
import { LIMITS } from '../../../files/limits';
import { requireTime } from '../../../files/parse-time';
import type { Case, Result } from '../../document';
import { firstLine } from '../test-reports/first-line';
import { DID_NOT_RUN, EXPECTED_FAILURE, ON_PURPOSE } from '../test-reports/report-part';
import { caseName, casesOf, findTestIds } from '../test-reports/test-ids';
import { type Label, MODIFIERS, tagsIn, type Traces, tracesOf } from '../test-reports/traces';
import type { Attempt, Spec, Suite, Test } from './report';

/** One attempt of one test in one project. A test that was never attempted has one too. */
export interface Execution {
  /** The same in a shard and in the report merged from it. */
  readonly key: string;
  readonly project: string;
  readonly cases: readonly Case[];
  readonly hasId: boolean;
  readonly traces: Traces;
  /** Its file, titles and project. */
  readonly place: string;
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
  const { tags = [] } = spec;
  const labels = labelsOf(test);
  const texts = [...tags.flatMap((tag) => [tag, `@${tag}`]), ...labels.flatMap((label) => [label.name, label.value])];
  const ids = findTestIds(naming.pattern, [...titles, spec.title, ...texts]);
  // Two projects on one browser are different cases, not repeats.
  const cases = casesOf(ids, name, browser, browser === project ? '' : project);
  const place = JSON.stringify([name, project]);
  const traces = tracesOf(labels, [...tags, ...[...titles, spec.title].flatMap(tagsIn)]);
  const shared = { project, place, cases, traces, hasId: ids.length > 0 };

  if (test.results.length === 0) {
    const intended = test.expectedStatus === 'skipped';
    const reading = { outcome: 'skip', cause: intended ? skipCause(test) : DID_NOT_RUN } as const;
    return [{ ...shared, key: place, reading, progress: intended ? 'done' : 'unfinished', location: locate([]) }];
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

function labelsOf(test: Test): Label[] {
  return [test, ...test.results]
    .flatMap((each) => each.annotations ?? [])
    .filter(({ type }) => !MODIFIERS.includes(type))
    .map(({ type, description }) => ({
      name: type,
      value: typeof description === 'string' || typeof description === 'number' ? String(description) : '',
    }));
}

function outcomeOf(test: Test, { status }: Attempt): Pick<Result, 'outcome' | 'cause'> {
  if (status === 'interrupted') return { outcome: 'skip', cause: 'it was interrupted' };
  if (status === 'skipped') {
    return { outcome: 'skip', cause: test.expectedStatus === 'skipped' ? skipCause(test) : DID_NOT_RUN };
  }
  if (test.expectedStatus === 'passed' || test.expectedStatus === 'skipped')
    return { outcome: status === 'passed' ? 'pass' : 'fail' };
  return status === test.expectedStatus
    ? { outcome: 'skip', cause: `${EXPECTED_FAILURE}${excuse(test, ['fail'])}` }
    : { outcome: 'fail' };
}

function progressOf(test: Test, { status }: Attempt): Execution['progress'] {
  if (status === 'interrupted') return 'unfinished';
  return status === 'skipped' && test.expectedStatus !== 'skipped' ? 'blocked' : 'done';
}

function skipCause(test: Test): string {
  return `${ON_PURPOSE}${excuse(test, ['skip', 'fixme'])}`;
}

function excuse({ annotations = [] }: Test, types: readonly string[]): string {
  const found = annotations.find(({ type }) => types.includes(type));
  if (typeof found?.description === 'string') return ` (${firstLine(found.description)})`;
  return found?.type === 'fixme' ? ' (fixme)' : '';
}
