import { _, toTerm, type Argument } from '../../engine/language/builder';
import type { Atom, Relation } from '../../engine/language/syntax';
import { Text } from './language';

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

export function concernsCase(columns: readonly string[]): Relation {
  return caseRelation('concerns_case', columns, '{rule}:{subject} concerns {case}');
}

/** For a relation whose columns depend on the pack. Trailing ones that are left out match anything. */
export function caseAtom(relation: Relation, ...terms: readonly Argument[]): Atom {
  return { kind: 'atom', relation, terms: relation.columns.map((_column, at) => toTerm(terms[at] ?? _)) };
}

export function variableFor(column: string): string {
  return column[0].toUpperCase() + column.slice(1);
}
