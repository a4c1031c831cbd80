import { setTimeout as sleep } from 'node:timers/promises';
import type { Adapter, ParityProject, Tap } from '../../project';
import { type Effect, type Side, Unverifiable } from '../../traffic';
import type { Env } from '../process-group';
import { type Address, readAddress, samePlace } from './address';
import { deliveriesOf, Query, type Row, rowsAdded } from './query';
import { TapFault } from './source';
import { Topic } from './topic';
import { arrayJson } from './values';

/** Each method rejects with `Unverifiable` if a tap fails, or if an event came outside every request's turn. */
export interface Taps {
  /** Sends one request, and tells what each tap saw of it, unmasked. */
  around<T>(send: () => Promise<T>): Promise<[T, Effect[]]>;
  /** Resets the lab. What that publishes or writes belongs to no request. */
  aside(reset: () => Promise<void>): Promise<void>;
  /** Waits once more for late events, so a run is void if this rejects. */
  close(): Promise<void>;
}

const TOPIC_SETTLE_MS = 200;
const POLL_MS = 20;

/**
 * Tapped requests take turns, across sides too. If two addresses lead to one topic or table under other names, what
 * one side does is then late for the other, and can't pass for its own work.
 */
let lastTurn: Promise<unknown> = Promise.resolve();

function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const turn = lastTurn.then(work);
  lastTurn = turn.catch(() => {});
  return turn;
}

export async function openTaps(
  project: Pick<ParityProject, 'root'>,
  adapter: Pick<Adapter, 'taps' | 'limits'>,
  side: Side,
  env: Env,
): Promise<Taps> {
  if (adapter.taps.length === 0) {
    return { around: async (send) => [await send(), []], aside: (reset) => reset(), close: async () => {} };
  }
  const taps = new OpenTaps(adapter, side);
  await taps.open((written) => readAddress(written, project.root, env));
  return taps;
}

class OpenTaps implements Taps {
  private readonly addresses = new Map<Tap, Address>();
  private readonly topics = new Map<Tap, Topic>();
  private readonly queries = new Map<Tap, Query>();
  /** From an outbox to the topic on which its rows must appear. */
  private readonly relays = new Map<Tap, Tap>();
  /** Each query's rows when the last turn ended. There are none before the first turn, when a lab may still boot. */
  private readonly seen = new Map<Tap, readonly Row[]>();
  private used = false;
  private closing?: Promise<void>;

  constructor(
    private readonly adapter: Pick<Adapter, 'taps' | 'limits'>,
    private readonly side: Side,
  ) {}

  async open(read: (written: string) => Address): Promise<void> {
    try {
      for (const tap of this.adapter.taps) await this.blaming(tap, async () => this.add(tap, read));
      await this.each(this.topics, (topic) => topic.open());
    } catch (error) {
      this.disconnect();
      throw error;
    }
  }

  around<T>(send: () => Promise<T>): Promise<[T, Effect[]]> {
    return inTurn(async () => {
      const late = await this.lateEvent();
      const before = new Map(this.seen);
      this.used = true;
      const answer = await send().catch(async (error: unknown) => {
        // The request has failed already, and its events must not fail the next one.
        await this.effectsSince(before).catch(() => {});
        throw error;
      });
      const effects = await this.effectsSince(before);
      // The request was still sent, so that a recording's client is served and a scenario's state stays whole.
      if (late) throw late;
      return [answer, effects];
    });
  }

  aside(reset: () => Promise<void>): Promise<void> {
    return inTurn(async () => {
      await this.refuseLateEvents();
      // An open connection would keep a reset from dropping the database.
      await this.each(this.queries, async (query, tap) => this.addresses.get(tap)?.kind === 'sqlite' || query.close());
      this.seen.clear();
      this.used = false;
      await reset();
      await this.each(this.topics, async (topic, tap) => {
        // The reset may have restarted the broker.
        await this.settle(topic, tap).catch(() => topic.open());
        topic.take();
      });
    });
  }

  close(): Promise<void> {
    return (this.closing ??= inTurn(() => this.refuseLateEvents()).finally(() => this.disconnect()));
  }

  private add(tap: Tap, read: (written: string) => Address): void {
    const { taps, limits } = this.adapter;
    const address = read(tap[this.side]);
    this.addresses.set(tap, address);
    if (sharesWithOtherSide(address, () => read(tap[this.side === 'legacy' ? 'candidate' : 'legacy']))) {
      const place = 'topic' in tap ? 'broker' : 'database';
      throw new TapFault(`Both sides use one ${place}, so their events can't be told apart. Give each its own.`);
    }
    const isBroker = address.kind === 'stomp' || address.kind === 'kafka';
    if ('topic' in tap) {
      if (!isBroker) throw new TapFault('A topic needs an address that starts with stomp:// or kafka://.');
      this.topics.set(tap, new Topic(address, tap.topic, limits));
    } else if (isBroker) {
      throw new TapFault('A query needs a postgres:// address, or the path of a SQLite file.');
    } else if ('state' in tap || tap.publishes_to === undefined) {
      this.queries.set(tap, new Query(address, 'state' in tap ? tap.state : tap.outbox, limits));
    } else {
      const topic = taps.find((each) => 'topic' in each && each.id === tap.publishes_to);
      if (!topic) throw new TapFault("Its publishes_to must be the id of one of this adapter's topic taps.");
      this.relays.set(tap, topic);
      this.queries.set(tap, new Query(address, tap.outbox, limits, tap.payload ?? 'payload'));
    }
  }

