import type { BaseType } from '../../../engine/language/column-types';
import type { Value } from '../../../engine/language/syntax';
import type { Evidence, FindingDefinition } from '../../shared/finding';
import type { VerdictMeaning } from '../../shared/pack';
import type { Assessment } from '../assessment';

export const STATEMENT_TYPE = 'https://in-toto.io/Statement/v1';
export const PREDICATE_TYPE = 'urn:bgstm:bundle';
export const BUNDLE_VERSION = 1;

/** An in-toto Statement. Every later release reads version 1, so a change of meaning needs a new version. */
export interface Bundle {
  readonly _type: typeof STATEMENT_TYPE;
  readonly subject: readonly Resource[];
  readonly predicateType: typeof PREDICATE_TYPE;
  readonly predicate: Content & {
    readonly version: typeof BUNDLE_VERSION;
    /** The digest of `digests`, and so the address of the whole. */
    readonly id: string;
    readonly digests: Readonly<Record<string, string>>;
  };
}

export interface Content {
  readonly files: readonly SealedFile[];
  readonly rules: SealedRules;
  readonly facts: SealedFacts;
  readonly assessment: Assessment;
}

export interface Resource {
  readonly name: string;
  readonly digest: Readonly<Record<string, string>>;
}

export interface SealedFile extends Resource {
  /** The digest of a folder is that of the facts that were read from it. */
  readonly kind: 'source' | 'folder' | 'rules';
}

export interface SealedRules {
  readonly pack: string;
  /** The version of bgstm. */
  readonly sealed_with?: string;
  readonly verdicts: Readonly<Record<string, VerdictMeaning>>;
  /** For each field of the assessment's `release`, the relation and column that hold it. */
  readonly release: Readonly<Record<string, readonly [relation: string, column: number]>>;
  readonly relations: readonly SealedRelation[];
  readonly clauses: readonly SealedClause[];
  readonly findings: readonly SealedFinding[];
  /** The stock definitions of ejected modules. They are not run: they show of which release the rest is a part. */
  readonly replaced?: {
    readonly modules: readonly string[];
    readonly clauses: readonly Omit<SealedClause, 'own'>[];
    readonly findings: readonly SealedFinding[];
  };
}

export interface Named {
  readonly name: string;
  /** Set on what the project added to its pack. */
  readonly own?: true;
}

export interface SealedRelation extends Named {
  readonly columns: readonly { readonly name: string; readonly type: string; readonly base: BaseType }[];
  readonly input: boolean;
  readonly sentence?: string;
  readonly absent?: string;
}

export interface SealedClause extends Named {
  readonly datalog: string;
}

export interface SealedFinding extends Named, Omit<FindingDefinition, 'evidence'> {
  readonly package?: string;
  readonly evidence: readonly (Omit<Evidence, 'relation'> & { readonly relation: string })[];
}

export interface SealedFacts {
  /** What many origins share. `pointer` lacks its last segment. */
  readonly places: readonly Place[];
  readonly tables: readonly SealedTable[];
}

export interface Place {
  readonly system: string;
  readonly object: string;
  readonly file: string;
  readonly pointer?: string;
  readonly url?: string;
}

/** A line of 0 is no line. */
export type SealedOrigin = readonly [place: number, line: number, lastSegment?: string];
export type SealedRow = readonly [...Value[], SealedOrigin];

export interface SealedTable {
  readonly relation: string;
  readonly rows: readonly SealedRow[];
  /** Six hex digits a row. They only say which row changed: the digests say whether one did. */
  readonly checksums: string;
}

/** One way in which a bundle is not what it claims. */
export interface Discrepancy {
  readonly kind:
    | 'signature'
    | 'digest'
    | 'subject'
    | 'fact'
    | 'rule'
    | 'stock'
    | 'verdict'
    | 'obligation'
    | 'finding'
    | 'answer'
    | 'proof';
  readonly message: string;
}
