import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { spawnNode } from '../support/cli';
import { ROOT } from '../support/scratch';

export const SAMPLES = join(__dirname, 'samples');
export const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

export const stored = (name: string) => JSON.parse(readFileSync(join(SAMPLES, name), 'utf8'));

/** Runs the command that the package installs. */
export const bgstm = (args: readonly string[], cwd = SAMPLES) =>
  spawnNode([join(ROOT, manifest.bin.bgstm), ...args], { cwd });
