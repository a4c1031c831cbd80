import { setTimeout as sleep } from 'node:timers/promises';
import { groupBy } from '../../../lists';
import type { Server } from './address';
import { subscribeKafka } from './kafka';
import { type Limits, type Listener, type Message, MOST_ITEMS, type Subscription, tooLarge, within } from './source';
import { subscribeStomp } from './stomp';
import { arrayJson, inStableOrder } from './values';

/** Gathers a topic's messages. Once its connection has failed, it fails each call, since a message may be lost. */
export class Topic {
  messages: Message[] = [];
  private bytes = 0;
  private subscription?: Subscription;
  private link = new AbortController();
  private broken: Promise<never> = new Promise(() => {});

  constructor(
    private readonly server: Server,
    private readonly name: string,
    private readonly limits: Limits,
  ) {}

  async open(): Promise<void> {
    this.close();
    this.take();
    const link = (this.link = new AbortController());
    let failed!: Listener['failed'];
    this.broken = new Promise((_, reject) => (failed = reject));
    this.broken.catch(() => link.abort());
    const message = (each: Message) => {
      if (link.signal.aborted) return;
      this.bytes += Buffer.byteLength(each.envelope);
      if (this.messages.length < MOST_ITEMS && this.bytes <= this.limits.body_bytes) this.messages.push(each);
      else failed(tooLarge('messages', this.limits));
    };
    const opening =
      this.server.kind === 'kafka'
        ? subscribeKafka(this.server, this.name, { message, failed }, link.signal)
        : subscribeStomp(this.server, this.name, this.limits, { message, failed }, link.signal);
    this.subscription = await within(this.limits, 'boot_ms', Promise.race([this.broken, opening]));
  }

  /** Waits, and then hears from the broker. Tells whether nothing came meanwhile. */
  async quietFor(milliseconds: number): Promise<boolean> {
    const count = this.messages.length;
    await sleep(milliseconds);
    await within(this.limits, 'response_ms', Promise.race([this.broken, this.subscription?.sync()]));
    return this.messages.length === count;
  }

  /** Hands over what has come since the last call, in an order that does not depend on partitions. */
  take(): Message[] {
    let loose = 0;
    const lanes = [...groupBy(this.messages, ({ lane }) => lane ?? `#${loose++}`).values()];
    [this.messages, this.bytes] = [[], 0];
    return inStableOrder(lanes, (lane) => arrayJson(lane.map(({ envelope }) => envelope))).flat();
  }

  close(): void {
    this.link.abort();
  }
}
