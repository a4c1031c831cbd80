import type { InputFile } from '../../files/find-files';
import { ProblemList } from '../../files/problem-list';
import { readTable } from '../../files/read-table';
import { layoutOf } from '../readers/csv/layout';
import { KNOWN_HEADERS } from '../readers/csv/tables';

const HEADER_LINES = 20;
const BUG_LIST = /^(?=.*\bbug[ _]?(id\b|#))(?=.*status\b)/im;
/** Any table may have columns such as "id" and "status", so one of ours must also speak of what we read. */
const OUR_WORDS = /requirement|(?<![a-z])(req|risk|obligation|test|tc(?![a-z]))/i;

/** The kind of source that a table is. `head` is the start of its text. */
export function tableKind(file: InputFile, head: string): string | undefined {
  const top = head.split(/\r\n?|\n/, HEADER_LINES).join('\n');
  if (BUG_LIST.test(top)) return 'bugzilla';
  const name = file.name.slice(file.name.lastIndexOf('/') + 1);
  if (!OUR_WORDS.test(`${name}\n${top}`)) return undefined;
  const ignored = new ProblemList();
  const table = ignored.attempt(() => readTable(file, KNOWN_HEADERS, ignored));
  const isOurs = table && OUR_WORDS.test([name, ...table.header].join('\n'));
  return isOurs && ignored.attempt(() => layoutOf(table, {})) ? 'csv' : undefined;
}
