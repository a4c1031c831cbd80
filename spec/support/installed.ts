import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { spawnNode, type Result } from './cli';
import { ROOT, scratch, writeFiles } from './scratch';

export interface Installation {
  /** The unpacked package. No folder above it has a node_modules, as with a global install. */
  readonly folder: string;
  bgstm(args: readonly string[], options: { readonly cwd: string }): Result;
  /** Makes the package a dependency of the project in that folder. */
  addTo(project: string): void;
}

const NOT_SOURCES = ['node_modules', '.git', 'coverage'];

/** Packs the built checkout and unpacks it elsewhere, with only its run-time dependencies. Needs no network. */
export function install(): Installation {
  const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const prefix = scratch();
  execFileSync('tar', ['-xzf', pack(manifest), '-C', prefix]);
  const folder = join(prefix, 'package');
  for (const name of Object.keys(manifest.dependencies)) link(join(ROOT, 'node_modules', name), folder, name);
  return {
    folder,
    bgstm: (args, options) => spawnNode([join(folder, manifest.bin.bgstm), ...args], options),
    addTo: (project) => link(folder, project, manifest.name),
  };
}

/** From a copy without scripts, because npm would run `prepare` and rebuild dist under the other suites. */
function pack(manifest: object): string {
  const copy = scratch();
  for (const name of readdirSync(ROOT).filter((each) => !NOT_SOURCES.includes(each))) {
    cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  }
  writeFiles(copy, { 'package.json': { ...manifest, scripts: undefined } });
  return join(copy, execFileSync('npm', ['pack', '--silent', '--offline'], { cwd: copy, encoding: 'utf8' }).trim());
}

function link(target: string, project: string, name: string): void {
  const path = join(project, 'node_modules', name);
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(target, path, 'dir');
}
