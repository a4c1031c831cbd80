import { safetyProblems } from '../checks/safety';
import type { Rule } from '../language/syntax';
import { allVariables, atomsOf, visibleVariables } from '../language/variables';
import { didYouMean } from '../problems';
import { asWritten, startOf, type LintProblem } from './lint-problem';

/** The names that the parser makes up as it rewrites an aggregate. */
const MADE_UP = /_\d+$/;

/** A variable that stands once joins nothing, and is often a misspelling of another. */
export function singleUseVariables(rules: readonly Rule[]): LintProblem[] {
  return asWritten(rules).flatMap(problemsOf);
}

function problemsOf(alternatives: readonly Rule[]): LintProblem[] {
  const uses = alternatives.map(({ head, body }) => [head, ...body].flatMap(allVariables));
  const repeated = new Set(uses.flatMap((names) => names.filter((name, at) => names.indexOf(name) < at)));
  return alternatives.flatMap((rule, at) => {
    const aggregates = rule.body.some(({ kind }) => kind === 'aggregate');
    const unbound = safetyProblems(rule).map(({ message }) => message.split(' ')[1]);
    const isExempt = (name: string) =>
      name.startsWith('_') || unbound.includes(name) || (aggregates && MADE_UP.test(name));
    return uses[at]
      .filter((name) => !repeated.has(name) && !isExempt(name))
      .map((name): LintProblem => {
        const others = uses[at].filter((other) => other !== name && Math.min(other.length, name.length) > 2);
        const atom = atomsOf(rule.body).find((each) => visibleVariables(each).includes(name));
        return {
          check: 'single-use-variable',
          message: `Variable ${name} is used only once, so it matches anything.`,
          remedy: didYouMean(name, others, 'Use it in another premise or the head, or write _ for "any value".'),
          location: atom?.location ?? startOf(rule),
          word: name,
          owner: startOf(rule),
        };
      });
  });
}
