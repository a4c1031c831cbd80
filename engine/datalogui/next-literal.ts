import type { Literal, Term } from '../language/syntax';
import { groupKeys, termVariables, visibleVariables } from '../language/variables';
import { joinSize, sharedNames } from './join';
import { isHidden } from './scan';
import type { Table } from './table';

/** The variables that a literal reads or binds in the body around it. */
export function variablesOf(literal: Literal, scope: ReadonlySet<string>): string[] {
  return [...visibleVariables(literal), ...(literal.kind === 'aggregate' ? groupKeys(literal, scope) : [])];
}

/**
 * What to apply to the table next: a plain test, else the join on a shared variable that gives the fewest rows, else
 * arithmetic or an aggregate, and only then a cross product. Arithmetic waits so that its guards come before it.
 */
export function nextLiteral(
  pending: readonly Literal[],
  table: Table,
  scans: ReadonlyMap<Literal, Table>,
  scope: ReadonlySet<string>,
): Literal {
  const ready = pending.filter((literal) => isReady(literal, table.names, scope));
  const atoms = [...scans].filter(([atom]) => pending.includes(atom));
  const connected = atoms.filter(([, scanned]) => sharedNames(table, scanned).length > 0);
  const plain = atoms.filter(([, scanned]) => !scanned.names.some(isHidden));
  const next =
    ready.find(isPlainTest) ??
    smallestJoin(table, connected) ??
    ready.find((literal) => literal.kind !== 'aggregate') ??
    ready.at(0) ??
    smallestJoin(table, plain) ??
    smallestJoin(table, atoms);
  if (!next) throw new Error('A body has a variable that nothing binds, so its program was not linked.');
  return next;
}

function smallestJoin(table: Table, atoms: readonly [Literal, Table][]): Literal | undefined {
  if (atoms.length <= 1) return atoms.at(0)?.[0];
  const sizes = atoms.map(([, scanned]) => joinSize(table, scanned));
  return atoms[sizes.indexOf(Math.min(...sizes))][0];
}

function isReady(literal: Literal, bound: readonly string[], scope: ReadonlySet<string>): boolean {
  const known = (term: Term) => termVariables(term).every((name) => bound.includes(name));
  switch (literal.kind) {
    case 'atom':
      return false;
    case 'negation':
      return literal.atom.terms.every(known);
    case 'aggregate':
      return groupKeys(literal, scope).every((name) => bound.includes(name));
    case 'comparison': {
      const unknown = [literal.left, literal.right].filter((side) => !known(side));
      return (
        unknown.length === 0 || (literal.operator === '=' && unknown.length === 1 && unknown[0].kind === 'variable')
      );
    }
  }
}

function isPlainTest(literal: Literal): boolean {
  if (literal.kind === 'negation') return literal.atom.terms.every((term) => term.kind !== 'operation');
  return literal.kind === 'comparison' && literal.left.kind !== 'operation' && literal.right.kind !== 'operation';
}
