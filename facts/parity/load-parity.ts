import type { LoadedFacts } from '../loaded-facts';
import { Recorder } from '../recorder';
import { namesField } from './compare/selection';
import type { Basis, Exclusion, Logged, Run } from './events';
import type { ParityProject, Unit } from './project';
import { readProject } from './read-project';
import { GROUNDS, ledgerAt, logBefore, logOrigin, recordRun, type Sources } from './record-run';
import * as facts from './relations';
import { basisOf, fixtureSet } from './state';
import { ParityStore } from './store';

export function loadParity(path: string): LoadedFacts {
  const project = readProject(path);
  return factsOfUnits(project, new ParityStore(project), project.units);
}

/** What decides how the units stand today. */
export function factsOfUnits(project: ParityProject, store: ParityStore, units: readonly Unit[]): LoadedFacts {
  const sources = { project, store, log: store.log() };
  const recorder = new Recorder();
  const at = (...path: (string | number)[]) => ({
    system: 'parity',
    object: path.join('.') || 'project',
    file: project.file,
    line: project.lineOf(path),
  });
  recorder.add(facts.projectFile, [project.file], at());
  const runs = project.adapters.flatMap((adapter, index) => {
    adapter.not_captured.forEach((traffic, each) =>
      recorder.add(facts.notCaptured, [adapter.id, traffic], at('adapters', index, 'not_captured', each)),
    );
    const own = units.filter((unit) => unit.adapter === adapter.id);
    if (own.length === 0) return [];
    // Its units differ in their fixtures alone, so the files of the builds are read once.
    const shared = basisOf(project, sources.log, adapter, own[0]);
    return own.flatMap((unit) => {
      const origin = at('units', project.units.indexOf(unit));
      const basis = { ...shared, fixtures: fixtureSet(sources.log, adapter, unit).digest };
      recorder.add(facts.unit, [unit.id, adapter.id], origin);
      for (const [key, ground] of GROUNDS) recorder.add(facts.today, [unit.id, ground, basis[key]], origin);
      return runsToJudge(sources.log, unit, basis);
    });
  });
  return withRuns(recorder, sources, runs);
}

/** What decides the verdicts of some runs. Nothing that was logged after the last of them plays a part. */
export function factsOfRuns({ runs, ...sources }: Sources & { runs: readonly Logged<Run>[] }): LoadedFacts {
  const last = Math.max(...runs.map(({ number }) => number));
  return withRuns(new Recorder(), { ...sources, log: sources.log.filter(({ number }) => number <= last) }, runs);
}

/**
 * The latest run, and the earlier ones on today's basis that could contradict it: the last that was logged as DIVERGED,
 * and any whose verdict was never logged.
 */
function runsToJudge(log: readonly Logged[], unit: Unit, today: Basis): Logged<Run>[] {
  const runs = runsIn(log).filter((run) => run.unit === unit.id && run.adapter === unit.adapter);
  const verdicts = new Map(log.flatMap((each) => (each.event === 'verdict' ? [[each.run, each.verdict]] : [])));
  const alike = runs.filter(({ basis }) => GROUNDS.every(([key]) => basis[key] === today[key]));
  const diverged = alike.filter(({ number }) => verdicts.get(number) === 'DIVERGED');
  return [...alike.filter(({ number }) => !verdicts.has(number)), ...diverged.slice(-1), ...runs.slice(-1)];
}

/** The last self-check under the run's ledger before it, and the last of all. */
function checksOf(log: readonly Logged[], run: Logged<Run>): Logged<Run>[] {
  if (run.unit === undefined) return [];
  const ledger = ledgerAt(log, run);
  const isCheck = (each: Logged<Run>) =>
    each.unit === undefined && each.adapter === run.adapter && !each.failure && ledgerAt(log, each) === ledger;
  return [logBefore(log, run), log].flatMap((events) => runsIn(events).findLast(isCheck) ?? []);
}

const runsIn = (log: readonly Logged[]) => log.filter((each) => each.event === 'run');

function withRuns(recorder: Recorder, sources: Sources, judged: readonly Logged<Run>[]): LoadedFacts {
  const { project, store, log } = sources;
  const runs = new Map(judged.flatMap((run) => [run, ...checksOf(log, run)]).map((run) => [run.number, run]));
  for (const each of log) {
    const origin = () => logOrigin(store, each);
    if (each.event === 'exclusion') recordEntry(recorder, store, each);
    if (each.event === 'reversal')
      recorder.add(facts.reversal, [`${each.entry}`, each.number, each.by, each.reason], origin);
  }
  for (const run of runs.values()) recordRun(recorder, sources, run);
  const parts = [...runs.values()].flatMap(({ transcript }) => transcript);
  const destroyed = new Set(log.flatMap((each) => (each.event === 'destruction' ? each.removed : [])));
  const files = [
    ...log.map(({ number }) => store.logFileOf(number)),
    ...parts.filter((address) => !destroyed.has(address)).map((address) => store.fileOf(address)),
  ];
  return recorder.loaded(project.root, [project.file, ...files.map(({ name }) => name)]);
}

function recordEntry(recorder: Recorder, store: ParityStore, exclusion: Logged<Exclusion>): void {
  const { number, adapter, path, header, tap, request, by, reviewer } = exclusion;
  const [id, origin] = [`${number}`, logOrigin(store, exclusion)];
  const target = header === undefined ? `${tap === undefined ? '' : `tap:${tap}:`}${path}` : `header:${header}`;
  recorder.add(facts.entry, [id, adapter, number, target], origin);
  recorder.add(facts.entryReview, [id, exclusion.reason, by, reviewer], origin);
  recorder.add(facts.entryPeople, [id, personOf(by), personOf(reviewer)], origin);
  for (const kind of exclusion.excuses) recorder.add(facts.entryKind, [id, kind], origin);
  if (request !== undefined) recorder.add(facts.entryRequests, [id, request], origin);
  if (path !== undefined && namesField(path)) recorder.add(facts.entryNamesField, [id], origin);
}

function personOf(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/[\s\p{Cf}]/gu, '')
    .toLowerCase();
}
