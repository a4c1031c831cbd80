import { link } from '../../engine/checks/link';
import { sayFact } from '../../engine/language/sentences';
import type { Relation } from '../../engine/language/syntax';
import { evaluate, type Model } from '../../engine/model';
import { FactSet } from '../../engine/storage/fact-set';
import { requireTime } from '../../facts/files/parse-time';
import { foldWord } from '../../facts/files/words';
import { FIELD_KINDS, FIELDS, millisecondsOf, type Mode, MODES, type TrialRecord } from '../../facts/trial/record';
import { expected, figure, wording } from '../../facts/trial/relations';
import comparability, { OBSTACLES } from './comparability';
import thresholds, { added, CAUTIONS, gained, met, result, type RESULTS, saved, THRESHOLDS } from './thresholds';

type Records = Readonly<Record<Mode, TrialRecord>>;

interface Remark {
  readonly rule: string;
  readonly text: string;
}

export interface Comparison {
  readonly minutes_saved: number;
  /** Cut towards zero at two decimals, so that a near miss never reads as 25. */
  readonly percent_saved: number;
  readonly additional_problems: number;
  readonly additional_false_positives: number;
}

export interface Score {
  readonly version: 1;
  readonly result: (typeof RESULTS)[number];
  /** Why the records are not comparable. */
  readonly reasons: readonly Remark[];
  /** Empty when the records are not comparable. */
  readonly thresholds: readonly { readonly name: string; readonly requires: string; readonly met: boolean }[];
  readonly comparison?: Comparison;
  readonly cautions: readonly Remark[];
  readonly definitions: readonly string[];
  readonly records: Records;
}

const DEFINITIONS = [
  'total_minutes includes reporting_minutes, which is not counted again.',
  'Material problems are findings_identified less false_positives.',
  'Any increase in false_positives is material.',
];

export function scoreTrial(records: Records): Score {
  const model = evaluate(link([comparability, thresholds]), factsOf(records));
  const [[name]] = model.rows({ relation: result, values: [] });
  const comparison = comparisonOf(model);
  return {
    version: 1,
    result: name as Score['result'],
    reasons: remarksOf(model, OBSTACLES),
    thresholds: Object.entries(comparison ? THRESHOLDS : {}).map(([name, requires]) => ({
      name,
      requires: String(requires),
      met: model.has({ relation: met, values: [name] }),
    })),
    comparison,
    cautions: remarksOf(model, CAUTIONS),
    definitions: DEFINITIONS,
    records,
  };
}

function factsOf(records: Records): FactSet {
  const facts = new FactSet();
  for (const side of MODES) {
    for (const field of FIELDS) {
      facts.add(expected, [side, field]);
      const [value, kind] = [records[side][field], FIELD_KINDS[field]];
      if (value === undefined) continue;
      if (kind === 'text') facts.add(wording, [side, field, foldWord(String(value))]);
      else if (kind === 'time') facts.add(figure, [side, field, requireTime(String(value))]);
      else facts.add(figure, [side, field, kind === 'minutes' ? millisecondsOf(Number(value)) : value]);
    }
  }
  return facts;
}

function comparisonOf(model: Model): Comparison | undefined {
  const numbers = (relation: Relation) => model.rows({ relation, values: [] }).flat().map(Number);
  const [milliseconds, of] = numbers(saved);
  if (milliseconds === undefined) return undefined;
  return {
    minutes_saved: milliseconds / millisecondsOf(1),
    percent_saved: Number((BigInt(milliseconds) * 10_000n) / BigInt(of)) / 100,
    additional_problems: numbers(gained)[0],
    additional_false_positives: numbers(added)[0],
  };
}

function remarksOf(model: Model, relations: readonly Relation[]): Remark[] {
  return relations.flatMap((relation) =>
    model
      .rows({ relation, values: [] })
      .map((values) => ({ rule: relation.name, text: sayFact({ relation, values }) })),
  );
}
