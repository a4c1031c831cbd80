import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { refuse } from '../../engine/problems';

const STEMS = ['verification-manifest', 'metered-verification-plan'];
const REMEDY = 'Name a verification manifest or a metered plan with --project.';

/** The file given, or else the folder's manifest, or else its plan. */
export function findReadiness(given: string | undefined, cwd: string): string {
  const shown = JSON.stringify(given ?? '.');
  const path = resolve(cwd, given ?? '.');
  if (!existsSync(path)) refuse(`${shown} does not exist.`, REMEDY);
  if (!statSync(path).isDirectory()) return path;
  for (const stem of STEMS) {
    const found = ['json', 'yaml', 'yml']
      .map((ending) => `${stem}.${ending}`)
      .filter((name) => existsSync(join(path, name)));
    if (found.length > 1) refuse(`${shown} holds ${found.join(' and ')}.`, 'Choose one with --project.');
    if (found.length === 1) return join(path, found[0]);
  }
  return refuse(`There is no verification-manifest.json in ${shown}.`, REMEDY);
}
