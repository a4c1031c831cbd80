import { displayValue } from '../../../engine/language/printer';
import type { Model } from '../../../engine/model';
import * as inputs from '../../../facts/spine/relations';
import type { History, HistoryEvent, Stop, Tone } from '../../shared/overview';
import { keysOf, lookupIn, rowsOf } from '../../shared/text-rows';
import { ranOn } from '../candidate-identity';
import { leftOut } from '../changes';
import { restsOnContradiction } from '../contradiction';
import { unverified, verification } from '../defect-verification';
import { offHistory, onHistory, reapplied, runCounts, runSetAside } from '../rollup';
import { namesIn } from './names';

const [CHANGES, FIXES, RUNS] = [0, 1, 2];
const WORST_FIRST: readonly Tone[] = ['bad', 'doubtful', 'good', 'neutral'];

/** An event, and the commits that it is tied to. */
type Placed = readonly [event: HistoryEvent, commits: readonly string[]];

export function historyOf(model: Model): History {
  const [head] = keysOf(model, inputs.candidate);
  const events = new Map<string | undefined, HistoryEvent[]>([[head, []]]);
  for (const [event, commits] of [...changesOf(model), ...fixesOf(model), ...runsOf(model)]) {
    for (const commit of commits.length > 0 ? commits : [undefined]) {
      if (!events.has(commit)) events.set(commit, []);
      events.get(commit)?.push(event);
    }
  }
  return {
    lanes: ['Changes', 'Fixes', 'Runs'],
    stops: stopsOf(model, head, events),
    queries: ['ran_on(R, C)', 'run_set_aside(R, Reason)', 'change_commit(X, C)', 'fix_commit(D, C)'],
  };
}

function stopsOf(model: Model, head: string, events: ReadonlyMap<string | undefined, HistoryEvent[]>): Stop[] {
  const [ancestors, aside, picked] = [onHistory, offHistory, reapplied].map((relation) => keysOf(model, relation));
  const placeOf = (commit: string | undefined): Pick<Stop, 'place' | 'caption'> => {
    if (commit === undefined) return { place: 'unknown', caption: 'position unknown' };
    if (commit === head) return { place: 'head', caption: 'candidate' };
    if (ancestors.has(commit)) return { place: 'line', caption: 'in its history' };
    if (picked.has(commit)) return { place: 'aside', caption: 're-applied in its history' };
    if (aside.has(commit)) return { place: 'aside', caption: 'not in its history' };
    return { place: 'unknown', caption: 'position unknown' };
  };
  const line = oldestFirst(head, lookupIn(model, inputs.parent)).filter((commit) => events.has(commit));
  return [...new Set([...line, ...events.keys()])].map((commit) => ({
    commit,
    ...placeOf(commit),
    events: (events.get(commit) ?? []).toSorted((a, b) => WORST_FIRST.indexOf(a.tone) - WORST_FIRST.indexOf(b.tone)),
  }));
}

/** The head and its ancestors, each after all of its parents. */
function oldestFirst(head: string, parentsOf: (commit: string) => readonly string[]): string[] {
  const [entered, ordered] = [new Set<string>(), new Set<string>()];
  const stack = [head];
  for (let commit = stack.at(-1); commit !== undefined; commit = stack.at(-1)) {
    if (entered.has(commit)) {
      ordered.add(commit);
      stack.pop();
      continue;
    }
    entered.add(commit);
    for (const parent of parentsOf(commit)) if (!entered.has(parent)) stack.push(parent);
  }
  return [...ordered];
}

function changesOf(model: Model): Placed[] {
  const [named, commits] = [namesIn(model, 'changes'), lookupIn(model, inputs.changeCommit)];
  const missing = keysOf(model, leftOut);
  return rowsOf(model, inputs.change).map(([id, time]) => {
    const standing: Standing = missing.has(id)
      ? { status: 'left out', tone: 'doubtful' }
      : { status: 'applies', tone: 'neutral' };
    return [{ ...named(id), ...standing, lane: CHANGES, time: isoOf(time) }, commits(id)];
  });
}

type Standing = Pick<HistoryEvent, 'status' | 'tone' | 'note' | 'setAside'>;

function fixesOf(model: Model): Placed[] {
  const [named, commits] = [namesIn(model, 'defects'), lookupIn(model, inputs.fixCommit)];
  const [open, verified] = [keysOf(model, unverified), keysOf(model, verification)];
  const contested = keysOf(model, restsOnContradiction);
  const standingOf = (id: string): Standing => {
    if (open.has(id)) return { status: 'unverified', tone: 'doubtful' };
    if (contested.has(id)) return { status: 'contested', tone: 'doubtful', note: 'its pass is contradicted' };
    return verified.has(id) ? { status: 'verified', tone: 'good' } : { status: 'not checked', tone: 'neutral' };
  };
  return rowsOf(model, inputs.defect)
    .filter(([, status]) => status === 'fixed')
    .map(([id]) => [{ ...named(id), ...standingOf(id), lane: FIXES }, commits(id)]);
}

function runsOf(model: Model): Placed[] {
  const [named, commits, reasons] = [namesIn(model, 'runs'), lookupIn(model, ranOn), lookupIn(model, runSetAside)];
  const counting = keysOf(model, runCounts);
  // That a run counts says nothing of whether its tests passed, so no run is `good`.
  const standingOf = (id: string): Standing => {
    if (reasons(id).length === 0) return { status: counting.has(id) ? 'counts' : 'not used', tone: 'neutral' };
    const status = counting.has(id) ? 'partly set aside' : 'set aside';
    return { status, tone: 'doubtful', note: reasons(id).join(', '), setAside: true };
  };
  return rowsOf(model, inputs.run)
    .toSorted(([, a], [, b]) => Number(b) - Number(a))
    .map(([id, time]) => [{ ...named(id), ...standingOf(id), lane: RUNS, time: isoOf(time) }, commits(id)]);
}

function isoOf(instant: string): string {
  return String(displayValue(Number(instant), 'instant'));
}
