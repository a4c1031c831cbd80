import type { Model } from '../../../engine/evaluation/model';
import type { Relation } from '../../../engine/language/syntax';

/** Every row, sorted, as text. */
export function rowsOf(model: Model, relation: Relation): string[][] {
  return model.rows({ relation, values: [] }).map((row) => row.map(String));
}

/** The rows by their first column, each without it. */
export function rowsByFirst(model: Model, relation: Relation): Map<string, string[][]> {
  const groups = new Map<string, string[][]>();
  for (const [first, ...rest] of rowsOf(model, relation)) entryOf(groups, first, () => []).push(rest);
  return groups;
}

/** The values of the second column that go with one of the first. */
export function lookupIn(model: Model, relation: Relation): (first: string) => string[] {
  const groups = rowsByFirst(model, relation);
  return (first) => distinct((groups.get(first) ?? []).map(([second]) => second));
}

export function entryOf<Key, Entry>(map: Map<Key, Entry>, key: Key, create: () => Entry): Entry {
  const entry = map.get(key) ?? create();
  map.set(key, entry);
  return entry;
}

export function distinct(values: readonly string[]): string[] {
  return [...new Set(values)].sort();
}

/** The first of those that score highest. */
export function bestOf<Option>(options: readonly Option[], score: (option: Option) => number): Option | undefined {
  const scored = options.map((option) => ({ option, score: score(option) }));
  return scored.sort((a, b) => b.score - a.score).at(0)?.option;
}
