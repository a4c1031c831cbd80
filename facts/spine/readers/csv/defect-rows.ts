import type { CsvOptions } from '../../../../schemas/types';
import { groupBy } from '../../../lists';
import type { EntityBatch } from '../entity-batch';
import { Notes } from '../notes';
import type { Source } from '../reader';
import { Defects } from '../trackers/defects';
import { namedByKey } from '../trackers/keys';
import { priorityRater } from '../trackers/severities';
import { agreedRecord, type TrackedBug } from '../trackers/tracked-bug';
import { Workflow } from '../trackers/workflow';
import type { SheetRow } from './sheet-row';

const DECIDING = ['status', 'severity', 'fixField', 'fixedAt'] as const;

/** Several rows may share an id, such as one for each test. Their tests are joined, and the rest must agree. */
export function addDefects(rows: readonly SheetRow[], source: Source<CsvOptions>, batch: EntityBatch) {
  const workflow = new Workflow(source.options);
  const groups = groupBy(rows, (row) => row.required('id') ?? '');
  groups.delete('');
  const bugs = [...groups].flatMap(
    ([id, group]) =>
      source.problems.attempt((): TrackedBug => {
        const records = group.map((row) => recordOf(id, row, workflow));
        const { status, fixedAt, ...bug } = agreedRecord(records, DECIDING);
        const linkedTests = group.flatMap((row) => row.list('verified_by'));
        const isRated = group.some((row) => row.hasColumn('severity'));
        const severity = bug.severity ?? (isRated ? '' : undefined);
        return { ...bug, id, state: { status, fixedAt }, severity, linkedTests };
      }) ?? [],
  );
  const tracker = {
    system: 'csv',
    severityField: 'a Severity column',
    listName: 'a table',
    rate: priorityRater(source.options.severities),
    ...namedByKey([...groups.keys()]),
  };
  const notes = new Notes();
  const gaps = new Defects(bugs, tracker, source, notes).addTo(batch);
  return { defects: bugs.length, remarks: notes.lines(), gaps };
}

function recordOf(name: string, row: SheetRow, workflow: Workflow) {
  const { location } = row;
  const resolution = row.hasColumn('resolution') ? (row.stated('resolution') ?? '') : undefined;
  const fixedAt = row.time('fixed_at');
  return {
    name,
    location,
    title: row.text('title'),
    url: row.text('url'),
    status: workflow.statusOf({ name, location, status: row.text('status'), resolution }),
    severity: row.stated('severity'),
    fixField: row.stated('fix_sha'),
    fixedAt: fixedAt === undefined ? undefined : Date.parse(fixedAt),
  };
}
