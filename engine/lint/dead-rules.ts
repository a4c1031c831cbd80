import { safetyProblems } from '../checks/safety';
import { rulesByHead } from '../checks/strata';
import { printRule } from '../language/printer';
import type { Program, Rule } from '../language/syntax';
import { impossibleRules } from './impossible-rules';
import { startOf, type LintProblem } from './lint-problem';
import { subsumes } from './subsumes';
import { withImplied, type RulesByHead } from './with-implied';

/** Rules that can never hold, or that add nothing to a weaker one. */
export function deadRules(
  program: Program,
  own: ReadonlySet<Rule>,
  isComplete: (name: string) => boolean,
): LintProblem[] {
  const byHead = rulesByHead(program);
  const definitions = new Map([...byHead].filter(([name]) => isComplete(name)));
  return [...impossibleRules([...own], definitions), ...absorbedRules(byHead, own, definitions)];
}

/** Such as `a, b` in `(a, b) ; b`. One of the pair must be among `own`. */
function absorbedRules(byHead: RulesByHead, own: ReadonlySet<Rule>, definitions: RulesByHead): LintProblem[] {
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
