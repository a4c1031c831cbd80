import { extname } from 'node:path';
import { moduleOf } from '../../../engine/language/modules';
import { inNamespace } from '../../../engine/language/names';
import type { Relation } from '../../../engine/language/syntax';
import { InputError, refuse, type Problem } from '../../../engine/problems';
import { isManifest, readPackage, type RulePackage } from '../../../facts/files/rule-packages';
import type { FindingRule } from '../../shared/finding';
import { mayBeDeclaredIn } from './broken-files';
import { declareFiles, relationsIn, type DeclaredFile } from './declare-files';
import { isDefinedPack } from './exported';
import { checkNamespaces, claimRelations, withQualifiedNames } from './package-names';

type Relations = ReadonlyMap<string, Relation>;

/** Refuses what one file of the project gives, so that it is told along with the faults of the others. */
type Check = (values: readonly unknown[]) => void;

export interface LoadedPackages {
  readonly exported: ReadonlyMap<RulePackage, readonly unknown[]>;
  /** The built-in relations, and the packages' under their qualified names. */
  readonly known: Relations;
}

/** Every export of each module of code, and the module and findings of each `.dl` file. Those of packages come first. */
export function loadUserModules(
  files: readonly string[],
  builtIn: Relations,
  stockFindings: readonly FindingRule[],
  check?: Check,
): unknown[] {
  const { exported, known } = loadPackages(files, builtIn);
  const { packaged, own } = withQualifiedNames(exported, readFiles(declareProject(files, known), check), stockFindings);
  return [...packaged, ...own];
}

/** The packages among the rule files. Each sees the built-in names, its own, and the qualified names of the others. */
export function loadPackages(files: readonly string[], builtIn: Relations): LoadedPackages {
  const packages = files
    .filter(isManifest)
    .map(readPackage)
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  checkNamespaces(packages);
  const declared = packages.map((each) => declareFiles(each.files, builtIn, (file) => runCode(file, each), 'package'));
  const relations = declared.flatMap((ofPackage, at) => {
    const own = ofPackage.flatMap(relationsIn);
    const values = [moduleOf('', [], own), ...ofPackage.flatMap(({ exported }) => exported)];
    claimRelations(packages[at], values, packages, builtIn);
    return own.filter((each) => inNamespace(each) !== each).map(inNamespace);
  });
  const beside = (known: Relations) => new Map([...known, ...relations.map((each) => [each.name, each] as const)]);
  const read = declared.map((ofPackage) =>
    readFiles(ofPackage.map((each) => ({ ...each, known: beside(each.known) }))),
  );
  return { exported: new Map(packages.map((each, at) => [each, read[at]])), known: beside(builtIn) };
}

/** The rule files that are not packages. */
export function declareProject(files: readonly string[], known: Relations): DeclaredFile[] {
  const run = (file: string) =>
    extname(file) === '.ts'
      ? runCode(file)
      : refuse('This is not a kind of rule file that bgstm reads.', 'End its name in .ts or .dl.', { file });
  return declareFiles(
    files.filter((file) => !isManifest(file)),
    known,
    run,
    'project',
  );
}

function runCode(file: string, holder?: RulePackage): unknown[] {
  const { loadTypeScript } = require('./load-typescript') as typeof import('./load-typescript');
  return loadTypeScript(file, holder?.folder).flatMap((value) =>
    isDefinedPack(value) ? [moduleOf('inputs', [], value.inputs), ...value.rules] : [value],
  );
}

function readFiles(files: readonly DeclaredFile[], check?: Check): unknown[] {
  const problems = new Map<string, readonly Problem[]>();
  const loaded = files.flatMap((each) => {
    try {
      if (each.problems.length > 0) throw new InputError(each.problems);
      const values = each.file.endsWith('.dl')
        ? (require('./load-datalog') as typeof import('./load-datalog')).loadDatalog(each)
        : each.exported;
      check?.(values);
      return values;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.set(each.file, error.problems);
      return [];
    }
  });
  if (problems.size === 0) return loaded;
  // A file whose only fault is unknown names declares all that it seems to, so it explains no other's.
  const broken = [...problems].flatMap(([file, own]) => (own.every(({ unknownName }) => unknownName) ? [] : file));
  const others = (file: string) => broken.filter((each) => each !== file);
  throw new InputError([...problems].flatMap(([file, own]) => own.filter((it) => !mayBeDeclaredIn(it, others(file)))));
}
