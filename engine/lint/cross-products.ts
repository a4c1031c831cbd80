import { printLiteral } from '../language/printer';
import type { Atom, Literal, Rule } from '../language/syntax';
import { groupKeys, scopeOf, visibleVariables } from '../language/variables';
import { startOf, type LintProblem } from './lint-problem';

/** Premises that no variable, comparison, negation or aggregate ties together, and that each give many rows. */
export function crossProducts(rule: Rule, oneRow: ReadonlySet<string>): LintProblem[] {
  const isKeyed = ({ relation, terms }: Atom) => oneRow.has(relation.name) || terms[0]?.kind === 'constant';

  function within(body: readonly Literal[], enclosing: ReadonlySet<string>): LintProblem[] {
    const scope = scopeOf(body, enclosing);
    const isTied = (atom: Atom) => visibleVariables(atom).some((name) => enclosing.has(name));
    const groups = groupsOf(body, scope).filter((atoms) => atoms.length > 0 && !atoms.some(isKeyed));
    // The keys of an aggregate join all the premises that use them.
    const tied = groups.filter((atoms) => atoms.some(isTied));
    const [first, second] = [...tied.slice(0, 1), ...groups.filter((atoms) => !tied.includes(atoms))].map(
      ([atom]) => atom,
    );
    const nested = body.flatMap((literal) => (literal.kind === 'aggregate' ? within(literal.body, scope) : []));
    if (!second) return nested;
    const problem: LintProblem = {
      check: 'cross-product',
      message: `Nothing joins ${printLiteral(second)} to ${printLiteral(first)}, so every row of one pairs with every row of the other.`,
      remedy: 'Join them by a variable, or write // lint-allow cross-product: WHY above the rule.',
      location: second.location ?? startOf(rule),
      owner: startOf(rule),
    };
    return [problem, ...nested];
  }

  return within(rule.body, new Set());
}

/** The atoms of each set of premises that share variables, in the written order. */
function groupsOf(body: readonly Literal[], scope: ReadonlySet<string>): Atom[][] {
  const variablesOf = (literal: Literal): string[] =>
    literal.kind === 'aggregate' ? [literal.result.name, ...groupKeys(literal, scope)] : visibleVariables(literal);
  const waiting = new Set(body.filter((literal) => variablesOf(literal).length > 0));
  const groups: Atom[][] = [];
  for (const start of waiting) {
    const group = new Set([start]);
    for (const member of group) {
      waiting.delete(member);
      const names = variablesOf(member);
      for (const other of waiting) if (variablesOf(other).some((name) => names.includes(name))) group.add(other);
    }
    groups.push(body.filter((literal): literal is Atom => literal.kind === 'atom' && group.has(literal)));
  }
  return groups;
}
