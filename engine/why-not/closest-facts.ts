import type { Database } from '../evaluation/database';
import type { Fact, Pattern } from '../language/syntax';
import { Least } from '../storage/least';

const SHOWN = 3;

/** The facts that differ from a pattern in one value only, those that differ in a later column first. */
export function closestFacts({ relation, values }: Pattern, database: Database): Fact[] {
  const view = database.view(relation);
  const known = values.flatMap((value, column) => (value === undefined ? [] : column));
  // With one value known, every fact is as close as any other.
  if (known.length < 2) return [];
  for (const column of known.reverse()) {
    const least = new Least(SHOWN, view.compare);
    for (const row of view.select(values.with(column, undefined))) least.offer(row);
    if (least.items.length > 0) return least.items.map((row) => ({ relation, values: view.values(row) }));
  }
  return [];
}
