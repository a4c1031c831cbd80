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
