import { type Location, refuse } from '../../../../engine/problems';
import type { CucumberMessage, CucumberMessageGroup } from '../../../../schemas/types';
import { conform } from '../../../files/conform';
import { valueAt } from '../../../files/data-file';
import { jsonLines } from '../../../files/json-lines';
import { CaseList } from '../test-reports/case-list';
import { type Attempt, type Ending, DID_NOT_RUN } from '../test-reports/case-record';
import { startAndNotes } from '../test-reports/json-reports';
import { type ReadSettings, reportPart } from '../test-reports/report-format';
import { quoting, type ReportPart } from '../test-reports/report-part';
import { caseOf, endingOf, JVM_DRY_RUN, type Scenario, type StepResult, unitOf } from './scenario';

/** A test case, as it was announced. */
interface TestCase {
  readonly id: string;
  readonly scenario: Scenario;
  readonly steps: readonly string[];
  readonly hasSteps: boolean;
  readonly location: Location;
}

/** One that has not had its last attempt. */
interface Planned extends TestCase {
  readonly attempts: Attempt[];
  /** Of the attempt that is under way, by step. */
  results: Map<string, StepResult>;
}

const AGAIN = 'Write the report again, to a file of its own: --format message:report.ndjson';

/** Follows Cucumber's messages, each of which names earlier ones by id. */
class Stream {
  private readonly cases = new CaseList();
  /** Scenarios, and the rows of their examples. */
  private readonly nodes = new Map<string, Pick<Scenario, 'groups' | 'line' | 'example'>>();
  private readonly pickles = new Map<string, Scenario>();
  private readonly announced = new Map<string, TestCase>();
  private readonly planned = new Map<string, Planned>();
  private readonly started = new Map<string, Planned>();
  /** What breaks belongs to no one file, so its unit is the empty one that every report has. */
  private readonly units = new Set(['']);
  private readonly causes = new Set<string>();
  private start?: string;
  private failure?: string;
  private isOpen = false;
  private byJvm = false;

  constructor(private readonly settings: ReadSettings) {}

  take(message: CucumberMessage, location: Location): void {
    const { gherkinDocument, pickle, parseError, testRunStarted, testRunHookFinished, testRunFinished } = message;
    // Another run was appended.
    if (message.meta) this.close();
    this.byJvm ||= valueAt(message.meta, ['implementation', 'name']) === 'cucumber-jvm';
    if (message.meta || gherkinDocument || testRunStarted || message.testCase) this.isOpen = true;
    if (gherkinDocument?.feature) this.learn(gherkinDocument.feature, []);
    else if (pickle) {
      const { id, uri, name, astNodeIds, tags = [] } = pickle;
      const node = this.nodes.get(astNodeIds.at(-1) ?? '') ?? { groups: [] };
      this.pickles.set(id, { ...node, uri, name, tags: tags.map((tag) => tag.name) });
      this.units.add(unitOf(uri));
    } else if (parseError) this.causes.add(quoting('a feature could not be parsed', parseError.message));
    else if (testRunStarted?.timestamp) {
      const { seconds, nanos = 0 } = testRunStarted.timestamp;
      this.start ??= new Date(seconds * 1000 + nanos / 1e6).toISOString();
    } else if (testRunHookFinished?.result.status === 'FAILED') {
      this.causes.add(quoting('a BeforeAll or AfterAll hook failed', testRunHookFinished.result.message));
    } else if (testRunFinished) {
      const { success, exception, message: said } = testRunFinished;
      if (success === false) this.failure = quoting('the report says "success": false', said);
      if (exception) this.causes.add(quoting('Cucumber failed outside its scenarios', exception.message));
      this.isOpen = false;
    } else this.takeOfCase(message, location);
  }

  part(location: Location): ReportPart {
    this.close();
    return reportPart(this.cases, {
      location,
      ...startAndNotes(this.start, location, this.settings, [this.byJvm && JVM_DRY_RUN]),
      failure: this.failure,
      units: [...this.units],
      breaks: Array.from(this.causes, (cause) => ({ unit: '', cause })),
    });
  }

  private learn({ name, children = [] }: CucumberMessageGroup, outer: readonly string[]): void {
    const groups = [...outer, name];
    for (const { rule, scenario } of children) {
      if (rule) this.learn(rule, groups);
      if (!scenario) continue;
      this.nodes.set(scenario.id, { groups, line: scenario.location.line });
      for (const { id, location, cells } of scenario.examples?.flatMap(({ tableBody = [] }) => tableBody) ?? []) {
        this.nodes.set(id, { groups, line: location.line, example: cells.map(({ value }) => value).join(' | ') });
      }
    }
  }

  private takeOfCase(message: CucumberMessage, location: Location): void {
    const { testCase, testCaseStarted, testStepFinished, testCaseFinished } = message;
    const find = <Value>(known: ReadonlyMap<string, Value>, id: string) =>
      known.get(id) ?? refuse('This message names one that is not before it.', AGAIN, location);
    if (testCase) {
      const { id, pickleId, testSteps } = testCase;
      const steps = testSteps.map((step) => step.id);
      const hasSteps = testSteps.some(({ pickleStepId }) => pickleStepId);
      const scenario = find(this.pickles, pickleId);
      this.announced.set(id, { id, scenario, steps, hasSteps, location });
      this.plan(find(this.announced, id));
    } else if (testCaseStarted) {
      this.started.set(testCaseStarted.id, this.plan(find(this.announced, testCaseStarted.testCaseId)));
    } else if (testStepFinished) {
      const { testCaseStartedId, testStepId, testStepResult: result } = testStepFinished;
      const { results } = find(this.started, testCaseStartedId);
      results.set(testStepId, { status: result.status.toLowerCase(), message: result.message });
    } else if (testCaseFinished) {
      const planned = find(this.started, testCaseFinished.testCaseStartedId);
      this.started.delete(testCaseFinished.testCaseStartedId);
      planned.attempts.push({ ...endingSoFar(planned), location });
      planned.results = new Map();
      if (!testCaseFinished.willBeRetried) this.add(planned);
    }
  }

  /** A case that starts again with no word of a retry is a repeat. */
  private plan(testCase: TestCase): Planned {
    const planned = this.planned.get(testCase.id) ?? { ...testCase, attempts: [], results: new Map() };
    this.planned.set(testCase.id, planned);
    return planned;
  }

  private add({ id, scenario, attempts }: Planned): void {
    this.planned.delete(id);
    this.cases.add(caseOf(scenario, attempts, this.settings.pattern));
  }

  /** A case that never finished keeps a failure that it had, and is never a pass. */
  private close(): void {
    if (this.isOpen) this.causes.add('Cucumber did not finish');
    for (const planned of [...this.planned.values()]) {
      const ending = endingSoFar(planned);
      const last = ending.outcome === 'fail' ? ending : ({ outcome: 'skip', cause: DID_NOT_RUN } as const);
      planned.attempts.push({ ...last, location: planned.location });
      this.add(planned);
    }
  }
}

function endingSoFar({ steps, results, hasSteps }: Planned): Ending {
  return endingOf([...steps.map((step) => results.get(step)), ...results.values()], hasSteps);
}

export function readMessages(text: string, file: string, settings: ReadSettings): ReportPart {
  const stream = new Stream(settings);
  for (const { line, value } of jsonLines(text, file)) {
    if (typeof value === 'string') refuse('This line is not a message of Cucumber.', AGAIN, { file, line });
    stream.take(conform<CucumberMessage>(value, 'cucumber-message'), { file, line });
  }
  return stream.part({ file });
}
