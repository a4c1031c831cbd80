import { existsSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { InputError, type Location, refuse } from '../../engine/problems';
import { valueAt } from './data-file';
import { findFiles, inputFile } from './find-files';
import { readData } from './read-data';

/** An npm package of rule modules. In a list of rule files, its package.json stands for it. */
export interface RulePackage {
  readonly name: string;
  readonly version: string;
  /** What its relations are qualified by: `acme_policy` for `@acme/policy`. */
  readonly namespace: string;
  readonly folder: string;
  /** Absolute and sorted, so the order of the list has no effect. */
  readonly files: readonly string[];
}

const MANIFEST = 'package.json';
const PACKAGE_NAME = /^(?:@[\w~-][\w.~-]*\/)?[\w~-][\w.~-]*$/;
const RULE_FILE = /\.(?:dl|ts|[cm]?js)$/;
const LISTING = 'List its .dl, .ts and .js modules there, as in "bgstm": { "rules": ["main.dl"] }.';

export const isManifest = (file: string) => basename(file) === MANIFEST;

/** What an entry of `rules` names: files, or the manifest of a package. */
export function findRuleFiles(root: string, entry: string, location?: Location): string[] {
  const manifest = findPackage(root, entry, location);
  return manifest ? [manifest] : findFiles(root, entry, location).map(({ path }) => path);
}

/** The manifest of the package that an entry names by its name or folder. Undefined if it names files. */
export function findPackage(root: string, entry: string, location?: Location): string | undefined {
  const local = resolve(root, entry);
  const stats = existsSync(local) ? statSync(local) : undefined;
  if (stats?.isDirectory() && existsSync(join(local, MANIFEST))) return realpathSync(join(local, MANIFEST));
  if (stats?.isFile() || !PACKAGE_NAME.test(entry)) return undefined;
  // Node's own list of folders, since `require.resolve` would obey an `exports` map that hides the manifest.
  const folders = createRequire(join(realpathSync(root), MANIFEST)).resolve.paths(`${entry}/${MANIFEST}`) ?? [];
  const manifest = folders.map((folder) => join(folder, entry, MANIFEST)).find((path) => existsSync(path));
  if (manifest) return realpathSync(manifest);
  if (stats || /\.(?:dl|ts|[cm]?js|json|ya?ml|txt)$/i.test(entry)) return undefined;
  const remedy = `Run "npm install --save-dev ${entry}", or correct the name.`;
  return refuse(`There is no file or installed package ${JSON.stringify(entry)}.`, remedy, location);
}

export function readPackage(manifest: string): RulePackage {
  const folder = dirname(manifest);
  const { data, locate } = readData({ path: inputFile(folder, manifest).path, name: manifest });
  const [name, version = '0.0.0', listed] = [['name'], ['version'], ['bgstm', 'rules']].map((at) => valueAt(data, at));
  if (typeof name !== 'string' || !PACKAGE_NAME.test(name)) {
    refuse('This package of rules has no valid name.', 'Give it a "name" that npm accepts.', locate([]));
  }
  if (typeof version !== 'string' || !/^\d[\w.+-]*$/.test(version)) {
    refuse(`The version of ${name} is not valid.`, 'Write it as in "1.0.0".', locate(['version']));
  }
  if (!Array.isArray(listed) || listed.length === 0 || !listed.every((each) => typeof each === 'string')) {
    const remedy = `${LISTING} If it is not a package of rules, take it out of rules.`;
    refuse(`The package ${name} has no list of paths under bgstm.rules.`, remedy, locate(listed ? ['bgstm'] : []));
  }
  const files = listed.flatMap((pattern: string, at) => {
    const location = locate(['bgstm', 'rules', at]);
    const found = listedFiles(folder, pattern, name, location);
    if (found.every((path) => RULE_FILE.test(path) && path.startsWith(folder + sep))) return found;
    return refuse(`${JSON.stringify(pattern)} takes in what is not a rule module of ${name}.`, LISTING, location);
  });
  return { name, version, namespace: namespaceOf(name), folder, files: [...new Set(files)].sort() };
}

function listedFiles(folder: string, pattern: string, name: string, location: Location): string[] {
  try {
    return findFiles(folder, pattern, location).map(({ path }) => path);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const remedy = 'Install the package again. If it is yours, correct the path, build it, or add the file to "files".';
    return refuse(`The package ${name} lists ${JSON.stringify(pattern)}, which it does not hold.`, remedy, location);
  }
}

function namespaceOf(name: string): string {
  return name.replace(/^@/, '').replace(/\W/g, '_').replace(/^\d/, '_$&');
}

export const labelOf = ({ name, version }: RulePackage) => `${name}@${version}`;

/** The label of the package that the name of a rule begins with, as `policy@1.0.0/main:helper#1` does. */
export function packageInName(ruleName: string): string | undefined {
  return /^@?[^@:]+@\d[^/]*(?=\/)/.exec(ruleName)?.[0];
}

interface Named {
  readonly root: string;
  readonly ruleFiles: readonly string[];
  readonly ownPack?: { readonly label: string; readonly folder: string };
}

/** Names files as reports do. Where a package or a pack lies differs between machines, so its files go by its label. */
export function ruleFileNamer({ root, ruleFiles, ownPack }: Named): (file: string) => string {
  const packages = ruleFiles.filter(isManifest).map(readPackage);
  const labelled = [...packages.map((each) => ({ ...each, label: labelOf(each) })), ...(ownPack ? [ownPack] : [])];
  // One that holds the project moves with it.
  const outside = labelled.filter(({ folder }) => !(realpathSync(root) + sep).startsWith(folder + sep));
  return (file) => {
    const holder = packageHolding(outside, file);
    return holder ? `${holder.label}/${inputFile(holder.folder, file).name}` : inputFile(root, file).name;
  };
}

/** The innermost, as one may be installed inside another. */
export function packageHolding<Held extends { folder: string }>(
  packages: readonly Held[],
  file = '',
): Held | undefined {
  const holders = packages.filter(({ folder }) => file.startsWith(folder + sep));
  return holders.sort((a, b) => b.folder.length - a.folder.length).at(0);
}
