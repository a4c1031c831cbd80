import type { Model } from '../../../engine/model';
import { subjectColumn, type FindingRule } from '../../shared/finding';
import type { Concern } from '../assessment';

const SIDES = ['test', 'browser'] as const;

const concernKey = ({ test, browser }: Concern): string => JSON.stringify([test, browser]);

/** The keys of what says less than one of these: its test alone, and its browser alone. */
function impliedKeys(concerns: readonly Concern[]): Set<string> {
  const whole = concerns.filter(({ test, browser }) => test !== null && browser !== null);
  return new Set(whole.flatMap((each) => SIDES.map((side) => concernKey({ ...each, [side]: null }))));
}

/** Every test and browser in the evidence of a finding, however many of its tuples are proved. */
export function concernsOf(model: Model, rule: FindingRule, subject: string): Concern[] {
  const found = rule.evidence.flatMap((evidence) => {
    const { relation } = evidence;
    const names = relation.columns.map(({ name }) => name);
    const sides = SIDES.filter((side) => names.includes(side));
    if (sides.length === 0) return [];
    const values = names.map((name) => (name === subjectColumn(rule, evidence) ? subject : undefined));
    const columns = sides.map((side) => names.indexOf(side));
    return model.distinct({ relation, values }, columns).map((row): Concern => {
      const [test, browser] = SIDES.map((side) => (sides.includes(side) ? String(row[sides.indexOf(side)]) : null));
      return { test, browser };
    });
  });
  const implied = impliedKeys(found);
  return [...new Map(found.map((each) => [concernKey(each), each]))]
    .filter(([key]) => !implied.has(key))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, concern]) => concern);
}

/** Those that name a test, a browser or a pair of them that the known ones do not. */
export function beyondConcerns(concerns: readonly Concern[], known: readonly Concern[]): Concern[] {
  const keys = new Set([...known.map(concernKey), ...impliedKeys(known)]);
  return concerns.filter((each) => !keys.has(concernKey(each)));
}
