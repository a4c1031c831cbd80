import type { Atom, Literal, Term, Value } from '../language/syntax';
import type { Table } from './table';

/** No variable that a user can write begins with this. */
const HIDDEN = ' ';

export function isHidden(name: string): boolean {
  return name.startsWith(HIDDEN);
}

export function positiveAtoms(body: readonly Literal[]): Atom[] {
  return body.filter((literal) => literal.kind === 'atom');
}

/** Turns `a(X + 1)` into `a(V), V = X + 1`, so that a positive atom holds no arithmetic. Atoms keep their order. */
export function liftExpressions(body: readonly Literal[]): Literal[] {
  return body.flatMap((literal, at): Literal[] => {
    if (literal.kind !== 'atom') return [literal];
    const equations: Literal[] = [];
    const terms = literal.terms.map((term, column): Term => {
      if (term.kind !== 'operation') return term;
      const variable: Term = { kind: 'variable', name: `${HIDDEN}${at}.${column}` };
      equations.push({ kind: 'comparison', operator: '=', left: variable, right: term });
      return variable;
    });
    return [{ ...literal, terms }, ...equations];
  });
}

/** One row for each tuple that agrees with the atom's constants and repeated variables. */
export function scan({ terms }: Atom, tuples: readonly Value[][]): Table {
  const written = terms.map((term) => (term.kind === 'variable' ? term.name : undefined));
  const names = [...new Set(written)].filter((name) => name !== undefined);
  const places = names.map((name) => written.indexOf(name));
  const agrees = (tuple: Value[]) =>
    terms.every((term, at) => {
      if (term.kind === 'variable') return tuple[at] === tuple[written.indexOf(term.name)];
      return term.kind !== 'constant' || tuple[at] === term.value;
    });
  return { names, rows: tuples.filter(agrees).map((tuple) => places.map((place) => tuple[place])) };
}
