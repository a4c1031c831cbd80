import { listFirst } from '../../../lists';
import type { Case } from '../../document';

const SHOWN = 3;

export function someCases(cases: readonly Case[]): string {
  return some(cases.map(({ test, browser }) => (browser ? `${test} on ${browser}` : test)).sort());
}

/** The first few, and a count of the rest. */
export function some(items: readonly string[]): string {
  return listFirst(items, SHOWN);
}
