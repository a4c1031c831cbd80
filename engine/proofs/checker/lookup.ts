import type { Fact, Pattern, Value } from '../../language/syntax';

export type RowsOf = (relation: string) => Iterable<readonly Value[]>;

type Row = readonly Value[];

/** Reads a relation once, when first asked, and indexes it once for each set of columns that is asked by. */
export class Lookup {
  private readonly rows = new Map<string, Row[]>();
  private readonly indexes = new Map<string, Map<string, Row[]>>();

  constructor(private readonly rowsOf: RowsOf) {}

  has(fact: Fact): boolean {
    return this.matching(fact).some((row) => sameValues(row, fact.values));
  }

  matching({ relation, values }: Pattern): readonly Row[] {
    const columns = values.flatMap((value, at) => (value === undefined ? [] : [at]));
    const keyOf = (row: Pattern['values']) => JSON.stringify(columns.map((at) => row[at]));
    const index = remember(this.indexes, `${columns.join()} ${relation.name}`, () => {
      const groups = new Map<string, Row[]>();
      for (const row of remember(this.rows, relation.name, () => [...this.rowsOf(relation.name)])) {
        const key = keyOf(row);
        if (!groups.get(key)?.push(row)) groups.set(key, [row]);
      }
      return groups;
    });
    return index.get(keyOf(values)) ?? [];
  }
}

/** A missing trailing value is the same as `undefined`. */
export function sameValues(a: Pattern['values'], b: Pattern['values']): boolean {
  return a.every((value, at) => value === b[at]) && b.every((value, at) => value === a[at]);
}

function remember<Item>(cache: Map<string, Item>, key: string, make: () => Item): Item {
  const item = cache.get(key) ?? make();
  cache.set(key, item);
  return item;
}
