import { type Location, refuse } from '../../../../engine/problems';
import type { GoTestEvent } from '../../../../schemas/types';
import { conform } from '../../../files/conform';
import { valueAt } from '../../../files/data-file';
import type { InputFile } from '../../../files/find-files';
import { jsonLines } from '../../../files/json-lines';
import { readText } from '../../../files/read-text';
import { listFirst } from '../../../lists';
import { CaseList } from '../test-reports/case-list';
import { type Ending, DID_NOT_RUN } from '../test-reports/case-record';
import { startAndNotes } from '../test-reports/json-reports';
import { type ReadSettings, type ReportFormat, reportPart } from '../test-reports/report-format';
import { firstLine, ON_PURPOSE, quoting, type ReportPart } from '../test-reports/report-part';
import { caseName, findTestIds } from '../test-reports/test-ids';
import { type Label, tagsIn, tracesOf } from '../test-reports/traces';

/** A test that has started and not ended. */
interface Running {
  readonly parent?: Running;
  /** From `t.Attr`. */
  readonly labels: Label[];
  line: number;
  paused?: boolean;
  message?: string;
  subtests?: 'none passed' | 'some passed';
}

/** A test binary that has started and not ended. */
interface Binary {
  readonly running: Map<string, Running>;
  hasFailure?: boolean;
  /** It printed its own PASS or FAIL, so it got to the end of its tests. */
  finished?: boolean;
  panic?: string;
  /** The first line that it printed outside its tests. */
  message?: string;
}

const EXPORT = 'Write one with: go test -json ./... > report.jsonl';
const CACHED = 'Some packages were not run again, as Go had cached their results. -count=1 runs them all.';
/** Before Go 1.24, this line is the only sign, and it is not JSON. */
const NOT_BUILT = /^FAIL\s+(\S+) \[(?:build|setup) failed\]/;
const LOGGED = /^\s*\S+\.go:\d+: /;
const TIMED_OUT = 'panic: test timed out';
const UNFINISHED = { outcome: 'skip', cause: DID_NOT_RUN } as const;

/** Follows the events of `go test -json`, in which packages and parallel tests are interlaced. */
class Stream {
  private readonly cases = new CaseList();
  private readonly binaries = new Map<string, Binary>();
  private readonly packages = new Set<string>();
  private readonly failed = new Set<string>();
  private readonly breaks = new Map<string, string>();
  /** The compiler's first complaint, by import path. */
  private readonly complaints = new Map<string, string>();
  private time?: { written: string; location: Location };
  private cached = false;

  constructor(
    private readonly file: string,
    private readonly settings: ReadSettings,
  ) {}

  take(event: GoTestEvent, line: number): void {
    const { Action: action, Package: unit = '', Test: test, Output: output = '', ImportPath: built = '' } = event;
    if (event.Time) this.time ??= { written: event.Time, location: { file: this.file, line } };
    if (action === 'build-fail') return this.notBuilt(built);
    if (action === 'build-output') {
      if (!output.startsWith('#') && !this.complaints.has(built)) this.complaints.set(built, output);
      return;
    }
    // Another run was appended to one that was killed.
    if (action === 'start') this.endBinary(unit, undefined);
    if (!this.binaries.has(unit)) this.binaries.set(unit, { running: new Map() });
    const binary = this.binaries.get(unit)!;
    this.packages.add(unit);
    if (/^(panic|fatal error): /.test(output)) binary.panic ??= output;
    if (/^(PASS|FAIL)\r?\n$/.test(output)) binary.finished = true;
    if (test) this.takeOfTest(event, unit, test, binary, line);
    else if (action === 'pass' || action === 'fail' || action === 'skip') this.endBinary(unit, event);
    else if (this.settings.role === 'list' && /^(Test|Example|Fuzz)\S*\s*$/.test(output)) {
      this.add(unit, output.trim(), { labels: [], line }, UNFINISHED);
    } else if (/^ok\s.*\(cached\)/.test(output)) this.cached = true;
    else if (output.trim() !== '' && !/^(PASS|FAIL)\b/.test(output)) binary.message ??= output;
  }

  notBuilt(importPath: string): void {
    const [unit] = importPath.split(' ');
    this.failed.add(unit);
    this.breaks.set(quoting(`${unit} failed to build`, this.complaints.get(importPath)), unit);
  }

  part(): ReportPart {
    for (const unit of [...this.binaries.keys()]) this.endBinary(unit, undefined);
    const location = { file: this.file };
    return reportPart(this.cases, {
      location,
      ...startAndNotes(this.time?.written, this.time?.location ?? location, this.settings, [this.cached && CACHED]),
      failure: this.failed.size > 0 ? `go test failed in ${listFirst([...this.failed].sort(), 3)}` : undefined,
      units: [...this.packages],
      breaks: Array.from(this.breaks, ([cause, unit]) => ({ unit, cause })),
    });
  }

