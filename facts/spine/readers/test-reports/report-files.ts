import { refuse } from '../../../../engine/problems';
import type { InputFile } from '../../../files/find-files';
import type { Source } from '../reader';
import type { ReportOptions } from './report-part';

/** The lists that `expect` names, and the source's other files. */
export function reportFiles(source: Source<ReportOptions>): { lists: InputFile[]; reports: InputFile[] } {
  const { expect } = source.options;
  const lists = expect === undefined ? [] : source.find(expect, 'expect');
  const listed = new Set(lists.map(({ path }) => path));
  const reports = source.files.filter(({ path }) => !listed.has(path));
  if (reports.length === 0) {
    refuse('The path matches only the list that "expect" names.', 'Produce the report first.', source.locate(['path']));
  }
  return { lists, reports };
}
