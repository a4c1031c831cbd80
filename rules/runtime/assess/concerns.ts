import type { Relation } from '../../../engine/language/syntax';
import { groupBy } from '../../../facts/lists';
import { lookupFor, textColumns } from '../../shared/concerns';
import { subjectColumn, type FindingRule } from '../../shared/finding';
import type { Evaluation } from '../../shared/pack';
import type { Concern } from '../assessment';

const statedIn = (concern: Concern): string[] => Object.keys(concern).filter((column) => concern[column] !== null);
const keyOf = (concern: Concern, columns: readonly string[]): string =>
  JSON.stringify(columns.map((column) => concern[column]));

/**
 * Every combination of `concerns_case` for one finding, but none that another implies. It is read from the finding's
 * own evidence, since to derive the relation would cost as much as all the notes of a large release.
 */
export function concernsOf(evaluation: Evaluation, rule: FindingRule, subject: string): Concern[] {
  const { concernColumns: columns, furtherConcerns = [] } = evaluation.pack;
  const found = [
    ...rule.evidence.flatMap((each) => casesIn(evaluation, each.relation, { [subjectColumn(rule, each)]: subject })),
    ...furtherConcerns.flatMap((relation) => casesIn(evaluation, relation, { rule: rule.name, subject })),
  ];
  const fullest = beyond(found, (stated) => found.filter((other) => statedIn(other).length > stated.length));
  return [...new Map(fullest.map((each) => [keyOf(each, columns), each]))]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, concern]) => concern);
}

function casesIn({ pack, model }: Evaluation, relation: Relation, given: Readonly<Record<string, string>>): Concern[] {
  const names = textColumns(relation);
  const through = lookupFor(pack, names);
  const [known, wanted] = through ? textColumns(through) : [];
  const sources = pack.concernColumns.map((column) => (column === wanted ? known : column));
  const stated = sources.filter((column) => names.includes(column));
  if (stated.length === 0) return [];
  const lookUp = (key: string) => through && model.rows({ relation: through, values: [key] }, 1)[0]?.[1];
  const values = names.map((name) => (Object.hasOwn(given, name) ? given[name] : undefined));
  const places = stated.map((column) => names.indexOf(column));
  return model.distinct({ relation, values }, places).map((row) =>
    Object.fromEntries(
      pack.concernColumns.map((column, at) => {
        const value = row[stated.indexOf(sources[at])];
        return [column, (column === wanted ? lookUp(String(value)) : value)?.toString() ?? null];
      }),
    ),
  );
}

/** The columns that an assessment's concerns have. Those of 0.1.0 have a test and a browser only. */
export function listedColumns(concerns: readonly Concern[]): string[] {
  return [...new Set(['test', 'browser', ...concerns.flatMap(Object.keys)])];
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
