import type { Relation, Value } from '../../../engine/language/syntax';
import type { Location } from '../../../engine/problems';
import type { DataSource } from '../../data/data-source';
import type { Locate } from '../../files/data-file';
import type { InputFile } from '../../files/find-files';
import type { ProblemList } from '../../files/problem-list';
import type { Origin } from '../../origin';
import type { Material } from '../cross-reference';
import type { Provenance } from '../declaration';
import type { Entities, List, ReadDocument, Rows, SourceOptions } from '../document';

/** An entity as one place states it. The same id may stand in several places, each giving some of its fields. */
export interface Declared<L extends List> {
  /** Commits and times are as written, and a run has no results. */
  readonly entity: L extends 'runs' ? Omit<Entities[L], 'results'> : Entities[L];
  readonly location: Location;
}

/** One entry of the project's `sources`, as its reader sees it. */
export interface Source<Options> {
  /** Its kind and path, as the project file gives them. */
  readonly id: string;
  /** Already checked against schemas/source-KIND.json. */
  readonly options: Options;
  /** Everything that `path` matches. Never empty, unless the reader finds its own. */
  readonly files: readonly InputFile[];
  /** The folder of the project file. */
  readonly root: string;
  /** The options of all the project's sources, this one among them. */
  readonly siblings: readonly SourceOptions[];
  /** What the project file and the sources read so far state. A `late` reader sees all the early ones. */
  readonly declared: <L extends List>(list: L) => Declared<L>[];
  /** The candidate as it was typed. */
  readonly candidate?: string;
  /** The last release as it was typed, and where. */
  readonly since?: { readonly name: string; readonly location: Location };
  /** `problems.attempt` lets a reader go on to its next file after one is refused. */
  readonly problems: ProblemList;
  /** Where an option stands in the project file. */
  readonly locate: Locate;
  /** The files that another option names. */
  readonly find: (pattern: string, option: string) => InputFile[];
  /** Hands over entities. Call it as often as suits: nothing keeps the document's results. */
  readonly record: (document: ReadDocument, provenance: Provenance) => void;
  /** Adds a tuple that no facts document can state. Its values are taken as they are: a commit must be a full hash. */
  readonly state: (relation: Relation, values: readonly Value[], origin: () => Origin) => void;
  /** `state` for many tuples of one relation. */
  readonly stateAll: (relation: Relation, rows: Rows<readonly Value[]>, origin: (index: number) => Origin) => void;
  /** The tuples that the sources read so far have added with `state`. */
  readonly stated: (relation: Relation) => readonly (readonly Value[])[];
}

/** What a reader says of its source as a whole. */
export interface Reading {
  /** How many of each thing, by its plural. */
  readonly read: Readonly<Record<string, number>>;
  /** What the files hold that became no fact, or that could not be told, in words. */
  readonly unmapped: readonly string[];
  readonly extent: 'complete' | 'partial' | 'unknown';
  /** How the export shows that it is partial. Each becomes a `partial_source` fact. */
  readonly gaps?: readonly string[];
  /** Why its runs are incomplete. The runs carry these as facts of their own. */
  readonly runGaps?: readonly string[];
  /** The commit that the candidate names, from a source that knows refs. */
  readonly candidate?: string;
  /** The commit that a hash stands for, where it is not a commit's own but that of an annotated tag. */
  readonly tagged?: ReadonlyMap<string, string>;
  /** A version tag of the candidate. */
  readonly tag?: string;
  readonly material?: Material;
  /** What is left to read once the rules say which columns there are. */
  readonly data?: DataSource;
  /** Of an early reader, the part that must see all the early sources, as a `late` one does. It gives the whole reading. */
  readonly finish?: () => Reading;
}

export interface Reader<Options = SourceOptions> {
  /** Read after the other sources, since one of them may hold the release. */
  readonly late?: boolean;
  /** Read after the late ones too, since it looks up the commits that all others name. */
  readonly last?: boolean;
  /** Finds the source's files, where its `path` is no glob and may hold none. */
  files?(root: string, options: Options): InputFile[];
  read(source: Source<Options>): Reading;
}
