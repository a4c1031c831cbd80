import type { Relation, Value } from '../../engine/language/syntax';
import type { Location } from '../../engine/problems';
import type { FactSet } from '../../engine/storage/fact-set';
import type { InputFile } from '../files/find-files';
import type { Range } from '../git/range';
import type { Origin } from '../origin';
import type { Coverage } from './coverage/coverage';

/** The commit of a scan, as it was written. */
export interface ScannedCommit {
  readonly scan: string;
  readonly name: string;
  readonly origin: () => Origin;
}

/** What a reader hands on, to be held against the other sources. Only the part that bears on them becomes facts. */
export interface Material {
  readonly clone?: InputFile;
  readonly range?: Range;
  readonly scanned?: readonly ScannedCommit[];
  readonly coverage?: readonly { readonly run: string; readonly coverage: Coverage; readonly location: Location }[];
}

/** A project whose sources are all read, and whose commits have their full hashes. */
export interface ReadProject extends Material {
  /** The folder of the project file. */
  readonly root: string;
  readonly records?: InputFile;
  readonly candidate: string;
  readonly facts: FactSet;
  readonly originOf: (origin: number) => Origin;
  readonly state: (relation: Relation, values: readonly Value[], origin: () => Origin) => void;
}

/** Records what takes two sources to tell, such as which tests a pattern matches. */
export type CrossReference = (project: ReadProject) => void;
