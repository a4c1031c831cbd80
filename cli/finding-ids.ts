import { didYouMean, refuse } from '../engine/problems';
import type { FindingSummary } from '../rules/runtime/assessment';

export function subjectOf({ finding_id, rule }: FindingSummary): string {
  return finding_id.slice(rule.length + 1);
}

/** The subject that a user names, alone or in the id of its finding. */
export function subjectNamed(text: string, rule: string): string {
  return text.startsWith(`${rule}:`) ? text.slice(rule.length + 1) : text;
}

/** Suggests the finding whose rule, subject or start was given, as with a short hash, or else the nearest of the names. */
export function refuseFinding(given: string, ids: readonly string[], names: Iterable<string>, advice: string): never {
  const partial = ids.find(
    (id) => id.endsWith(`:${given}`) || id.startsWith(given.includes(':') ? given : `${given}:`),
  );
  const remedy = partial ? `Did you mean ${JSON.stringify(partial)}?` : didYouMean(given, names, advice);
  return refuse(`This release has no finding ${JSON.stringify(given)}.`, remedy);
}
