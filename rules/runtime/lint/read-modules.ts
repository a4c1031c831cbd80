import { moduleOf } from '../../../engine/language/modules';
import { withLoaded } from '../../../engine/language/names';
import type { Relation, RuleModule } from '../../../engine/language/syntax';
import type { Check, LintProblem } from '../../../engine/lint/lint-problem';
import { salvageProgram } from '../../../engine/lint/salvage-program';
import { parseProgram } from '../../../engine/parser/parse-program';
import { InputError } from '../../../engine/problems';
import { readText } from '../../../facts/files/read-text';
import type { FindingRule } from '../../shared/finding';
import { mayBeDeclaredIn } from '../load/broken-files';
import { findingRulesOf } from '../load/load-datalog';
import { checkHeads, loadUserModules } from '../load/load-modules';

export interface ReadModules {
  readonly modules: RuleModule[];
  readonly findingRules: FindingRule[];
  readonly outputs: string[];
  readonly problems: LintProblem[];
  /** The files of which a part, or all, could not be read. */
  readonly broken: string[];
}

/** Reads all that can be read. Without `known`, the files are programs that stand alone. */
export function readModules(files: readonly string[], known?: ReadonlyMap<string, Relation>): ReadModules {
  const read: ReadModules = { modules: [], findingRules: [], outputs: [], problems: [], broken: [] };
  let relations = known;
  for (const file of files) {
    const before = read.modules.length;
    const problems = refusals('load', () => (file.endsWith('.dl') ? readDatalog : readExports)(file, relations, read));
    const unread = read.broken.filter((each) => !each.endsWith('.dl'));
    read.problems.push(...problems.filter((problem) => !mayBeDeclaredIn(problem, unread)));
    if (problems.length > 0) read.broken.push(file);
    for (const { relations: declared, rules } of read.modules.slice(before)) {
      relations &&= withLoaded(relations, [...declared, ...rules.map(({ head }) => head.relation)]);
    }
  }
  return read;
}

type Known = ReadonlyMap<string, Relation> | undefined;

function readDatalog(file: string, known: Known, read: ReadModules): void {
  const text = readText({ path: file, name: file });
  const salvaged = salvageProgram(text, { file, known });
  read.modules.push(salvaged.module);
  read.outputs.push(...salvaged.outputs);
  const problems = [
    ...refusals('load', () => parseProgram(text, { file, known })),
    ...refusals('load', () => known && read.findingRules.push(...findingRulesOf(salvaged, known))),
    ...refusals('load', () => known && checkHeads([salvaged.module])),
  ];
  if (problems.length > 0) throw new InputError(problems);
}

function readExports(file: string, known: Known, read: ReadModules): void {
  for (const value of loadUserModules([file], known ?? new Map())) {
    const { kind } = Object(value) as { kind?: unknown };
    if (kind === 'module') read.modules.push(value as RuleModule);
    if (kind === 'finding') read.findingRules.push(value as FindingRule);
    if (typeof value === 'function' && 'columns' in value) read.modules.push(moduleOf(file, [], [value as Relation]));
  }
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
