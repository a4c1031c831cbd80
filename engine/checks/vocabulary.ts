import type { ColumnType } from '../language/column-types';
import type { Atom, Clause, Literal, Pattern, Term } from '../language/syntax';
import { didYouMean, refuse, type Problem } from '../problems';

/** A constant that a column never holds makes a premise that is always false, or always true. */
export function vocabularyProblems({ head, body }: Clause): Problem[] {
  const problems: Problem[] = [];

  function expect(term: Term | undefined, type: ColumnType | undefined, node: Pick<Atom, 'location'>): void {
    if (!type?.vocabulary || term?.kind !== 'constant' || typeof term.value !== 'string') return;
    if (type.vocabulary.includes(term.value)) return;
    const values = type.vocabulary.map((value) => JSON.stringify(value)).join(', ');
    problems.push({
      message: `${JSON.stringify(term.value)} is not a value of ${type.name}, which has ${values}.`,
      remedy: didYouMean(term.value, type.vocabulary, 'Write one of those.'),
      location: node.location ?? head.location,
    });
  }

  function visit(literal: Literal, premises: readonly Literal[]): void {
    if (literal.kind === 'negation') {
      visit(literal.atom, premises);
    } else if (literal.kind === 'aggregate') {
      for (const inner of literal.body) visit(inner, [...premises, ...literal.body]);
    } else if (literal.kind === 'comparison') {
      if (literal.left.kind === 'constant') expect(literal.left, closedType(literal.right, premises), literal);
      if (literal.right.kind === 'constant') expect(literal.right, closedType(literal.left, premises), literal);
    } else if (literal.terms.length === literal.relation.columns.length) {
      literal.terms.forEach((term, at) => expect(term, literal.relation.columns[at].type, literal));
    }
  }

  visit(head, body);
  for (const literal of body) visit(literal, body);
  return problems;
}

/** Refuses a pattern with a value that its column never holds. */
export function checkVocabulary({ relation, values }: Pattern): void {
  for (const [at, { name, type }] of relation.columns.entries()) {
    const value = values[at];
    if (typeof value !== 'string' || !type.vocabulary || type.vocabulary.includes(value)) continue;
    const words = type.vocabulary.map((word) => JSON.stringify(word)).join(', ');
    refuse(
      `The column ${name} of ${relation.name} holds ${words}, not ${JSON.stringify(value)}.`,
      didYouMean(value, type.vocabulary, 'Write one of those.'),
    );
  }
}

/** Only a premise that gives a variable its values limits them. A head or a negation does not. */
function closedType(term: Term, premises: readonly Literal[]): ColumnType | undefined {
  if (term.kind !== 'variable') return undefined;
  for (const premise of premises) {
    if (premise.kind !== 'atom') continue;
    const column = premise.relation.columns.find(
      ({ type }, at) =>
        type.vocabulary && premise.terms[at]?.kind === 'variable' && premise.terms[at].name === term.name,
    );
    if (column) return column.type;
  }
  return undefined;
}
