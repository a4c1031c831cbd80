import { basename, isAbsolute } from 'node:path';
import type { FactSet } from '../../../engine/storage/fact-set';
import type { InputFile } from '../../files/find-files';
import { requireTime } from '../../files/parse-time';
import type { OriginTable } from '../../origin-table';
import type { Collector } from '../collector';
import { originAt, type Provenance } from '../declaration';
import { readRecords } from './read-records';
import { confirmation } from './relations';

export function loadRecords(file: InputFile, collector: Collector, facts: FactSet, origins: OriginTable): void {
  const { document, locate } = readRecords(file);
  const { confirmations = [], reconciliations, waivers = [] } = document;
  const provenance: Provenance = { system: 'bgstm', locate: (path) => ({ ...locate(path), file: citedAs(file) }) };

  // A waiver's `at` is for people. Two that differ in nothing else are one waiver, not a clash.
  collector.record({ reconciliations, waivers: waivers.map((waiver) => ({ ...waiver, at: undefined })) }, provenance);
  confirmations.forEach(({ requirement, tests, fingerprint, by, at }, index) => {
    const origin = origins.reserve(1, () =>
      originAt(provenance, provenance.locate(['confirmations', index]), requirement),
    );
    for (const test of tests) facts.add(confirmation, [requirement, test, requireTime(at), by, fingerprint], origin);
  });
}

/** The way to a file outside the project differs between machines, and a report must not. */
function citedAs({ name, path }: InputFile): string {
  return name.startsWith('../') || isAbsolute(name) ? `external:${basename(path)}` : name;
}
