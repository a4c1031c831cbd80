import { didYouMean, type Location } from '../problems';
import { ALLOWABLE, type LintProblem } from './lint-problem';

const ALLOWANCE = /^((?:[^"'`/]|\/(?!\/)|"[^"]*"|'[^']*'|`[^`]*`)*)\/\/\s*lint-allow\b([^:]*):?(.*)$/;
const NO_CODE = /^\s*($|\/\/|\/\*|\*)/;
const OF_ONE_RULE = ['single-use-variable', 'cross-product'];

interface Allowance {
  readonly check: string;
  readonly reason: string;
  /** The line of the rule or declaration that it speaks of. */
  readonly line: number;
  readonly location: Location;
}

/**
 * The problems of one file, less those that a `// lint-allow CHECK: why` says are meant, and with those of the
 * comments themselves. No allowance is called needless if its reason may lie in a `broken` file.
 */
export function applyAllowances(
  problems: readonly LintProblem[],
  file: string,
  lines: readonly string[],
  broken: readonly string[],
): LintProblem[] {
  const allowances = allowancesIn(file, lines);
  const covers = ({ check, line }: Allowance, problem: LintProblem) =>
    check === problem.check && (line === problem.owner?.line || line === problem.location?.line);
  const valid = allowances.filter((allowance) => !flawOf(allowance));
  const isSure = ({ check }: Allowance) => (OF_ONE_RULE.includes(check) ? !broken.includes(file) : broken.length === 0);
  const needless = valid.filter((each) => isSure(each) && !problems.some((problem) => covers(each, problem)));
  return [
    ...problems.filter((problem) => !valid.some((allowance) => covers(allowance, problem))),
    ...allowances.flatMap((allowance) => flawOf(allowance) ?? []),
    ...needless.map((each) => about(each, `There is no ${each.check} here to allow.`, 'Remove the allowance.')),
  ];
}

function allowancesIn(file: string, lines: readonly string[]): Allowance[] {
  return lines.flatMap((text, at) => {
    const match = text.includes('lint-allow') && ALLOWANCE.exec(text);
    if (!match) return [];
    const [, code, checks, reason] = match;
    let target = at;
    while (target < lines.length && NO_CODE.test(lines[target])) target += 1;
    const location = { file, line: at + 1, column: code.length + 1 };
    return checks.split(',').map((check) => ({ check: check.trim(), reason, line: target + 1, location }));
  });
}

function flawOf(allowance: Allowance): LintProblem | undefined {
  const { check, reason } = allowance;
  if (!ALLOWABLE.some((name) => name === check)) {
    const remedy = didYouMean(check, ALLOWABLE, `Write // lint-allow CHECK: WHY, with one of ${ALLOWABLE.join(', ')}.`);
    return about(allowance, `${JSON.stringify(check)} is not a check that can be allowed.`, remedy);
  }
  if (reason.trim() !== '') return undefined;
  return about(allowance, 'This allowance gives no reason.', `Write // lint-allow ${check}: WHY.`);
}

function about({ location }: Allowance, message: string, remedy: string): LintProblem {
  return { check: 'allowance', message, remedy, location };
}
