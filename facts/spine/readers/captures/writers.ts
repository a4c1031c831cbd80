import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '../../../lists';
import { failuresOf } from '../test-reports/report-part';
import type { StoredCapture, StoredFile } from './stored-report';

interface Holding {
  readonly capture: StoredCapture;
  readonly file: StoredFile;
}

/** A file that is another capture's, or that may be. */
export type Doubt = 'other' | 'unknown';

/** Captures that ran at once in one work tree saw each other's files. This tells whose each of those is. */
export function doubtedFiles(captures: readonly StoredCapture[]): Map<StoredFile, Doubt> {
  const holdings = captures.flatMap((capture) => (capture.ending?.files ?? []).map((file) => ({ capture, file })));
  const doubts = new Map<StoredFile, Doubt>();
  for (const holders of groupBy(holdings, ({ capture, file }) => capture.before.commit + file.stamp).values()) {
    if (holders.length === 1) continue;
    const writers = writersAmong(holders);
    for (const holder of holders) {
      if (!writers.includes(holder)) doubts.set(holder.file, 'other');
      else if (writers.length > 1) doubts.set(holder.file, 'unknown');
    }
  }
  return doubts;
}

function writersAmong(holders: readonly Holding[]): readonly Holding[] {
  const named = narrowed(holders, ({ file }) => file.named === true);
  if (showsFailure(holders[0].file)) return narrowed(named, ({ capture }) => capture.ending?.exit_code !== 0);
  // Where the properties are equal, the passes are true whichever wrote them. A runner ends just after its report.
  const isAlike = named.every(({ capture }) => isDeepStrictEqual(capture.properties, named[0].capture.properties));
  const endOf = ({ capture }: Holding) => `${capture.ending?.time} ${capture.id}`;
  return isAlike ? [named.reduce((a, b) => (endOf(a) < endOf(b) ? a : b))] : named;
}

function narrowed(holders: readonly Holding[], fits: (holder: Holding) => boolean): readonly Holding[] {
  return holders.some(fits) ? holders.filter(fits) : holders;
}

function showsFailure({ reports = [] }: StoredFile): boolean {
  return reports.flatMap(failuresOf).some(({ attempts }) => attempts.at(-1)?.outcome === 'fail');
}
