import { contentDigest } from '../../facts/content-digest';
import { listFirst } from '../../facts/lists';
import type { Logged, Run } from '../../facts/parity/events';
import type { Adapter, ParityProject, Unit } from '../../facts/parity/project';
import { GROUNDS, logBefore } from '../../facts/parity/record-run';
import { basisOf, fixtureSet } from '../../facts/parity/state';
import type { TranscriptPart } from '../../facts/parity/traffic';
import { type Judgement, judgeRun } from '../../rules/parity/judge';
import type { Io } from '../io';
import { COMPARATOR, type Evidence, evidenceOf } from './evidence';
import type { Opened } from './open';
import { ScratchStore } from './scratch-store';

export interface Reproduction {
  readonly outcome: 'REPRODUCED' | 'DIFFERENT' | 'TAMPERED' | 'NOT REPRODUCIBLE';
  readonly lines: readonly string[];
}

/** Writes nothing, since an auditor's copy may be read-only, and notes what was asked for and is destroyed. */
export class AuditedStore extends ScratchStore {
  readonly destroyed = new Set<string>();

  override get<Stored>(address: string): Stored | undefined {
    const record = super.get<Stored>(address);
    if (record === undefined) this.destroyed.add(address);
    return record;
  }
}

export interface Audit {
  readonly store: AuditedStore;
  readonly evidence: Evidence;
  readonly run: Logged<Run>;
}

export function afterDestruction(log: readonly Logged[], addresses: ReadonlySet<string>): Reproduction | undefined {
  const lines = log.flatMap((each) =>
    each.event === 'destruction' && each.removed.some((address) => addresses.has(address))
      ? `${each.by} destroyed the fixture ${each.fixture} at ${each.at} (entry ${each.number}): ${each.reason}`
      : [],
  );
  return lines.length > 0
    ? { outcome: 'NOT REPRODUCIBLE', lines: ["The verdict can't be reproduced.", ...lines] }
    : undefined;
}

/** As much of the project as judging needs, as it stood at the run. */
function projectOf({ store, evidence }: Audit): ParityProject {
  const { adapter: id, fixture_class, not_captured, replay } = evidence;
  const { reads, writes, taps, units } = replay;
  return {
    root: store.folder.path,
    file: 'the bundle',
    store: '.',
    adapters: [{ id, not_captured, reads, writes, taps } as Adapter],
    units: units.map((unit): Unit => ({ ...unit, adapter: id, class: fixture_class })),
    lineOf: () => undefined,
  };
}

function judged(audit: Audit, run: Logged<Run>): Judgement {
  return judgeRun(projectOf(audit), audit.store, [...logBefore(audit.store.log(), run), run], run);
}

export function fromTranscript(audit: Audit): Reproduction {
  const { store, evidence, run } = audit;
  const log = store.log();
  const judgement = judged(audit, run);
  for (const address of run.transcript)
    for (const { fixture } of store.get<TranscriptPart>(address)?.replayed ?? []) store.get(fixture);
  const destroyed = afterDestruction(log, store.destroyed);
  if (destroyed) return destroyed;

  const derived = evidenceOf(projectOf(audit), store, log, run, judgement);
  const [claims, results] = [evidence, derived].map(claimsOf);
  const unlike = Object.keys(claims).filter((key) => JSON.stringify(claims[key]) !== JSON.stringify(results[key]));
  if (unlike.length === 0) {
    const { compared, diverged } = derived.fixtures;
    const figures = `fixtures compared: ${compared}, diverged: ${diverged}`;
    return { outcome: 'REPRODUCED', lines: [`The transcript gives ${derived.verdict} again (${figures}).`] };
  }
  const lines = [`The transcript gives ${derived.verdict}. Unlike the bundle's: ${unlike.join(', ')}.`];
  if (evidence.comparator === COMPARATOR) return { outcome: 'DIFFERENT', lines };
  const comparators = `The bundle is of comparator ${evidence.comparator}, and this bgstm has ${COMPARATOR}.`;
  return { outcome: 'NOT REPRODUCIBLE', lines: [...lines, `${comparators} Use the release that made it.`] };
}

