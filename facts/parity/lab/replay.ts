import type { Run } from '../events';
import { Masker } from '../masking/masker';
import type { Adapter, ParityProject, Unit } from '../project';
import { candidateStamp, isWrite, maskingHash, requestMatches } from '../state';
import type { ParityStore } from '../store';
import {
  contentOf,
  lineOf,
  Unverifiable,
  type Exchange,
  type Failure,
  type Fixture,
  type Outcome,
  type Replayed,
  type Side,
  type TranscriptPart,
} from '../traffic';
import { bootLab } from './boot';
import { Client } from './client';
import { asIfAt } from './own-origin';
import type { Env } from './process-group';
import { Session, type Endpoint } from './session';
import { openTaps } from './taps/taps';

export interface Replay {
  readonly project: ParityProject;
  readonly store: ParityStore;
  readonly adapter: Adapter;
  /** Without one, the legacy side is replayed against itself. */
  readonly unit?: Unit;
  readonly addresses: readonly string[];
  readonly env: Env;
}

/** A fixture, cut after the last step that is compared. */
interface Script {
  readonly address: string;
  readonly steps: readonly Exchange[];
  readonly compared: readonly boolean[];
  readonly writes: boolean;
}

const READS_AT_ONCE = 8;
const PART = { steps: 500, characters: 4_000_000 };
/** A run is given up after so many timeouts in all, or so many fixtures in a row with no connection. */
const PATIENCE = { timeouts: 3, unreachable: 20 };

/** The answers may come from two builds, so the transcript is left out. */
export function changedDuringRun(side: Side): Pick<Run, 'transcript' | 'failure'> {
  const detail = `The ${side} side's files changed during the run. Run again; if the lab writes them, leave them out of "files" and "pins".`;
  return { transcript: [], failure: { reason: `${side}_changed`, detail } };
}

const failureOf = (outcome: Outcome) => ('failure' in outcome ? outcome.failure : undefined);

function bodyLength(outcome: Outcome): number {
  const body = 'response' in outcome ? outcome.response.body : undefined;
  return body ? contentOf(body).length : 0;
}

/** Boots the sides, replays the fixtures and stores the masked transcript: reads first, then scenarios that write. */
export async function replayFixtures(replay: Replay): Promise<Pick<Run, 'transcript' | 'failure'>> {
  const replayer = new Replayer(replay);
  let failure: Failure | undefined;
  try {
    await replayer.run();
  } catch (error) {
    failure = replayer.failure(error);
  } finally {
    const late = await replayer.close();
    failure ??= late;
  }
  if (replayer.wasEdited()) return changedDuringRun('candidate');
  return { transcript: replayer.transcript(), ...(failure && { failure }) };
}

class Replayer {
  private readonly masker: Masker;
  private readonly masking: string;
  /** Only one when the legacy side answers for both. */
  private readonly endpoints: Endpoint[] = [];
  private readonly closers: (() => Promise<void> | void)[] = [];
  private readonly parts: string[] = [];
  private part = { replayed: [] as Replayed[], steps: 0, characters: 0 };
  private stamp?: string;
  private timeouts = 0;
  private unreachable = 0;

  constructor(private readonly replay: Replay) {
    this.masker = new Masker(replay.adapter, replay.env.BGSTM_PARITY_KEY);
    this.masking = maskingHash(replay.adapter);
  }

  async run(): Promise<void> {
    const { project, adapter, unit, addresses } = this.replay;
    await this.open('legacy');
    if (unit) await this.open('candidate');
    // An earlier run may have left its writes behind.
    await this.reset(this.endpoints.filter(({ side }) => adapter[side].reset));

    // Only now, as a boot may build the same files again.
    if (unit) this.stamp = candidateStamp(project, adapter);

    // A tap can't tell which of two requests had an effect.
    const width = adapter.taps.length > 0 ? 1 : READS_AT_ONCE;
    const underWay: Promise<Replayed>[] = [];
    const scenarios: string[] = [];
    for (const address of addresses) {
      const script = this.scriptOf(address);
      if (script.writes) {
        scenarios.push(address);
        continue;
      }
      const played = this.play(script);
      // It is awaited in its turn, unless the run ends first.
      played.catch(() => {});
      if (underWay.push(played) >= width) this.keep(await underWay.shift()!, false);
    }
    for (const played of underWay) this.keep(await played, false);
    for (const address of scenarios) this.keep(await this.play(this.scriptOf(address)), true);
  }

  /** Closes everything, and tells of the first thing that failed to. */
  async close(): Promise<Failure | undefined> {
    const errors: unknown[] = [];
    for (const close of this.closers.toReversed()) await (async () => close())().catch((error) => errors.push(error));
    return errors.map((error) => this.failure(error))[0];
  }

  wasEdited(): boolean {
    return this.stamp !== undefined && this.stamp !== candidateStamp(this.replay.project, this.replay.adapter);
  }

  transcript(): string[] {
    this.flush();
    return this.parts;
  }

  /** Throws again whatever is not a reason for UNVERIFIABLE. */
  failure(error: unknown): Failure {
    if (!(error instanceof Unverifiable)) throw error;
    return { reason: error.reason, detail: this.masker.text(error.detail) };
  }

  private async open(side: Side): Promise<void> {
    const { project, adapter, env } = this.replay;
    const lab = await bootLab(project, adapter, side, env);
    this.closers.push(() => lab.stop());
    const taps = await openTaps(project, adapter, side, env);
    this.closers.push(() => taps.close());
    const client = new Client(adapter[side].url, adapter.limits);
    this.closers.push(() => client.close());
    const relocate = side === 'candidate' ? asIfAt(adapter.legacy.url, adapter.candidate.url) : undefined;
    this.endpoints.push({ side, client, taps, relocate, reset: () => taps.aside(() => lab.reset()) });
  }

