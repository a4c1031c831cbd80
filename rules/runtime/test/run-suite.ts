import { printRule } from '../../../engine/language/printer';
import type { Program, Rule } from '../../../engine/language/syntax';
import { didYouMean, type Location, type Problem } from '../../../engine/problems';
import { unfiredRules } from './coverage';
import { dropsOf, mutate, type Mutant } from './mutation';
import type { Suite } from './open-suite';
import type { Excuse } from './rule-case';
import { rulesToMeasure } from './rules-under-test';
import { runCase, type CaseRun, type Failure } from './run-case';

const sameLiteral = (a: string, b: string) => a.replace(/\s/g, '') === b.replace(/\s/g, '');

export interface Measures {
  readonly coverage?: boolean;
  readonly mutate?: boolean;
  readonly stock?: boolean;
  readonly module?: string;
}

export interface ListedRule {
  readonly rule: string;
  readonly text: string;
  readonly location?: Location;
}

export interface CaseResult {
  readonly name: string;
  readonly location: Location;
  readonly failures: readonly Failure[];
}

export interface MutationReport {
  /** The valid ones: each is noticed, explained or a survivor. */
  readonly mutants: number;
  readonly noticed: number;
  readonly explained: number;
  readonly unbound: number;
  readonly survivors: readonly (ListedRule & { readonly without: string })[];
  readonly stale: readonly Problem[];
}

export interface SuiteReport {
  readonly cases: readonly CaseResult[];
  readonly coverage?: { readonly rules: number; readonly unfired: readonly ListedRule[] };
  readonly mutation?: MutationReport;
}

/** A case that fails shows nothing about a rule, so only those that pass are measured. */
export function runSuite(suite: Suite, measures: Measures = {}): SuiteReport {
  const { coverage, stock = false, module } = measures;
  const measured = coverage || measures.mutate ? rulesToMeasure(suite.rules, stock, module) : [];
  const runs = suite.files.flatMap(({ cases }) => cases).map((each) => runCase(each, suite.rules.program));
  const passed = runs.filter(({ failures }) => failures.length === 0);
  const models = passed.map(({ model }) => model);
  return {
    cases: runs.map(({ ruleCase: { name, location }, failures }) => ({ name, location, failures })),
    ...(coverage && { coverage: { rules: measured.length, unfired: unfiredRules(measured, models).map(listed) } }),
    ...(measures.mutate && { mutation: mutationReport(suite, measured, passed) }),
  };
}

export function isClean({ cases, coverage, mutation }: SuiteReport): boolean {
  const lists = [...cases.map(({ failures }) => failures), coverage?.unfired, mutation?.survivors, mutation?.stale];
  return lists.every((list) => !list?.length);
}

function mutationReport({ rules, files }: Suite, measured: readonly Rule[], runs: readonly CaseRun[]): MutationReport {
  const excuses = files.flatMap((file) => file.excuses);
  const all = mutate(measured, rules.program, runs);
  const [noticed, survived] = ['noticed', 'survived'].map((fate) => all.filter((mutant) => mutant.fate === fate));
  const unexplained = survived.filter((mutant) => !excuses.some((excuse) => isAbout(excuse, mutant)));
  return {
    mutants: noticed.length + survived.length,
    noticed: noticed.length,
    explained: survived.length - unexplained.length,
    unbound: all.length - noticed.length - survived.length,
    survivors: unexplained.map(({ rule, without }) => ({ ...listed(rule), without })),
    stale: staleExcuses(excuses, all, rules.program),
  };
}

function listed(rule: Rule): ListedRule {
  return { rule: rule.name, text: printRule(rule), location: rule.location };
}

function isAbout(excuse: Excuse, { rule, without }: Mutant): boolean {
  return excuse.rule === rule.name && sameLiteral(excuse.without, without);
}

/** Entries under `survivors` that explain nothing. One for a rule that was not mutated need only name its literal. */
function staleExcuses(excuses: readonly Excuse[], mutants: readonly Mutant[], { rules }: Program): Problem[] {
  const byName = new Map(rules.map((rule) => [rule.name, rule]));
  return excuses.flatMap((excuse) => {
    const { rule, without, location } = excuse;
    const stale = (message: string, remedy = 'Remove this entry from survivors.') => [{ message, remedy, location }];
    const body = byName.get(rule)?.body;
    const literals = body && dropsOf(body).map((drop) => drop.without);
    if (!literals) return stale(`There is no rule ${rule}.`, didYouMean(rule, byName.keys(), 'Remove this entry.'));
    if (!literals.some((literal) => sameLiteral(literal, without))) {
      return stale(
        `${rule} has no literal ${without}.`,
        didYouMean(without, literals, `It has ${literals.join(', ')}.`),
      );
    }
    const fates = mutants.filter((mutant) => isAbout(excuse, mutant)).map(({ fate }) => fate);
    if (fates.length === 0 || fates.includes('survived')) return [];
    if (fates.includes('noticed')) return stale(`A case notices ${rule} without ${without}.`);
    return stale(`${rule} without ${without} leaves a variable unbound, so it is not tried.`);
  });
}
