import type { Case } from '../../document';

const SHOWN = 3;

export function someCases(cases: readonly Case[]): string {
  return some(cases.map(({ test, browser }) => (browser ? `${test} on ${browser}` : test)).sort());
}

/** The first few, and a count of the rest. */
export function some(items: readonly string[]): string {
  const distinct = [...new Set(items)];
  const rest = distinct.length - SHOWN;
  return distinct.slice(0, SHOWN).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}
