import type { Limits } from '../../../engine/evaluation/options';
import { relationIn } from '../../../engine/language/names';
import { printFact } from '../../../engine/language/printer';
import type { Pattern, Program, Value } from '../../../engine/language/syntax';
import { evaluate, type Model } from '../../../engine/model';
import { InputError, type Location } from '../../../engine/problems';
import { andMore } from '../../../facts/lists';
import { raised, reported } from '../../shared/relations';
import { derivationOf } from '../derivation';
import type { StepGraph, WhyNot } from '../explain/steps';
import { whyNot } from '../explain/why-not';
import { fits } from './read-case-file';
import type { Expectation, RuleCase } from './rule-case';

/** Cases are small, so a rule that runs away is stopped early. */
const CASE_LIMITS: Limits = { maxTuples: 200_000, maxRounds: 10_000 };
const PROOFS_SHOWN = 3;

export interface Failure {
  readonly message: string;
  readonly location: Location;
  readonly why?: StepGraph;
  readonly whyNot?: WhyNot;
}

export interface CaseRun {
  readonly ruleCase: RuleCase;
  readonly model: Model;
  readonly failures: readonly Failure[];
}

export function runCase(ruleCase: RuleCase, program: Program): CaseRun {
  const model = evaluate(program, ruleCase.facts, CASE_LIMITS);
  try {
    const unmet = ruleCase.expectations.filter((expectation) => !isMet(expectation, model));
    return { ruleCase, model, failures: unmet.map((expectation) => explain(expectation, model, ruleCase)) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const failures = error.problems.map(({ message, location = ruleCase.location }) => ({ message, location }));
    return { ruleCase, model, failures };
  }
}

export function isMet(expectation: Expectation, model: Model): boolean {
  return expectation.holds ? model.has(expectation.pattern) : unwanted(expectation, model).length === 0;
}

function unwanted({ pattern, except = [] }: Expectation, model: Model): Value[][] {
  return model.rows(pattern).filter((row) => !except.some((allowed) => fits(row, allowed)));
}

function explain(expectation: Expectation, model: Model, loaded: RuleCase): Failure {
  const { holds, pattern, wording, location } = expectation;
  if (holds) {
    const message = `Expected ${wording}, but it does not hold.`;
    return { message, location, whyNot: whyNot({ model, loaded }, questionFor(pattern, model)) };
  }
  const rows = unwanted(expectation, model);
  const shown = rows.slice(0, PROOFS_SHOWN).map((values) => ({ relation: pattern.relation, values }));
  const found = [shown.map(printFact).join(', '), ...andMore(rows.length - shown.length)];
  const proofs = shown.flatMap((fact) => model.prove(fact, { unfold: false }) ?? []);
  const message = `Expected ${wording}, but found ${found.join(' ')}.`;
  return { message, location, why: derivationOf(proofs, loaded.originOf, rows.length - shown.length) };
}

/** Overrides have no part in why a finding is not reported, unless it is raised. */
function questionFor(pattern: Pattern, model: Model): Pattern {
  const cause = { relation: raised, values: pattern.values.slice(0, 2) };
  return relationIn(model.program, pattern.relation) === relationIn(model.program, reported) && !model.has(cause)
    ? cause
    : pattern;
}
