import { contentDigest } from '../../../content-digest';
import { contextOf, type JoinedRun, type ReportPart } from './report-part';

/**
 * In order of time, each part joins the latest run of its commit, build and environment, unless that run already
 * holds one of its cases: then the tests were executed again. A copy of another part is left out. File names play no part.
 */
export function joinParts(parts: readonly ReportPart[]): JoinedRun[] {
  // Of two copies the first is kept, unless only the other has the runner's failure.
  const keptLast = parts.toReversed().sort((a, b) => Number(Boolean(a.failure)) - Number(Boolean(b.failure)));
  const distinct = new Map(
    keptLast.map((part) => {
      const digest = digestOf(part);
      return [digest + part.records.flatMap(({ shared, key }) => (shared ? key : [])).join(), { digest, part }];
    }),
  );
  const startOf = ({ start }: ReportPart) => start ?? Number.MAX_SAFE_INTEGER;
  const inOrder = [...distinct].sort(
    ([a, one], [b, other]) => startOf(one.part) - startOf(other.part) || (a < b ? -1 : 1),
  );

  const runs: JoinedRun[] = [];
  const latest = new Map<
    string,
    { run: { parts: ReportPart[]; digests: string[] }; held: Set<string>; broken: Set<string> }
  >();
  for (const [, { digest, part }] of inOrder) {
    const context = contextOf(part);
    let open = latest.get(context);
    if (!open || repeats(part, open.held, open.broken)) {
      open = { run: { parts: [], digests: [] }, held: new Set(), broken: new Set() };
      latest.set(context, open);
      runs.push(open.run);
    }
    open.run.parts.push(part);
    open.run.digests.push(digest);
    for (const { key } of part.records) open.held.add(key);
    for (const { unit } of part.breaks) open.broken.add(unit);
  }
  return runs;
}

function repeats(
  { records, units, overlaps }: ReportPart,
  held: ReadonlySet<string>,
  broken: ReadonlySet<string>,
): boolean {
  const again = records.filter(({ key }) => held.has(key)).length;
  return (again > 0 && (!overlaps || again === records.length)) || units.some((unit) => broken.has(unit));
}

export function digestOf(part: ReportPart): string {
  const results = part.records.map(({ key, cases, shared, traces, attempts }) => [
    shared?.key ?? key,
    shared?.cases ?? cases,
    traces,
    attempts.map(({ outcome }) => outcome),
  ]);
  return contentDigest([contextOf(part), part.stamps, results, part.breaks], 32);
}
