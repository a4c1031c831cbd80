import { closest, distance } from 'fastest-levenshtein';

/** A place in something that a user wrote. Lines and columns count from 1. */
export interface Location {
  readonly file: string;
  readonly line?: number;
  readonly column?: number;
  /** A JSON pointer into the file. */
  readonly pointer?: string;
  /** The line as written, so that a caret can be drawn under it. */
  readonly text?: string;
}

export interface Problem {
  readonly message: string;
  readonly remedy: string;
  readonly location?: Location;
  /** Set when all that is wrong is that nothing declares this name. */
  readonly unknownName?: string;
}

/** The name is for our own use, and is not enumerable, so that no output shows it. */
export function unknownName(kind: 'relation' | 'type', name: string, remedy: string, location?: Location): Problem {
  const problem = { message: `There is no ${kind} ${name}.`, remedy, location };
  return Object.defineProperty(problem, 'unknownName', { value: name });
}

/** Everything that is wrong with an input, reported together. Any other error is a fault of ours. */
export class InputError extends Error {
  override readonly name = 'InputError';

  constructor(readonly problems: readonly Problem[]) {
    super(problems.map(describeProblem).join('\n'));
  }
}

export function refuse(message: string, remedy: string, location?: Location): never {
  throw new InputError([{ message, remedy, location }]);
}

export function describeLocation({ file, line, column, pointer }: Location): string {
  if (line === undefined) return pointer ? `${file}#${pointer}` : file;
  return column === undefined ? `${file}:${line}` : `${file}:${line}:${column}`;
}

function describeProblem({ location, message, remedy }: Problem): string {
  return `${location ? `${describeLocation(location)}: ` : ''}${message} ${remedy}`;
}

/** `Did you mean "stale"?` when a known name is close, else the fallback remedy. */
export function didYouMean(name: string, known: Iterable<string>, fallback: string): string {
  const names = [...known].sort();
  if (names.length === 0) return fallback;
  const folded = names.map((each) => each.toLowerCase());
  const nearest = closest(name.toLowerCase(), folded);
  const near = distance(name.toLowerCase(), nearest) <= Math.max(2, Math.floor(name.length / 3));
  return near ? `Did you mean ${JSON.stringify(names[folded.indexOf(nearest)])}?` : fallback;
}
