import type { FactSet } from '../engine/storage/fact-set';
import type { DataSource } from './data/data-source';
import type { Origin } from './origin';
import type { Parameter } from './policies';

/** What any pack's reader hands to its rules. */
export interface LoadedFacts {
  /** The absolute folder that origins are relative to. */
  readonly root: string;
  readonly facts: FactSet;
  /** Resolves the number that a tuple was added with. */
  readonly originOf: (origin: number) => Origin;
  /** Every file that was read, relative to the root and sorted. */
  readonly files: readonly string[];
  /** The absolute paths of the user's own rule modules. A package.json stands for the modules of its package. */
  readonly ruleFiles: readonly string[];
  /** Not read yet, since they fill relations that those modules declare. */
  readonly dataSources?: readonly DataSource[];
  /** The user's inputs that a loader of theirs has filled, if only with nothing. */
  readonly filled?: readonly string[];
  /** Where a pack of the user's own lies, and what reports call that folder. */
  readonly ownPack?: { readonly label: string; readonly folder: string };
  /** Not among the facts yet, since the policies declare their relations. */
  readonly parameters?: readonly Parameter[];
  /** Set where a bundle stands in for the files that the origins name. */
  readonly isSealed?: boolean;
}

export interface LoadOptions {
  /** A commit or ref to judge in place of the project's candidate. */
  readonly candidate?: string;
  /** The last release to compare with, in place of the project's. */
  readonly since?: string;
  /** The id of the release, in place of the project's. */
  readonly release?: string;
  /** A git ref from which history must only have been added to. */
  readonly base?: string;
  /** The time of the assessment, as the user typed it. */
  readonly asOf?: string;
  /** The records file to read in place of the one beside the project file. With `false`, none is read. */
  readonly records?: string | false;
}