/** Sentences may be reworded from one release to the next, so of the reasons only the codes count. */
function claimsOf(evidence: Evidence): Record<string, unknown> {
  const { verdict, obstacles, differences, counterexample, fixtures, ledger, basis, replay } = evidence;
  return {
    verdict,
    reasons: obstacles.map((each) => each.split(':')[0]),
    differences,
    counterexample: counterexample && { ...counterexample, diff: { ...counterexample.diff, reduction: '' } },
    'count of fixtures': fixtures,
    ledger: [ledger.version, ledger.entries],
    basis,
    transcript: replay.transcript,
  };
}

/** Sends the run's own fixtures to today's labs, and judges the answers by the ledger of that day. */
export async function fromLabs(audit: Audit, opened: Opened, env: Io['env']): Promise<Reproduction> {
  const { replayFixtures }: typeof import('../../facts/parity/lab/replay') = require('../../facts/parity/lab/replay');
  const { Masker }: typeof import('../../facts/parity/masking/masker') = require('../../facts/parity/masking/masker');
  const { store, evidence, run } = audit;
  const { reads, writes } = evidence.replay;
  const adapter = { ...opened.adapter(evidence.adapter), reads, writes };
  const unit = projectOf(audit).units.find(({ id }) => id === evidence.unit_id);
  const before = logBefore(store.log(), run);
  const unable = (why: string): Reproduction => ({ outcome: 'NOT REPRODUCIBLE', lines: [why] });

  const { addresses, recordings } = fixtureSet(before, adapter, unit);
  const { keyId } = new Masker(adapter, env.BGSTM_PARITY_KEY);
  if (run.transcript.length === 0)
    return unable('The run ended before it compared anything, so the labs were not asked.');
  if (!recordings.some(({ key }) => key === keyId))
    return unable('BGSTM_PARITY_KEY is not the key that masked the fixtures.');
  const today = basisOf(opened.project, before, adapter, unit);
  const changed = GROUNDS.filter(([key]) => key !== 'ledger' && today[key] !== run.basis[key]);
  const grounds = changed.map(([key, ground]) => (key === 'fixtures' ? 'taps' : ground));
  if (changed.length > 0) {
    return unable(`The ${grounds.join(' and ')} changed since the run. Check out the project as it was, for --live.`);
  }

  const { transcript, failure } = await replayFixtures({
    project: opened.project,
    store,
    adapter,
    unit,
    addresses,
    env,
  });
  const [then, now] = [run, { ...run, transcript, failure }].map((each) => judged(audit, each));
  if (now.verdict === 'UNVERIFIABLE' && then.verdict !== 'UNVERIFIABLE') {
    return unable(`The labs give no verdict. ${now.reasons[0].reason}: ${now.reasons[0].detail}`);
  }
  // Values hold fresh dates and ids, so only the places can be the same.
  const [old, fresh] = [then, now].map(
    ({ open }) =>
      new Map(
        open.map(({ fixture, step, part, tap, path, kind, request }) => [
          contentDigest([fixture, step, part, tap, path, kind], 32),
          `${path} of ${request}`,
        ]),
      ),
  );
  const only = (label: string, some: typeof old, others: typeof old) => {
    const places = [...some].flatMap(([key, place]) => (others.has(key) ? [] : place));
    return places.length > 0 ? [`Only ${label}: ${listFirst(places, 5)}`] : [];
  };
  const unlike = [...only('now', fresh, old), ...only('in the bundle', old, fresh)];
  return now.verdict === then.verdict && unlike.length === 0
    ? { outcome: 'REPRODUCED', lines: [`The labs give ${now.verdict} again.`] }
    : { outcome: 'DIFFERENT', lines: [`The labs give ${now.verdict}.`, ...unlike] };
}
