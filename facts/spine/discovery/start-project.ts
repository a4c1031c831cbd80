import { constants, copyFileSync, existsSync, lstatSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Problem, refuse } from '../../../engine/problems';
import { stayInProcess } from '../../../engine/storage/footprint';
import { inputFile } from '../../files/find-files';
import { ProblemList } from '../../files/problem-list';
import { findProject } from '../project/find-project';
import { loadProject } from '../project/load-project';
import { isDefaultProject } from '../project/project-file';
import { discover, type Discovery } from './discover';
import { projectText } from './project-text';
import { problemsOf, PROJECT_FILE } from './try-sources';

const PROJECT_FILES = [PROJECT_FILE, 'bgstm.yml', 'bgstm.json'];
const SCHEMA = join('schemas', 'project.json');

export interface StartedProject extends Discovery {
  /** Why `bgstm check` will refuse the project as it stands. */
  readonly problems: readonly Problem[];
}

/** Writes a project file for what the folder holds. */
export function startProject(root: string): StartedProject {
  if (!existsSync(root)) refuse('The folder does not exist.', 'Name the folder of your tests.', { file: root });
  refuseToReplace(root, PROJECT_FILES);
  const discovery = discover(root);
  const text = projectText(discovery, schemaAddress(root));
  stayInProcess();
  writing(root, () => writeFileSync(join(root, PROJECT_FILE), text, { flag: 'wx' }));
  return { ...discovery, problems: problemsOf(() => loadProject(join(root, PROJECT_FILE))) };
}

/** Copies the checkout example, and returns the names of its files. */
export function copyExample(root: string): string[] {
  const example = join(packageFolder(), 'facts', 'examples', 'checkout');
  const names = readdirSync(example).sort();
  refuseToReplace(root, [...PROJECT_FILES, ...names]);
  writing(root, () => {
    mkdirSync(root, { recursive: true });
    for (const name of names) copyFileSync(join(example, name), join(root, name), constants.COPYFILE_EXCL);
  });
  return names;
}

function refuseToReplace(root: string, names: readonly string[]): void {
  const remedy = 'Nothing was written. Move it away first, or name another folder.';
  const taken = writing(root, () => names.find((name) => lstatSync(join(root, name), { throwIfNoEntry: false })));
  if (taken) refuse('This file exists already, and init never overwrites.', remedy, { file: join(root, taken) });
  // A new file would take the place of the project that a package.json here names.
  const named = new ProblemList().attempt(() => findProject(root, root));
  if (named && !isDefaultProject(named)) refuse('The folder has a project already.', remedy, { file: named });
}

function writing<T>(root: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    return refuse(`Nothing can be written here (${code}).`, 'Name a folder that you may write in.', { file: root });
  }
}

/** The project's own copy of bgstm is in the same place on every machine. Failing that, the copy that is running. */
function schemaAddress(root: string): string {
  for (let folder = root; ; folder = dirname(folder)) {
    const installed = join(folder, 'node_modules', 'bgstm', SCHEMA);
    if (existsSync(installed)) return inputFile(root, installed).name;
    if (dirname(folder) === folder) return pathToFileURL(join(packageFolder(), SCHEMA)).href;
  }
}

function packageFolder(): string {
  return dirname(require.resolve('bgstm/package.json'));
}
