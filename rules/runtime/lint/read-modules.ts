import { moduleOf } from '../../../engine/language/modules';
import type { Relation, RuleModule } from '../../../engine/language/syntax';
import type { Check, LintProblem } from '../../../engine/lint/lint-problem';
import { salvageProgram } from '../../../engine/lint/salvage-program';
import { parseProgram, type ProgramOptions } from '../../../engine/parser/parse-program';
import { InputError } from '../../../engine/problems';
import { readText } from '../../../facts/files/read-text';
import type { FindingRule } from '../../shared/finding';
import { mayBeDeclaredIn } from '../load/broken-files';
import type { DeclaredFile } from '../load/declare-files';
import { isFindingRule, isModule, isRelation } from '../load/exported';
import { findingRulesOf } from '../load/load-datalog';
import { declareProject, loadPackages, type LoadedPackages } from '../load/load-modules';
import { withQualifiedNames } from '../load/package-names';

export interface ReadModules {
  readonly modules: RuleModule[];
  readonly findingRules: FindingRule[];
  /** The modules and findings of packages. */
  readonly packaged: readonly unknown[];
  readonly outputs: string[];
  readonly problems: LintProblem[];
  /** The files of which a part, or all, could not be read. */
  readonly broken: string[];
  /** For each `.dl` module, the relations that it may use without declaring them. */
  readonly scopes: Map<string, ReadonlyMap<string, Relation>>;
}

/** Reads all that can be read. Without `builtIn`, the files are programs that stand alone. */
export function readModules(
  files: readonly string[],
  builtIn?: ReadonlyMap<string, Relation>,
  stockFindings: readonly FindingRule[] = [],
): ReadModules {
  const read: ReadModules = {
    modules: [],
    findingRules: [],
    packaged: [],
    outputs: [],
    problems: [],
    broken: [],
    scopes: new Map(),
  };
  if (!builtIn) {
    for (const file of files)
      keep(
        read,
        file,
        refusals('load', () => readDatalog({ file }, read)),
      );
    return read;
  }
  let packages: LoadedPackages = { exported: new Map(), known: builtIn };
  read.problems.push(...refusals('load', () => (packages = loadPackages(files, builtIn))));
  if (read.problems.length > 0) return { ...read, broken: [...files] };
  const declared = declareProject(files, packages.known);
  const unread = declared.flatMap(({ file, problems }) => (problems.length > 0 ? file : []));
  for (const each of declared) {
    const problems = refusals('load', () => (each.file.endsWith('.dl') ? readDatalog : readExports)(each, read));
    keep(read, each.file, problems, unread);
  }
  const { packaged, own } = withQualifiedNames(
    packages.exported,
    [...read.modules, ...read.findingRules],
    stockFindings,
  );
  return { ...read, packaged, modules: own.filter(isModule), findingRules: own.filter(isFindingRule) };
}

function keep(read: ReadModules, file: string, problems: readonly LintProblem[], unread: readonly string[] = []): void {
  read.problems.push(...problems.filter((problem) => !mayBeDeclaredIn(problem, unread)));
  if (problems.length > 0) read.broken.push(file);
}

function readDatalog(options: ProgramOptions, read: ReadModules): void {
  const { file, known } = options;
  if (known) read.scopes.set(file, known);
  const text = readText({ path: file, name: file });
  const salvaged = salvageProgram(text, options);
  read.modules.push(salvaged.module);
  read.outputs.push(...salvaged.outputs);
  const problems = [
    ...refusals('load', () => parseProgram(text, options)),
    ...refusals('load', () => known && read.findingRules.push(...findingRulesOf(salvaged, known))),
  ];
  if (problems.length > 0) throw new InputError(problems);
}

function readExports({ file, exported, problems }: DeclaredFile, read: ReadModules): void {
  if (problems.length > 0) throw new InputError(problems);
  read.modules.push(...exported.filter(isModule), moduleOf(file, [], exported.filter(isRelation)));
  read.findingRules.push(...exported.filter(isFindingRule));
}

/** What a step refuses, as problems of a check. */
export function refusals(check: Check, step: () => unknown): LintProblem[] {
  try {
    step();
    return [];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.problems.map((problem) => ({ ...problem, unknownName: problem.unknownName, check }));
  }
}
