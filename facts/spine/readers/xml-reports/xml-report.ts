import { type Location, refuse } from '../../../../engine/problems';
import { childrenOf, type Element } from '../../../files/parse-xml';
import { CaseList, type ReportedCase } from '../test-reports/case-list';
import { type ReadSettings, reportPart } from '../test-reports/report-format';
import {
  type Attempt,
  DID_NOT_RUN,
  type Ending,
  firstLine,
  quoting,
  type ReportPart,
} from '../test-reports/report-part';
import { caseName } from '../test-reports/test-ids';
import { timestampOf, UNCERTAIN_TIME } from '../test-reports/timestamps';
import { idsOf, type Label, tagsIn, tracesOf } from '../test-reports/traces';

interface XmlCase extends Pick<ReportedCase, 'stopped' | 'file' | 'line' | 'testFile'> {
  /** Its class or file. */
  readonly suite: string;
  /** With its parameters. */
  readonly title: string;
  /** What keeps it apart from the same case elsewhere in the run, such as a target framework. */
  readonly setting?: string;
  /** Properties and traits. A tag, category or group is one with no name. */
  readonly labels: readonly Label[];
  readonly attempts: readonly Attempt[];
}

export const PASS: Ending = { outcome: 'pass' };
export const UNRUN: Ending = { outcome: 'skip', cause: DID_NOT_RUN };

export function fail(message = ''): Ending {
  return { outcome: 'fail', message: firstLine(message) || undefined };
}

export function skip(cause: string, excuse = ''): Ending {
  const line = firstLine(excuse);
  return { outcome: 'skip', cause: line ? `${cause} (${line})` : cause };
}

export function tag(value = ''): Label {
  return { name: '', value };
}

/** The elements at the end of a path of names. */
export function below(element: Element, ...path: string[]): Element[] {
  return path.reduce((found, name) => found.flatMap((each) => childrenOf(each, name)), [element]);
}

export function textAt(element: Element, ...path: string[]): string {
  return below(element, ...path)[0]?.text.trim() ?? '';
}

/** What one file says of its run, gathered as its reader walks it. */
export class XmlReport {
  /** The runner's own verdict, if that is failure. */
  failure?: string;
  readonly notes = new Set<string>();
  private readonly cases = new CaseList();
  private readonly units = new Set<string>();
  private readonly breaks = new Map<string, string>();
  private readonly stamps: string[] = [];
  private readonly listed = { results: 0, failures: 0 };
  private start?: number;
  private isUncertain = false;

  constructor(private readonly settings: ReadSettings) {}

  add({ suite, title, setting, labels, attempts, ...rest }: XmlCase): void {
    if (title === '') refuse('This test has no name.', 'Check the tool that wrote the report.', attempts[0].location);
    const ids = idsOf(this.settings.pattern, [suite, title], labels);
    const traces = tracesOf(labels, [...labels.map(({ value }) => value), ...tagsIn(title)]);
    const name = caseName([suite, title]);
    this.cases.add({ ...rest, name, ids, traces, suite, title, attempts, project: setting || undefined, browser: '' });
    if (suite !== '') this.ran(suite);
    for (const { outcome } of attempts) this.count(outcome === 'fail');
  }

  /** A result that the totals count. `add` counts its own. */
  count(failed: boolean): void {
    this.listed.results++;
    if (failed) this.listed.failures++;
  }

  /** A file that names a unit which broke in an earlier one is a new run. */
  ran(unit: string): void {
    this.units.add(unit);
  }

  /** Tests of this unit may be missing. */
  broke(unit: string, how: string, message = ''): string {
    const cause = quoting(how, message);
    this.breaks.set(cause, unit);
    return cause;
  }

  /** A failure that is no test's, so that no waiver of a test excuses it. */
  failed(unit: string, how: string, message = ''): void {
    const cause = this.broke(unit, how, message);
    this.failure ??= cause;
  }

  /** The earliest counts. `before` is the milliseconds by which the start precedes what is written. */
  started(written: string | undefined, location: Location, before = 0): void {
    if (!written) return;
    this.stamps.push(written);
    if (!this.settings.timed) return;
    const { start, uncertain = false } = timestampOf(written, location, this.settings.options.timezone);
    if (start === undefined || start - before >= (this.start ?? Infinity)) return;
    this.start = start - before;
    this.isUncertain = uncertain;
  }

  /** Totals are never results, but they can show that results are missing. */
  part({ location }: Element, totals: { results: number; failures: number }): ReportPart[] {
    const { results, failures } = this.listed;
    if (this.breaks.size === 0 && totals.failures > failures) {
      this.failed('', `a report counts more failures than it lists (${totals.failures} and ${failures})`);
    } else if (this.breaks.size === 0 && totals.results > results) {
      this.broke('', `a report counts more tests than it lists (${totals.results} and ${results})`);
    }
    const part = reportPart(this.cases, {
      location,
      start: this.start,
      timePrecision: this.isUncertain ? 'no-zone' : undefined,
      failure: this.failure,
      stamps: this.stamps,
      units: [...this.units],
      breaks: Array.from(this.breaks, ([cause, unit]) => ({ unit, cause })),
      notes: [...this.notes, ...(this.isUncertain ? [UNCERTAIN_TIME] : [])],
    });
    return [part];
  }
}
