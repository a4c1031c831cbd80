import { contentDigest } from '../../../content-digest';
import type { Case } from '../../document';
import { digestOf } from './join-parts';
import { type CaseRecord, contextOf, hasFailure, recordsOf, type ReportPart } from './report-part';

interface RunIdentity {
  readonly tool: string;
  readonly ciRun?: string;
  readonly start: number;
  /** What tells this run from another that started with it. The order does not matter. */
  readonly content: readonly string[];
}

/** Such as `playwright-9001-20261225T100131Z-1a2b3c4d`. Records refer to runs by id, so no file name goes into it. */
export function runId({ tool, ciRun, start, content }: RunIdentity): string {
  const time = new Date(start).toISOString().replace(/[-:]|\.\d+/g, '');
  return [tool, ciRun, time, contentDigest([start, content.toSorted()], 8)].filter(Boolean).join('-');
}

/**
 * Names one execution of a case, by nothing that another file or case can change. Only a case that failed somewhere
 * can be reconciled, so the others get no name.
 */
export function executionIds(
  parts: readonly ReportPart[],
  tool: string,
  givenStart?: number,
): (executed: Case, record: CaseRecord, part: ReportPart) => string | undefined {
  const keyOf = ({ test, browser, variant }: Case) => JSON.stringify([test, browser, variant]);
  const failed = recordsOf(parts)
    .filter(hasFailure)
    .flatMap(({ cases }) => cases);
  const [tests, cases] = [new Set(failed.map(({ test }) => test)), new Set(failed.map(keyOf))];
  const digests = new Map<ReportPart, string>();
  // With no time of day, only a change in its file can show that a case was executed again.
  const momentOf = (part: ReportPart) => {
    const moment = part.timePrecision === 'day' ? undefined : part.start;
    if (moment !== undefined) return moment;
    if (!digests.has(part)) digests.set(part, digestOf(part));
    return [digests.get(part), givenStart];
  };
  return (executed, { attempts }, part) => {
    if (!tests.has(executed.test) || !cases.has(keyOf(executed))) return undefined;
    const endings = attempts.map(({ outcome, start }) => [outcome, start ?? momentOf(part)]);
    return `${tool}-${contentDigest([contextOf(part), keyOf(executed), endings], 12)}`;
  };
}
