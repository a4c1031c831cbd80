export interface Case {
  test: string;
  /** With the test's id, it makes the title. Two names under one id are two variants. */
  name: string;
  /** `pass`, or one of the format's spellings. Every format has `fail` and `skip`. */
  state: string;
  browser?: string;
  artifact?: string;
}

/** What one file of results says, in any format. */
export interface Report {
  file: string;
  time: string;
  sha?: string;
  build?: string;
  environment?: string;
  shard?: { current: number; total: number };
  /** One of the format's `red` spellings. */
  red?: string;
  cases: Case[];
}

export interface Format {
  readonly name: string;
  /** Its entry under `sources`, less the path. */
  readonly source: { readonly kind: string; readonly [option: string]: unknown };
  readonly extension: string;
  /** What the file itself records. The source's options give the commit, build, environment and time otherwise. */
  readonly records: readonly ('sha' | 'build' | 'environment' | 'time' | 'browser' | 'artifact' | 'shard')[];
  /** The states of a case that ended in failure. */
  readonly failed: readonly string[];
  /** The states of a case that failed and then passed. */
  readonly retried: readonly string[];
  /** The states of a case that passed and then failed. */
  readonly relapsed: readonly string[];
  /** The states of a case that shows nothing. */
  readonly unrun: readonly string[];
  /** The ways to say that the run failed, though no case did. */
  readonly red: readonly string[];
  write(report: Report): string;
}

export const titleOf = ({ test, name }: Case) => `${test} ${name}`;

/** The lists of a format, from its tables of spellings. */
export const spellings = (tables: Partial<Record<'failed' | 'retried' | 'relapsed' | 'unrun' | 'red', object>>) => ({
  failed: Object.keys(tables.failed ?? {}),
  retried: Object.keys(tables.retried ?? {}),
  relapsed: Object.keys(tables.relapsed ?? {}),
  unrun: Object.keys(tables.unrun ?? {}),
  red: Object.keys(tables.red ?? {}),
});
