import { existsSync, statSync } from 'node:fs';
import { addFootprint, checkFootprint } from '../../../../engine/storage/footprint';
import type { InputFile } from '../../../files/find-files';
import type { CaseList } from './case-list';
import { copied } from './column';
import type { ReportOptions, ReportPart } from './report-part';

export interface ReadSettings<Options = ReportOptions> {
  /** Finds test ids. */
  readonly pattern: RegExp;
  /** `list` for a file that `expect` names, whose times and results don't matter. */
  readonly role: 'report' | 'list';
  /** False where the file's own times are not needed, so that a bad one must do no harm. */
  readonly timed: boolean;
  /** The source's. The commit, build, environment and time among them are applied after the file is read. */
  readonly options: Options;
}

/** The reader of one format. A row of report-formats.ts names it. */
export interface ReportFormat<Options = ReportOptions> {
  /** Its kind of source, with which the ids of its runs start. */
  readonly tool: string;
  /** A part for each commit, build and environment that the file names. Never empty. */
  read(file: InputFile, settings: ReadSettings<Options>): ReportPart[];
  /** Its reports number their shards and attempts. Otherwise which files make one run is inferred from their cases. */
  readonly numbered?: boolean;
}

type Stated = Pick<ReportPart, 'location'> & Partial<Omit<ReportPart, 'records'>>;

/** The cases of a file, with what it says of their run. */
export function reportPart(cases: CaseList, stated: Stated): ReportPart {
  const { stamps = [], units = [], breaks = [], notes = [] } = stated;
  return { ...stated, stamps: stamps.map(copied), units: units.map(copied), breaks, notes, records: cases };
}

/** Comes before reports are read. A file that can't be looked at is its reader's to refuse. */
export function weighReports(files: readonly InputFile[]): void {
  for (const { path } of files) if (existsSync(path)) addFootprint('report', statSync(path).size);
  checkFootprint();
}
