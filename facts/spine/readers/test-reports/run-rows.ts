import type { Value } from '../../../../engine/language/syntax';
import type { Result, Rows } from '../../document';
import type { Place, Places } from '../entity-batch';
import type { CaseList, CaseSet, LocateAttempt } from './case-list';
import { type CaseRecord, casesOf, nameOf } from './case-record';
import { Column } from './column';
import type { ReportPart } from './report-part';
import type { ExecutionIds } from './run-id';
import { splitName } from './test-ids';

/** The cases of a run that are of one environment. */
export interface Selection {
  readonly parts: readonly ReportPart[];
  readonly isHere: (list: CaseList, row: number) => boolean;
}

/** Rows that are made as they are written, with the place of each. */
export interface PlacedRows<Row> {
  readonly rows: Rows<Row>;
  readonly places: Places;
}

function eachRow({ parts, isHere }: Selection, visit: (part: ReportPart, row: number, index: number) => void): void {
  parts.forEach((part, index) => {
    for (let row = 0; row < part.records.size; row++) if (isHere(part.records, row)) visit(part, row, index);
  });
}

/** A result for each attempt and id. `repeated` is asked only where the report does not number its attempts. */
export function resultsOf(selection: Selection, repeated: () => CaseSet, reportOf: ExecutionIds): PlacedRows<Result> {
  const places = placesOf(selection, Infinity, ({ url }) => url);
  const forEach: Rows<Result>['forEach'] = (visit) => {
    let index = 0;
    eachRow(selection, (part, row) => {
      const record = part.records.at(row);
      const cases = casesOf(record);
      record.attempts.forEach(({ outcome, cause, number, artifacts }, nth) => {
        // Where the order is unknown, no attempt may count as the last.
        const attempt = number ?? (nth === 0 || repeated().has(part.records, row) ? 0 : nth);
        for (const each of cases) {
          const { test, browser, variant } = each;
          const report = reportOf(each, record, part);
          visit({ test, browser, variant, outcome, cause, attempt, artifacts, report }, index++);
        }
      });
    });
  };
  return { rows: { length: places.length, forEach }, places };
}

/** The tuples of `reported_test`. */
export function descriptionsOf(selection: Selection, run: string, url?: string): PlacedRows<readonly Value[]> {
  const places = placesOf(selection, 1, () => url);
  const forEach: Rows<readonly Value[]>['forEach'] = (visit) => {
    let index = 0;
    eachRow(selection, ({ records }, row) => {
      const record = records.at(row);
      const { suite = '', title = '' } = record.title === undefined ? splitName(nameOf(record)) : record;
      const [path, line] = sourceOf(record);
      for (const { test } of casesOf(record)) visit([run, test, suite, title, path, line], index++);
    });
  };
  return { rows: { length: places.length, forEach }, places };
}

function sourceOf({ file = '', testFile, line = 0 }: CaseRecord): [path: string, line: number] {
  const declared = file.includes('\\') ? file.replaceAll('\\', '/') : file;
  return testFile === undefined || testFile === declared ? [declared, line] : [testFile, 0];
}

/** Of each id of each case's first `most` attempts. */
function placesOf(selection: Selection, most: number, urlOf: (part: ReportPart) => string | undefined): AttemptPlaces {
  const places = new AttemptPlaces(selection.parts.map((part) => ({ locate: part.records.locate, url: urlOf(part) })));
  eachRow(selection, ({ records: { firstAttempts, ids } }, row, part) => {
    const end = Math.min(firstAttempts[row + 1], firstAttempts[row] + most);
    for (let attempt = firstAttempts[row]; attempt < end; attempt++) {
      for (let left = ids[row].length || 1; left > 0; left--) places.push(part, attempt);
    }
  });
  return places;
}

/** A class, since a closure would keep the cases alive for as long as their origins. */
class AttemptPlaces {
  private readonly partOf = new Column<number>();
  private readonly attemptOf: number[] = [];

  constructor(private readonly parts: readonly { readonly locate: LocateAttempt; readonly url?: string }[]) {}

  get length(): number {
    return this.attemptOf.length;
  }

  push(part: number, attempt: number): void {
    this.partOf.push(part);
    this.attemptOf.push(attempt);
  }

  at(index: number): Place | undefined {
    if (!(index < this.length)) return undefined;
    const { locate, url } = this.parts[this.partOf.at(index)];
    return { ...locate(this.attemptOf[index]), url };
  }
}
