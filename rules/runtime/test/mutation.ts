import { safetyProblems } from '../../../engine/checks/safety';
import { Database } from '../../../engine/evaluation/database';
import { printLiteral } from '../../../engine/language/printer';
import type { Literal, Program, Rule } from '../../../engine/language/syntax';
import { innerVariables, scopeOf, visibleVariables } from '../../../engine/language/variables';
import { Model } from '../../../engine/model';
import { InputError } from '../../../engine/problems';
import { instanceTest } from './coverage';
import { isMet, type CaseRun } from './run-case';

export interface Mutant {
  readonly rule: Rule;
  /** The literal that is dropped, as Datalog. */
  readonly without: string;
  /** `unbound` is no valid rule, so it is not run. */
  readonly fate: 'noticed' | 'survived' | 'unbound';
}

interface Drop {
  readonly without: string;
  /** What is left. */
  readonly body: readonly Literal[];
}

/** Drops each body literal in turn. `runs` are cases that pass under `program`. */
export function mutate(rules: readonly Rule[], program: Program, runs: readonly CaseRun[]): Mutant[] {
  return rules.flatMap((rule) =>
    dropsOf(rule.body).map(({ without, body }): Mutant => {
      const changed = { name: `${rule.name} changed`, head: rule.head, body };
      if (leavesUnbound(rule, changed)) return { rule, without, fate: 'unbound' };
      return { rule, without, fate: isNoticed(rule, changed, program, runs) ? 'noticed' : 'survived' };
    }),
  );
}

/** A literal inside an aggregate is named with it, as in `a(X) in count`. An aggregate keeps at least one. */
export function dropsOf(body: readonly Literal[]): Drop[] {
  return body.flatMap((literal, at) => {
    const whole = { without: printLiteral(literal), body: body.toSpliced(at, 1) };
    if (literal.kind !== 'aggregate') return [whole];
    const inner = dropsOf(literal.body).filter((drop) => drop.body.length > 0);
    return [
      whole,
      ...inner.map((drop) => ({
        without: `${drop.without} in ${literal.operator}`,
        body: body.with(at, { ...literal, body: drop.body }),
      })),
    ];
  });
}

function leavesUnbound(rule: Rule, changed: Rule): boolean {
  const [before, after] = [rule, changed].map(({ head, body }) => scopeOf(body, visibleVariables(head)));
  // A group key that nothing binds any more would pass for a variable of its aggregate.
  const inner = changed.body.flatMap((literal) => (literal.kind === 'aggregate' ? innerVariables(literal) : []));
  return safetyProblems(changed).length > 0 || inner.some((name) => before.has(name) && !after.has(name));
}

/** Only a case whose model can change is run again. With fewer premises a rule gives more; with another aggregate, less too. */
function isNoticed(rule: Rule, changed: Rule, { relations, rules }: Program, runs: readonly CaseRun[]): boolean {
  const { head, body } = changed;
  const givesMore = instanceTest({ head, body: [...body, { kind: 'negation', atom: head }] });
  const mayGiveLess = body.length < rule.body.length ? () => false : instanceTest(rule);
  // It stands last as well, because a database derives anew only what the rules after its base's can change.
  const mutated = { relations, rules: [...rules.with(rules.indexOf(rule), changed), changed] };
  return runs.some((run) => (mayGiveLess(run.model) || givesMore(run.model)) && fails(run, mutated));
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
