import { safetyProblems } from '../checks/safety';
import { rulesByHead } from '../checks/strata';
import { printRule } from '../language/printer';
import type { Atom, Clause, Literal, Program, Rule, Term } from '../language/syntax';
import { scopeOf } from '../language/variables';
import { startOf, type LintProblem } from './lint-problem';
import { substituted } from './substituted';
import { subsumes } from './subsumes';

/** How many relations deep the conditions of a rule are followed. */
const DEPTH = 3;

type RulesByHead = ReadonlyMap<string, readonly Rule[]>;

/** Rules that add nothing to a weaker one, as `a, b` in `(a, b) ; b`. One of the pair must be among `own`. */
export function deadRules(
  program: Program,
  own: ReadonlySet<Rule>,
  isComplete: (name: string) => boolean,
): LintProblem[] {
  const byHead = rulesByHead(program);
  const definitions = new Map([...byHead].filter(([name]) => isComplete(name)));
  // A rule with an unbound variable seems to give everything.
  return [...byHead.values()]
    .map((rules) => rules.filter((rule) => safetyProblems(rule).length === 0))
    .filter((rules) => rules.length > 1 && rules.some((rule) => own.has(rule)))
    .flatMap((rules) =>
      rules.flatMap((rule, at) => {
        if (rule.body.length === 0) return [];
        const strong = withImplied(rule, definitions);
        const weak = rules.find((other, otherAt) => {
          if (other === rule || !(own.has(rule) || own.has(other)) || !subsumes(other, strong)) return false;
          // Of two rules that say the same, the later is the dead one.
          return otherAt < at || !subsumes(rule, withImplied(other, definitions));
        });
        return weak ? [problem(rule, weak, own.has(rule))] : [];
      }),
    );
}

/** Adds what the premises imply: a relation with one rule holds only where that rule's premises do. */
function withImplied({ head, body }: Clause, byHead: RulesByHead): Clause {
  let made = 0;
  const fresh = (): Term => ({ kind: 'variable', name: `?${made++}` });

  function definitionOf({ relation, terms }: Atom): Literal[] {
    const rules = byHead.get(relation.name) ?? [];
    if (relation.input || rules.length !== 1 || rules[0].head.terms.length !== terms.length) return [];
    const substitution = new Map([...scopeOf(rules[0].body)].map((name) => [name, fresh()]));
    rules[0].head.terms.forEach((term, at) => term.kind === 'variable' && substitution.set(term.name, terms[at]));
    return rules[0].body.filter(({ kind }) => kind !== 'aggregate').map((each) => substituted(each, substitution));
  }

  function expanded(literal: Literal, depth: number): Literal[] {
    if (literal.kind !== 'atom') return [literal];
    const atom = { ...literal, terms: literal.terms.map((term) => (term.kind === 'wildcard' ? fresh() : term)) };
    return [atom, ...(depth === 0 ? [] : definitionOf(atom).flatMap((each) => expanded(each, depth - 1)))];
  }

  return { head, body: body.flatMap((literal) => expanded(literal, DEPTH)) };
}

function problem(dead: Rule, weak: Rule, isOwn: boolean): LintProblem {
  const start = startOf(isOwn ? dead : weak);
  return {
    check: 'dead-rule',
    message: isOwn
      ? `The rule \`${printRule(dead)}\` never matters: \`${printRule(weak)}\` gives all that it gives.`
      : `This rule gives all that ${dead.name} gives, so the conditions of \`${printRule(dead)}\` never matter.`,
    remedy: 'Add to the weaker rule the condition that both must meet, or remove one of them.',
    location: start,
    owner: start,
  };
}
