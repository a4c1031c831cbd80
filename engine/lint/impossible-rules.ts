import { safetyProblems } from '../checks/safety';
import { OPPOSITE } from '../language/functors';
import { printLiteral } from '../language/printer';
import type { Atom, Clause, Literal, Rule } from '../language/syntax';
import { visibleVariables } from '../language/variables';
import { asWritten, startOf, type LintProblem } from './lint-problem';
import { subsumes } from './subsumes';
import { withImplied, type RulesByHead } from './with-implied';

/** Rules with a premise that the others rule out, as in `a(X), !a(X)`. One alternative that can hold is enough. */
export function impossibleRules(rules: readonly Rule[], definitions: RulesByHead): LintProblem[] {
  return asWritten(rules).flatMap((alternatives) => {
    const [premise, ...others] = alternatives.map((rule) => ruledOut(rule, definitions));
    if (!premise || others.includes(undefined)) return [];
    const start = startOf(alternatives[0]);
    return {
      check: 'dead-rule',
      message: `This rule can never hold: its other premises rule out ${printLiteral(premise)}.`,
      remedy: 'Correct that premise, or put the alternatives in rules of their own.',
      location: start,
      owner: start,
    };
  });
}

function ruledOut(rule: Rule, definitions: RulesByHead): Literal | undefined {
  if (safetyProblems(rule).length > 0) return undefined;
  const { body } = withImplied(rule, definitions);
  return rule.body.findLast((premise) => {
    const opposite = oppositeOf(premise);
    return opposite && implies(rule.head, body, opposite);
  });
}

function oppositeOf(premise: Literal): Literal | undefined {
  switch (premise.kind) {
    case 'atom':
      return { kind: 'negation', atom: premise };
    case 'negation':
      return premise.atom;
    case 'comparison':
      return { ...premise, operator: OPPOSITE[premise.operator] };
    case 'aggregate':
      return undefined;
  }
}

/** A shared head keeps the variables of the conclusion from being renamed. */
function implies({ relation }: Atom, body: Clause['body'], conclusion: Literal): boolean {
  const terms = visibleVariables(conclusion).map((name) => ({ kind: 'variable', name }) as const);
  const head: Atom = { kind: 'atom', relation, terms };
  return subsumes({ head, body: [conclusion] }, { head, body });
}
