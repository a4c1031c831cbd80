import type { FactSet } from '../../../engine/storage/fact-set';
import type { ProblemList } from '../../files/problem-list';
import type { LoadOptions } from '../../loaded-facts';
import type { OriginTable } from '../../origin-table';

export interface RunInScope {
  /** As the facts about the run spell it. */
  readonly id: string;
  /** Absolute. */
  readonly folder: string;
}

export interface RecordContext {
  /** The absolute folder that origins are relative to. */
  readonly root: string;
  /** Absolute, and set only when a whole evidence folder is checked. That of a single run is found from its path. */
  readonly evidenceFolder?: string;
  readonly runs: readonly RunInScope[];
  readonly facts: FactSet;
  readonly origins: OriginTable;
  readonly options: LoadOptions;
  /** The caller throws them. */
  readonly problems: ProblemList;
}
