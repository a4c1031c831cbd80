import { _, toTerm, type Argument } from '../../engine/language/builder';
import type { Atom, Relation, RuleModule } from '../../engine/language/syntax';
import { not, rules, Text } from './language';
import type { Pack } from './pack';

export type ConcernScheme = Pick<Pack, 'concernColumns' | 'concernsThrough' | 'furtherConcerns'>;

/** Stands in a column that the evidence does not have. An empty value is different: the result names none. */
export const UNSTATED = '(not stated)';

/** A finding and one combination of the pack's columns. In the sentence, `{case}` stands for them all. */
export function caseRelation(name: string, columns: readonly string[], sentence: string, absent?: string): Relation {
  const spell = (words: string) => words.replace('{case}', columns.map((each) => `${each} "{${each}}"`).join(', '));
  return {
    name,
    columns: ['rule', 'subject', ...columns].map((column) => ({ name: column, type: Text })),
    sentence: spell(sentence),
    ...(absent && { absent: spell(absent) }),
  };
}

const declared = new Map<string, Relation>();

/** Several modules of a program name these relations, and must all mean the same object. */
function once(relation: Relation): Relation {
  const key = `${relation.name} ${relation.sentence}`;
  if (!declared.has(key)) declared.set(key, relation);
  return declared.get(key)!;
}

export function concernsCase(columns: readonly string[]): Relation {
  return once(caseRelation('concerns_case', columns, '{rule}:{subject} concerns {case}'));
}

/** As `concerns_case`, with the first column of `through` in the place of its second. */
export function concernsIndirectly(columns: readonly string[], through: Relation): Relation {
  const [known, wanted] = through.columns.map(({ name }) => name);
  const named = columns.map((column) => (column === wanted ? known : column));
  return once(caseRelation('concerns_indirectly', named, 'the evidence of {rule}:{subject} names {case}'));
}

/** The names of the columns that hold text, in their places. A number named `job` is not what a pack means by it. */
export function textColumns({ columns }: Relation): string[] {
  return columns.map(({ name, type }) => (type.base === 'symbol' ? name : ''));
}

/** The pack's lookup, if these columns have its key and lack its value. */
export function lookupFor({ concernsThrough }: ConcernScheme, names: readonly string[]): Relation | undefined {
  const [known, wanted] = concernsThrough?.columns.map(({ name }) => name) ?? [];
  return names.includes(known) && !names.includes(wanted) ? concernsThrough : undefined;
}

/** The rules of `concerns_case` that belong to no one finding. */
export function concernRules({ concernColumns, concernsThrough, furtherConcerns = [] }: ConcernScheme): RuleModule {
  const concerns = concernsCase(concernColumns);
  const module = rules('concerns', (variables) => {
    const over = (relation: Relation, stated = textColumns(relation)) =>
      caseAtom(
        relation,
        ...textColumns(relation).map((name) => (stated.includes(name) ? variables[variableFor(name)] : UNSTATED)),
      );
    const further = furtherConcerns.map((each) => ({ head: over(concerns, textColumns(each)), body: [over(each)] }));
    if (!concernsThrough) return further;
    const indirect = concernsIndirectly(concernColumns, concernsThrough);
    const key = variables[variableFor(concernsThrough.columns[0].name)];
    return [
      { head: over(concerns), body: [over(indirect), over(concernsThrough)] },
      { head: over(concerns, textColumns(indirect)), body: [over(indirect), not(caseAtom(concernsThrough, key))] },
      ...further,
    ];
  });
  return { ...module, relations: [concerns] };
}

/** For a relation whose columns depend on the pack. Trailing ones that are left out match anything. */
export function caseAtom(relation: Relation, ...terms: readonly Argument[]): Atom {
  return { kind: 'atom', relation, terms: relation.columns.map((_column, at) => toTerm(terms[at] ?? _)) };
}

export function variableFor(column: string): string {
  return column[0].toUpperCase() + column.slice(1);
}
