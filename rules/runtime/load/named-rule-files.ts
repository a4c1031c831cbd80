import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError, type Problem } from '../../../engine/problems';
import { findPackage } from '../../../facts/files/rule-packages';

/** The absolute paths of the project's rule files and then of those that the user names, each once. */
export function withNamedRuleFiles(listed: readonly string[], named: readonly string[], cwd: string): string[] {
  const problems: Problem[] = [];
  const found = named.map((file) => {
    const manifest = findPackage(cwd, file);
    if (manifest) return manifest;
    if (!existsSync(resolve(cwd, file))) {
      problems.push({ message: `${file} does not exist.`, remedy: 'Correct the path.' });
    } else if (!/\.(ts|dl)$/.test(file)) {
      problems.push({ message: `${file} is not a rule file.`, remedy: 'Name .ts and .dl files.' });
    }
    return resolve(cwd, file);
  });
  if (problems.length > 0) throw new InputError(problems);
  return [...new Set([...listed, ...found])];
}
