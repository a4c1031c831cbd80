import { parseDuration } from '../../../engine/language/durations';
import { isRange } from '../../../engine/language/functors';
import { parseInstant } from '../../../engine/language/instants';
import { printFact } from '../../../engine/language/printer';
import type {
  Aggregate,
  Comparison,
  Fact,
  Literal,
  Pattern,
  Program,
  Rule,
  Value,
} from '../../../engine/language/syntax';
import type { Lookup } from '../../../engine/proofs/checker/lookup';
import { recompute } from '../../../engine/proofs/checker/recompute';
import { innerNames, outerNames, rangeOf, valueOf, type Known } from '../../../engine/proofs/checker/terms';
import type { ComparisonStep, FactStep, Step } from '../../../engine/proofs/steps';
import type { Derivation, DerivationStep } from '../assessment';
import { comparisonId } from '../derivation';
import { storedPattern } from '../stored-pattern';

export interface ProofContext {
  readonly program: Program;
  readonly rules: ReadonlyMap<string, Rule>;
  readonly relations: Lookup;
}

/**
 * Reads a stored derivation back into steps for the checker, without the prover: so any sound proof passes, whichever
 * this release would choose. Values are only read off here. Whether they fit the rules is for the checker to say.
 */
export class StoredProof {
  /** What keeps it from being read as a proof at all. */
  readonly faults: string[] = [];
  readonly facts = new Map<string, FactStep>();
  private readonly stored: ReadonlyMap<string, DerivationStep>;
  private readonly cited: Set<string>;

  constructor(
    { roots, steps }: Derivation,
    private readonly context: ProofContext,
  ) {
    this.stored = new Map(steps.map((step) => [step.id, step]));
    this.cited = new Set(roots);
    if (this.stored.size < steps.length) this.faults.push('Two steps have one id.');
    for (const step of steps) this.addFact(step);
    for (const step of steps) this.addPremises(step);
    if (this.faults.length > 0) return;
    for (const { id } of steps) if (!this.cited.has(id)) this.faults.push(`${id} is no part of the proof.`);
  }

  private addFact(step: DerivationStep): void {
    const { id, kind } = step;
    if (kind !== 'source' && kind !== 'derived' && kind !== 'folded') return;
    const pattern = this.patternOf(step);
    if (!pattern || pattern.values.includes(undefined) || printFact(pattern) !== id) {
      return void this.faults.push(`${id} is stored with another relation or other values.`);
    }
    const fact = pattern as Fact;
    const rule = this.context.rules.get(step.rule ?? '');
    if (kind === 'source') this.facts.set(id, { kind, fact, origin: 0 });
    else if (kind === 'folded') this.facts.set(id, { kind, fact, height: step.height ?? 0 });
    else if (rule) this.facts.set(id, { kind, fact, rule, bindings: {}, premises: [] });
    else this.faults.push(`${id} cites ${step.rule}, which is not a sealed rule.`);
  }

  private addPremises({ id, premises: ids = [] }: DerivationStep): void {
    const step = this.facts.get(id);
    if (step?.kind !== 'derived') return;
    const { rule } = step;
    if (ids.length !== rule.body.length) {
      return void this.faults.push(`${id} has ${ids.length} premises, but ${rule.name} has ${rule.body.length}.`);
    }
    const known = this.bind(rule, step.fact, ids);
    const premises = rule.body.flatMap((literal, at) => {
      const premise = this.premise(literal, ids[at], known);
      if (!premise) this.faults.push(`${id} has a premise ${at + 1}, ${ids[at]}, that does not fit ${rule.name}.`);
      return premise ?? [];
    });
    Object.assign(step, { bindings: Object.fromEntries(known), premises });
  }