  private takeOfTest(event: GoTestEvent, unit: string, name: string, binary: Binary, line: number): void {
    const { Action: action, Output: output = '' } = event;
    const { running } = binary;
    // A benchmark that passes has no event for its end.
    if (name.startsWith('Benchmark') && action !== 'fail') return;
    if (action === 'run') {
      if (running.has(name)) this.add(unit, name, running.get(name)!, UNFINISHED);
      running.set(name, { parent: parentOf(name, running), labels: [], line });
    } else if (action === 'pass' || action === 'fail' || action === 'skip') {
      const test = running.get(name) ?? { labels: [], line };
      running.delete(name);
      test.line = line;
      if (action === 'fail') binary.hasFailure = true;
      this.add(unit, name, test, endingOf(action, test));
    }
    const test = running.get(name);
    if (!test) return;
    if (action === 'pause' || action === 'cont') test.paused = action === 'pause';
    else if (action === 'attr') test.labels.push({ name: event.Key ?? '', value: event.Value ?? '' });
    // The stream does not tell an error from a log, and what stops a test comes last.
    else if (LOGGED.test(output) || output.startsWith('panic: ')) test.message = output;
  }

  private endBinary(unit: string, event: GoTestEvent | undefined): void {
    const binary = this.binaries.get(unit);
    if (!binary) return;
    this.binaries.delete(unit);
    const { running, panic, finished, hasFailure, message } = binary;
    for (const [name, test] of running) {
      const timedOut = panic?.startsWith(TIMED_OUT) && !test.paused;
      this.add(unit, name, test, timedOut ? { outcome: 'fail', message: firstLine(panic ?? '') } : UNFINISHED);
    }
    if (!event) this.breaks.set(`${unit} did not finish`, unit);
    if (event?.Action !== 'fail') return;
    if (event.FailedBuild) return this.notBuilt(event.FailedBuild);
    this.failed.add(unit);
    if (!finished) this.breaks.set(quoting(`${unit} stopped early`, panic ?? message), unit);
    else if (!hasFailure) this.breaks.set(quoting(`${unit} failed outside its tests`, message), unit);
  }

  private add(unit: string, title: string, test: Running, ending: Ending): void {
    const { parent, line } = test;
    if (parent && parent.subtests !== 'some passed') {
      parent.subtests = ending.outcome === 'pass' ? 'some passed' : 'none passed';
    }
    const labels = labelsOf(test);
    // Go writes each space in a subtest's name as an underscore.
    const spaced = title.replace(/[_/]/g, ' ');
    this.cases.add({
      name: caseName([unit, title]),
      ids: findTestIds(this.settings.pattern, [title, spaced, ...labels.map(({ value }) => value)]),
      traces: tracesOf(labels, tagsIn(spaced)),
      attempts: [{ ...ending, location: { file: this.file, line } }],
      stopped: ending === UNFINISHED,
      title,
      suite: unit,
    });
  }
}

/** A subtest's own name may hold slashes too. */
function parentOf(name: string, running: ReadonlyMap<string, Running>): Running | undefined {
  for (let end = name.lastIndexOf('/'); end > 0; end = name.lastIndexOf('/', end - 1)) {
    const parent = running.get(name.slice(0, end));
    if (parent) return parent;
  }
  return undefined;
}

function labelsOf({ parent, labels }: Running): Label[] {
  return parent ? [...labelsOf(parent), ...labels] : labels;
}

function endingOf(action: 'pass' | 'fail' | 'skip', { message = '', subtests }: Running): Ending {
  if (action === 'fail') return { outcome: 'fail', message: firstLine(message) };
  if (action === 'skip') return { outcome: 'skip', cause: ON_PURPOSE };
  return subtests === 'none passed' ? { outcome: 'skip', cause: 'its subtests were all skipped' } : { outcome: 'pass' };
}

function readGoTest(file: InputFile, settings: ReadSettings): ReportPart {
  const text = readText(file);
  const foreign = (line?: number) =>
    refuse('This is not the output of go test -json.', EXPORT, { file: file.name, line });
  if (!text.includes('"Action"') && !NOT_BUILT.test(text)) foreign();
  const stream = new Stream(file.name, settings);
  for (const { line, value } of jsonLines(text, file.name)) {
    if (typeof value !== 'string') {
      if (valueAt(value.data, ['Action']) === undefined) foreign(line);
      stream.take(conform<GoTestEvent>(value, 'go-test-event'), line);
    } else if (NOT_BUILT.test(value)) stream.notBuilt(value.split(/\s+/)[1]);
    // Standard error may be mixed in, but no event or failure may hide in it.
    else if (/"Action"|^(--- )?FAIL\b./.test(value)) foreign(line);
  }
  return stream.part();
}

export const goTestFormat: ReportFormat = {
  tool: 'go-test',
  read: (file, settings) => [readGoTest(file, settings)],
};
