import { hasEscapes, ListDigest, quoted } from '../../../content-digest';
import { CaseSet } from './case-list';
import { type CaseRecord, casesOf, keyOf, NO_TRACES, unlabelled, writtenKey } from './case-record';
import { labelledIn } from './namesakes';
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
      return [digest + labelledIn(part).map(keyOf).join(), { digest, part }];
    }),
  );
  const startOf = ({ start }: ReportPart) => start ?? Number.MAX_SAFE_INTEGER;
  const inOrder = [...distinct].sort(
    ([a, one], [b, other]) => startOf(one.part) - startOf(other.part) || (a < b ? -1 : 1),
  );

  const runs: JoinedRun[] = [];
  const latest = new Map<
    string,
    { run: { parts: ReportPart[]; digests: string[] }; held: CaseSet; broken: Set<string> }
  >();
  for (const [, { digest, part }] of inOrder) {
    const context = contextOf(part);
    let open = latest.get(context);
    // A part's cases are looked at only once another follows it.
    open?.held.addAll(open.run.parts[open.run.parts.length - 1].records);
    if (!open || repeats(part, open.held, open.broken)) {
      open = { run: { parts: [], digests: [] }, held: new CaseSet(), broken: new Set() };
      latest.set(context, open);
      runs.push(open.run);
    }
    open.run.parts.push(part);
    open.run.digests.push(digest);
    for (const { unit } of part.breaks) open.broken.add(unit);
  }
  return runs;
}

function repeats({ records, units, overlaps }: ReportPart, held: CaseSet, broken: ReadonlySet<string>): boolean {
  const again = held.rowsIn(records).length;
  return (again > 0 && (!overlaps || again === records.size)) || units.some((unit) => broken.has(unit));
}

const digests = new WeakMap<ReportPart, string>();

export function digestOf(part: ReportPart): string {
  const known = digests.get(part);
  if (known !== undefined) return known;
  const list = new ListDigest([contextOf(part), part.stamps]);
  for (let row = 0; row < part.records.size; row++) list.add(resultsIn(unlabelled(part.records.at(row))));
  const digest = list.end([part.breaks], 32);
  digests.set(part, digest);
  return digest;
}

const UNTRACED = JSON.stringify(NO_TRACES);

/** The JSON of its key, cases, traces and outcomes. It is written by hand, as there is one for each case. */
function resultsIn(record: CaseRecord): string {
  const { name, project, traces, attempts } = record;
  const isPlain = project !== undefined && !hasEscapes(name) && !hasEscapes(project);
  const key = isPlain ? `"[\\"${name}\\",\\"${project}\\"]"` : quoted(writtenKey(record));
  let cases = '';
  for (const { test, browser, variant } of casesOf(record)) {
    cases += `${cases && ','}{"test":${quoted(test)},"browser":${quoted(browser)},"variant":${quoted(variant)}}`;
  }
  let outcomes = '';
  for (const { outcome } of attempts) outcomes += `${outcomes && ','}"${outcome}"`;
  return `[${key},[${cases}],${traces === NO_TRACES ? UNTRACED : JSON.stringify(traces)},[${outcomes}]]`;
}
