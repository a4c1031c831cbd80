import { conform } from '../../files/conform';
import { type Locate, valueAt } from '../../files/data-file';
import type { InputFile } from '../../files/find-files';
import { parseTime, timeProblem } from '../../files/parse-time';
import { ProblemList } from '../../files/problem-list';
import { readData } from '../../files/read-data';
import { addTimeProblems } from '../invalid-document';
import type { RecordsDocument } from './document';

const TIMES = [
  ['confirmations', 'at'],
  ['reconciliations', 'at'],
  ['waivers', 'at'],
  ['waivers', 'until'],
] as const;

/** Names are not checked: a record outlives the requirement, test or run that it is about. */
export function readRecords(file: InputFile): { document: RecordsDocument; locate: Locate } {
  const data = readData(file);
  const document = conform<RecordsDocument>(data, 'records', addTimeProblems);
  const problems = new ProblemList();
  for (const [list, field] of TIMES) {
    document[list]?.forEach((record, index) => {
      const time = valueAt(record, [field]);
      if (typeof time !== 'string' || parseTime(time) !== undefined) return;
      problems.add(() => timeProblem(time, data.locate([list, index, field])));
    });
  }
  problems.throwIfAny();
  return { document, locate: data.locate };
}
