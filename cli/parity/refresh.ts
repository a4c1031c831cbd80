import { andMore, groupBy } from '../../facts/lists';
import { cut } from '../../facts/parity/compare/excerpt';
import { foldedPath } from '../../facts/parity/compare/paths';
import type { Boot, Logged, Run } from '../../facts/parity/events';
import { replayFixtures } from '../../facts/parity/lab/replay';
import type { Adapter } from '../../facts/parity/project';
import { basisOf, fixtureSet } from '../../facts/parity/state';
import type { ParityStore } from '../../facts/parity/store';
import type { Exchange, Failure, Fixture, ReplayedStep, TranscriptPart } from '../../facts/parity/traffic';
import type { Occurrence } from '../../facts/parity/transcript-summary';
import { judgeRun } from '../../rules/parity/judge';
import type { Io } from '../io';
import type { Opened } from './open';
import { obstacleOf } from './run-unit';
import { ScratchStore } from './scratch-store';

export interface Refreshed extends Pick<Boot, 'refresh' | 'failure'> {
  readonly compared: number;
  /** What the legacy side now answers otherwise, as sentences. */
  readonly changes: readonly string[];
}

const OF_THE_RECIPE = ['lab_boot_failed', 'lab_unreachable', 'reset_failed'];
const SHOWN_LENGTH = 60;

/**
 * Replays the fixtures against a legacy side that is up, and has the rules judge its answers twice: against each other,
 * and against the recording. What varies between two answers of today is noise, and no sign of a change.
 */
export async function refresh({ project, now }: Opened, adapter: Adapter, io: Io): Promise<Refreshed> {
  // No verdict cites a refresh, so its transcript is not stored.
  const store = new ScratchStore(project);
  const log = store.log();
  const set = fixtureSet(log, adapter);
  const obstacle = obstacleOf(log, adapter, set, io);
  if (obstacle) return { compared: 0, changes: [], failure: obstacle };

  const running = { ...adapter, legacy: { ...adapter.legacy, start: undefined } };
  const replayed = await replayFixtures({ project, store, adapter: running, addresses: set.addresses, env: io.env });
  const basis = basisOf(project, log, adapter);
  const judge = (transcript: readonly string[]) => {
    const run: Logged<Run> = {
      event: 'run',
      adapter: adapter.id,
      basis,
      ...replayed,
      transcript,
      number: log.length + 1,
      at: now(),
    };
    return judgeRun(project, store, [...log, run], run);
  };
  const today = judge(replayed.transcript);
  const since = judge(replayed.transcript.map((address) => store.put(againstRecording(store, address))));

  const noise = new Set(today.open.map(spotOf));
  const changed = since.open.filter((each) => !noise.has(spotOf(each)));
  const changes = [
    ...since.reasons.flatMap(({ reason, detail }) => (reason === 'status_unlike_recorded' ? detail : [])),
    ...[...groupBy(changed, (each) => placeOf({ ...each, path: foldedPath(each.path) })).values()].map(sentenceOf),
  ];
  const outcome = { compared: since.compared, changes: [...new Set(changes)] };
  // What a recording lost has no bearing on whether the rest is current.
  const reasons = [...today.reasons, ...since.reasons]
    .filter(({ reason }) => reason !== 'incomplete_fixtures')
    // Legacy played both parts.
    .map(({ reason, detail }) => ({ reason, detail: detail.replace(/^On the candidate side/, 'On the legacy side') }));
  const rot = reasons.find(({ reason }) => OF_THE_RECIPE.includes(reason));
  if (rot) return { ...outcome, changes: [], refresh: 'recipe-rotten', failure: rot };
  if (changes.length > 0) return { ...outcome, refresh: 'legacy-changed' };
  const failure = reasons.at(0) ?? inconsistency(today.open.at(0), adapter);
  return failure ? { ...outcome, failure } : { ...outcome, refresh: 'current' };
}

/** The same part, with the recording in the legacy side's place and today's answer in the candidate's. */
function againstRecording(store: ParityStore, address: string): TranscriptPart {
  const replayed = (store.get<TranscriptPart>(address)?.replayed ?? []).map(({ fixture, steps }) => {
    const recorded = store.get<Fixture>(fixture)?.steps;
    return { fixture, steps: recorded ? steps.map((step, at) => stepAgainst(recorded[at], step)) : [] };
  });
  return { version: 1, replayed };
}

/** A HAR has no effects, and a tap may be newer or older than a recording, so only taps that both have are compared. */
function stepAgainst({ response, effects: then = [] }: Exchange, step: ReplayedStep): ReplayedStep {
  const live = step.legacy;
  if ('failure' in live) return step;
  const now = live.effects ?? [];
  const shared = ({ tap }: { tap: string }) => [then, now].every((all) => all.some((each) => each.tap === tap));
  const candidate = { response: live.response, effects: now.filter(shared) };
  // A step whose status changed is left to the rule for that, which also doubts the steps after it.
  const legacy = live.response.status === response.status ? { response, effects: then.filter(shared) } : candidate;
  return { ...step, legacy, candidate };
}

const spotOf = ({ fixture, step, part, tap, path }: Occurrence) => JSON.stringify([fixture, step, part, tap, path]);

const placeOf = ({ part, tap, path }: Occurrence) =>
  part === 'body' ? path : `${part} ${tap ? `${tap} ` : ''}${path}`;

function sentenceOf([occurrence, ...alike]: readonly Occurrence[]): string {
  const [was, is] = [occurrence.legacy, occurrence.candidate].map((value = 'absent') => cut(value, SHOWN_LENGTH));
  return `${occurrence.request}: ${placeOf(occurrence)} was ${was}, and is ${is}${andMore(alike.length, ' there')
    .map((more) => ` (${more})`)
    .join('')}.`;
}

function inconsistency(first: Occurrence | undefined, { id }: Adapter): Failure | undefined {
  if (!first) return undefined;
  const detail = `The legacy side disagrees with itself at ${placeOf(first)}, so a change there can't be told from noise. Run bgstm parity self-check ${id}, and exclude what varies.`;
  return { reason: 'legacy_inconsistent', detail };
}
