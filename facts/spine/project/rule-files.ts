import { dirname } from 'node:path';
import { refuse } from '../../../engine/problems';
import { valueAt } from '../../files/data-file';
import { findRuleFiles } from '../../files/rule-packages';
import { readProjectFile } from './project-file';

/** Reads only the `rules` of a project file, so the rest may be unfinished and the sources absent. */
export function ruleFiles(projectFile: string): string[] {
  const root = dirname(projectFile);
  const { data, locate } = readProjectFile(projectFile).data;
  const patterns = valueAt(data, ['rules']) ?? [];
  if (!Array.isArray(patterns) || !patterns.every((pattern) => typeof pattern === 'string')) {
    refuse('rules must be a list of paths.', 'Write rules: [rules/*.dl].', locate(['rules']));
  }
  const files = patterns.flatMap((pattern, at) => findRuleFiles(root, pattern, locate(['rules', at])));
  return [...new Set(files)];
}
