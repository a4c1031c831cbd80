import { refuse } from '../../../engine/problems';
import { valueAt } from '../../files/data-file';
import type { InputFile } from '../../files/find-files';
import { readData } from '../../files/read-data';
import type { FactsDocument } from '../document';
import { conformEntities } from '../invalid-document';
import { SECTION_NAMES } from '../sections';
import type { Reader, Source } from './reader';

export const factsReader: Reader = {
  read(source) {
    const read: Record<string, number> = {};
    for (const file of source.files) source.problems.attempt(() => readDocument(file, source, read));
    return { read, unmapped: [], extent: 'unknown' };
  },
};

function readDocument(file: InputFile, source: Source<unknown>, counts: Record<string, number>): void {
  const data = readData(file);
  if (valueAt(data.data, ['config']) && valueAt(data.data, ['suites'])) {
    refuse('This is a Playwright report, not a facts document.', 'Give its source "kind: playwright".', {
      file: file.name,
    });
  }
  const document = conformEntities<FactsDocument>(data, 'facts');
  source.record(document, { system: document.system ?? 'facts', locate: data.locate });

  for (const section of SECTION_NAMES) {
    const entities = document[section];
    if (Array.isArray(entities)) counts[section] = (counts[section] ?? 0) + entities.length;
  }
  for (const { results } of document.runs ?? []) counts.results = (counts.results ?? 0) + results.length;
}
