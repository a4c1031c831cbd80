import type { Relation, RuleModule } from '../../engine/language/syntax';
import type { DataOptions } from '../../facts/data/data-source';
import type { FindingRule } from './finding';

/** What a pack's loader is given. Files are named from the project's folder. */
export interface PackLoader {
  /** The file that `--project` names, or `.` for a folder. */
  readonly project: string;
  /** The names that a path or glob matches, sorted. It is an error if there is none. */
  readonly files: (pattern: string) => string[];
  /** The text of a file. Bundles list the files that were read this way. */
  readonly read: (file: string) => string;
  /** States a tuple, by position or by column. Proofs cite the place, whose file is by default the last one read. */
  readonly add: (
    relation: Relation,
    values: readonly unknown[] | Readonly<Record<string, unknown>>,
    place?: { readonly file?: string; readonly line?: number },
  ) => void;
}

export interface PackDefinition {
  readonly name: string;
  /** Modules and findings, and paths, globs or packages of them, which start at the folder of the pack's file. */
  readonly rules: readonly (RuleModule | FindingRule | string)[];
  /** Files to map into input relations, each written as a source of the kind `data`. */
  readonly data?: readonly (DataOptions & { readonly path: string | readonly string[] })[];
  /** The relations that `load` fills. */
  readonly inputs?: readonly Relation[];
  readonly load?: (loader: PackLoader) => void;
  /** By default PASS, FAIL and UNKNOWN. */
  readonly verdicts?: { readonly holds?: string; readonly refuted?: string; readonly unknown?: string };
}

export type DefinedPack = PackDefinition & { readonly kind: 'pack' };

/**
 * An evidence model of your own, for `--pack ./FILE.ts`, whose default export it is.
 *
 * @example
 * export default definePack({
 *   name: 'licences',
 *   data: [{ path: 'dependencies.csv', relations: { dependency: {} } }],
 *   rules: ['licences.dl'],
 * });
 */
export function definePack(definition: PackDefinition): DefinedPack {
  return { ...definition, kind: 'pack' };
}
