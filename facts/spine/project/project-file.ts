import { existsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { DataFile } from '../../files/data-file';
import { type InputFile, inputFile } from '../../files/find-files';
import { parseYaml } from '../../files/parse-yaml';
import { readData } from '../../files/read-data';
import { CAPTURES_FOLDER } from '../readers/captures/folder';

/** Where there is no project file, the path of this folder stands for one. Its parent is the root either way. */
export const OWN_FOLDER = dirname(CAPTURES_FOLDER);

export const DEFAULT_PROJECT = `version: 1
release: { candidate: HEAD, since: last-tag }
policy: { as_of: now }
sources: [{ kind: git, path: . }, { kind: captures }]
obligations: [{ id: all-tests, matching: ['*'], evidence_from: unchanged }]
`;

export function hasCaptures(root: string): boolean {
  return existsSync(inputFile(root, CAPTURES_FOLDER).path);
}

export function isDefaultProject(path: string): boolean {
  return basename(path) === OWN_FOLDER;
}

export function readProjectFile(path: string): { file: InputFile; data: DataFile } {
  if (!isDefaultProject(path)) {
    const file = inputFile(dirname(path), path);
    return { file, data: readData(file) };
  }
  const name = 'default project';
  // There is no line that a reader could open.
  return { file: { path, name }, data: { ...parseYaml(DEFAULT_PROJECT, name), locate: () => ({ file: name }) } };
}