  /** A derivation holds no bindings. The facts give most, and equations and aggregates give the rest. */
  private bind({ head, body }: Rule, fact: Fact, ids: readonly string[]): Known {
    const known = new Map<string, Value>();
    const learn = (name: string, value: Value | undefined) => {
      if (value !== undefined && !known.has(name)) known.set(name, value);
    };
    [head, ...body].forEach((literal, at) => {
      if (literal.kind !== 'atom') return;
      const values = at === 0 ? fact.values : this.facts.get(ids[at - 1])?.fact.values;
      literal.terms.forEach((term, column) => term.kind === 'variable' && learn(term.name, values?.[column]));
    });
    const scope = new Set([head, ...body].flatMap(outerNames));
    for (let before = -1; before < known.size;) {
      before = known.size;
      for (const [at, literal] of body.entries()) {
        if (literal.kind === 'comparison' && literal.left.kind === 'variable' && isRange(literal.right)) {
          learn(literal.left.name, memberIn(ids[at]));
        } else if (literal.kind === 'comparison' && literal.operator === '=') {
          if (literal.left.kind === 'variable') learn(literal.left.name, valueOf(literal.right, known));
          if (literal.right.kind === 'variable') learn(literal.right.name, valueOf(literal.left, known));
        } else if (literal.kind === 'aggregate' && !known.has(literal.result.name)) {
          if (innerNames(literal).some((name) => scope.has(name) && !known.has(name))) continue;
          learn(literal.result.name, recompute(literal, keysOf(literal, known), this.context.relations).value);
        }
      }
    }
    return known;
  }

  private premise(literal: Literal, id: string, known: Known): Step | undefined {
    this.cited.add(id);
    const stored = this.stored.get(id);
    if (literal.kind === 'atom' || !stored) return this.facts.get(id);
    if (literal.kind === 'negation') {
      const pattern = stored.kind === 'absent' ? this.patternOf(stored) : undefined;
      return pattern && id === `!${printFact(pattern)}` ? { kind: 'absent', pattern } : undefined;
    }
    if (stored.kind !== literal.kind) return undefined;
    return literal.kind === 'comparison' ? comparisonStep(literal, id, known) : this.aggregate(literal, stored, known);
  }

  private aggregate(aggregate: Aggregate, stored: DerivationStep, known: Known): Step | undefined {
    const { premises: ids = [], truncated = false } = stored;
    for (const id of ids) this.cited.add(id);
    const premises = ids.flatMap((id) => this.facts.get(id) ?? []);
    const value = known.get(aggregate.result.name);
    if (value === undefined || premises.length < ids.length) return undefined;
    const keys = keysOf(aggregate, known);
    const matches = recompute(aggregate, keys, this.context.relations).matches.length;
    const bindings = Object.fromEntries(keys);
    return { kind: 'aggregate', aggregate, bindings, value, base: 'number', matches, premises, truncated };
  }

  private patternOf({ relation: name = '', values = [] }: DerivationStep): Pattern | undefined {
    const relation = this.context.program.relations.get(name);
    return relation && storedPattern(relation, values);
  }
}

function keysOf(aggregate: Aggregate, known: Known): Known {
  const inner = new Set(innerNames(aggregate));
  return new Map([...known].filter(([name]) => inner.has(name)));
}

/** Which value of a range was taken is told only by its step, as in `3 = range(0, 5)`. */
function memberIn(id: string): number {
  const [written] = id.split(' ');
  return parseInstant(written.slice(1, -1)) ?? parseDuration(written) ?? Number(written);
}

function comparisonStep(comparison: Comparison, id: string, known: Known): Step | undefined {
  const { kind, operator } = comparison;
  const [left, range] = [valueOf(comparison.left, known), rangeOf(comparison.right, known)];
  const right = range ? left : valueOf(comparison.right, known);
  if (left === undefined || right === undefined) return undefined;
  return (['number', 'instant', 'float', 'duration'] as const)
    .map((base): ComparisonStep => ({ kind, operator, left, right, base, range }))
    .find((step) => comparisonId(step) === id);
}
