import { type Attempt, type CaseRecord, DID_NOT_RUN, type Traces } from './report-part';
import { casesOf } from './test-ids';

/** One execution of a case, as a reader hands it over. */
export interface ReportedCase extends Pick<CaseRecord, 'stopped' | 'title' | 'suite' | 'file' | 'line' | 'testFile'> {
  /** From `caseName`, with its parameters. Two cases of one name and project can't be told apart. */
  readonly name: string;
  /** From `findTestIds`. */
  readonly ids: readonly string[];
  /** The setting that it ran in, such as a browser or a target framework. */
  readonly project?: string;
  /** The project's browser, where that is not its name. With '', the project is part of the variant alone. */
  readonly browser?: string;
  /** From `tracesOf`. */
  readonly traces?: Traces;
  /** The retries that are known to be its own, in their order. Never empty. */
  readonly attempts: readonly Attempt[];
  /** False if it was meant to run and did not. By default, if each attempt's cause is `DID_NOT_RUN`. */
  readonly ran?: boolean;
}

const NO_TRACES: Traces = { requirements: [], issues: [] };

/** The cases of one part of a report. A reader adds each as it meets it, and keeps nothing of it. */
export class CaseList {
  readonly records: CaseRecord[] = [];

  get size(): number {
    return this.records.length;
  }

  add({ name, ids, project, browser = project ?? '', traces = NO_TRACES, ran, ...rest }: ReportedCase): void {
    this.records.push({
      ...rest,
      key: project === undefined ? name : JSON.stringify([name, project]),
      cases: casesOf(ids, name, browser, browser === project ? '' : project),
      hasId: ids.length > 0,
      traces,
      project,
      ran: ran ?? rest.attempts.some(({ cause }) => cause !== DID_NOT_RUN),
    });
  }
}
