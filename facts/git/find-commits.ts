import type { InputFile } from '../files/find-files';
import { runGit } from './run-git';

export interface FoundCommits {
  /** For each name, the commit that it means in the clone, if any. */
  readonly hashes: readonly (string | undefined)[];
  /** Whether any of the names could mean more than one thing. */
  readonly isAmbiguous: boolean;
}

export function findCommits(clone: InputFile, names: readonly string[]): FoundCommits {
  // git reads a name to a line.
  const asked = names.filter((name) => !/[\n\r\0]/.test(name));
  if (asked.length === 0) return { hashes: names.map(() => undefined), isAmbiguous: false };
  const questions = asked.map((name) => `${name}^{commit}\n`).join('');
  const { output, warnings } = runGit(clone, ['cat-file', '--batch-check'], questions);
  const answers = output.toString().split('\n');
  const found = new Map(asked.map((name, at) => [name, /^([0-9a-f]+) commit \d+$/.exec(answers[at])?.[1]]));
  return { hashes: names.map((name) => found.get(name)), isAmbiguous: warnings.includes('is ambiguous') };
}
