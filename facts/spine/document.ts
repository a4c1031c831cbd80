/** Names for the parts of schemas/facts.json and project.json. Times and commits are still as they were written. */
import type { Facts, Project } from '../../schemas/types';

export type FactsDocument = Omit<Facts, '$schema' | 'version'>;

/** A key of a facts document. */
export type Section = Exclude<keyof FactsDocument, 'system'>;

export type List = Exclude<Section, 'release' | 'policy'>;

type Entity<Part> = Part extends readonly (infer Item)[] ? Item : Part;

export type Entities = { [S in Section]: Entity<NonNullable<Facts[S]>> };

export type Run = Entities['runs'];
export type Result = Run['results'][number];

/** As much of an array as is needed to record it, so that its rows can be made one at a time. */
export interface Rows<Row> {
  readonly length: number;
  forEach(visit: (row: Row, index: number) => void): void;
}

export type ReadRun = Omit<Run, 'results'> & { readonly results: Rows<Result> };
export type ReadEntities = { [S in Section]: S extends 'runs' ? ReadRun : Entities[S] };
/** A facts document as a reader hands it over. */
export type ReadDocument = Omit<FactsDocument, 'runs'> & { readonly runs?: readonly ReadRun[] };

export type Case = NonNullable<Run['expected']>[number];

/** What every kind of source takes. Each reader checks the rest against its own schema. */
export interface SourceOptions {
  readonly kind: string;
  readonly path: string | readonly string[];
  readonly environment?: string;
}

export type ProjectDocument = Omit<Project, '$schema' | 'version' | 'sources'> & {
  readonly sources?: readonly SourceOptions[];
};
