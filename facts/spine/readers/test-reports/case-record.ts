import type { Location } from '../../../../engine/problems';
import { quoted } from '../../../content-digest';
import type { Case, Result } from '../../document';

export const DID_NOT_RUN = 'it did not run';

/** How an attempt went. */
export interface Ending extends Pick<Result, 'outcome' | 'cause' | 'artifacts'> {
  /** Its place among the retries, where the report states it. */
  readonly number?: number;
  readonly start?: number;
  /** The first line of what a failure says. It is part of no digest. */
  readonly message?: string;
  /** In a numbered report, its start as it is written, and its status with the expected one as items of JSON. */
  readonly startTime?: string;
  readonly statuses?: string;
}

export interface Attempt extends Ending {
  readonly location: Location;
}

/** What a test says that it is about. */
export interface Traces {
  readonly requirements: readonly string[];
  readonly issues: readonly string[];
}

export const NO_TRACES: Traces = { requirements: [], issues: [] };

/** One execution of a case, with the retries that are known to be its own, in their order. */
export interface CaseRecord<Each extends Ending = Ending> {
  /** From `caseName`, with its parameters. Two cases of one name and project can't be told apart. */
  readonly name: string;
  /** From `findTestIds`. */
  readonly ids: readonly string[];
  /** What it ran in, such as a browser or a target framework. */
  readonly project?: string;
  /** By default, the project. */
  readonly browser: string;
  /** Part of its variant. By default the project, unless that is the browser. */
  readonly setting: string;
  /** From `tracesOf`. */
  readonly traces: Traces;
  readonly attempts: readonly Each[];
  /** False if it was meant to run and did not. By default, if each attempt's cause is `DID_NOT_RUN`. */
  readonly ran: boolean;
  /** Whether the run was cut off before it finished, where the report tells that from a skip after a failure. */
  readonly stopped?: boolean;
  /** Its own title, and the class, package or groups around it. Like its file and line, they are part of no digest. */
  readonly title?: string;
  readonly suite?: string;
  /** Where the case is declared, as the report names it. */
  readonly file?: string;
  readonly line?: number;
  /** The file that the runner loaded to find it, with forward slashes. A helper of that file may declare it. */
  readonly testFile?: string;
  /** Where another file's case has its name too, the path that starts its name instead. Run ids are made without it. */
  readonly label?: string;
}

/** Its name and project, as digests hold them. */
export function writtenKey({ name, project }: CaseRecord): string {
  return project === undefined ? name : `[${quoted(name)},${quoted(project)}]`;
}

/** Two records with one key can't be told apart. */
export function keyOf(record: CaseRecord): string {
  return record.label === undefined ? writtenKey(record) : JSON.stringify([record.label, writtenKey(record)]);
}

/** What its results are known by: their variant if it has an id, and otherwise their test. */
export function nameOf({ name, ids, setting, label }: Pick<CaseRecord, 'name' | 'ids' | 'setting' | 'label'>): string {
  const whole = ids.length > 0 && setting ? `${name} [${setting}]` : name;
  return label === undefined ? whole : whole.replace(/^.*?(?= > |$)/, () => label);
}

/**
 * A case is filed under each of its ids, or under its name if it has none. The variant never depends on what else
 * the report holds, so that a run of one case repeats that case in a run of all.
 */
export function casesOf(record: CaseRecord): Required<Case>[] {
  const { ids, browser, setting } = record;
  const name = nameOf(record);
  if (ids.length === 0) return [{ test: name, browser, variant: setting }];
  return ids.map((test) => ({ test, browser, variant: name }));
}

/** What it was before it got a label. */
export function unlabelled(record: CaseRecord): CaseRecord {
  return record.label === undefined ? record : { ...record, label: undefined };
}

/** Of an attempt in a numbered report. It is the same in a shard and in a report merged from it. */
export function identityOf(record: CaseRecord, { number, startTime, statuses }: Ending): string {
  if (statuses === undefined) return writtenKey(record);
  const time = startTime === undefined ? 'null' : quoted(startTime);
  return `[${quoted(record.name)},${quoted(record.project ?? '')},${number},${time},${statuses}]`;
}
