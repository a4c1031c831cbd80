import { existsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { refuse } from '../../../engine/problems';
import { valueAt } from '../../files/data-file';
import { parseJson } from '../../files/parse-json';
import { readText } from '../../files/read-text';
import { repositoryRoot } from '../readers/captures/folder';
import { hasCaptures, OWN_FOLDER } from './project-file';

const NAMES = ['bgstm.yaml', 'bgstm.yml', 'bgstm.json'];
const REMEDY = 'Write a bgstm.yaml, or name a project file or its folder with --project.';
const CAPTURE =
  'Run your tests with "bgstm capture -- COMMAND" first. Or write a bgstm.yaml, or name one with --project.';
const OTHER_PACK = 'To judge other evidence than test reports, add --pack NAME.';

/**
 * The absolute path of the project: the one given, or else the nearest at or above `cwd`. A project file comes before
 * the default project even from above the repository, or its obligations would lapse with the first capture.
 */
export function findProject(given: string | undefined, cwd: string): string {
  if (given !== undefined) {
    return projectAt(resolve(cwd, given), given, (folder) => projectIn(folder) ?? defaultProjectIn(folder));
  }
  for (let folder = resolve(cwd); ; folder = dirname(folder)) {
    const found = projectIn(folder);
    if (found) return found;
    if (dirname(folder) === folder) break;
  }
  const repository = repositoryRoot(resolve(cwd));
  if (repository === undefined)
    refuse('There is no project file in this folder or above it.', `${REMEDY} ${OTHER_PACK}`);
  return (
    defaultProjectIn(repository) ??
    refuse('There is no project file, and this repository has no captures.', `${CAPTURE} ${OTHER_PACK}`)
  );
}

function defaultProjectIn(folder: string): string | undefined {
  return repositoryRoot(folder) === folder && hasCaptures(folder) ? join(folder, OWN_FOLDER) : undefined;
}

function projectAt(path: string, shown: string, search: (folder: string) => string | undefined, file?: string): string {
  const location = file === undefined ? undefined : { file, pointer: '/bgstm/project' };
  if (!existsSync(path)) refuse(`The project ${JSON.stringify(shown)} does not exist.`, REMEDY, location);
  if (!statSync(path).isDirectory()) return path;
  const remedy = file === undefined && repositoryRoot(path) === path ? CAPTURE : REMEDY;
  return search(path) ?? refuse(`There is no project file in ${JSON.stringify(shown)}.`, remedy, location);
}

function projectIn(folder: string): string | undefined {
  return projectFileIn(folder) ?? namedByPackage(folder);
}

function projectFileIn(folder: string): string | undefined {
  const found = NAMES.filter((name) => existsSync(join(folder, name)));
  if (found.length > 1) {
    refuse(`${folder} holds ${found.join(' and ')}.`, 'Remove one, or choose with --project.');
  }
  return found.length === 0 ? undefined : join(folder, found[0]);
}

function namedByPackage(folder: string): string | undefined {
  const path = join(folder, 'package.json');
  if (!existsSync(path)) return undefined;
  const project = valueAt(parseJson(readText({ path, name: path }), path).data, ['bgstm', 'project']);
  if (project === undefined) return undefined;
  if (typeof project !== 'string') {
    refuse('bgstm.project must be text.', 'Write the path of a project file or its folder.', { file: path });
  }
  return projectAt(resolve(folder, project), project, projectFileIn, path);
}
