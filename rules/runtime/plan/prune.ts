import type { Evaluation } from '../../shared/pack';
import type { Part, Proposal } from '../../shared/planner';
import { openFinding } from '../../shared/relations';
import { assuming } from '../what-if/assuming';

/** The work allowed, in facts evaluated. It is a count and not a time, so that a plan is the same on any machine. */
const WORK = 1_500_000;
const COST_OF_AN_ASSUMPTION = 10;
const MOST_TRIALS = 200;

/** The release once these parts are done. */
export interface Forecast {
  readonly parts: ReadonlySet<Part>;
  readonly evaluation: Evaluation;
  readonly blocking: ReadonlySet<string>;
}

export function blockingIds({ model }: Evaluation): Set<string> {
  const rows = model.rows({ relation: openFinding, values: [undefined, undefined, 'blocking'] });
  return new Set(rows.map(([rule, subject]) => `${rule}:${subject}`));
}

/** Leaves out whole actions, and then single parts, for as long as that opens no finding. */
export function prune(
  evaluation: Evaluation,
  proposals: readonly Proposal[],
  trials?: number,
): Forecast & { readonly minimal: boolean } {
  const all = proposals.flatMap(({ parts }) => parts);
  const actions = proposals.map(({ parts }) => parts).filter((parts) => parts.length > 1);
  const omissions = [...actions, ...all.map((part) => [part])].filter((parts) => parts.every(isOptional));
  let left = trials ?? trialsFor(evaluation, all);
  let best = forecast(evaluation, all);
  // With negation in the rules, leaving one part out can make another needless, so each gets a new turn.
  for (let at = 0, unchanged = 0; unchanged < omissions.length; at = (at + 1) % omissions.length, unchanged++) {
    const omitted = new Set(omissions[at]);
    const rest = [...best.parts].filter((part) => !omitted.has(part));
    if (rest.length === best.parts.size) continue;
    if (left-- === 0) return { ...best, minimal: false };
    const trial = forecast(evaluation, rest);
    const { blocking } = best;
    if ([...trial.blocking].every((id) => blocking.has(id))) [best, unchanged] = [trial, 0];
  }
  return { ...best, minimal: true };
}

function isOptional({ assume, required }: Part): boolean {
  return assume !== undefined && !required;
}

function forecast(actual: Evaluation, parts: readonly Part[]): Forecast {
  const assume = [...new Set(parts.flatMap((part) => part.assume ?? []))];
  const without = parts.flatMap((part) => part.without ?? []);
  const evaluation = assume.length + without.length === 0 ? actual : assuming(actual, { assume, without });
  return { parts: new Set(parts), evaluation, blocking: blockingIds(evaluation) };
}

function trialsFor({ model: { facts } }: Evaluation, parts: readonly Part[]): number {
  const given = facts.relationNames().reduce((sum, name) => sum + facts.size(name), 0);
  const assumed = new Set(parts.flatMap((part) => part.assume ?? [])).size;
  return Math.min(MOST_TRIALS, Math.floor(WORK / (given + assumed * COST_OF_AN_ASSUMPTION)));
}
