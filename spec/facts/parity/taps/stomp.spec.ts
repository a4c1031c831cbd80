import { describeWith, publishStomp, relayTo, type Running, startActiveMq } from './servers';
import { effectsOf, failure, liveSqlite, seenBy, tapping } from './tapping';

describeWith('activemq', 'taps on ActiveMQ', () => {
  let broker: Running;
  let count = 0;
  let topic: string;
  const tap = (port = broker.port) => ({ legacy: `stomp://127.0.0.1:${port}`, topic });
  const publish = (body: string | Buffer, headers?: object) => publishStomp(broker.port, topic, body, headers);

  beforeAll(async () => void (broker = await startActiveMq()));
  beforeEach(() => void (topic = `orders.${count++}`));
  afterAll(() => broker?.stop());

  it('gives envelopes in order, without what the broker makes up, and with their bodies whole', async () => {
    const taps = await tapping(tap());
    const [{ json }] = await effectsOf(taps, async () => {
      await publish('{"n": 9007199254740993}', { type: 'paid', 'correlation-id': 'c\\c1' });
      await publish(Buffer.from([0xff, 0, 1]));
      await publish('plain é');
    });
    const headers = { destination: `/topic/${topic}`, priority: '4' };
    expect(json).toContain('"body":{"n": 9007199254740993}');
    expect(JSON.parse(json).messages).toEqual([
      { headers: { ...headers, type: 'paid', 'correlation-id': 'c:1' }, body: { n: expect.any(Number) } },
      { headers, body: { $base64: '/wAB' } },
      { headers, body: 'plain é' },
    ]);
    expect(await seenBy(taps)).toEqual({ messages: [] });
    await taps.close();
  });

  it.each(['around', 'aside', 'close'] as const)('tells of a late message at the next %s', async (method) => {
    const taps = await tapping(tap());
    await effectsOf(taps);
    await publish('late');
    await expect(taps[method](async () => {})).rejects.toMatchObject(failure('saw a message', 'late_event'));
  });

  it('gives no request the messages of a reset, or of a request that failed', async () => {
    const taps = await tapping(tap());
    await taps.aside(() => publish('seeded'));
    expect(await seenBy(taps)).toEqual({ messages: [] });
    const broken = () => publish('half').then(() => Promise.reject(new Error('No answer')));
    await expect(taps.around(broken)).rejects.toThrow('No answer');
    expect(await seenBy(taps)).toEqual({ messages: [] });
  });

  it.each([
    ['stop', /closed the connection|ECONNRESET|EPIPE/],
    ['freeze', 'no answer in 3000 ms'],
  ] as const)('does not take a broker that is gone (%s) for a silent one', async (how, detail) => {
    const relay = await relayTo(broker.port);
    const taps = await tapping(tap(relay.port), { response_ms: 3000 });
    await expect(effectsOf(taps, relay[how])).rejects.toMatchObject(failure(detail));
    await relay.stop();
  });

  it('refuses a message past the limit', async () => {
    const taps = await tapping(tap(), { body_bytes: 1000 });
    await expect(effectsOf(taps, () => publish('x'.repeat(200_000)))).rejects.toMatchObject(failure('1000 bytes'));
  });

  it("does not let one side's message pass for the other's, when one broker has two addresses", async () => {
    const relay = await relayTo(broker.port);
    const [one, other] = [await tapping(tap()), await tapping(tap(relay.port))];
    await Promise.all([effectsOf(one), effectsOf(other)]);
    const [published, silent] = [seenBy(one, () => publish('mine')), seenBy(other)];
    await expect(silent).rejects.toMatchObject(failure('the other side', 'late_event'));
    expect((await published).messages).toHaveLength(1);
    await relay.stop();
  });

  it.each([
    ['each once', ['{"a":1,"b":2}', '{"a":3}'], ['{"a":3}', '{ "b": 2, "a": 1 }'], [1, 1]],
    ['one twice', ['{"a":1}', '{"a":3}'], ['{"a":1}', '{"a":3}', '{"a":3}'], [1, 2]],
    ['equal rows once each', ['x', 'x'], ['x', 'x'], [1, 1]],
    ['one changed in its last digit', ['[9007199254740993]'], ['[9007199254740992]'], [0]],
  ])("counts the deliveries of an outbox's rows: %s", async (_, queued, sent, deliveries) => {
    const { file, run } = liveSqlite('CREATE TABLE o (payload)');
    const outbox = { id: 'outbox', legacy: file, outbox: 'SELECT * FROM o', publishes_to: 'it' };
    const taps = await tapping([outbox, tap()], deliveries.includes(0) ? { response_ms: 3000 } : {});
    const [effect] = await effectsOf(taps, async () => {
      for (const payload of queued) run(`INSERT INTO o VALUES ('${payload}')`);
      for (const body of sent) await publish(body);
    });
    expect(effect.deliveries).toEqual(deliveries);
  });

  it('waits past settle_ms for a relay to publish a queued row', async () => {
    const { file, run } = liveSqlite('CREATE TABLE o (body)');
    const outbox = { id: 'outbox', legacy: file, outbox: 'SELECT * FROM o', publishes_to: 'it', payload: 'body' };
    const [effect] = await effectsOf(await tapping([outbox, { ...tap(), settle_ms: 0 }]), () => {
      run("INSERT INTO o VALUES ('slow')");
      setTimeout(() => publish('slow'), 500);
    });
    expect(effect.deliveries).toEqual([1]);
  });
});
