import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { describeWith, publishStomp, type Running, startActiveMq } from '../../facts/parity/taps/servers';
import { liveSqlite } from '../../facts/parity/taps/tapping';
import { bgstm, MAIN, scratch } from '../../support/cli';
import { serveHttp, until } from '../../support/loopback';

const env = { BGSTM_PARITY_KEY: '0123456789abcdef0123456789abcdef' };
const EMAIL = 'zoe@example.com';

/** Takes an order: writes its row, queues its event and publishes that. Its response is the same whatever its fault. */
async function shop(broker: Running) {
  const { file, run } = liveSqlite('CREATE TABLE orders (ref, status); CREATE TABLE outbox (payload)');
  const service = { fault: '', file, bus: `stomp://127.0.0.1:${broker.port}` };
  const url = await serveHttp(async (request, response) => {
    if (request.url === '/reset') {
      run("DELETE FROM outbox; DELETE FROM orders; INSERT INTO orders VALUES ('seed', 'paid')");
      await publishStomp(broker.port, 'orders', 'seeded');
    } else if (request.method === 'POST') {
      const payload = `{"total":9007199254740993,"email":"${EMAIL}"}`;
      run(`INSERT INTO orders VALUES ('new', 'open'); INSERT INTO outbox VALUES ('${payload}')`);
      if (service.fault === 'writes another row') run("INSERT INTO orders VALUES ('stray', 'open')");
      const publish = () => publishStomp(broker.port, 'orders', payload, { trace: randomUUID() });
      await publish();
      if (service.fault === 'publishes twice') await publish();
    }
    response.end('ok');
  });
  const reset = [process.execPath, '-e', `fetch('${url}/reset')`];
  return Object.assign(service, { lab: { url, reset } });
}

describeWith('activemq', 'taps, from recording to verdict', () => {
  let brokers: Running[] = [];
  let candidate: Awaited<ReturnType<typeof shop>>;
  let cwd: string;
  const parity = (...args: string[]) => bgstm(['parity', ...args], { cwd, env });

  /** Records two scenarios, and ends as Ctrl-C does, with a signal to the whole group. */
  async function record() {
    const args = [MAIN, 'parity', 'record', 'orders', '--listen', '0'];
    const child = spawn(process.execPath, args, { cwd, env: { ...process.env, ...env }, detached: true });
    const closed = once(child, 'close');
    let output = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
    try {
      await until(() => output.includes('\n'));
      for (const name of ['first', 'second']) {
        const request = { method: 'POST', body: name, headers: { 'X-Bgstm-Scenario': name } };
        expect(await (await fetch(`${/http:\S+/.exec(output)![0]}/orders`, request)).text()).toBe('ok');
      }
    } finally {
      process.kill(-child.pid!, 'SIGINT');
    }
    expect([(await closed)[0], output]).toEqual([0, expect.stringContaining('Recorded 2 exchanges')]);
  }

  beforeAll(async () => {
    brokers = await Promise.all([startActiveMq(), startActiveMq()]);
    const legacy = await shop(brokers[0]);
    candidate = await shop(brokers[1]);
    const databases = { legacy: legacy.file, candidate: candidate.file };
    const taps = [
      { id: 'events', topic: 'orders', legacy: legacy.bus, candidate: candidate.bus, settle_ms: 20 },
      { id: 'outbox', outbox: 'SELECT payload FROM outbox', publishes_to: 'events', ...databases },
      { id: 'rows', state: 'SELECT * FROM orders', settle_ms: 1, ...databases },
    ];
    cwd = scratch({
      'parity.yaml': {
        version: 1,
        adapters: [{ id: 'orders', legacy: legacy.lab, candidate: { ...candidate.lab, files: ['parity.yaml'] }, taps }],
        units: [{ id: 'order', adapter: 'orders', class: 'write', requests: ['POST /orders'] }],
      },
    });
    expect(await parity('approve', 'orders', '--by', 'author')).toMatchObject({ code: 0 });
    await record();
    const noise = ['--tap', 'events', '--path', '$.messages[*].headers.trace', '--reason', 'A trace id is random'];
    expect(await parity('exclude', 'orders', ...noise, '--by', 'author', '--reviewer', 'reviewer')).toMatchObject({
      code: 0,
    });
    expect(await parity('self-check', 'orders')).toMatchObject({ code: 0 });
  });
  afterAll(() => Promise.all(brokers.map((broker) => broker.stop())));

  it.each([
    ['does the same', 'PARITY', 0, []],
    ['publishes twice', 'DIVERGED', 1, ['messages', 'deliveries']],
    ['writes another row', 'DIVERGED', 1, ['stray']],
  ])('a candidate that %s is %s', async (fault, verdict, code, shown) => {
    candidate.fault = fault;
    const result = await parity('verify', 'order');
    expect(result).toMatchObject({ code });
    expect(JSON.parse(result.stdout).verdict).toBe(verdict);
    for (const word of shown) expect(result.stdout).toContain(word);
    const files = globSync('.bgstm/**', { cwd, absolute: true, dot: true });
    const stored = files.map((file) => readFileSync(file, 'utf8')).join();
    expect(stored).toMatch(/9007199254740993,\\*"email\\*":\\*"\{\{email:/);
    expect(stored + result.stdout + result.stderr).not.toContain(EMAIL);
  });
});
