import type { Relation } from '../../../engine/language/syntax';
import type { Model } from '../../../engine/model';
import * as inputs from '../../../facts/spine/relations';
import { Change, Defect, Run } from '../../../facts/spine/types';
import { sortedNaturally, type History, type HistoryEvent, type Stop, type Tone } from '../../shared/overview';
import { keysOf, lookupIn, rowsOf } from '../../shared/text-rows';
import { ranOn } from '../candidate-identity';
import { changeReverted } from '../changes';
import { observed } from '../observations';
import { changeStatus, commitPlace, fixStatus, runSetAside, runUse } from '../rollup';
import { behindRun, isoOf, namesIn, nextAfter, timeOfRun } from './names';

const [CHANGES, FIXES, RUNS] = [0, 1, 2];
const WORST_FIRST: readonly Tone[] = ['bad', 'doubtful', 'good', 'neutral'];
// That a run counts says nothing of whether its tests passed, so only its outcome is ever `good`.
const LOOKS: Partial<Record<string, Pick<HistoryEvent, 'tone' | 'note' | 'setAside'>>> = {
  'left out': { tone: 'doubtful', note: 'the candidate lacks it' },
  reverted: { tone: 'doubtful' },
  unverified: { tone: 'doubtful' },
  contested: { tone: 'doubtful', note: 'its pass is contradicted' },
  verified: { tone: 'good' },
  'partly set aside': { tone: 'doubtful', setAside: true },
  'set aside': { tone: 'doubtful', setAside: true },
};
/** A project's own reasons are shown as it wrote them. */
const REASONS = new Map([
  ['build', 'not run on the candidate'],
  ['environment', 'run on the wrong environment'],
  ['stale', 'outdated by a change'],
]);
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
  const events = new Map<string | undefined, HistoryEvent[]>(
    [head, ...keysOf(model, inputs.lastRelease), ...keysOf(model, inputs.inRange)].map((commit) => [commit, []]),
  );
  for (const [event, commits] of [...changesOf(model), ...fixesOf(model), ...runsOf(model)]) {
    for (const commit of commits.length > 0 ? commits : [undefined]) {
      if (!events.has(commit)) events.set(commit, []);
      events.get(commit)?.push(event);
    }
  }
  return {
    lanes: [Change.name, Defect.name, Run.name],
    stops: stopsOf(model, head, events),
    queries: ['ran_on(R, C)', 'run_set_aside(R, Reason)', 'change_commit(X, C)', 'fix_commit(D, C)'],
  };
}

function stopsOf(model: Model, head: string, events: ReadonlyMap<string | undefined, HistoryEvent[]>): Stop[] {
  const places = lookupIn(model, commitPlace);
  const placeOf = (commit = ''): Pick<Stop, 'place' | 'caption'> => {
    const [caption = 'position unknown'] = places(commit);
    const [release] = nextAfter(model, inputs.lastRelease, commit);
    return { place: PLACES[caption] ?? 'unknown', caption: release ? `${caption}, as ${release}` : caption };
  };
  const headlines = new Map(rowsOf(model, inputs.commitHeadline).map(([commit, , subject]) => [commit, subject]));
  const line = oldestFirst(head, lookupIn(model, inputs.parent)).filter((commit) => events.has(commit));
  return [...new Set([...line, ...events.keys()])].map((commit) => ({
    commit,
    title: commit && headlines.get(commit),
    ...placeOf(commit),
    events: (events.get(commit) ?? []).toSorted((a, b) => rankOf(a) - rankOf(b)),
  }));
}

function rankOf({ tone, outcome }: HistoryEvent): number {
  return WORST_FIRST.indexOf(outcome?.tone === 'bad' ? 'bad' : tone);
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

function byId(model: Model, relation: Relation): string[][] {
  return sortedNaturally(rowsOf(model, relation), ([id]) => id);
}

function changesOf(model: Model): Placed[] {
  const [named, commits] = [namesIn(model, 'changes'), lookupIn(model, inputs.changeCommit)];
  const statuses = lookupIn(model, changeStatus);
  // To the rules a reverted change still applies, since its revert changes the same requirements.
  const reverted = keysOf(model, changeReverted);
  return byId(model, inputs.change).map(([id, time]) => [
    { ...named(id), ...shown(reverted.has(id) ? ['reverted'] : statuses(id)), lane: CHANGES, time: isoOf(time) },
    commits(id),
  ]);
}

function fixesOf(model: Model): Placed[] {
  const [named, commits] = [namesIn(model, 'defects'), lookupIn(model, inputs.fixCommit)];
  const statuses = lookupIn(model, fixStatus);
  return byId(model, inputs.defect)
    .filter(([, status]) => status === 'fixed')
    .map(([id]) => [{ ...named(id), ...shown(statuses(id)), lane: FIXES }, commits(id)]);
}

function runsOf(model: Model): Placed[] {
  const named = namesIn(model, 'runs');
  const [commits, statuses, reasons] = [ranOn, runUse, runSetAside].map((relation) => lookupIn(model, relation));
  const why = (id: string) => reasons(id).map((reason) => REASONS.get(reason) ?? reason);
  const eventOf = (id: string): HistoryEvent => ({
    ...named(id),
    ...shown(statuses(id)),
    note: why(id).join('; ') || undefined,
    outcome: outcomeOf(model, id),
    behind: behindRun(model, id).join(', ') || undefined,
    lane: RUNS,
    time: timeOfRun(model, id),
  });
  return byId(model, inputs.run)
    .sort(([, a], [, b]) => Number(b) - Number(a))
    .map(([id]) => [eventOf(id), commits(id)]);
}

function outcomeOf(model: Model, run: string): HistoryEvent['outcome'] {
  const [failed, passed] = ['fail', 'pass'].map(
    (outcome) =>
      model.distinct({ relation: observed, values: [run, undefined, undefined, undefined, outcome] }, [1]).length,
  );
  const has = (relation: Relation, ...rest: (string | undefined)[]) => model.has({ relation, values: [run, ...rest] });
  const tests = (count: number) => `${count} ${count === 1 ? 'test' : 'tests'}`;
  if (failed > 0) return { status: `${tests(failed)} failed`, tone: 'bad' };
  if (has(inputs.runFailure) || has(inputs.captured, undefined, 'fail')) return { status: 'failed', tone: 'bad' };
  if (has(inputs.runIncomplete)) return { status: 'incomplete', tone: 'doubtful' };
  if (passed > 0) return { status: `${tests(passed)} passed`, tone: 'good' };
  return has(inputs.captured, undefined, 'pass') ? { status: 'passed', tone: 'good' } : undefined;
}
