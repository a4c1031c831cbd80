import type { Locate } from '../files/data-file';
import type { InputFile } from '../files/find-files';
import type { TimeOptions } from '../files/parse-time';

export type Format = 'json' | 'jsonl' | 'yaml' | 'csv';

export interface ColumnOptions {
  readonly path: string;
  readonly default?: string | number | boolean;
  readonly unit?: 'seconds' | 'milliseconds';
}

export interface RelationOptions {
  readonly each?: string | Readonly<Record<string, string>>;
  readonly columns?: Readonly<Record<string, string | ColumnOptions>>;
}

/** As schemas/source-data.json has them. */
export interface DataOptions extends TimeOptions {
  readonly format?: Format;
  readonly relations: Readonly<Record<string, RelationOptions>>;
}

/** A source of the kind `data`, whose files are found. */
export interface DataSource {
  readonly options: DataOptions;
  readonly files: readonly InputFile[];
  /** Where an option stands in the project file. */
  readonly locate: Locate;
}
