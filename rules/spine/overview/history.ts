import type { Model } from '../../../engine/model';
import * as inputs from '../../../facts/spine/relations';
import type { History, HistoryEvent, Stop, Tone } from '../../shared/overview';
import { keysOf, lookupIn, rowsOf } from '../../shared/text-rows';
import { ranOn } from '../candidate-identity';
import { changeStatus, commitPlace, fixStatus, runSetAside, runUse } from '../rollup';
import { isoOf, namesIn } from './names';

const [CHANGES, FIXES, RUNS] = [0, 1, 2];
const WORST_FIRST: readonly Tone[] = ['bad', 'doubtful', 'good', 'neutral'];
// That a run counts says nothing of whether its tests passed, so no run is `good`.
const LOOKS: Partial<Record<string, Pick<HistoryEvent, 'tone' | 'note' | 'setAside'>>> = {
  'left out': { tone: 'doubtful' },
  unverified: { tone: 'doubtful' },
  contested: { tone: 'doubtful', note: 'its pass is contradicted' },
  verified: { tone: 'good' },
  'partly set aside': { tone: 'doubtful', setAside: true },
  'set aside': { tone: 'doubtful', setAside: true },
};
const PLACES: Partial<Record<string, Stop['place']>> = {
  candidate: 'head',
  'in its history': 'line',
  're-applied in its history': 'aside',
  'not in its history': 'aside',
};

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
  const places = lookupIn(model, commitPlace);
  const placeOf = (commit = ''): Pick<Stop, 'place' | 'caption'> => {
    const [caption = 'position unknown'] = places(commit);
    return { place: PLACES[caption] ?? 'unknown', caption };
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

function shown([status]: readonly string[]): Pick<HistoryEvent, 'status' | 'tone' | 'note' | 'setAside'> {
  return { status, tone: 'neutral', ...LOOKS[status] };
}

function changesOf(model: Model): Placed[] {
  const [named, commits] = [namesIn(model, 'changes'), lookupIn(model, inputs.changeCommit)];
  const statuses = lookupIn(model, changeStatus);
  return rowsOf(model, inputs.change).map(([id, time]) => [
    { ...named(id), ...shown(statuses(id)), lane: CHANGES, time: isoOf(time) },
    commits(id),
  ]);
}

function fixesOf(model: Model): Placed[] {
  const [named, commits] = [namesIn(model, 'defects'), lookupIn(model, inputs.fixCommit)];
  const statuses = lookupIn(model, fixStatus);
  return rowsOf(model, inputs.defect)
    .filter(([, status]) => status === 'fixed')
    .map(([id]) => [{ ...named(id), ...shown(statuses(id)), lane: FIXES }, commits(id)]);
}

function runsOf(model: Model): Placed[] {
  const named = namesIn(model, 'runs');
  const [commits, statuses, reasons] = [ranOn, runUse, runSetAside].map((relation) => lookupIn(model, relation));
  const why = (id: string) => reasons(id).length > 0 && { note: reasons(id).join(', ') };
  return rowsOf(model, inputs.run)
    .toSorted(([, a], [, b]) => Number(b) - Number(a))
    .map(([id, time]) => [
      { ...named(id), ...shown(statuses(id)), ...why(id), lane: RUNS, time: isoOf(time) },
      commits(id),
    ]);
}
