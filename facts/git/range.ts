export interface ChangedLine {
  readonly line: number;
  readonly text: string;
}

export interface FileChange {
  /** Its name afterwards, or before if it was deleted. */
  readonly file: string;
  readonly change: 'added' | 'modified' | 'deleted';
  readonly renamedFrom?: string;
  /** Numbered as in the file afterwards. */
  readonly added: readonly ChangedLine[];
  /** Numbered as in the file before. */
  readonly removed: readonly ChangedLine[];
}

/** The commits that the candidate has and the last release has not. */
export interface Range {
  readonly since: string;
  /** By commit, oldest first. A merge has none of its own. */
  readonly changes: ReadonlyMap<string, readonly FileChange[]>;
  /** From the last release to the candidate. */
  readonly net: readonly FileChange[];
}
