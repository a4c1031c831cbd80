import type { InputFile } from '../../files/find-files';

/** What one coverage file says, as plain data for a capture to store. */
export interface Coverage {
  readonly files: readonly {
    readonly file: string;
    readonly executed: readonly number[];
    readonly missed: readonly number[];
  }[];
  /** Paths that fit several tracked files. */
  readonly ambiguous: readonly { readonly path: string; readonly fits: readonly string[] }[];
}

export interface Checkout {
  /** The absolute root of the repository, and the folder in which the command ran. */
  readonly root: string;
  readonly cwd: string;
  readonly tracked: () => readonly string[];
}

/** Nothing, if the file is in no coverage format. */
export type ReadCoverage = (file: InputFile, checkout: Checkout) => Coverage | undefined;