  private async reset(endpoints: readonly Endpoint[]): Promise<void> {
    for (const endpoint of endpoints) await endpoint.reset();
  }

  private scriptOf(address: string): Script {
    const { store, adapter, unit } = this.replay;
    const fixture = store.get<Fixture>(address);
    if (!fixture) throw new Unverifiable('fixture_destroyed', 'A fixture was destroyed during the run. Run again.');
    if (fixture.masking !== this.masking) {
      throw new Unverifiable('masking_changed', 'A fixture was masked under other rules. Record again with --replace.');
    }
    const compared = fixture.steps.map(({ request }) => !unit || requestMatches(unit.requests, lineOf(request)));
    const steps = fixture.steps.slice(0, compared.lastIndexOf(true) + 1);
    return { address, steps, compared, writes: steps.some(({ request }) => isWrite(adapter, request)) };
  }

  private async play(script: Script): Promise<Replayed> {
    const [legacy, candidate] = await this.outcomesOf(script);
    const steps = candidate.map((outcome, step) => ({
      request: script.steps[step].request,
      recordedStatus: script.steps[step].response.status,
      compared: script.compared[step],
      legacy: legacy[step],
      candidate: outcome,
    }));
    return { fixture: script.address, steps };
  }

  /** Those of the legacy side, then the candidate's. */
  private async outcomesOf(script: Script): Promise<Outcome[][]> {
    const { adapter } = this.replay;
    const lacking = script.writes && this.endpoints.find(({ side }) => !adapter[side].reset);
    if (lacking) {
      const detail = `The scenario writes, and the ${lacking.side} side of ${adapter.id} has no reset command. Give it one, or list requests that change nothing under "reads".`;
      const outcomes = [{ failure: { reason: 'no_reset', detail } }];
      return [outcomes, outcomes];
    }
    const [legacy, candidate = legacy] = this.endpoints;
    if (adapter[candidate.side].url !== adapter.legacy.url) return this.pass(script, this.endpoints);
    // One service plays both parts, so the second pass must not see the writes of the first.
    const [first] = await this.pass(script, [legacy]);
    if (failureOf(first.at(-1)!)) return [first, first];
    const [second] = await this.pass({ ...script, steps: script.steps.slice(0, first.length) }, [candidate]);
    return [first, second];
  }

  /** Takes the sides through a script in step, up to the first step that fails. */
  private async pass(script: Script, endpoints: readonly Endpoint[]): Promise<Outcome[][]> {
    const { adapter, env } = this.replay;
    if (script.writes) await this.reset(endpoints);
    const sessions = endpoints.map((each) => new Session(each, { adapter, env, masker: this.masker }, script.steps));
    const outcomes = endpoints.map((): Outcome[] => []);
    const failed = (error: unknown) => ({ failure: this.failure(error) });
    for (let step = 0; step < script.steps.length; step++) {
      let answers: Outcome[];
      try {
        // Neither side gets a request that the other can't.
        const requests = sessions.map((session) => session.prepare(step));
        answers = await Promise.all(sessions.map((session, side) => session.send(step, requests[side]).catch(failed)));
      } catch (error) {
        answers = sessions.map(() => failed(error));
      }
      answers.forEach((answer, side) => outcomes[side].push(answer));
      const statuses = answers.flatMap((answer) => ('response' in answer ? answer.response.status : []));
      if (statuses.length < answers.length || step === script.steps.length - 1) break;
      const recorded = script.steps[step].response.status;
      const strays = (status: number, side: number) =>
        endpoints[side].side === 'legacy' ? status !== recorded : status >= 400 !== recorded >= 400;
      const stray = statuses.findIndex(strays);
      if (stray < 0) continue;
      const detail = `It was not sent, as the ${endpoints[stray].side} side answered step ${step + 1} with ${statuses[stray]}, where the recording has ${recorded}.`;
      return outcomes.map((each) => [...each, { failure: { reason: 'earlier_step_failed', detail } }]);
    }
    return outcomes;
  }

  /** Takes the fixtures in their order, so neither the transcript nor where it ends depends on who answered first. */
  private keep(replayed: Replayed, writes: boolean): void {
    const { steps } = replayed;
    this.part.replayed.push(replayed);
    this.part.steps += steps.length;
    for (const step of steps) this.part.characters += bodyLength(step.legacy) + bodyLength(step.candidate);
    if (this.part.steps >= PART.steps || this.part.characters >= PART.characters) this.flush();

    const { legacy, candidate } = steps.at(-1)!;
    const met = (reason: string) => [legacy, candidate].map(failureOf).find((failure) => failure?.reason === reason);
    const [timeout, unreachable] = [met('response_timeout'), met('lab_unreachable')];
    const giveUp = ({ reason, detail }: Failure, why: string) =>
      new Unverifiable(reason, `${detail} The run ended ${why}.`);
    if (timeout && writes) throw giveUp(timeout, 'there, as a write could still land after the next reset');
    if (timeout && ++this.timeouts === PATIENCE.timeouts) throw giveUp(timeout, `after ${this.timeouts} timeouts`);
    this.unreachable = unreachable ? this.unreachable + 1 : 0;
    if (unreachable && this.unreachable === PATIENCE.unreachable) {
      throw giveUp(unreachable, `after ${this.unreachable} such fixtures in a row`);
    }
  }

  private flush(): void {
    const { replayed } = this.part;
    if (replayed.length > 0) this.parts.push(this.replay.store.put<TranscriptPart>({ version: 1, replayed }));
    this.part = { replayed: [], steps: 0, characters: 0 };
  }
}
