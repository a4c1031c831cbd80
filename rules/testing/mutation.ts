import { safetyProblems } from '../../engine/checks/safety';
import { Database } from '../../engine/evaluation/database';
import { Model } from '../../engine/evaluation/model';
import { printLiteral } from '../../engine/language/printer';
import type { Program, Rule } from '../../engine/language/syntax';
import { groupKeys, scopeOf, visibleVariables } from '../../engine/language/variables';
import { InputError } from '../../engine/problems';
import { instanceTest } from './coverage';
import { isMet, type CaseRun } from './run-case';

export interface Mutant {
  readonly rule: Rule;
  /** The literal that is dropped, as Datalog. */
  readonly without: string;
  /** `unbound` is no valid rule, so it is not run. */
  readonly fate: 'noticed' | 'survived' | 'unbound';
}

/** Drops each body literal in turn. `runs` are cases that pass under `program`. */
export function mutate(rules: readonly Rule[], program: Program, runs: readonly CaseRun[]): Mutant[] {
  return rules.flatMap((rule) =>
    rule.body.map((literal, at): Mutant => {
      const weaker = { name: `${rule.name} weakened`, head: rule.head, body: rule.body.toSpliced(at, 1) };
      const without = printLiteral(literal);
      if (leavesUnbound(rule, weaker)) return { rule, without, fate: 'unbound' };
      return { rule, without, fate: isNoticed(weaker, program, runs) ? 'noticed' : 'survived' };
    }),
  );
}

/** A group key that nothing binds any more would pass for a variable of its aggregate, so it is looked for too. */
function leavesUnbound(rule: Rule, weaker: Rule): boolean {
  const [before, after] = [rule, weaker].map(({ head, body }) => scopeOf(body, visibleVariables(head)));
  const keys = weaker.body.flatMap((literal) => (literal.kind === 'aggregate' ? groupKeys(literal, before) : []));
  return safetyProblems(weaker).length > 0 || keys.some((key) => !after.has(key));
}

/**
 * The weaker rule gives all that its original does, so adding it is the same as replacing that. It changes a model
 * only if it gives a tuple that the model lacks.
 */
function isNoticed(weaker: Rule, { relations, rules }: Program, runs: readonly CaseRun[]): boolean {
  const { head, body } = weaker;
  const changes = instanceTest({ head, body: [...body, { kind: 'negation', atom: head }] });
  const mutated = { relations, rules: [...rules, weaker] };
  return runs.some((run) => changes(run.model) && fails(run, mutated));
}

function fails({ ruleCase, model: { database } }: CaseRun, program: Program): boolean {
  const model = new Model(new Database(program, database.facts, database.options, database));
  try {
    return !ruleCase.expectations.every((expectation) => isMet(expectation, model));
  } catch (error) {
    // The mutant ran away or overflowed, which fails the case.
    if (error instanceof InputError) return true;
    throw error;
  }
}
