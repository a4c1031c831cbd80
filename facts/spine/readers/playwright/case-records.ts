import { refuse } from '../../../../engine/problems';
import type { PlaywrightReportSuite as Suite } from '../../../../schemas/types';
import type { Locate, Path } from '../../../files/data-file';
import { LIMITS } from '../../../files/limits';
import { requireTime } from '../../../files/parse-time';
import type { Result } from '../../document';
import { type CaseRecord, DID_NOT_RUN, EXPECTED_FAILURE, firstLine, ON_PURPOSE } from '../test-reports/report-part';
import { caseName, casesOf, findTestIds } from '../test-reports/test-ids';
import { type Label, MODIFIERS, tagsIn, tracesOf } from '../test-reports/traces';

type Spec = NonNullable<Suite['specs']>[number];
type Test = Spec['tests'][number];
type Attempt = Test['results'][number];
/** A test may give any value as a description, so the schema asks nothing of it. */
type Annotation = NonNullable<Test['annotations']>[number] & { readonly description?: unknown };

export interface Naming {
  readonly pattern: RegExp;
  readonly browsers: ReadonlyMap<string, string>;
}

export function caseRecordsOf(suites: readonly Suite[], naming: Naming, locate: Locate): CaseRecord[] {
  const records: CaseRecord[] = [];
  const visit = (suite: Suite, testFile: string | undefined, titles: readonly string[], path: Path): void => {
    if (titles.length > LIMITS.nesting) {
      refuse(`Suites are nested more than ${LIMITS.nesting} deep.`, 'Check that it is the right file.', locate([]));
    }
    suite.specs?.forEach((spec, specIndex) => {
      spec.tests.forEach((test, testIndex) => {
        const within: Locate = (rest) => locate([...path, 'specs', specIndex, 'tests', testIndex, ...rest]);
        records.push({ ...recordOf(spec, test, titles, naming, within), testFile });
      });
    });
    suite.suites?.forEach((inner, index) =>
      visit(inner, testFile, [...titles, inner.title], [...path, 'suites', index]),
    );
  };
  suites.forEach((file, index) => visit(file, file.file?.replaceAll('\\', '/'), [], ['suites', index]));
  return records;
}

function recordOf(spec: Spec, test: Test, titles: readonly string[], naming: Naming, locate: Locate): CaseRecord {
  const name = caseName([spec.file.replaceAll('\\', '/'), ...titles, spec.title]);
  const project = test.projectName ?? '';
  const browser = naming.browsers.get(project) ?? project;
  const { tags = [] } = spec;
  const labels = labelsOf(test);
  const texts = [...tags.flatMap((tag) => [tag, `@${tag}`]), ...labels.flatMap((label) => [label.name, label.value])];
  const ids = findTestIds(naming.pattern, [...titles, spec.title, ...texts]);
  // Two projects on one browser are different cases, not repeats.
  const cases = casesOf(ids, name, browser, browser === project ? '' : project);
  const key = JSON.stringify([name, project]);
  const traces = tracesOf(labels, [...tags, ...[...titles, spec.title].flatMap(tagsIn)]);
  const { title, file, line } = spec;
  const common = { project, key, cases, traces, hasId: ids.length > 0, title, suite: caseName(titles), file, line };

  if (test.results.length === 0) {
    const intended = test.expectedStatus === 'skipped';
    const cause = intended ? skipCause(test) : DID_NOT_RUN;
    const attempts = [{ outcome: 'skip', cause, number: 0, identity: key, location: locate([]) } as const];
    return { ...common, attempts, ran: intended, stopped: !intended };
  }
  const attempts = test.results.map((attempt, index) => {
    const { status, startTime, retry = index, attachments = [] } = attempt;
    const location = locate(['results', index]);
    const ending = outcomeOf(test, attempt);
    const message = ending.outcome === 'fail' ? attempt.error?.message : undefined;
    return {
      ...ending,
      message: message && firstLine(message),
      identity: JSON.stringify([name, project, retry, startTime, status, test.expectedStatus]),
      number: retry,
      artifacts: attachments.map((each) => each.name),
      start: startTime === undefined ? undefined : requireTime(startTime, location),
      location,
    };
  });
  // A skip that was not meant follows another test's failure.
  const ran = test.results.some(({ status }) =>
    status === 'skipped' ? test.expectedStatus === 'skipped' : status !== 'interrupted',
  );
  const interrupted = test.results.some(({ status }) => status === 'interrupted');
  return { ...common, attempts, ran, stopped: interrupted || undefined };
}

function labelsOf(test: Test): Label[] {
  return [test, ...test.results]
    .flatMap<Annotation>((each) => each.annotations ?? [])
    .filter(({ type }) => !MODIFIERS.includes(type))
    .map(({ type, description }) => ({
      name: type,
      value: typeof description === 'string' || typeof description === 'number' ? String(description) : '',
    }));
}

function outcomeOf(test: Test, attempt: Attempt): Pick<Result, 'outcome' | 'cause'> {
  const { status } = attempt;
  if (status === 'interrupted') return { outcome: 'skip', cause: 'it was interrupted' };
  if (status === 'skipped') {
    return { outcome: 'skip', cause: test.expectedStatus === 'skipped' ? skipCause(test) : DID_NOT_RUN };
  }
  // What was expected is that of the last attempt, which may have skipped itself after others ran.
  if (test.expectedStatus === 'passed' || (test.expectedStatus === 'skipped' && attempt !== test.results.at(-1)))
    return { outcome: status === 'passed' ? 'pass' : 'fail' };
  return status === test.expectedStatus
    ? { outcome: 'skip', cause: `${EXPECTED_FAILURE}${excuse(test, ['fail'])}` }
    : { outcome: 'fail' };
}

function skipCause(test: Test): string {
  return `${ON_PURPOSE}${excuse(test, ['skip', 'fixme'])}`;
}

function excuse({ annotations = [] }: Test, types: readonly string[]): string {
  const found: Annotation | undefined = annotations.find(({ type }) => types.includes(type));
  if (typeof found?.description === 'string') return ` (${firstLine(found.description)})`;
  return found?.type === 'fixme' ? ' (fixme)' : '';
}
