import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Relative to the root of the repository. */
export const CAPTURES_FOLDER = '.bgstm/runs';

/** The nearest folder, from this one up, that is the root of a work tree. */
export function repositoryRoot(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : repositoryRoot(dirname(folder));
}
