import type { Column, Relation, Value } from '../../engine/language/syntax';
import { didYouMean, type Location, type Problem, refuse } from '../../engine/problems';
import type { Locate } from '../files/data-file';
import { ProblemList } from '../files/problem-list';
import { type Convert, converter } from './column-values';
import type { ColumnOptions, DataSource, RelationOptions } from './data-source';

export interface MappedColumn {
  readonly column: Column;
  /** As written. Without it, the column takes the member or header of its own name. */
  readonly path?: string;
  readonly fallback?: Value;
  readonly convert: Convert;
  readonly locate: () => Location;
}

/** How one source fills one relation, checked against the relation's declaration. */
export interface Mapping {
  readonly relation: Relation;
  readonly each: RelationOptions['each'];
  /** In the relation's order. */
  readonly columns: readonly MappedColumn[];
  readonly locate: Locate;
}

/** The tuples that one file gives one relation. */
export interface Rows {
  readonly count: number;
  /** What a cell holds: undefined if it is missing. It throws an InputError if there are several values. */
  readonly cell: (row: number, column: number) => unknown;
  readonly missing: (row: number, column: number) => Problem;
  readonly locate: (row: number, column?: number) => Location;
}

export function mappingOf(source: DataSource, name: string, relation: Relation): Mapping {
  const { each, columns: given } = source.options.relations[name];
  const locate: Locate = (path) => source.locate(['relations', name, ...path]);
  const names = relation.columns.map((column) => column.name);
  const problems = new ProblemList();
  const unknown = Object.keys(given ?? {}).filter((key) => !names.includes(key));
  for (const key of unknown) {
    problems.add(() => ({
      message: `${name} has no column ${key}.`,
      remedy: didYouMean(key, names, `Its columns are ${names.join(', ')}.`),
      location: locate(['columns', key]),
    }));
  }
  problems.throwIfAny();

  function mapped(column: Column): MappedColumn {
    const at = (...path: string[]) => locate(['columns', column.name, ...path]);
    if (given && !Object.hasOwn(given, column.name)) {
      const remedy = `Add ${column.name} under "columns", or remove it from the declaration.`;
      refuse(`Nothing is mapped to the column ${column.name} of ${name}.`, remedy, locate(['columns']));
    }
    const written = given?.[column.name];
    const options: Partial<ColumnOptions> = typeof written === 'object' ? written : { path: written };
    if (options.unit && column.type.base !== 'instant') {
      refuse(
        `The column ${column.name} of ${name} holds no times.`,
        'Remove "unit", or make it an instant.',
        at('unit'),
      );
    }
    const convert = converter(name, column, options.unit, source.options);
    const fallback = options.default === undefined ? undefined : convert(options.default);
    if (typeof fallback === 'object')
      refuse(fallback.message, 'Give a default that the column can hold.', at('default'));
    return { column, path: options.path, fallback, convert, locate: at };
  }

  const columns = relation.columns.flatMap((column) => problems.attempt(() => mapped(column)) ?? []);
  problems.throwIfAny();
  return { relation, each, columns, locate };
}

/** The remedy for a missing value, which can be pasted into the project file. */
export function defaultRemedy({ column, path }: MappedColumn, ownPath: string): string {
  return `If it may be missing, map it as ${column.name}: { path: ${JSON.stringify(path ?? ownPath)}, default: … }.`;
}
