/** Where a tuple came from. */
export interface Origin {
  /** The system of record, such as `playwright`. */
  readonly system: string;
  /** The id of the object that states it. */
  readonly object: string;
  /** Relative to the project's folder, with forward slashes, so that reports are the same on any machine. */
  readonly file: string;
  readonly line?: number;
  readonly pointer?: string;
  readonly url?: string;
  /** Set when no source states it, and it was only supposed. */
  readonly assumed?: true;
}
