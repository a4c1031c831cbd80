import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { refuse } from '../../engine/problems';

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

export const isRunFolder = (folder: string): boolean => existsSync(join(folder, 'manifest.json'));

const isEvidenceFolder = (folder: string): boolean =>
  ['runs', 'reproductions'].some((name) => isFolder(join(folder, name))) ||
  (basename(folder) === 'evidence' && isFolder(folder));

/** A run folder or an evidence folder. A manifest, a `runs` folder and the parent of `evidence` lead to one too. */
export function findEvidence(given: string | undefined, cwd: string): string {
  const path = resolve(cwd, given ?? '.');
  const folder = ['manifest.json', 'runs'].includes(basename(path)) && existsSync(path) ? dirname(path) : path;
  const found = [folder, join(folder, 'evidence')].find((each) => isRunFolder(each) || isEvidenceFolder(each));
  if (found !== undefined) return found;
  return refuse(
    existsSync(path) ? 'There is no manifest.json and no runs folder here.' : 'There is no such folder.',
    'Give --project a run folder, or an evidence folder that holds runs/.',
    { file: given ?? '.' },
  );
}

/** Sorted. Runs stand in `runs/`, or directly in the evidence folder. */
export function runFoldersOf(evidenceFolder: string): string[] {
  const inside = (folder: string) =>
    (isFolder(folder) ? readdirSync(folder) : [])
      .filter((name) => !name.startsWith('.'))
      .sort()
      .map((name) => join(folder, name))
      .filter(isFolder);
  return [...inside(join(evidenceFolder, 'runs')), ...inside(evidenceFolder).filter(isRunFolder)];
}

/** The evidence folder that a run folder stands in, if any. */
export function evidenceFolderAround(runFolder: string): string | undefined {
  const parent = dirname(runFolder);
  if (basename(parent) === 'runs') return dirname(parent);
  return basename(parent) === 'evidence' ? parent : undefined;
}
