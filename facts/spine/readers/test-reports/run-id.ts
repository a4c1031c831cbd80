import { contentDigest, ListDigest } from '../../../content-digest';
import type { Case } from '../../document';
import type { CaseList } from './case-list';
import { type CaseRecord, casesOf, identityOf } from './case-record';
import { digestOf } from './join-parts';
import { contextOf, failuresOf, type ReportPart } from './report-part';

interface RunIdentity {
  readonly tool: string;
  readonly ciRun?: string;
  readonly start: number;
  /** What tells this run from another that started with it. An array's order does not matter, and any other is sorted. */
  readonly content: Iterable<string>;
}

/** Such as `playwright-9001-20261225T100131Z-1a2b3c4d`. Records refer to runs by id, so no file name goes into it. */
export function runId({ tool, ciRun, start, content }: RunIdentity): string {
  const time = new Date(start).toISOString().replace(/[-:]|\.\d+/g, '');
  const digest = new ListDigest([start]);
  for (const each of Array.isArray(content) ? content.toSorted() : content) digest.add(JSON.stringify(each));
  return [tool, ciRun, time, digest.end([], 8)].filter(Boolean).join('-');
}

/** The identities of attempts, and one more text, sorted. Each starts with its case's name, so few are made at a time. */
export function* sortedIdentities(
  lists: readonly CaseList[],
  isHere: (list: CaseList, row: number) => boolean,
  other: string,
): Iterable<string> {
  // A stretch of rows with one name, as are the projects of a test.
  const stretches: { readonly opening: string; readonly list: CaseList; readonly first: number }[] = [];
  for (const list of lists) {
    list.names.forEach((name, first) => {
      if (first === 0 || name !== list.names[first - 1]) stretches.push({ opening: JSON.stringify(name), list, first });
    });
  }
  stretches.sort((a, b) => (a.opening < b.opening ? -1 : a.opening === b.opening ? 0 : 1));
  let waiting: string | undefined = other;
  let namesakes: string[] = [];
  for (let at = 0; at < stretches.length; at++) {
    const { opening, list, first } = stretches[at];
    for (let row = first; row < list.size && list.names[row] === list.names[first]; row++) {
      if (!isHere(list, row)) continue;
      const record = list.at(row);
      for (const attempt of record.attempts) namesakes.push(identityOf(record, attempt));
    }
    if (stretches[at + 1]?.opening === opening) continue;
    for (const identity of namesakes.sort()) {
      if (waiting !== undefined && waiting < identity) {
        yield waiting;
        waiting = undefined;
      }
      yield identity;
    }
    namesakes = [];
  }
  if (waiting !== undefined) yield waiting;
}

export type ExecutionIds = (executed: Case, record: CaseRecord, part: ReportPart) => string | undefined;

/**
 * Names one execution of a case, by nothing that another file or case can change. Only a case that failed somewhere
 * can be reconciled, so the others get no name.
 */
export function executionIds(parts: readonly ReportPart[], tool: string, givenStart?: number): ExecutionIds {
  const keyOf = ({ test, browser, variant }: Case) => JSON.stringify([test, browser, variant]);
  const failed = parts.flatMap(failuresOf).flatMap(casesOf);
  const [tests, variants] = [new Set(failed.map(({ test }) => test)), new Set(failed.map(({ variant }) => variant))];
  const cases = new Set(failed.map(keyOf));
  // With no time of day, only a change in its file can show that a case was executed again.
  const momentOf = (part: ReportPart) =>
    (part.timePrecision === 'day' ? undefined : part.start) ?? [digestOf(part), givenStart];
  return (executed, { attempts }, part) => {
    if (!tests.has(executed.test) || !variants.has(executed.variant ?? '') || !cases.has(keyOf(executed)))
      return undefined;
    const endings = attempts.map(({ outcome, start }) => [outcome, start ?? momentOf(part)]);
    return `${tool}-${contentDigest([contextOf(part), keyOf(executed), endings], 12)}`;
  };
}
