import { pathToFileURL } from 'node:url';
import type { Logged, Run, Verdict } from '../../facts/parity/events';
import { changedDuringRun, replayFixtures } from '../../facts/parity/lab/replay';
import { Masker } from '../../facts/parity/masking/masker';
import type { Adapter, Unit } from '../../facts/parity/project';
import { basisOf, fixtureSet, isApproved, maskingHash, type FixtureSet } from '../../facts/parity/state';
import type { Failure } from '../../facts/parity/traffic';
import { judgeRun, type Judgement } from '../../rules/parity/judge';
import { EXIT } from '../exit-codes';
import type { Io } from '../io';
import { suggestedCommand } from '../text/phrases';
import { evidenceOf, type Evidence } from './evidence';
import type { Opened } from './open';

export const EXIT_OF: Readonly<Record<Verdict, number>> = {
  PARITY: EXIT.holds,
  DIVERGED: EXIT.refuted,
  UNVERIFIABLE: EXIT.unknown,
};

/** Why no lab is booted. */
export function obstacleOf(log: readonly Logged[], adapter: Adapter, set: FixtureSet, io: Io): Failure | undefined {
  const { keyId } = new Masker(adapter, io.env.BGSTM_PARITY_KEY);
  const record = (...flags: string[]) =>
    `${suggestedCommand(['parity', 'record', adapter.id, ...flags])} --listen PORT (or --har FILE)`;
  if (!isApproved(log, adapter)) {
    const approve = suggestedCommand(['parity', 'approve', adapter.id, '--by', 'NAME']);
    return { reason: 'masking_not_approved', detail: `Nobody approved the masking rules as they are. Run ${approve}.` };
  }
  if (set.addresses.length === 0) {
    return { reason: 'no_fixture', detail: `No fixture has a request to compare. Record some with ${record()}.` };
  }
  const addresses = new Set(set.addresses);
  const used = set.recordings.filter(({ fixtures }) => fixtures.some(({ address }) => addresses.has(address)));
  const again = `record again with ${record('--replace')}.`;
  if (used.some(({ masking }) => masking !== maskingHash(adapter))) {
    return {
      reason: 'masking_changed',
      detail: `The fixtures were masked under other rules. Go back to those, or ${again}`,
    };
  }
  if (used.some(({ key }) => key !== keyId)) {
    return {
      reason: 'wrong_key',
      detail: `BGSTM_PARITY_KEY is not the key that masked the fixtures. Set that one, or ${again}`,
    };
  }
  return undefined;
}

/** Replays a unit, or with none the adapter's self-check, and logs the run, its bundle and its verdict. */
export async function runAndJudge(
  { project, store, now }: Opened,
  adapter: Adapter,
  unit: Unit | undefined,
  io: Io,
): Promise<{ judgement: Judgement; evidence: Evidence; uri: string }> {
  const before = store.log();
  const set = fixtureSet(before, adapter, unit);
  const basis = basisOf(project, before, adapter, unit);
  const failure = obstacleOf(before, adapter, set, io);
  let replayed: Pick<Run, 'transcript' | 'failure'> = { transcript: [], failure };
  if (!failure) {
    replayed = await replayFixtures({ project, store, adapter, unit, addresses: set.addresses, env: io.env });
    const after = basisOf(project, before, adapter, unit);
    const changed = (['candidate', 'legacy'] as const).find((side) => after[side] !== basis[side]);
    if (changed) replayed = changedDuringRun(changed);
  }

  const subject = { adapter: adapter.id, ...(unit && { unit: unit.id }) };
  const run = store.append<Run>({ event: 'run', ...subject, basis, ...replayed }, now());
  const log = store.log();
  const judgement = judgeRun(project, store, log, run);
  const evidence = evidenceOf(project, store, log, run, judgement);
  const bundle = store.put(evidence);
  store.append({ event: 'verdict', ...subject, run: run.number, verdict: judgement.verdict, bundle }, now());
  return { judgement, evidence, uri: pathToFileURL(store.fileOf(bundle).path).href };
}
