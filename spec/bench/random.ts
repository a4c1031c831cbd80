export interface Random {
  chance(probability: number): boolean;
  below(bound: number): number;
}

/** A linear congruential generator. Only its high bits decide anything, as the low ones repeat quickly. */
export function seededRandom(seed: number): Random {
  let state = seed;
  const next = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  return { chance: (probability) => next() < probability, below: (bound) => Math.floor(next() * bound) };
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const rest = [...items];
  return times(items.length, () => rest.splice(random.below(rest.length), 1)[0]);
}

export function scaled(size: number, scale: number, least = 1): number {
  return Math.max(least, Math.round(size * scale));
}
