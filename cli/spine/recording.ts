import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Relation, Value } from '../../engine/language/syntax';
import type { Model } from '../../engine/model';
import { refuse } from '../../engine/problems';
import { inputFile } from '../../facts/files/find-files';
import { requireTime } from '../../facts/files/parse-time';
import { findProject } from '../../facts/spine/project/find-project';
import type { RecordList, Records } from '../../facts/spine/records/document';
import { RECORDS_NAME } from '../../facts/spine/records/find-records';
import { withRecords } from '../../facts/spine/records/with-records';
import { isOwnPack } from '../../rules/shared/own-pack';
import { findPack } from '../../rules/runtime/own-pack/find-pack';
import { assessEvaluation } from '../../rules/runtime/assess/assess';
import type { Assessment } from '../../rules/runtime/assessment';
import type { Evaluation } from '../../rules/shared/pack';
import { openProjectOf, type ProjectOptions } from '../flags/project-flags';
import { type Io, print } from '../io';
import { updateFile } from '../output/write-file';
import { findingLines } from '../text/finding';
import { wrap } from '../text/layout';
import { safeText } from '../text/safe-text';
import { type Terminal, terminalOf } from '../text/terminal';

interface Decision<L extends RecordList> {
  readonly list: L;
  readonly records: readonly Records[L][];
  readonly describe: (record: Records[L]) => string;
  /** The ids of the findings that it is about. */
  readonly findings: readonly string[];
}

/** One command's visit to the records file: the release as it stands, a decision, and how it stands then. */
export class Recording {
  readonly evaluation: Evaluation;
  readonly assessment: Assessment;
  private readonly path: string;

  constructor(
    private readonly options: ProjectOptions,
    private readonly io: Io,
  ) {
    const { project, records } = options;
    const { name, loadOptions } = findPack(options.pack, io.cwd);
    if (!loadOptions.includes('records')) {
      const page = isOwnPack(name) ? 'rules/own-packs' : `packs/${name}`;
      refuse(`The pack ${name} reads no records file.`, `See docs/${page}.md for what its own files can record.`);
    }
    this.path = resolve(io.cwd, records ?? resolve(dirname(findProject(project, io.cwd)), RECORDS_NAME));
    this.evaluation = openProjectOf({ ...options, records: existsSync(this.path) && this.path }, io);
    this.assessment = assessEvaluation(this.evaluation);
  }

  async add<L extends RecordList>({ list, records, describe, findings }: Decision<L>): Promise<void> {
    const { options, io, path } = this;
    const file = inputFile(io.cwd, path);
    await updateFile(path, () => withRecords(file, list, records));

    const terminal = terminalOf(io.stdout, io.env);
    print(io.stdout, [
      `Recorded in ${safeText(options.records ?? file.name)}:`,
      ...records.flatMap((record) => wrap(safeText(describe(record)), '  ', terminal.width)),
      '',
    ]);
    const after = assessEvaluation(openProjectOf(options, io));
    print(io.stdout, statusLines(findings, this.assessment, after, terminal));
  }
}

function* statusLines(ids: readonly string[], before: Assessment, after: Assessment, terminal: Terminal) {
  const known = new Set(before.findings.map(({ finding_id }) => finding_id));
  const now = new Map(after.findings.map((finding) => [finding.finding_id, finding]));
  for (const id of new Set([...ids, ...[...now.keys()].filter((each) => !known.has(each))])) {
    const finding = now.get(id);
    if (finding?.status === 'open') {
      yield* findingLines(finding, terminal, { labels: [known.has(id) ? 'still open' : 'new'], maxLines: 4 });
    } else {
      yield `${safeText(id)} is ${finding ? 'waived' : known.has(id) ? 'cleared' : 'not raised'}.`;
    }
  }
  yield `The verdict is ${after.verdict === before.verdict ? 'still' : 'now'} ${after.verdict}.`;
}

/** The distinct values of one column, sorted, among the tuples that have the given values in other columns. */
export function column(
  model: Model,
  relation: Relation,
  wanted: string,
  given: Readonly<Record<string, Value | undefined>> = {},
): string[] {
  const names = relation.columns.map(({ name }) => name);
  const at = names.indexOf(wanted);
  const rows = model.rows({ relation, values: names.map((name) => given[name]) });
  return [...new Set(rows.map((row) => String(row[at])))].sort();
}

export const RECORD_FLAGS = {
  by: { type: 'string', demandOption: true, describe: 'Who decides' },
  at: { type: 'string', describe: 'When it was decided, in ISO 8601; now by default' },
} as const;

export const REASON_FLAG = { type: 'string', demandOption: true, describe: 'Why, for whoever audits it' } as const;

/** The only reading of the clock. It goes into a record, so a verdict still depends on files alone. */
export function timeOfRecord(at: string | undefined): string {
  return writtenTime(at === undefined ? Date.now() : requireTime(at, { file: '--at' }));
}

export function writtenTime(instant: number): string {
  return new Date(instant).toISOString().replace('.000Z', 'Z');
}
