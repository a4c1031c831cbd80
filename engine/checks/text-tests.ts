import { testOf } from '../language/functors';
import { hasOwner, plainName } from '../language/names';
import { compilePattern } from '../language/patterns';
import { printLiteral, printTerm } from '../language/printer';
import type { Atom, Clause, Literal, Term } from '../language/syntax';
import { atomsOf } from '../language/variables';
import type { Problem } from '../problems';
import { typeOf } from './term-types';
import { typeBody } from './typing';

/** Constant patterns that are none, and a built-in relation `contains` that is taken for Soufflé's test of text. */
export function textTestProblems({ head, body }: Clause): Problem[] {
  const problems = [...patternProblems(body), ...mistakenContains(body)];
  return problems.map((problem) => ({ ...problem, location: problem.location ?? head.location }));
}

function patternProblems(body: readonly Literal[]): Problem[] {
  return body.flatMap((literal) => {
    if (literal.kind === 'aggregate') return patternProblems(literal.body);
    if (literal.kind !== 'comparison' || literal.left.kind !== 'constant') return [];
    const test = testOf(literal.operator);
    if (test !== 'match' && test !== 'glob') return [];
    const compiled = compilePattern(test, String(literal.left.value));
    if (!('fault' in compiled)) return [];
    const message = `${printTerm(literal.left)} is not a pattern for ${test}: ${compiled.fault}.`;
    return { message, remedy: compiled.remedy, location: literal.location };
  });
}

const isContains = ({ relation, terms }: Atom) =>
  plainName(relation.name) === 'contains' && hasOwner(relation) && terms.length === 2;

function withoutContains(body: readonly Literal[]): Literal[] {
  return body.flatMap((literal): Literal[] => {
    if (literal.kind === 'aggregate') return [{ ...literal, body: withoutContains(literal.body) }];
    return atomsOf([literal]).some(isContains) ? [] : [literal];
  });
}

/** An atom is surely meant for the relation if it binds a variable, or has an argument of the column's own type. */
function mistakenContains(body: readonly Literal[]): Problem[] {
  const atoms = atomsOf(body).filter(isContains);
  if (atoms.length === 0) return [];
  const { types } = typeBody(withoutContains(body));
  return atoms.flatMap((atom) => {
    const [{ type }] = atom.relation.columns;
    const isText = (term: Term) => {
      let own = typeOf(term, types);
      if (own?.base !== 'symbol') return false;
      while (own && own.name !== type.name) own = own.parent;
      return !own;
    };
    const [part, whole] = atom.terms;
    if (!isText(part) || !isText(whole)) return [];
    // Of two constants, the text test is false unless one is part of the other, and then the relation decides alone.
    if (part.kind === 'constant' && whole.kind === 'constant') {
      if (part.value === whole.value || !String(whole.value).includes(String(part.value))) return [];
    }
    const [first, second] = [printTerm(part), printTerm(whole)];
    return {
      message: `${printLiteral(atom)} is given plain text, but here contains is a relation between values of ${type.name}.`,
      remedy: `To test for a substring, write occurs_in(${first}, ${second}). For the relation, write contains(${first}, as(${second}, ${type.name})).`,
      location: atom.location,
    };
  });
}