  private async effectsSince(before: ReadonlyMap<Tap, readonly Row[]>): Promise<Effect[]> {
    const earlier = (tap: Tap) => before.get(tap) ?? [];
    const deadline = performance.now() + this.adapter.limits.response_ms;
    await this.each(this.queries, async (query, tap) => {
      if (tap.settle_ms) await sleep(tap.settle_ms);
      const topic = this.topics.get(this.relays.get(tap)!);
      const added = topic ? rowsAdded(earlier(tap), await query.rows()) : [];
      while (topic && deliveriesOf(added, topic.messages).includes(0) && performance.now() < deadline) {
        await this.blaming(this.relays.get(tap)!, () => topic.quietFor(POLL_MS));
      }
    });
    await this.each(this.topics, (topic, tap) => this.settle(topic, tap));
    await this.each(this.queries, async (query, tap) => this.seen.set(tap, await query.rows()));
    const messages = await this.each(this.topics, async (topic) => topic.take());
    const listed = (rows: readonly Row[]) => arrayJson(rows.map(({ json }) => json));
    const ofQueries = await this.each(this.queries, async (query, tap): Promise<Omit<Effect, 'tap'>> => {
      const [was, is] = [earlier(tap), this.seen.get(tap)!];
      if ('state' in tap)
        return { json: `{"before":${listed(query.inOrder(was))},"after":${listed(query.inOrder(is))}}` };
      const added = query.inOrder(rowsAdded(was, is));
      const published = messages.get(this.relays.get(tap)!);
      return { json: `{"rows":${listed(added)}}`, ...(published && { deliveries: deliveriesOf(added, published) }) };
    });
    return this.adapter.taps.map((tap) => {
      const envelopes = messages.get(tap)?.map(({ envelope }) => envelope) ?? [];
      return { tap: tap.id, ...(ofQueries.get(tap) ?? { json: `{"messages":${arrayJson(envelopes)}}` }) };
    });
  }

  private async settle(topic: Topic, tap: Tap): Promise<void> {
    const { response_ms } = this.adapter.limits;
    const deadline = performance.now() + settleTime(tap) + response_ms;
    while (!(await topic.quietFor(settleTime(tap)))) {
      if (performance.now() > deadline) {
        throw new TapFault(`Messages kept coming for ${response_ms} ms. Stop other publishers, or lower settle_ms.`);
      }
    }
  }

  private async refuseLateEvents(): Promise<void> {
    if (!this.used) return;
    await sleep(Math.max(...this.adapter.taps.map(settleTime)));
    const late = await this.lateEvent();
    if (late) throw late;
  }

  /** Also notes each query's rows, with which the next turn starts. */
  private async lateEvent(): Promise<Unverifiable | undefined> {
    const late: Tap[] = [];
    await this.each(this.topics, async (topic, tap) => {
      await topic.quietFor(0);
      if (topic.take().length > 0 && this.used) late.push(tap);
    });
    await this.each(this.queries, async (query, tap) => {
      const [was, is] = [this.seen.get(tap), await query.rows()];
      this.seen.set(tap, is);
      // An outbox may drop the rows that it has sent.
      const changed = was && (rowsAdded(was, is).length > 0 || ('state' in tap && was.length !== is.length));
      if (changed && this.used) late.push(tap);
    });
    const tap = this.adapter.taps.find((each) => late.includes(each));
    if (!tap) return undefined;
    return new Unverifiable(
      'late_event',
      `The tap ${tap.id} saw ${'topic' in tap ? 'a message' : 'rows change'} on the ${this.side} side after a ` +
        "request's turn had ended. Raise its settle_ms, and see that nothing else writes there, such as the other side.",
    );
  }

  /** Lets all finish before it tells of a failure, so that none runs on into the next turn. */
  private async each<Source, T>(
    sources: ReadonlyMap<Tap, Source>,
    work: (source: Source, tap: Tap) => Promise<T>,
  ): Promise<Map<Tap, T>> {
    const jobs = [...sources].map(
      async ([tap, each]) => [tap, await this.blaming(tap, () => work(each, tap))] as const,
    );
    await Promise.allSettled(jobs);
    return new Map(await Promise.all(jobs));
  }

  private async blaming<T>(tap: Tap, work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      if (error instanceof Unverifiable) throw error;
      const address = this.addresses.get(tap);
      const { message, code = 'The connection failed' } = error as NodeJS.ErrnoException;
      const secrets = address && address.kind !== 'sqlite' ? address.secrets : [];
      const said = secrets.reduce((text, secret) => text.replaceAll(secret, '***'), message || code);
      const sentence = said.split('\n')[0]!.replace(/\.?$/, '.');
      throw new Unverifiable('tap_failed', `The tap ${tap.id} failed on the ${this.side} side: ${sentence}`);
    }
  }

  private disconnect(): void {
    for (const source of [...this.topics.values(), ...this.queries.values()]) source.close();
  }
}

const settleTime = (tap: Tap) => tap.settle_ms ?? ('topic' in tap ? TOPIC_SETTLE_MS : 0);

function sharesWithOtherSide(address: Address, readOther: () => Address): boolean {
  try {
    return samePlace(address, readOther());
  } catch {
    // Recording needs no candidate. When that side is opened, it tells what is wrong with its address.
    return false;
  }
}
