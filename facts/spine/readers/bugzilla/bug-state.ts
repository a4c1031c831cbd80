import { refuse } from '../../../../engine/problems';
import { type BugState, type Named, type Note, refuseWord, type Status } from '../trackers/tracked-bug';
import { plainWord } from '../trackers/words';
import type { Bug, Change } from './bug';
import type { Vocabulary } from './vocabulary';

export function named({ number, location }: Bug): Named {
  return { name: `Bug ${number}`, location };
}

export function stateOf(bug: Bug, words: Vocabulary, note: Note): BugState {
  const listed = listedStatus(bug, words);
  if (listed === 'open') return { status: listed };

  const last = bug.history.findLast(({ field }) => field === 'resolution');
  const { resolution = '' } = bug.fields;
  const differs = last !== undefined && plainWord(last.added) !== plainWord(resolution);
  if (differs && last.time < (bug.changedAt ?? -Infinity)) {
    note('The history is older than the bug list, so it gives no fix time');
    return { status: listed, reopenedAt: reopeningOf(bug, words) };
  }
  if (differs) note('The history has a later resolution than the bug list, and is followed', last.added || 'reopened');
  const status = !differs ? listed : last.added === '' ? 'open' : resolved(bug, last.added, words);
  if (status !== 'fixed') return { status };

  const fixedAt = bug.history.findLast((change) => meansFixed(change, change.added, words))?.time;
  if (fixedAt === undefined) note('No history gives the fix time, so "since" does not exempt');
  return { status, fixedAt, reopenedAt: reopeningOf(bug, words) };
}

function listedStatus(bug: Bug, words: Vocabulary): Status {
  const { status = '', resolution, is_open = '' } = bug.fields;
  const flag = /^(true|1)$/i.test(is_open) ? 'open' : /^(false|0)$/i.test(is_open) ? 'closed' : undefined;
  const meaning =
    words.configuredStatus(status) ??
    flag ??
    words.usualStatus(status, resolution) ??
    refuseWord(named(bug), 'status', status, 'statuses', 'open, closed or fixed');
  if (meaning === 'open') return meaning;
  if (resolution) return resolved(bug, resolution, words);
  if (meaning === 'fixed') return meaning;
  const message = `Bug ${bug.number} is ${JSON.stringify(status || 'closed')} with no resolution, which is ambiguous: was it fixed?`;
  return refuse(message, 'Export the resolution too.', bug.location);
}

function resolved(bug: Bug, resolution: string, words: Vocabulary): Status {
  return (
    words.resolution(resolution) ??
    refuseWord(named(bug), 'resolution', resolution, 'resolutions', 'fixed, not-fixed, duplicate or open')
  );
}

function meansFixed({ field }: Change, word: string, words: Vocabulary): boolean {
  if (field === 'status') return words.configuredStatus(word) === 'fixed';
  return field === 'resolution' && words.resolution(word) === 'fixed';
}

function reopeningOf({ history }: Bug, words: Vocabulary): number | undefined {
  const fixTimes = new Set(history.filter((change) => meansFixed(change, change.added, words)).map(({ time }) => time));
  return history.findLast((change) => meansFixed(change, change.removed, words) && !fixTimes.has(change.time))?.time;
}
