import { originOf } from '../../../engine/storage/stamps';
import { Table } from '../../../engine/storage/table';
import type { ReadProject } from '../cross-reference';
import { splitName } from '../readers/test-reports/test-ids';
import { reportedTest, result } from '../relations';
import type { Reported } from './place-runs';

export interface TestOfRun extends Reported {
  readonly run: string;
  readonly test: string;
  readonly origin: number;
  readonly file?: string;
  /** Runs of one role that name the same paths and suites share it, and their tests are placed alike. */
  readonly layout: number;
}

const [RUN, TEST, SUITE, TITLE, PATH, LINE] = [0, 1, 2, 3, 4, 5];

/**
 * The tests of each run, less those that an earlier run of its layout has, as in the cells of a matrix. A test that no
 * report describes, such as one of a spreadsheet, is known by its id alone.
 */
export function testsOfRuns({ facts, range }: ReadProject, roleOf: (run: string) => string): TestOfRun[] {
  const { dictionary } = facts;
  const { symbols } = dictionary;
  const reported = facts.table(reportedTest) ?? new Table(reportedTest.columns.length);
  const at = (row: number, column: number) => reported.cells[row * reported.width + column];

  const described = new Uint8Array(symbols.length);
  const namesOfRuns = new Map<number, Set<number>>();
  for (let row = 0; row < reported.size; row++) {
    described[at(row, TEST)] = 1;
    const names = namesOfRuns.get(at(row, RUN)) ?? new Set();
    namesOfRuns.set(at(row, RUN), names.add(symbols[at(row, PATH)] ? at(row, PATH) : ~at(row, SUITE)));
  }
  const bare: TestOfRun[] = [];
  const results = range && facts.table(result);
  for (let row = 0; results && row < results.size; row++) {
    const run = results.cells[row * results.width + RUN];
    const code = results.cells[row * results.width + TEST];
    if (described[code]) continue;
    const [test, origin] = [symbols[code], originOf(results.stamp(row))];
    bare.push({ run: symbols[run], test, ...splitName(test), path: '', line: 0, origin, layout: run });
    namesOfRuns.delete(run);
  }

  // A layout is the code of its first run. One with a bare test has a layout of its own.
  const firsts = new Map<string, number>();
  const layouts = new Map<number, number>();
  for (const [run, names] of namesOfRuns) {
    const key = `${roleOf(symbols[run])} ${Int32Array.from(names).sort().join()}`;
    if (!firsts.has(key)) firsts.set(key, run);
    layouts.set(run, firsts.get(key) ?? run);
  }
  const seen = new Table(reported.arity);
  const tests: TestOfRun[] = [];
  for (let row = 0; row < reported.size; row++) {
    const layout = layouts.get(at(row, RUN)) ?? at(row, RUN);
    for (let column = 0; column < seen.arity; column++) seen.key[column] = column === RUN ? layout : at(row, column);
    if (seen.insert(0) < tests.length) continue;
    const [run, test, suite, title, path] = [RUN, TEST, SUITE, TITLE, PATH].map((column) => symbols[at(row, column)]);
    const line = Number(dictionary.decode(at(row, LINE), 'number'));
    tests.push({ run, test, suite, title, path, line, origin: originOf(reported.stamp(row)), layout });
  }
  return tests.concat(bare);
}
