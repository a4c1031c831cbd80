import { CompressionTypes, Kafka, logLevel, type Message, Partitioners, type Producer } from 'kafkajs';
import { describeWith, relayTo, type Running, startKafka } from './servers';
import { effectsOf, failure, seenBy, tapping } from './tapping';

describeWith('kcat', "taps on kcat's mock Kafka cluster", () => {
  let cluster: Running;
  let producer: Producer;
  const tap = (topic: string, port = cluster.port) => ({ legacy: `kafka://127.0.0.1:${port}`, topic, settle_ms: 0 });
  const publish = (topic: string, ...messages: Message[]) =>
    producer.send({ topic, messages, compression: CompressionTypes.GZIP });

  beforeAll(async () => {
    cluster = await startKafka();
    const kafka = new Kafka({ brokers: [`127.0.0.1:${cluster.port}`], logLevel: logLevel.NOTHING });
    producer = kafka.producer({ createPartitioner: Partitioners.DefaultPartitioner });
    await producer.connect();
  });
  afterAll(async () => {
    await producer?.disconnect();
    await cluster?.stop();
  });

  it("gives a request's envelopes whole, in an order that no partition decides, and tells of a late one", async () => {
    await publish('orders', { value: 'from before' });
    const taps = await tapping(tap('orders'));
    const headers = { type: 'paid', raw: Buffer.from([0xff]), twice: ['a', 'b'] };
    const [{ json }] = await effectsOf(taps, () =>
      publish('orders', { key: 'k', value: '{"n": 9007199254740993}', headers }, { key: 'k', value: null }),
    );
    expect(json).toBe(
      '{"messages":[{"headers":{"raw":{"$base64":"/w=="},"twice":["a","b"],"type":"paid"},"key":"k",' +
        '"body":{"n": 9007199254740993}},{"headers":{},"key":"k","body":null}]}',
    );

    const spread = (a: number, b: number, steps = ['2', '1']) =>
      seenBy(taps, () =>
        publish(
          'orders',
          ...steps.map((value) => ({ key: 'a', value, partition: a })),
          { key: 'b', value: '3', partition: b },
          { value: 'x', partition: a },
          { value: 'y', partition: b },
        ),
      );
    const first = await spread(0, 3);
    expect(first.messages).toHaveLength(5);
    expect(await spread(3, 0)).toEqual(first);
    expect(await spread(1, 1)).toEqual(first);
    expect(await spread(0, 3, ['1', '2'])).not.toEqual(first);

    await publish('orders', { value: 'late' });
    await expect(taps.close()).rejects.toMatchObject(failure('saw a message', 'late_event'));
  });

  it('does not follow the cluster to a broker that the address lacks', async () => {
    const relay = await relayTo(cluster.port);
    await expect(tapping(tap('orders', relay.port))).rejects.toMatchObject(
      failure(`names the broker 127.0.0.1:${cluster.port}, which the address lacks`),
    );
    await relay.stop();
  });

  it('does not take a dead cluster for a silent one', async () => {
    const doomed = await startKafka();
    try {
      const taps = await tapping(tap('keep', doomed.port));
      await expect(effectsOf(taps, doomed.stop)).rejects.toMatchObject(failure('The tap it failed on the legacy side'));
    } finally {
      await doomed.stop();
    }
  });
});
