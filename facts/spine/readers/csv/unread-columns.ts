import type { ProblemList } from '../../../files/problem-list';
import type { Table } from '../../../files/read-table';
import { foldWord, meantWord } from '../../../files/words';
import { isAmong, type Layout } from './layout';
import { type CsvOptions, OUTCOMES } from './tables';

/** Headers that speak of what an option would fill in for every row. */
const FILLED = [
  ['sha', /(?<![a-z])(?:commit|sha|revision)(?![a-z])/i],
  ['environment', /(?<![a-z])env(?:ironment)?(?![a-z])/i],
] as const;

/** A column of results is left unmapped only if that can hide no failure, and pass no result off as another's. */
export function checkUnreadColumns(
  table: Table,
  { columns }: Layout,
  options: CsvOptions,
  problems: ProblemList,
): void {
  const { file, header, headerLine } = table;
  const mapped = new Set(columns.values());
  for (const [column, title] of header.entries()) {
    if (mapped.has(column) || isAmong(title, options.ignore ?? [])) continue;
    const name = title === '' ? `Column ${column + 1}` : `The column ${JSON.stringify(title)}`;
    const report = (line: number, fault: string, remedy: string) =>
      problems.add(() => ({
        message: `${name} is not read, but ${fault}.`,
        remedy: `${remedy}, or list it under "ignore".`,
        location: { file, line },
      }));

    const field = FILLED.find(([each, words]) => options[each] && !columns.has(each) && words.test(title))?.[0];
    if (field) report(headerLine, `may differ from the source's "${field}"`, `Name it under "columns" as "${field}"`);
    const line = /^expected/i.test(title)
      ? undefined
      : hiddenFailure(table, column, columns.get('outcome') ?? 0, options);
    if (line) report(line, 'holds a failure', 'Give each result a row of its own');
  }
}

/** The first line that has failed in this column alone, if the column is mostly outcomes. */
function hiddenFailure({ rows }: Table, column: number, outcomes: number, options: CsvOptions): number | undefined {
  const own = new Map(Object.entries(options.outcomes ?? {}).map(([word, outcome]) => [foldWord(word), outcome]));
  const meaning = (word: string) => own.get(foldWord(word)) ?? meantWord(word, OUTCOMES);
  const filled = rows.filter(({ cells }) => cells[column] !== '');
  const worded = filled.filter(({ cells }) => meaning(cells[column]));
  if (worded.length * 2 < filled.length) return undefined;
  return worded.find(({ cells }) => meaning(cells[column]) === 'fail' && meaning(cells[outcomes]) !== 'fail')?.line;
}
