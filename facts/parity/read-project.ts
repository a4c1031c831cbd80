import { existsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { refuse } from '../../engine/problems';
import type { Parity, ParityAdapter, ParityLab } from '../../schemas/types';
import { conform } from '../files/conform';
import { inputFile } from '../files/find-files';
import { readData } from '../files/read-data';
import { checkProject } from './check-project';
import type { Adapter, Lab, MaskRule, ParityProject, Tap } from './project';

export const PROJECT_NAME = 'parity.yaml';
const NAMES = [PROJECT_NAME, 'parity.yml'];
export const LIMITS = { response_ms: 10_000, body_bytes: 8 * 2 ** 20, boot_ms: 60_000 };

/** The file that is given, or that in the folder that is given, or else the nearest one above `cwd`. */
export function findProject(given: string | undefined, cwd: string): string {
  const remedy = 'Name one with --project, or write one with "bgstm parity init".';
  if (given !== undefined) {
    const path = resolve(cwd, given);
    if (!existsSync(path)) refuse('There is no such file or folder.', remedy, { file: given });
    if (!statSync(path).isDirectory()) return path;
    return projectIn(path) ?? refuse(`The folder has no ${PROJECT_NAME}.`, remedy, { file: given });
  }
  for (let folder = resolve(cwd); ; folder = dirname(folder)) {
    const found = projectIn(folder);
    if (found) return found;
    if (folder === dirname(folder)) refuse(`There is no ${PROJECT_NAME} in this folder or above.`, remedy);
  }
}

export function projectIn(folder: string): string | undefined {
  return NAMES.map((name) => join(folder, name)).find((path) => existsSync(path));
}

export function readProject(path: string): ParityProject {
  const root = dirname(resolve(path));
  const file = inputFile(root, resolve(path));
  const data = readData(file);
  const written = conform<Parity>(data, 'parity');
  checkProject(written, root, data.locate);
  return {
    root,
    file: file.name,
    store: written.store ?? '.bgstm/parity',
    adapters: written.adapters.map(adapterOf),
    units: (written.units ?? []).map((unit) => ({ class: 'http', ...unit })),
    deliver: written.deliver,
    lineOf: (at) => data.locate(at).line,
  };
}

function adapterOf({ legacy, candidate, mask = [], taps = [], limits, ...rest }: ParityAdapter): Adapter {
  return {
    not_captured: [],
    reads: [],
    writes: [],
    ...rest,
    legacy: labOf(legacy),
    candidate: labOf(candidate),
    mask: mask as MaskRule[],
    taps: taps as Tap[],
    limits: { ...LIMITS, ...limits },
  };
}

function labOf({ smoke, ...rest }: ParityLab): Lab {
  return { pins: [], files: [], credentials: {}, ...rest, smoke: smoke && { status: 200, ...smoke } };
}
