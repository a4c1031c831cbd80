import { groupBy } from '../../../facts/lists';
import { subjectColumn, type FindingRule } from '../../shared/finding';
import type { Evaluation } from '../../shared/pack';
import type { Concern } from '../assessment';

const statedIn = (concern: Concern): string[] => Object.keys(concern).filter((column) => concern[column] !== null);
const keyOf = (concern: Concern, columns: readonly string[]): string =>
  JSON.stringify(columns.map((column) => concern[column]));

/** Every combination in the evidence of a finding, however many tuples are proved, but none that another implies. */
export function concernsOf({ pack, model }: Evaluation, rule: FindingRule, subject: string): Concern[] {
  const columns = pack.concernColumns;
  const found = rule.evidence.flatMap((evidence) => {
    const { relation } = evidence;
    const names = relation.columns.map(({ name }) => name);
    const stated = columns.filter((column) => names.includes(column));
    if (stated.length === 0) return [];
    const values = names.map((name) => (name === subjectColumn(rule, evidence) ? subject : undefined));
    const places = stated.map((column) => names.indexOf(column));
    return model
      .distinct({ relation, values }, places)
      .map((row): Concern =>
        Object.fromEntries(columns.map((each) => [each, row[stated.indexOf(each)]?.toString() ?? null])),
      );
  });
  const fullest = beyond(found, (stated) => found.filter((other) => statedIn(other).length > stated.length));
  return [...new Map(fullest.map((each) => [keyOf(each, columns), each]))]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, concern]) => concern);
}

/** Those that name a value, or a combination of values, that the known ones do not. */
export function beyondConcerns(concerns: readonly Concern[], known: readonly Concern[]): Concern[] {
  return beyond(concerns, () => known);
}

function beyond(concerns: readonly Concern[], knownFor: (stated: string[]) => readonly Concern[]): Concern[] {
  return [...groupBy(concerns, (each) => JSON.stringify(statedIn(each))).values()].flatMap((alike) => {
    const stated = statedIn(alike[0]);
    const keys = new Set(knownFor(stated).map((each) => keyOf(each, stated)));
    return alike.filter((each) => !keys.has(keyOf(each, stated)));
  });
}
