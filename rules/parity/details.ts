import type { Fact } from '../../engine/language/syntax';
import type { Model } from '../../engine/model';
import { example, excerpt, spot } from '../../facts/parity/relations';
import type { Details, Thing } from '../shared/overview';
import { diverges } from './runs';
import { divergence } from './units';

const SIDES = [
  ['legacy', 'Legacy'],
  ['candidate', 'Candidate'],
] as const;

/** A divergence's smallest example in its latest run. It is read from the facts, so a sealed bundle shows it too. */
export function detailsIn(model: Model, subject: Thing, evidence: readonly Fact[]): Details {
  const none = { mentions: [], lines: [] };
  if (!evidence.some(({ relation }) => relation.name === divergence.name)) return none;
  const [difference] =
    model
      .rows({ relation: spot, values: [undefined, subject.id] })
      .flatMap(([id]) => model.rows({ relation: diverges, values: [id] }))
      .sort(([, a], [, b]) => Number(b) - Number(a))
      .at(0) ?? [];
  if (difference === undefined) return none;
  const [[, , request, ...values]] = model.rows({ relation: example, values: [difference] });
  const sides = SIDES.map(([side, label], at) => {
    const found = model.rows({ relation: excerpt, values: [difference, side] }).at(0);
    const [before, marked, after] = (found?.slice(2) ?? ['', values[at], '']).map(String);
    return { label, before, marked, after };
  });
  return { ...none, contrast: { title: String(request), sides } };
}
