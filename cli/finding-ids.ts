import { didYouMean, refuse } from '../engine/problems';
import type { FindingSummary } from '../rules/runtime/assessment';

export function subjectOf({ finding_id, rule }: FindingSummary): string {
  return finding_id.slice(rule.length + 1);
}

/** The subject that a user names, alone or in the id of its finding. */
export function subjectNamed(text: string, rule: string): string {
  return text.startsWith(`${rule}:`) ? text.slice(rule.length + 1) : text;
}

/** Reports print a commit by its short hash, so that names its finding too, unless it begins several. */
export function withFullHash(given: string, idsOf: () => readonly string[]): string {
  const begun = /^[^:]+:[\da-f]{7,}$/.test(given) ? idsOf().filter((id) => id.startsWith(given)) : [];
  return begun.length === 1 && /:[\da-f]{40,64}$/.test(begun[0]) ? begun[0] : given;
}

/** Suggests the finding whose rule, subject or start was given, or else the nearest of the names. */
export function refuseFinding(given: string, ids: readonly string[], names: Iterable<string>, advice: string): never {
  const partial = ids.find(
    (id) => id.endsWith(`:${given}`) || id.startsWith(given.includes(':') ? given : `${given}:`),
  );
  const remedy = partial ? `Did you mean ${JSON.stringify(partial)}?` : didYouMean(given, names, advice);
  return refuse(`This release has no finding ${JSON.stringify(given)}.`, remedy);
}
