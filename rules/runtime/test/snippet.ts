import { InputError, type Location } from '../../../engine/problems';

/** Datalog that is written inside a case file. */
export interface Snippet {
  readonly text: string;
  /** Where a line and column of the text stand in the file. */
  readonly locate: (line?: number, column?: number) => Location;
}

/** `start` is the text's key or list item. Text that YAML has folded or unescaped is located there as a whole. */
export function snippetAt(text: string, start: Location, fileLines: readonly string[]): Snippet {
  const { file, line: first, column: from = 1 } = start;
  if (first === undefined) return { text, locate: () => start };
  const lines = text.split('\n');
  const whole = { file, line: first, column: from, text: fileLines[first - 1] };
  const isInline = lines[0] !== '' && whole.text.includes(lines[0], from - 1);
  return {
    text,
    locate(line = 1, column = 1) {
      const at = first + line - (isInline ? 1 : 0);
      const written = fileLines[at - 1] ?? '';
      const offset = written.indexOf(lines[line - 1], at === first ? from - 1 : 0);
      return offset < 0 ? whole : { file, line: at, column: offset + column, text: written };
    },
  };
}

/** Runs a parser on the text, and moves its problems to their places in the file. */
export function parseSnippet<T>({ text, locate }: Snippet, parse: (text: string) => T): T {
  try {
    return parse(text);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      error.problems.map((problem) => ({
        ...problem,
        location: locate(problem.location?.line, problem.location?.column),
      })),
    );
  }
}
