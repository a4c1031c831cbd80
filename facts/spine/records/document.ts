import type { Entities } from '../document';

/** The shapes that schemas/records.json describes. A file of version 1 must open in every later release. */
export interface Records {
  confirmations: { requirement: string; tests: readonly string[]; fingerprint: string; by: string; at: string };
  reconciliations: Entities['reconciliations'];
  waivers: Entities['waivers'] & { at?: string };
}

export type RecordList = keyof Records;

export type RecordsDocument = { readonly [L in RecordList]?: readonly Records[L][] };
