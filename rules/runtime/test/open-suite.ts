import { existsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { InputError, refuse } from '../../../engine/problems';
import { inputFile } from '../../../facts/files/find-files';
import { ProblemList } from '../../../facts/files/problem-list';
import { isManifest } from '../../../facts/files/rule-packages';
import { findPack } from '../own-pack/find-pack';
import type { Pack } from '../../shared/pack';
import { withNamedRuleFiles } from '../load/named-rule-files';
import { readCaseFile } from './read-case-file';
import type { CaseFile } from './rule-case';
import { rulesUnderTest, type ImportedRule, type RulesUnderTest } from './rules-under-test';

export interface SuiteOptions {
  /** Case files, or folders to search. By default, the folders of the project file and of its rule files. */
  readonly paths?: readonly string[];
  /** A project file or its folder. Without it, the project is looked for from `cwd` upward. */
  readonly project?: string;
  /** The folder that `paths` and `project` are relative to. */
  readonly cwd?: string;
  /** Defaults to `spine`. */
  readonly pack?: string;
  /** Rule modules to load after those that the project lists. */
  readonly ruleFiles?: readonly string[];
  /** Tests the pack alone, by default with its own cases. */
  readonly stock?: boolean;
}

export interface SuiteFiles {
  readonly pack: string;
  readonly cwd: string;
  readonly caseFiles: readonly string[];
  readonly ruleFiles: readonly string[];
}

export interface Suite {
  readonly rules: RulesUnderTest;
  readonly files: readonly CaseFile[];
}

const CASE_FILES = '**/*.cases.{yaml,yml,json}';
/** Cases are not compiled, so the built code finds them among its sources. */
const PACKS_FOLDER = join(__dirname, __filename.endsWith('.ts') ? '../..' : '../../../../rules');

export function findSuite(options: SuiteOptions): SuiteFiles {
  const { paths = [], project, cwd = process.cwd(), pack: name, ruleFiles: named = [], stock } = options;
  if (stock && named.length > 0) refuse("--stock tests only the pack's rules.", 'Leave out --stock or --rules.');
  if (stock && project !== undefined) refuse("--stock tests only the pack's rules.", 'Leave out --stock or --project.');
  const pack = findPack(name, cwd);
  const projectFile = stock ? undefined : findProject(pack, project, cwd, paths.length + named.length > 0);
  const ruleFiles = withNamedRuleFiles((projectFile && pack.ruleFiles?.(projectFile)) || [], named, cwd);
  const modules = ruleFiles.filter((file) => !projectFile || !isManifest(file));
  const own = projectFile ? [projectFile, ...modules] : modules;
  const folderOf = (path: string) => (statSync(path).isDirectory() ? path : dirname(path));
  const folders = own.length > 0 ? own.map(folderOf) : [join(PACKS_FOLDER, pack.name, 'cases')];
  const found = paths.length > 0 ? paths.flatMap((path) => namedBy(path, cwd)) : [...new Set(folders)].flatMap(search);
  if (found.length === 0) refuseNoCases(stock ? `for the pack ${pack.name}` : 'beside the project or its rule files');
  return { pack: name ?? pack.name, cwd, caseFiles: [...new Set(found)].sort(), ruleFiles };
}

export function openSuite(found: SuiteFiles, imported: readonly ImportedRule[] = []): Suite {
  const rules = rulesUnderTest(findPack(found.pack, found.cwd), found.ruleFiles, imported);
  const problems = new ProblemList();
  const files = found.caseFiles.flatMap(
    (path) => problems.attempt(() => readCaseFile(inputFile(found.cwd, path), rules)) ?? [],
  );
  problems.throwIfAny();
  if (files.every(({ cases }) => cases.length === 0)) refuseNoCases('in the case files');
  return { rules, files };
}

/** Cases that are named need no project. */
function findProject(pack: Pack, given: string | undefined, cwd: string, optional: boolean): string | undefined {
  try {
    return pack.find(given, cwd);
  } catch (error) {
    if (optional && given === undefined && error instanceof InputError) return undefined;
    throw error;
  }
}

function namedBy(path: string, cwd: string): string[] {
  const absolute = resolve(cwd, path);
  if (!existsSync(absolute)) refuse(`${path} does not exist.`, 'Name a case file, or a folder that holds some.');
  const found = statSync(absolute).isDirectory() ? search(absolute) : [absolute];
  return found.length > 0 ? found : refuseNoCases(`in ${path}`);
}

function search(folder: string): string[] {
  const { globSync }: typeof import('tinyglobby') = require('tinyglobby');
  const options = { cwd: folder, ignore: ['**/node_modules/**'], caseSensitiveMatch: false };
  return globSync(CASE_FILES, options).map((path) => resolve(folder, path));
}

function refuseNoCases(where: string): never {
  return refuse(`There are no cases ${where}.`, 'Write them in a file whose name ends in .cases.yaml or .cases.json.');
}
