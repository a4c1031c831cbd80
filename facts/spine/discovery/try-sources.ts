import { InputError, type Problem } from '../../../engine/problems';
import { FactSet } from '../../../engine/storage/fact-set';
import { inputFile } from '../../files/find-files';
import { ProblemList } from '../../files/problem-list';
import { OriginTable } from '../../origin-table';
import { Collector } from '../collector';
import type { Provenance } from '../declaration';
import type { ReadDocument, SourceOptions } from '../document';
import { readSources } from '../project/read-sources';
import type { ReportOptions } from '../readers/test-reports/report-part';

export const PROJECT_FILE = 'bgstm.yaml';

/** An entry of `sources`, with the options that init may write. */
export type SourceEntry = SourceOptions & Pick<ReportOptions, 'sha' | 'sha_file' | 'time' | 'timezone' | 'expect'>;

export interface Trial {
  readonly documents: readonly ReadDocument[];
  readonly isRead: boolean;
}

class KeepingCollector extends Collector {
  readonly documents: ReadDocument[] = [];

  override record(document: ReadDocument, provenance: Provenance): void {
    this.documents.push(document);
    super.record(document, provenance);
  }
}

/** Reads sources as `bgstm check` would, so that what a report lacks is told by its own reader. */
export function trySources(root: string, sources: readonly SourceEntry[]): Trial {
  const problems = new ProblemList();
  const collector = new KeepingCollector(new FactSet(), new OriginTable(), problems);
  const project = { root, file: inputFile(root, PROJECT_FILE), locate: () => ({ file: PROJECT_FILE }), sources };
  readSources(project, collector, problems);
  return { documents: collector.documents, isRead: problemsOf(() => problems.throwIfAny()).length === 0 };
}

export function problemsOf(step: () => unknown): readonly Problem[] {
  try {
    step();
    return [];
  } catch (error) {
    if (error instanceof InputError) return error.problems;
    throw error;
  }
}
