import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { EXAMPLE, scratch } from '../support/scratch';
import type { Judgement } from './judge';
import type { Release } from './release';

/** The frozen fixture's documents by file name. */
export type Documents = Record<string, Partial<Release>>;

/** The fixture's lists, whichever file each stands in. */
export type Checkout = Required<Release>;

export const EXPECTED: Judgement = {
  verdict: 'INSUFFICIENT_EVIDENCE',
  obligations: {
    'QO-001': 'supported',
    'QO-002': 'contradicted',
    'QO-003': 'insufficient',
    'QO-004': 'supported',
    'QO-005': 'unsupported',
    'QO-006': 'supported',
    'QO-007': 'contradicted',
  },
  findings: {
    'insufficient-evidence:QO-003': 'blocking',
    'stale-execution:RUN-001': 'note',
    'environment-mismatch:RUN-002': 'note',
    'unverified-defect:BUG-001': 'blocking',
    'orphan-test:TC-011': 'note',
    'outdated-trace:REQ-001': 'warning',
    'contradiction:TC-004': 'blocking review',
  },
};

export function checkoutDocuments(): Documents {
  return Object.fromEntries(
    readdirSync(EXAMPLE).map((name) => [name, parse(readFileSync(join(EXAMPLE, name), 'utf8'))]),
  );
}

/** A copy of the fixture after these edits. A list that it does not have yet goes into the project file. */
export function editedCheckout(...edits: ((checkout: Checkout) => unknown)[]): string {
  const documents = checkoutDocuments();
  Object.assign(documents['bgstm.yaml'], { commits: [], reconciliations: [], waivers: [] });
  const checkout: Checkout = Object.assign({}, ...Object.values(documents));
  edits.forEach((edit) => edit(checkout));
  return scratch(documents);
}

export function byId<T extends { id: string }>(list: readonly T[], id: string): T {
  const found = list.find((item) => item.id === id);
  if (!found) throw new Error(`The fixture has no ${id}`);
  return found;
}

export function resultIn(checkout: Checkout, run: string, test: string) {
  const found = byId(checkout.runs, run).results.find((result) => result.test === test);
  if (!found) throw new Error(`${run} has no result for ${test}`);
  return found;
}

export function dropResults(checkout: Checkout, run: string, ...tests: string[]): void {
  const found = byId(checkout.runs, run);
  found.results = found.results.filter(({ test }) => !tests.includes(test));
}
