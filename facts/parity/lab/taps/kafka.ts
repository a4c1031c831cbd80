import { randomUUID } from 'node:crypto';
import { connect, Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { KafkaMessage } from 'kafkajs';
import { sameEndpoint, type Server } from './address';
import { type Listener, loadClient, type Message, type Subscription, TapFault } from './source';
import { arrayJson, bytesJson, objectJson } from './values';

const POLL_MS = 10;
const LEAVE_MS = 1000;

export async function subscribeKafka(
  server: Server,
  topic: string,
  listener: Listener,
  closed: AbortSignal,
): Promise<Subscription> {
  const { Kafka, logLevel } = loadClient('kafkajs@2', (): typeof import('kafkajs') => require('kafkajs'));
  const sockets = new Set<Socket>();
  let gone = false;
  const kafka = new Kafka({
    clientId: 'bgstm',
    brokers: server.endpoints.map(({ host, port }) => `${host}:${port}`),
    logLevel: logLevel.NOTHING,
    connectionTimeout: 10_000,
    enforceRequestTimeout: false,
    // A new cluster needs a moment to choose a group's coordinator.
    retry: { retries: 5, initialRetryTime: 50, maxRetryTime: 1000 },
    // A cluster names the brokers that a client is to use next. Only those in the address are followed.
    socketFactory: ({ host, port, onConnect }) => {
      const allowed = server.endpoints.find((each) => sameEndpoint(each, { host, port }));
      if (!allowed) {
        const remedy = 'Add it there if it belongs to the lab, or correct advertised.listeners.';
        listener.failed(
          new TapFault(`The cluster names the broker ${host}:${port}, which the address lacks. ${remedy}`),
        );
      }
      if (!allowed || gone) return new Socket().destroy(new Error('Not connected.'));
      const socket = connect({ ...allowed, noDelay: true }, onConnect);
      sockets.add(socket.on('close', () => sockets.delete(socket)));
      return socket;
    },
  });
  const admin = kafka.admin();
  // A group of its own, which commits nothing, takes no message from the service's consumers.
  const consumer = kafka.consumer({
    groupId: `bgstm-${randomUUID()}`,
    allowAutoTopicCreation: false,
    maxWaitTimeInMs: 25,
    retry: { retries: 5, initialRetryTime: 50, maxRetryTime: 1000, restartOnFailure: async () => false },
  });
  closed.addEventListener('abort', () => {
    // The consumer leaves its group if the broker still answers.
    const left = Promise.allSettled([admin.disconnect(), consumer.disconnect()]);
    void Promise.race([left, sleep(LEAVE_MS, undefined, { ref: false })]).then(() => {
      gone = true;
      for (const socket of sockets) socket.destroy(new Error('Closed.'));
    });
  });

  const ends = async () => {
    const offsets = await admin.fetchTopicOffsets(topic);
    return offsets.map(({ partition, high }) => [partition, BigInt(high)] as const);
  };
  await admin.connect();
  /** For each partition, the offset of the first message that is still to be read. */
  const next = new Map(await ends());
  const nextIn = (partition: number) => next.get(partition) ?? 0n;

  consumer.on(consumer.events.CRASH, ({ payload: { error } }) => {
    const remedy = "Set compression.type to gzip or none in the lab's producers.";
    const isCodec = error.message.endsWith('compression not implemented');
    listener.failed(isCodec ? new TapFault(`${error.message}. ${remedy}`) : error);
  });
  consumer.on(consumer.events.GROUP_JOIN, () => {
    for (const [partition, offset] of next) consumer.seek({ topic, partition, offset: `${offset}` });
  });
  // Markers of transactions take up offsets, and reach no handler.
  consumer.on(consumer.events.END_BATCH_PROCESS, ({ payload: { partition, lastOffset } }) => {
    if (BigInt(lastOffset) >= nextIn(partition)) next.set(partition, BigInt(lastOffset) + 1n);
  });
  await consumer.connect();
  await consumer.subscribe({ topic, fromBeginning: true });
  await consumer.run({
    autoCommit: false,
    eachBatch: async ({ batch: { partition, messages } }) => {
      const unread = messages.filter(({ offset }) => BigInt(offset) >= nextIn(partition));
      for (const message of unread) listener.message(messageOf(message, partition));
    },
  });

  let known = new Map(next);
  return {
    async sync() {
      const now = await ends();
      if (now.some(([partition, end]) => end < (known.get(partition) ?? 0n))) {
        throw new TapFault('The topic was emptied or made again while it was tapped.');
      }
      known = new Map(now);
      while (now.some(([partition, end]) => nextIn(partition) < end)) await sleep(POLL_MS, 0, { signal: closed });
    },
  };
}

function messageOf({ key, value, headers = {} }: KafkaMessage, partition: number): Message {
  const valueJson = (each?: Buffer | string) => bytesJson(typeof each === 'string' ? Buffer.from(each) : each);
  const members = Object.entries(headers).map(
    ([name, each]) => [name, Array.isArray(each) ? arrayJson(each.map(valueJson)) : valueJson(each)] as const,
  );
  const body = bytesJson(value);
  return {
    envelope: `{"headers":${objectJson(members.sort())},"key":${bytesJson(key)},"body":${body}}`,
    body,
    lane: key ? `${partition} ${key.toString('base64')}` : undefined,
  };
}
