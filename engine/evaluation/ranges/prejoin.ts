import { boundBy } from '../../checks/safety';
import type { ColumnType } from '../../language/column-types';
import type { Atom, Literal, Term } from '../../language/syntax';
import { visibleVariables } from '../../language/variables';
import type { Table } from '../../storage/table';
import type { Join, Plan, PlanStep } from '../plan';
import { literalOf } from '../rewrites/independent';
import { distinctValues } from '../statistics';
import type { Foresight } from './foresight';

/** The joined table may have this many times the rows of those that it comes from. */
const MOST_GROWTH = 2;

/** A table of the values that a body gives to `head`, each with its greatest stamp. Undefined past `limit` rows. */
export type Tabulate = (head: Atom, body: readonly Literal[], limit: number) => Table | undefined;

/**
 * A join, with the later steps that only add columns to its rows or test them. In
 * `count : { env(Run, E), run(Run, Time), Time > T }` the key is in one table and the order in another, and no index
 * can serve both until the two are one.
 */
export class Prejoin {
  /** Places among the steps after the first join. */
  readonly taken: number[] = [];
  readonly joins: Join[];
  readonly variables: Set<string>;
  /** About how many rows the joined table has. */
  rows: number;

  constructor(
    private readonly first: Join,
    private readonly after: Plan,
    private readonly ahead: Foresight,
    isFinished: (table: Table) => boolean,
  ) {
    this.joins = [first];
    this.variables = new Set(boundBy(first.atom));
    this.rows = first.table.size;
    for (const [at, step] of after.slice(0, ahead.steps.length).entries()) {
      if (step.kind === 'join' && !(isFinished(step.table) && this.takes(step))) break;
      if (step.kind === 'join' || this.onlyTests(literalOf(step))) this.taken.push(at);
    }
  }

  get limit(): number {
    return MOST_GROWTH * this.joins.reduce((all, { table }) => all + table.size, 0);
  }

  /** The plan with one join in place of the steps. An aggregate `counts` rows that differ only under a wildcard. */
  plan(counts: boolean, tabulate: Tabulate): [Join, ...Plan] | undefined {
    const { first, after, taken, ahead } = this;
    let hidden = 0;
    const named = (term: Term): Term =>
      term.kind === 'wildcard' ? { kind: 'variable', name: `#${after.length}.${hidden++}` } : term;
    const body = [first, ...taken.map((at) => after[at])]
      .flatMap((step) => literalOf(step) ?? [])
      .map((literal) =>
        counts && literal.kind === 'atom' ? { ...literal, terms: literal.terms.map(named) } : literal,
      );
    const atom = headOf(body.filter((literal) => literal.kind === 'atom'));
    const table = tabulate(atom, body, this.limit);
    if (!table) return undefined;
    const known = boundBy(atom).flatMap((name, column) => (ahead.bound.has(name) ? column : []));
    const matches = known.reduce((rows, column) => rows / distinctValues(table, column), table.size);
    const reads = (first.reads / first.matches) * matches;
    const join: Join = { ...first, atom, table, known, access: known.length > 0 ? 'lookup' : 'scan', matches, reads };
    const isLeft = ({ kind }: PlanStep, at: number): boolean =>
      kind === 'project' ? at > Math.max(...taken) : !taken.includes(at);
    return [join, ...after.filter(isLeft)];
  }

  private takes(join: Join): boolean {
    const { atom, table } = join;
    const { bound, unknowns } = this.ahead;
    const names = boundBy(atom);
    const isLinked = (term: Term): boolean =>
      term.kind === 'variable' && this.variables.has(term.name) && !bound.has(term.name);
    const links = atom.terms.flatMap((term, column) => (isLinked(term) ? distinctValues(table, column) : []));
    const rows = (this.rows * table.size) / Math.max(...links);
    if (links.length === 0 || rows > this.limit + MOST_GROWTH * table.size) return false;
    if (!names.every((name) => bound.has(name) || unknowns.has(name))) return false;
    this.joins.push(join);
    this.rows = rows;
    for (const name of names) this.variables.add(name);
    return true;
  }

  /** Arithmetic stays where it is, as it could fail on a row that the plan never reaches. */
  private onlyTests(literal: Literal | undefined): boolean {
    if (literal?.kind !== 'negation' && literal?.kind !== 'comparison') return false;
    const terms = literal.kind === 'negation' ? literal.atom.terms : [literal.left, literal.right];
    return (
      terms.every(({ kind }) => kind !== 'operation') &&
      visibleVariables(literal).every((name) => this.variables.has(name))
    );
  }
}

/** An atom with a column for each variable of the atoms. */
function headOf(atoms: readonly Atom[]): Atom {
  const types = new Map<string, ColumnType>();
  for (const { relation, terms } of atoms) {
    terms.forEach((term, at) => term.kind === 'variable' && types.set(term.name, relation.columns[at].type));
  }
  const columns = [...types].map(([name, type]) => ({ name, type }));
  const relation = { name: atoms.map((atom) => atom.relation.name).join('+'), columns };
  return { kind: 'atom', relation, terms: columns.map(({ name }) => ({ kind: 'variable', name })) };
}
