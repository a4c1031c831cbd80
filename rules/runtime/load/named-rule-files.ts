import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '../../../engine/problems';

/** The absolute paths of the project's rule files and then of those that the user names, each once. */
export function withNamedRuleFiles(listed: readonly string[], named: readonly string[], cwd: string): string[] {
  const problems = named.flatMap((file) => {
    if (!existsSync(resolve(cwd, file))) return { message: `${file} does not exist.`, remedy: 'Correct the path.' };
    return /\.(ts|dl)$/.test(file) ? [] : { message: `${file} is not a rule file.`, remedy: 'Name .ts and .dl files.' };
  });
  if (problems.length > 0) throw new InputError(problems);
  return [...new Set([...listed, ...named.map((file) => resolve(cwd, file))])];
}
