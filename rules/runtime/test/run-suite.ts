import { printRule } from '../../../engine/language/printer';
import type { Rule } from '../../../engine/language/syntax';
import type { Location, Problem } from '../../../engine/problems';
import { unfiredRules } from './coverage';
import { mutate } from './mutation';
import type { Suite } from './open-suite';
import { rulesToMeasure } from './rules-under-test';
import { runCase, type CaseRun, type Failure } from './run-case';
import { isAbout, staleExcuses } from './stale-excuses';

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
