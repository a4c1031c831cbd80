import { testOf } from '../../language/functors';
import type { Literal } from '../../language/syntax';
import { groupKeys, scopeOf, visibleVariables } from '../../language/variables';
import type { Plan, PlanStep } from '../plan';
import type { PlanRequest } from '../planner';

/** The variables by which a literal can bear on the rest of its body. */
export function sharedVariables(literal: Literal, scope: ReadonlySet<string>): string[] {
  return literal.kind === 'aggregate' ? [literal.result.name, ...groupKeys(literal, scope)] : visibleVariables(literal);
}

export function literalOf(step: PlanStep): Literal | undefined {
  switch (step.kind) {
    case 'join':
      return step.atom;
    case 'probe':
      return step.negation;
    case 'compare':
      return step.comparison;
    case 'fold':
      return step.aggregate;
    default:
      return undefined;
  }
}

/** The groups of literals that no chain of shared variables links to each other, or to any of `anchors`. */
export function independentParts(literals: readonly Literal[], anchors: readonly string[]): Literal[][] {
  const scope = scopeOf(literals, anchors);
  let parts = [{ names: new Set(anchors), members: new Set<Literal>(), isAnchored: true }];
  for (const literal of literals) {
    const names = sharedVariables(literal, scope);
    const met = parts.filter((part) => names.some((name) => part.names.has(name)));
    parts = parts.filter((part) => !met.includes(part));
    parts.push({
      names: new Set([...names, ...met.flatMap((part) => [...part.names])]),
      members: new Set([literal, ...met.flatMap((part) => [...part.members])]),
      isAnchored: met.some((part) => part.isAnchored),
    });
  }
  return parts.filter((part) => !part.isAnchored).map(({ members }) => literals.filter((each) => members.has(each)));
}

/**
 * Gathers the steps that share no variable with the rest of a rule into one, which is tried once. In
 * `p(x + 1) :- p(x), c(y), d(y)` all that matters of `c(y), d(y)` is the least stamp with which it holds.
 */
export function withIndependentOnce(plan: Plan, { body, wanted = [] }: PlanRequest): Plan {
  // The planner names the expressions of an atom, so the written atom is linked to its step by an atom of both.
  const links = plan.map((step) => {
    const written = step.kind === 'join' && body[step.position];
    return written && written.kind === 'atom'
      ? { ...written, terms: [...written.terms, ...step.atom.terms] }
      : literalOf(step);
  });
  const literals = [...new Set([...body, ...links.flatMap((link) => link ?? [])])];
  const steps: (PlanStep | undefined)[] = [...plan];
  for (const part of independentParts(literals, wanted)) {
    const places = [...plan.keys()].filter((at) => part.some((literal) => literal === links[at]));
    const own = places.map((at) => plan[at]);
    if (!own.some((step) => step.kind === 'join' && step.access !== 'exists')) continue;
    const mayFail = part.some(computes);
    // Arithmetic must not move ahead of a step that may keep it from being reached.
    if (mayFail && places[places.length - 1] - places[0] >= places.length) continue;
    for (const at of places) steps[at] = undefined;
    steps[places[0]] = { kind: 'once', plan: own, isExhaustive: mayFail };
  }
  return steps.filter((step) => step !== undefined);
}

/** Whether evaluating a literal can raise an error. */
function computes(literal: Literal): boolean {
  if (literal.kind === 'aggregate') return true;
  if (literal.kind === 'negation') return computes(literal.atom);
  if (literal.kind === 'comparison' && testOf(literal.operator)) return true;
  const terms = literal.kind === 'atom' ? literal.terms : [literal.left, literal.right];
  return terms.some(({ kind }) => kind === 'operation');
}
