import type { Location } from '../../../../engine/problems';
import { foldWord } from '../../../files/words';
import { groupBy } from '../../../lists';
import type { Entities } from '../../document';
import { LEVELS, RISK_SEVERITIES } from '../trackers/severities';
import type { SheetRow } from './sheet-row';

type Kind = 'requirements' | 'risks' | 'obligations' | 'links';

export type AddEntity = <L extends Kind>(list: L, key: string, entity: Entities[L], location: Location) => void;

type ListOf = (field: string) => string[];

/** Several rows may share an id, such as one for each test. Their lists are joined, and their other cells must agree. */
export function addEntities(kind: Kind, rows: readonly SheetRow[], add: AddEntity): void {
  if (kind === 'links') {
    for (const row of rows) if (row.required('requirement')) addLinks(row, row.list('requirement'), 'test', add);
    return;
  }
  for (const group of groupBy(rows, (row) => row.text('id') ?? '').values()) {
    const joined: ListOf = (field) => [...new Set(group.flatMap((row) => row.list(field)))];
    group.forEach((row, index) => addEntity(kind, row, index === 0 ? joined : () => [], add));
  }
}

function addEntity(kind: Exclude<Kind, 'links'>, row: SheetRow, list: ListOf, add: AddEntity): void {
  const id = row.required('id');
  const fields = FIELDS[kind](row, list);
  if (id === undefined) return;
  add(kind, id, { id, title: row.text('title'), url: row.text('url'), ...fields }, row.location);
  if (kind === 'requirements') addLinks(row, [id], 'tests', add);
}

const FIELDS = {
  requirements: (row: SheetRow, list: ListOf) => ({
    text: row.text('text'),
    risks: list('risks'),
    obligations: list('obligations'),
    modified_at: row.time('modified_at'),
  }),
  risks: (row: SheetRow, list: ListOf) => ({
    severity: RISK_SEVERITIES.get(foldWord(row.text('severity') ?? '')) ?? row.word('severity', LEVELS),
    obligations: list('obligations'),
  }),
  obligations(row: SheetRow, list: ListOf) {
    const applies_to = row.word('applies_to', ['fixed-defects', 'conflicts']);
    if (row.text('since') && applies_to !== 'fixed-defects') {
      row.report('since', 'Only an obligation that applies to fixed-defects has a "since".', 'Clear the cell.');
    }
    return {
      applies_to,
      since: row.time('since'),
      evidence_from: row.word('evidence_from', ['candidate', 'history']),
      environment: row.stated('environment'),
      tests: list('tests'),
      browsers: list('browsers'),
      artifacts: list('artifacts'),
    };
  },
};

function addLinks(row: SheetRow, requirements: readonly string[], testField: string, add: AddEntity): void {
  const confirmed_at = row.time('confirmed_at');
  const tests = row.list(testField);
  for (const requirement of requirements) {
    for (const test of tests) {
      add('links', JSON.stringify([requirement, test]), { requirement, test, confirmed_at }, row.location);
    }
  }
}
