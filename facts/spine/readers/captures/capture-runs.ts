import { groupBy } from '../../../lists';
import { CaseList } from '../test-reports/case-list';
import { withNamesakesApart } from '../test-reports/namesakes';
import { reportPart } from '../test-reports/report-format';
import type { JoinedRun, ReportPart } from '../test-reports/report-part';
import type { StoredCapture, StoredFile } from './stored-report';
import type { Doubt } from './writers';

export function environmentOf({ properties }: StoredCapture): string {
  const quoted = (text: string) => (/[,="]/.test(text) ? JSON.stringify(text) : text);
  return Object.keys(properties)
    .sort()
    .map((key) => `${quoted(key)}=${quoted(properties[key])}`)
    .join(',');
}

/** One run for each capture, in their order. */
export function runsOf(captures: readonly StoredCapture[], doubts: ReadonlyMap<StoredFile, Doubt>): JoinedRun[] {
  const own = captures.map((capture) => partsOf(capture, doubts));
  const named = withNamesakesApart(own.flat()).values();
  const runs = captures.map((capture, index) => ({
    capture,
    parts: own[index].map(() => named.next().value as ReportPart),
  }));
  const series = groupBy(runs, ({ capture, parts }) => seriesOf(capture, parts[0]));
  return runs.map(({ capture, parts }) => {
    const related = parts[0].shard ? (series.get(seriesOf(capture, parts[0])) ?? []) : [];
    const earlierShards = related.filter((other) => isClean(other.capture)).flatMap((other) => other.parts);
    return { parts, digests: [capture.id], earlierShards };
  });
}

/** The shards of a suite may be told apart by a number in their names, or by the property `shard`. */
function seriesOf({ name, properties, before, ...rest }: StoredCapture, { shard }: ReportPart): string {
  const environment = environmentOf({ ...rest, name, before, properties: { ...properties, shard: '' } });
  return JSON.stringify([before.commit, name.replace(/\d+/g, ''), environment, shard?.total]);
}

function isClean({ before, ending }: StoredCapture): boolean {
  return ending?.after.commit === before.commit && before.dirty.length + ending.after.dirty.length === 0;
}

/** Its reports, shards first, and then a part for what only the capture saw. */
function partsOf(capture: StoredCapture, doubts: ReadonlyMap<StoredFile, Doubt>): ReportPart[] {
  const files = capture.ending?.files ?? [];
  const seen = new Set<string>();
  const reports = files.flatMap((file) => {
    // A copy would list each case twice, and so hide the order of its attempts.
    if (doubts.get(file) === 'other' || seen.has(file.content)) return [];
    seen.add(file.content);
    return (file.reports ?? []).map((part) => (doubts.has(file) ? onlyFailures(part) : part));
  });
  const breaks = breaksOf(capture, doubts).map((cause) => ({ unit: '', cause }));
  const witnessed = reportPart(new CaseList(), { location: { file: capture.file }, breaks });
  const context = {
    sha: capture.before.commit,
    environment: environmentOf(capture),
    url: capture.ci?.url,
    start: Date.parse(capture.start),
  };
  return [...reports.sort((a, b) => Number(!a.shard) - Number(!b.shard)), witnessed].map((part) => ({
    ...part,
    ...context,
  }));
}

function onlyFailures(part: ReportPart): ReportPart {
  const failed = part.records.failed
    .map((row) => part.records.located(row))
    .map((record) => ({ ...record, attempts: record.attempts.filter(({ outcome }) => outcome === 'fail') }));
  return { ...part, records: CaseList.of(failed), shard: undefined };
}

function breaksOf({ name, ending }: StoredCapture, doubts: ReadonlyMap<StoredFile, Doubt>): string[] {
  if (!ending) return [`the capture of ${name} was killed, or is still running`];
  const signal = ending.interrupted ?? ending.signal;
  const ofFiles = ending.files.flatMap((file) => {
    if (doubts.get(file) === 'other') return [];
    if (file.unreadable) return [`${file.path} can't be read ("${file.unreadable}")`];
    return doubts.has(file) && file.reports
      ? [`a capture that ran at the same time may have written ${file.path} (give each its own --report)`]
      : [];
  });
  return [
    ...(signal ? [`${name} was stopped by ${signal}`] : []),
    ...ofFiles,
    ...ending.unmatched.map((pattern) => `${name} wrote no report that matches ${pattern}`),
  ];
}
