import { plainName } from '../language/names';
import { printDeclaration } from '../language/printer';
import type { Pattern, Program, Relation, Value } from '../language/syntax';
import { refuse } from '../problems';
import { Dictionary } from './dictionary';
import { fits, RelationView } from './relation-view';
import { originOf, sourceStamp } from './stamps';
import { Table } from './table';

/** Source facts. Each carries an origin: a number that means something to whoever added it, and that proofs return. */
export class FactSet {
  private readonly views = new Map<string, RelationView>();
  /** The tables that no fork shares, and that may therefore be written in place. */
  private readonly owned = new Set<Table>();

  constructor(readonly dictionary = new Dictionary()) {}

  /** Instants are given in milliseconds. A repeated tuple keeps its first origin. */
  add(relation: Relation, values: readonly Value[], origin = 0): void {
    this.writer(relation)(values, origin);
  }

  /** `add` for many tuples of one relation. `values` may be reused between calls. */
  writer(relation: Relation): (values: readonly Value[], origin: number) => void {
    const bases = relation.columns.map((column) => column.type.base);
    // Neighbouring tuples mostly share values, and comparing is cheaper than interning.
    const previous: (Value | symbol)[] = bases.map(() => Symbol());
    const codes = new Int32Array(bases.length);
    let table: Table | undefined;
    return (values, origin) => {
      if (values.length !== bases.length) misfit(relation, values);
      if (!table || !this.owned.has(table)) table = this.writable(relation);
      for (let column = 0; column < bases.length; column++) {
        const value = values[column];
        if (value !== previous[column]) {
          if (!fits(value, bases[column])) misfit(relation, values);
          codes[column] = this.dictionary.encode(value);
          previous[column] = value;
        }
        table.key[column] = codes[column];
      }
      table.queue(sourceStamp(origin));
    };
  }

  /** The table behind a relation, for a loader that encodes values itself. Valid until the next fork. */
  writable(relation: Relation): Table {
    const known = this.table(relation);
    if (known && this.owned.has(known)) return known;
    return this.adopt(relation, known?.copy() ?? new Table(relation.columns.length));
  }

  private adopt(relation: Relation, table: Table): Table {
    this.views.set(relation.name, new RelationView(relation, table, this.dictionary));
    this.owned.add(table);
    return table;
  }

  private view(relationName: string): RelationView | undefined {
    const view = this.views.get(relationName);
    view?.table.flush();
    return view;
  }

  /** Not to be written. */
  table(relation: Relation): Table | undefined {
    const view = this.view(relation.name);
    const bases = ({ columns }: Relation): string => columns.map((column) => column.type.base).join();
    if (view && view.relation !== relation && bases(view.relation) !== bases(relation)) {
      const message = `The facts of ${printDeclaration(view.relation)} do not fit ${printDeclaration(relation)}.`;
      refuse(message, 'Give one of the two relations another name.', relation.location);
    }
    return view?.table;
  }

  relationNames(): string[] {
    return [...this.views.keys()].sort();
  }

  size(relationName: string): number {
    return this.view(relationName)?.table.size ?? 0;
  }

  /** In the order added. */
  *entries(relationName: string): Iterable<{ values: Value[]; origin: number }> {
    const view = this.view(relationName);
    for (let row = 0; view && row < view.table.size; row++) {
      yield { values: view.values(row), origin: originOf(view.table.stamp(row)) };
    }
  }

  rows(relationName: string): Value[][] {
    return Array.from(this.entries(relationName), (entry) => entry.values);
  }

  /** A set that starts the same, less what matches `without`. A table is copied only when either side changes it. */
  fork({ without = [] }: { readonly without?: readonly Pattern[] } = {}): FactSet {
    const fork = new FactSet(this.dictionary);
    for (const table of this.owned) table.flush();
    this.owned.clear();
    for (const [name, view] of this.views) {
      const removed = without
        .filter(({ relation }) => relation.name === name)
        .flatMap(({ values }) => view.select(values));
      if (removed.length === 0) fork.views.set(name, view);
      else fork.adopt(view.relation, view.table.copy(new Set(removed)));
    }
    return fork;
  }

  /** A fork in which the facts of each relation that the program hides stand under its qualified name. */
  forkFor({ relations }: Program): FactSet {
    const fork = this.fork();
    for (const [name, relation] of relations) {
      const plain = plainName(name);
      if (plain === name || [undefined, relations.get(plain)].includes(this.views.get(plain)?.relation)) continue;
      fork.views.delete(plain);
      for (const { values, origin } of this.entries(plain)) fork.add(relation, values, origin);
    }
    return fork;
  }
}

function misfit(relation: Relation, values: readonly Value[]): never {
  refuse(
    `(${values.map((value) => JSON.stringify(value)).join(', ')}) does not fit ${printDeclaration(relation)}.`,
    'Give one value per column: text for a symbol, a finite number for a float, and a whole number within ±2^53 for a number or an instant.',
  );
}
