import type { Origin } from '../origin';
import type { Recorder } from '../recorder';
import { Selection } from './compare/selection';
import type { Basis, Logged, Run } from './events';
import type { ParityProject } from './project';
import * as facts from './relations';
import { fixtureSet, ledgerOf, ledgerVersion, requestMatches } from './state';
import type { ParityStore } from './store';
import { type Group, type Reading, SIDES, type Sighting, TranscriptSummary } from './transcript-summary';

export interface Sources {
  readonly project: ParityProject;
  readonly store: ParityStore;
  readonly log: readonly Logged[];
}

export const GROUNDS = [
  ['candidate', 'candidate files'],
  ['fixtures', 'fixtures'],
  ['masking', 'masking'],
  ['ledger', 'ledger'],
  ['legacy', 'legacy pins'],
] as const satisfies readonly (readonly [keyof Basis, string])[];

export const logBefore = (log: readonly Logged[], run: Logged<Run>) => log.filter(({ number }) => number < run.number);

/** As the log has it, which holds for the run even if an entry was added while it replayed. */
export const ledgerAt = (log: readonly Logged[], run: Logged<Run>) => ledgerVersion(logBefore(log, run), run.adapter);

export function readingOf({ project, store, log }: Sources, run: Logged<Run>): Reading {
  const selections = ledgerOf(logBefore(log, run), run.adapter).map((entry) => new Selection(entry));
  const units = run.unit === undefined ? project.units.filter(({ adapter }) => adapter === run.adapter) : [];
  return { store, run, selections, units };
}

export function logOrigin(store: ParityStore, { event, number }: Logged): Origin {
  return { system: 'parity', object: `${event} ${number}`, file: store.logFileOf(number).name };
}

export function recordRun(recorder: Recorder, sources: Sources, run: Logged<Run>): void {
  const { store, log } = sources;
  const { number, unit } = run;
  const logged = logOrigin(store, run);
  const at = ({ address, pointer }: Sighting) => ({ ...logged, file: store.fileOf(address).name, pointer });
  const summary = new TranscriptSummary(readingOf(sources, run));

  recorder.add(facts.run, [number, run.adapter, ledgerAt(log, run)], logged);
  if (unit === undefined) recorder.add(facts.selfCheck, [number], logged);
  else recorder.add(facts.runOf, [number, unit], logged);
  for (const [key, ground] of GROUNDS) recorder.add(facts.runBasis, [number, ground, run.basis[key]], logged);
  if (run.failure) recorder.add(facts.runFailed, [number, run.failure.reason, run.failure.detail], logged);
  else recordGaps(recorder, sources, run, summary);
  recorder.add(facts.compared, [number, summary.compared.size], logged);

  for (const address of summary.destroyed) recorder.add(facts.partDestroyed, [number, address], logged);
  for (const each of summary.failures.values())
    recorder.add(facts.stepFailed, [number, each.reason, each.side, each.request, each.detail], at(each));
  for (const each of summary.statuses.values())
    recorder.add(facts.legacyStatus, [number, each.request, each.recorded, each.status], at(each));
  for (const each of summary.deliveries.values())
    recorder.add(facts.legacyDelivery, [number, each.tap, each.request, each.times], at(each));
  for (const each of summary.sweeps.values()) {
    const sweep = [number, `${each.entry}`, each.request];
    if (each.fields === undefined) recorder.add(facts.selectsRoot, sweep, at(each));
    else recorder.add(facts.selectsAll, [...sweep, each.fields], at(each));
  }
  for (const group of summary.groups.values()) recordGroup(recorder, run, group, at(group.seen));
}

function recordGroup(recorder: Recorder, run: Logged<Run>, group: Group, origin: Origin): void {
  const { id, first, place, mishap } = group;
  const values = [first.legacy, first.candidate].map((value) => (value === '' ? '""' : (value ?? 'nothing')));
  recorder.add(facts.difference, [id, run.number, first.part, place, first.kind], origin);
  recorder.add(facts.example, [id, group.times, group.seen.request, ...values], origin);
  if (run.unit !== undefined) recorder.add(facts.spot, [id, `${run.unit}/${place}/${first.kind}`], origin);
  group.excerpts?.forEach((excerpt, at) => recorder.add(facts.excerpt, [id, SIDES[at], ...excerpt], origin));
  if (first.part === 'header') recorder.add(facts.inHeader, [id, first.path], origin);
  if (mishap) recorder.add(facts.followsMishap, [id, mishap.reason, mishap.request], origin);
  for (const unit of group.units) recorder.add(facts.onUnit, [id, unit], origin);
  for (const entry of group.selectedBy) recorder.add(facts.selects, [`${entry}`, id], origin);
}

/** What a run that went to its end should hold, and does not. A replayer's word for it is not taken. */
function recordGaps(recorder: Recorder, sources: Sources, run: Logged<Run>, summary: TranscriptSummary): void {
  const { project, store, log } = sources;
  const adapter = project.adapters.find(({ id }) => id === run.adapter);
  const unit = project.units.find(({ id }) => id === run.unit);
  if (!adapter || unit?.id !== run.unit) return;
  // The set is known only while it is the one that the run names. Otherwise the run is stale.
  const set = [log, logBefore(log, run)]
    .map((events) => fixtureSet(events, adapter, unit))
    .find(({ digest }) => digest === run.basis.fixtures);
  if (!set) return;

  const absent = set.addresses.filter((address) => !summary.compared.has(address) && !summary.failed.has(address));
  if (absent.length > 0) recorder.add(facts.leftOut, [run.number, absent.length], logOrigin(store, run));
  for (const recording of set.recordings) {
    const lost = recording.lost.find(({ request }) => !unit || !request || requestMatches(unit.requests, request));
    const fault = lost ? `lost ${lost.request ?? 'an exchange'}` : !recording.ended && 'did not end';
    if (fault) recorder.add(facts.incompleteRecording, [run.number, recording.id, fault], logOrigin(store, recording));
  }
}
