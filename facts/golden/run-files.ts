import type { Relation, Value } from '../../engine/language/syntax';
import type { Location } from '../../engine/problems';
import type { GoldenManifest } from '../../schemas/types';
import type { JsonDocument } from './read-strict-json';

/** The parsed files of one run. */
export interface RunFiles {
  readonly id: string;
  /** Absolute. */
  readonly folder: string;
  readonly manifest: JsonDocument & { readonly data: GoldenManifest };
  readonly evidence?: JsonDocument;
  readonly result?: JsonDocument;
}

/** Adds a fact that is stated at a place. */
export type AddFact = (relation: Relation, values: readonly Value[], location: Location) => void;
