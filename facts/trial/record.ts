/** In the order of the command's arguments. */
export const MODES = ['unassisted', 'assisted'] as const;

export type Mode = (typeof MODES)[number];

/** Every field is needed for a comparison. A tally is a count, or a list that is counted. */
export const FIELD_KINDS = {
  facts_digest: 'text',
  mode: 'text',
  participant_role: 'text',
  start_time: 'time',
  end_time: 'time',
  total_minutes: 'minutes',
  reporting_minutes: 'minutes',
  findings_identified: 'tally',
  false_positives: 'tally',
  false_negatives: 'tally',
  source_artifacts_inspected: 'tally',
  release_recommendation: 'text',
  confidence_1_to_5: 'rating',
} as const;

export type Field = keyof typeof FIELD_KINDS;

export const FIELDS = Object.keys(FIELD_KINDS) as Field[];

/** A blank field is absent, and a list has become its length. */
export type TrialRecord = Readonly<Partial<Record<Field, string | number>>>;

/** Exact for minutes with up to three decimals, which are all that a record may hold. */
export function millisecondsOf(minutes: number): number {
  return Math.round(minutes * 1000) * 60;
}
