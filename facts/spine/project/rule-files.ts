import { dirname } from 'node:path';
import { refuse } from '../../../engine/problems';
import { conform } from '../../files/conform';
import { valueAt } from '../../files/data-file';
import { findRuleFiles } from '../../files/rule-packages';
import { policyManifests } from '../../policies';
import type { ProjectDocument } from '../document';
import { readProjectFile } from './project-file';

/** Reads only the `rules` and `policies` of a project file, so the rest may be unfinished and the sources absent. */
export function ruleFiles(projectFile: string): string[] {
  const root = dirname(projectFile);
  const file = readProjectFile(projectFile).data;
  const { data, locate } = file;
  const patterns = valueAt(data, ['rules']) ?? [];
  if (!Array.isArray(patterns) || !patterns.every((pattern) => typeof pattern === 'string')) {
    refuse('rules must be a list of paths.', 'Write rules: [rules/*.dl].', locate(['rules']));
  }
  const files = patterns.flatMap((pattern, at) => findRuleFiles(root, pattern, locate(['rules', at])));
  const onlyPolicies = { ...file, data: { version: 1, policies: valueAt(data, ['policies']) } };
  const { policies = {} } = conform<ProjectDocument>(onlyPolicies, 'project');
  return [...new Set([...files, ...policyManifests(policies)])];
}
