import { refuse } from '../../../../engine/problems';
import type { PlaywrightReportSuite as Suite } from '../../../../schemas/types';
import { LIMITS } from '../../../files/limits';
import { requireTime } from '../../../files/parse-time';
import type { Result } from '../../document';
import { CaseList, type LocateAttempt, type ReportedCase } from '../test-reports/case-list';
import { Column } from '../test-reports/column';
import { type Ending, DID_NOT_RUN, EXPECTED_FAILURE, firstLine, ON_PURPOSE } from '../test-reports/report-part';
import { caseName, findTestIds } from '../test-reports/test-ids';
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

const AS_WRITTEN = /^\d{4}-\d\d-\d\dT(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d\.\d{3}Z$/;

/** Where each attempt stands, as numbers, since few are ever asked for. */
class Pointers {
  private readonly suites = new Column<string>();
  private readonly specs = new Column<number>();
  private readonly tests = new Column<number>();
  private readonly results = new Column<number | undefined>();

  constructor(private readonly file: string) {}

  push(suite: string, spec: number, test: number, result?: number): void {
    this.suites.push(suite);
    this.specs.push(spec);
    this.tests.push(test);
    this.results.push(result);
  }

  readonly locate: LocateAttempt = (attempt) => {
    const test = `${this.suites.at(attempt)}/specs/${this.specs.at(attempt)}/tests/${this.tests.at(attempt)}`;
    const result = this.results.at(attempt);
    return { file: this.file, pointer: result === undefined ? test : `${test}/results/${result}` };
  };
}

export function caseRecordsOf(suites: readonly Suite[], naming: Naming, file: string): CaseList {
  const pointers = new Pointers(file);
  const cases = new CaseList(pointers.locate);
  let knownDay = '\0';
  const startOf = (text: string, nth: number) => {
    // Once its day has been checked, a time as Playwright writes it needs no more.
    if (text.startsWith(knownDay) && AS_WRITTEN.test(text)) return Date.parse(text);
    const start = requireTime(text, pointers.locate(cases.attemptCount + nth));
    if (AS_WRITTEN.test(text)) knownDay = text.slice(0, 10);
    return start;
  };
  const visit = (suite: Suite, testFile: string | undefined, titles: readonly string[], pointer: string): void => {
    if (titles.length > LIMITS.nesting) {
      const message = `Suites are nested more than ${LIMITS.nesting} deep.`;
      refuse(message, 'Check that it is the right file.', { file, pointer: '' });
    }
    const group = { titles, testFile, suite: caseName(titles) };
    suite.specs?.forEach((spec, specIndex) => {
      const caseOf = casesOfSpec(spec, group, naming);
      spec.tests.forEach((test, testIndex) => {
        if (test.results.length === 0) pointers.push(pointer, specIndex, testIndex);
        for (let nth = 0; nth < test.results.length; nth++) pointers.push(pointer, specIndex, testIndex, nth);
        cases.add(caseOf(test, attemptsOf(test, startOf)));
      });
    });
    suite.suites?.forEach((inner, index) =>
      visit(inner, testFile, [...titles, inner.title], `${pointer}/suites/${index}`),
    );
  };
  suites.forEach((each, index) => visit(each, each.file?.replaceAll('\\', '/'), [], `/suites/${index}`));
  return cases;
}

interface Group {
  readonly titles: readonly string[];
  readonly suite: string;
  readonly testFile?: string;
}

/** The projects of a spec share its name, and its ids and traces too unless they have annotations. */
function casesOfSpec(spec: Spec, { titles, suite, testFile }: Group, { pattern, browsers }: Naming) {
  const { title, file, line, tags = [] } = spec;
  const name = caseName([file.includes('\\') ? file.replaceAll('\\', '/') : file, suite, title]);
  const texts = [...titles, title];
  const allTags = [...tags];
  for (const each of texts) allTags.push(...tagsIn(each));
  for (const tag of tags) texts.push(tag, `@${tag}`);
  const [ids, traces] = [findTestIds(pattern, texts), tracesOf([], allTags)];

  return (test: Test, attempts: Ending[]): ReportedCase => {
    const { projectName: project = '', expectedStatus, results } = test;
    const labels = labelsOf(test);
    const isPlain = labels.length === 0;
    const intended = expectedStatus === 'skipped';
    const interrupted = results.some(({ status }) => status === 'interrupted');
    return {
      name,
      ids: isPlain ? ids : findTestIds(pattern, [...texts, ...labels.flatMap((label) => [label.name, label.value])]),
      project,
      // Two projects on one browser are different cases, not repeats.
      browser: browsers.get(project) ?? project,
      traces: isPlain ? traces : tracesOf(labels, allTags),
      attempts,
      // A skip that was not meant follows another test's failure.
      ran:
        results.length === 0
          ? intended
          : results.some(({ status }) => (status === 'skipped' ? intended : status !== 'interrupted')),
      stopped: results.length === 0 ? !intended : interrupted || undefined,
      title,
      suite,
      file,
      line,
      testFile,
    };
  };
}

function attemptsOf(test: Test, startOf: (text: string, nth: number) => number): Ending[] {
  const { results, expectedStatus } = test;
  if (results.length === 0) {
    return [{ outcome: 'skip', cause: expectedStatus === 'skipped' ? skipCause(test) : DID_NOT_RUN, number: 0 }];
  }
  return results.map((attempt, nth) => {
    const { status, startTime, retry = nth, attachments } = attempt;
    const { outcome, cause } = outcomeOf(test, attempt);
    const message = outcome === 'fail' ? attempt.error?.message : undefined;
    return {
      outcome,
      cause,
      message: message && firstLine(message),
      number: retry,
      artifacts: attachments?.map((each) => each.name),
      start: startTime === undefined ? undefined : startOf(startTime, nth),
      startTime,
      statuses:
        status === 'passed' && expectedStatus === 'passed'
          ? '"passed","passed"'
          : JSON.stringify([status, expectedStatus]).slice(1, -1),
    };
  });
}

function labelsOf(test: Test): Label[] {
  if (!test.annotations?.length && !test.results.some(({ annotations }) => annotations?.length)) return [];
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
