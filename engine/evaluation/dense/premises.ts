import { typeBody } from '../../checks/typing';
import { printLiteral } from '../../language/printer';
import type { Atom, Comparison, Literal, Rule, Term } from '../../language/syntax';
import { visibleVariables } from '../../language/variables';
import type { Table } from '../../storage/table';
import type { Tables } from '../planner';
import { Selection, type ColumnTest } from './selection';

const ORDERS = ['=', '!=', '<', '<=', '>', '>='] as const;
export type Order = (typeof ORDERS)[number];

/** A condition on at most two different variables. */
export type Premise = { readonly variables: readonly string[]; readonly text: string } & (
  | { readonly kind: 'growing'; readonly table: Table }
  | { readonly kind: 'present' | 'absent'; readonly selection: Selection }
  /** Compares two variables, or one with the value that has `code`. */
  | { readonly kind: 'order'; readonly order: Order; readonly isSymbol: boolean; readonly code?: number }
);

/** A rule whose head has a different variable in each column. No other rule has its variables. */
export interface PlainRule {
  readonly head: readonly string[];
  readonly premises: readonly Premise[];
}

/** Thrown for a rule that matrices can't express. */
export class Misfit extends Error {}

const MIRRORED = { '=': '=', '!=': '!=', '<': '>', '<=': '>=', '>': '<', '>=': '<=' } as const;

/** Rewrites one rule as premises. `prefix` sets its variables apart. */
export class PremiseReader {
  private readonly premises: Premise[] = [];
  private readonly symbols: ReadonlySet<string>;
  private made = 0;

  constructor(
    private readonly rule: Rule,
    private readonly prefix: string,
    private readonly growing: ReadonlySet<Table>,
    private readonly tables: Tables,
  ) {
    const { types } = typeBody(rule.body, rule.head);
    this.symbols = new Set([...types].flatMap(([name, { base }]) => (base === 'symbol' ? name : [])));
  }

  read(): PlainRule {
    for (const literal of this.rule.body) this.premises.push(this.premiseOf(literal));
    return { head: this.distinctVariables(this.rule.head), premises: this.premises };
  }

  private premiseOf(literal: Literal): Premise {
    if (literal.kind === 'aggregate') throw new Misfit();
    const text = printLiteral(literal);
    if (literal.kind === 'comparison') return this.order(literal, text);
    const atom = literal.kind === 'atom' ? literal : literal.atom;
    const table = this.tables.table(atom.relation);
    if (this.growing.has(table)) return { kind: 'growing', table, variables: this.distinctVariables(atom), text };
    const selection = this.select(atom, table, literal);
    return { kind: atom === literal ? 'present' : 'absent', selection, variables: [...selection.columns.keys()], text };
  }

  /** Turns `p(x, x)` into `p(x, y), y = x`, and `p(x, 1)` into `p(x, y), y = 1`. */
  private distinctVariables({ terms }: Atom): string[] {
    if (terms.length > 2) throw new Misfit();
    return terms.map((term, column) => {
      const isRepeat = column > 0 && nameOf(terms[0]) === nameOf(term);
      if (term.kind === 'variable' && !isRepeat) return this.prefix + term.name;
      const left: Term = { kind: 'variable', name: `#${++this.made}` };
      if (term.kind !== 'wildcard')
        this.premises.push(this.premiseOf({ kind: 'comparison', operator: '=', left, right: term }));
      return this.prefix + left.name;
    });
  }

  /** A finished table may have any number of columns, if the rest of the rule reads at most two. */
  private select({ terms }: Atom, table: Table, literal: Literal): Selection {
    const others = [this.rule.head, ...this.rule.body.toSpliced(this.rule.body.indexOf(literal), 1)];
    const read = new Set(others.flatMap(visibleVariables));
    const columns = new Map<string, number>();
    const tests: ColumnTest[] = [];
    terms.forEach((term, column) => {
      if (term.kind === 'operation') throw new Misfit();
      if (term.kind === 'constant') tests.push({ column, code: this.tables.dictionary.encode(term.value) });
      if (term.kind !== 'variable') return;
      const sameAs = terms.findIndex((other) => nameOf(other) === term.name);
      if (sameAs < column) tests.push({ column, sameAs });
      else if (read.has(term.name)) columns.set(this.prefix + term.name, column);
    });
    if (columns.size > 2) throw new Misfit();
    return new Selection(table, columns, tests);
  }

  private order({ operator, left, right }: Comparison, text: string): Premise {
    const written = ORDERS.find((order) => order === operator);
    const [subject, other] = left.kind === 'variable' ? [left, right] : [right, left];
    if (!written || subject.kind !== 'variable' || subject.name === nameOf(other)) throw new Misfit();
    const order = subject === left ? written : MIRRORED[written];
    const variables = [this.prefix + subject.name];
    const common = { kind: 'order', order, isSymbol: this.symbols.has(subject.name), text } as const;
    if (other.kind === 'variable') return { ...common, variables: [...variables, this.prefix + other.name] };
    if (other.kind !== 'constant') throw new Misfit();
    return { ...common, variables, code: this.tables.dictionary.encode(other.value) };
  }
}

export function mirrored(order: Order): Order {
  return MIRRORED[order];
}

function nameOf(term: Term): string | undefined {
  return term.kind === 'variable' ? term.name : undefined;
}
