import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:https';
import { connect } from 'node:net';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Client } from '../../../facts/parity/lab/client';
import { readProject } from '../../../facts/parity/read-project';
import { fixtureSet } from '../../../facts/parity/state';
import { ParityStore } from '../../../facts/parity/store';
import type { Fixture } from '../../../facts/parity/traffic';
import { describeWith, publishStomp, startActiveMq } from '../../facts/parity/taps/servers';
import { liveSqlite } from '../../facts/parity/taps/tapping';
import { bgstm, MAIN, scratch, writeFiles } from '../../support/cli';
import { freeUrl, listening, serveHttp, serveRaw, until } from '../../support/loopback';
import { describeWithSamples } from '../../support/shared-samples';

jest.setTimeout(60_000);

const env = { BGSTM_PARITY_KEY: '0123456789abcdef0123456789abcdef' };
const children: ChildProcess[] = [];
afterAll(() => children.forEach((child) => child.kill('SIGKILL')));

const parity = (cwd: string, ...args: string[]) => bgstm(['parity', ...args], { cwd, env });
const projectFile = (legacy: object, more = {}) => ({
  'parity.yaml': {
    version: 1,
    adapters: [{ id: 'orders', legacy, candidate: { url: 'http://127.0.0.1:2', files: ['parity.yaml'] }, ...more }],
    units: [{ id: 'all', adapter: 'orders', class: 'read', requests: ['GET /**'] }],
  },
});

async function approved(legacy: object, more = {}, files = {}) {
  const cwd = scratch({ ...projectFile(legacy, more), ...files });
  expect(await parity(cwd, 'approve', 'orders', '--by', 'reviewer')).toMatchObject({ code: 0 });
  return cwd;
}

function stored(cwd: string) {
  const project = readProject(join(cwd, 'parity.yaml'));
  const store = new ParityStore(project);
  const { addresses, recordings } = fixtureSet(store.log(), project.adapters[0]);
  const fixtures = addresses.map((address) => store.get<Fixture>(address)!);
  const lines = fixtures.map(({ steps }) => steps.map(({ request }) => `${request.method} ${request.target}`));
  const paths = readdirSync(store.folder.path, { recursive: true }).map((name) => join(store.folder.path, `${name}`));
  const text = paths.map((path) => (statSync(path).isFile() ? readFileSync(path, 'utf8') : '')).join('\n');
  return { addresses, recordings, fixtures, lines, text };
}

async function proxy(cwd: string, flags: string[] = [], more = {}) {
  const args = [MAIN, 'parity', 'record', 'orders', '--listen', '0', ...flags];
  const child = spawn(process.execPath, args, { cwd, env: { ...process.env, ...env, ...more } });
  children.push(child);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const closed = new Promise((resolve) => child.on('close', resolve));
  await until(() => output.includes('\n'));
  expect(output).toMatch(/^Recording orders at http:\/\/127\.0\.0\.1:\d+ /);
  const url = /http:\S+/.exec(output)![0];
  const client = new Client(url, { response_ms: 30_000, body_bytes: 1e6 });
  return {
    url,
    send(line: string, headers: Record<string, string> = {}, body = '') {
      const [method, target] = line.split(' ');
      return client.send({ method, target, headers: Object.entries(headers), body: Buffer.from(body) });
    },
    raw: (head: string) =>
      new Promise<string>((resolve) => {
        const socket = connect(Number(new URL(url).port), '127.0.0.1', () => socket.write(`${head}\r\n\r\n`));
        socket.once('data', (data) => (resolve(data.toString().slice(9, 12)), socket.destroy()));
      }),
    async end(signal: NodeJS.Signals = 'SIGINT') {
      child.kill(signal);
      const code = await closed;
      client.close();
      return { code, output };
    },
  };
}

describe('parity record --listen', () => {
  it('passes a response on unchanged, and stores it masked', async () => {
    const body = gzipSync('{"email":"zoe@example.com"}');
    const head = [
      ['Content-Type', 'application/json'],
      ['content-encoding', 'gzip'],
      ['Set-Cookie', 'a=first-cookie-value'],
      ['Content-Length', `${body.length}`],
      ['set-cookie', 'b=second-cookie-value'],
    ];
    const text = `HTTP/1.1 200 Fine\r\n${head.map((pair) => `${pair.join(': ')}\r\n`).join('')}\r\n`;
    const cwd = await approved({
      url: await serveRaw((socket) => socket.write(Buffer.concat([Buffer.from(text), body]))),
    });
    const recording = await proxy(cwd);
    const answer = await recording.send('GET /c?email=zoe%40example.com', { Authorization: 'Bearer planted-secret' });
    expect(answer).toEqual({ status: 200, statusText: 'Fine', headers: [...head, ['Connection', 'keep-alive']], body });
    expect(await recording.end('SIGTERM')).toEqual({ code: 0, output: expect.stringContaining('Recorded 1 exchange') });
    expect(stored(cwd).text).toContain('{{email:');
    expect(stored(cwd).text).not.toMatch(/zoe|planted-secret|cookie-value|0123456789abcdef/);
  });

  it('forwards only to the legacy URL', async () => {
    const seen: unknown[] = [];
    const other = await serveHttp((_, response) => response.end(`${seen.push('other')}`));
    const url = await serveHttp(({ url, headers }, response) =>
      response.end(`${seen.push([url, headers.host, headers.upgrade])}`),
    );
    const { host } = new URL(other);
    const recording = await proxy(await approved({ url: `${url}/v1` }));
    const statuses = [];
    for (const head of [
      `GET ${other}/a HTTP/1.1\r\nHost: ${host}`,
      `CONNECT ${host} HTTP/1.1\r\nHost: ${host}`,
      `GET //${host}/b HTTP/1.1\r\nHost: ${host}`,
      `GET /c HTTP/1.1\r\nHost: ${host}\r\nConnection: Upgrade\r\nUpgrade: websocket`,
      `GET ${url}/v1/d HTTP/1.1\r\nHost: ${host}`,
    ]) {
      statuses.push(await recording.raw(head));
    }
    expect(statuses).toEqual(['421', '405', '200', '200', '200']);
    expect(seen).toEqual([`/v1//${host}/b`, '/v1/c', '/v1/d'].map((path) => [path, new URL(url).host, undefined]));
    expect(await recording.end()).toEqual({ code: 0, output: expect.stringContaining('Turned away 2 requests') });
  });

  it('makes reads and scenarios, resets between those, and gives the same traffic the same addresses', async () => {
    let times = 0;
    const url = await serveHttp(({ headers }, response) => {
      response.setHeader('Date', new Date(1000 * times++).toUTCString());
      response.end(`${headers['x-bgstm-scenario']}`);
    });
    const reset = [process.execPath, '-e', 'fs.appendFileSync("resets", "x")'];
    const recordOnce = async () => {
      const cwd = await approved({ url, reset });
      const { send, end } = await proxy(cwd);
      for (const line of ['GET /a', 'GET /a', 'GET /b', 'POST /c', 'GET /a']) await send(line);
      for (const line of ['GET /d', 'PUT /e']) await send(line, { 'X-Bgstm-Scenario': 'refund' });
      await end();
      expect(readFileSync(join(cwd, 'resets'), 'utf8')).toBe('xx');
      return stored(cwd);
    };
    const [first, second] = await Promise.all([recordOnce(), recordOnce()]);
    expect(first.lines).toEqual([['GET /a'], ['GET /b'], ['POST /c', 'GET /a'], ['GET /d', 'PUT /e']]);
    expect(first.text).not.toMatch(/refund|bgstm-scenario/i);
    expect(second.addresses).toEqual(first.addresses);
  });

  it('orders concurrent requests so that each answer follows from the writes before it', async () => {
    let count = 0;
    let arrivals = 0;
    const url = await serveHttp(({ method }, response) => {
      setTimeout(() => response.end(`${method === 'POST' ? ++count : count}`), (7 * arrivals++) % 20);
    });
    const cwd = await approved({ url });
    const { send, end } = await proxy(cwd);
    await send('POST /n');
    await Promise.all(Array.from({ length: 30 }, (_, at) => send(at % 3 ? 'GET /n' : 'POST /n')));
    await end();
    const [{ steps }] = stored(cwd).fixtures;
    let writes = 0;
    const expected = steps.map(({ request }) => ({ text: `${request.method === 'POST' ? ++writes : writes}` }));
    expect(steps.map(({ response }) => response.body)).toEqual(expected);
    expect(steps).toHaveLength(31);
  });

  it('lets an exchange that is under way finish after a signal', async () => {
    let finish: (() => void) | undefined;
    const cwd = await approved({ url: await serveHttp((_, response) => (finish = () => response.end('late'))) });
    const { send, end } = await proxy(cwd);
    const answer = send('GET /slow');
    await until(() => finish);
    const ended = end();
    setTimeout(finish!, 100);
    expect([`${(await answer).body}`, (await ended).code, stored(cwd).lines]).toEqual(['late', 0, [['GET /slow']]]);
  });

  it('marks the set incomplete after a loss or a kill, until --replace', async () => {
    const url = await serveHttp(({ url, socket }, response) => (url === '/a' ? response.end() : socket.destroy()));
    const cwd = await approved({ url }, { limits: { body_bytes: 2000 } });
    const lossy = await proxy(cwd);
    expect((await lossy.send('GET /b?email=zoe@example.com')).status).toBe(502);
    expect((await lossy.send('POST /a', {}, 'x'.repeat(2001))).status).toBe(413);
    const { code, output } = await lossy.end();
    expect([code, output]).toEqual([2, expect.stringMatching(/Lost 2 exchanges:\n {2}GET \/b.*\{\{email.*--replace/s)]);
    expect(output + stored(cwd).text).not.toContain('zoe');

    await (await proxy(cwd, ['--replace'])).end('SIGKILL');
    expect(stored(cwd).recordings).toMatchObject([{ ended: false, lost: [] }]);
    expect(await (await proxy(cwd)).end()).toEqual({ code: 2, output: expect.stringContaining('has not ended') });

    const whole = await proxy(cwd, ['--replace']);
    await whole.send('GET /a');
    expect((await whole.end()).code).toBe(0);
    expect(stored(cwd)).toMatchObject({ recordings: [{ ended: true, lost: [] }], lines: [['GET /a']] });
  });

  it('with taps, runs even reads one at a time, and stores their effects masked', async () => {
    const { file, run } = liveSqlite('CREATE TABLE visits (who)');
    const url = await serveHttp((_, response) => {
      run("INSERT INTO visits VALUES ('zoe@example.com')");
      setTimeout(() => response.end(), 10);
    });
    const taps = [{ id: 'visits', outbox: 'SELECT * FROM visits', legacy: file, candidate: 'other.db' }];
    const cwd = await approved({ url }, { taps });
    const { send, end } = await proxy(cwd);
    await Promise.all(['GET /a', 'GET /b', 'GET /c'].map((line) => send(line)));
    expect((await end()).code).toBe(0);
    const rows = stored(cwd).fixtures.map(({ steps }) => JSON.parse(steps[0].effects![0].json).rows);
    expect(rows).toEqual(Array(3).fill([{ who: expect.stringMatching(/^\{\{email:/) }]));
  });

  it('reaches legacy over HTTPS, only if it trusts the certificate', async () => {
    const folder = scratch();
    const subject = '-subj /CN=lab -addext subjectAltName=IP:127.0.0.1';
    const args = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert ${subject}`;
    execFileSync('openssl', args.split(' '), { cwd: folder, stdio: 'ignore' });
    const [key, cert] = ['key', 'cert'].map((name) => readFileSync(join(folder, name)));
    const url = await listening(
      createServer({ key, cert }, (_, response) => response.end('private')),
      'https',
    );
    const answers = [];
    for (const trust of [{}, { NODE_EXTRA_CA_CERTS: join(folder, 'cert') }]) {
      const { send, end } = await proxy(await approved({ url }), [], trust);
      answers.push(`${(await send('GET /')).body}`);
      await end();
    }
    expect(answers).toEqual([expect.stringContaining('SELF_SIGNED'), 'private']);
  });

  it('records nothing if the lab is down, or its port is taken', async () => {
    const down = await approved({ url: await freeUrl() });
    const stderr = expect.stringContaining('lab_unreachable');
    expect(await parity(down, 'record', 'orders', '--listen', '0')).toMatchObject({ code: 2, stderr });
    const url = await serveHttp((_, response) => response.end());
    const taken = await approved({ url });
    const result = await parity(taken, 'record', 'orders', '--listen', new URL(url).host);
    expect(result).toMatchObject({ code: 3, stderr: expect.stringContaining('EADDRINUSE') });
    expect([down, taken].flatMap((cwd) => stored(cwd).recordings)).toEqual([]);
  });
});

describeWith('activemq', 'parity record with an outbox', () => {
  it('reports and logs a row that legacy delivered twice', async () => {
    const broker = await startActiveMq();
    try {
      const { file, run } = liveSqlite('CREATE TABLE outbox (payload)');
      const url = await serveHttp(async (_, response) => {
        run("INSERT INTO outbox VALUES ('paid')");
        for (const payload of ['paid', 'paid']) await publishStomp(broker.port, 'orders', payload);
        response.end();
      });
      const taps = [
        { id: 'events', topic: 'orders', legacy: `stomp://127.0.0.1:${broker.port}`, candidate: 'env:UNSET' },
        { id: 'outbox', outbox: 'SELECT * FROM outbox', publishes_to: 'events', legacy: file, candidate: 'other.db' },
      ];
      const cwd = await approved({ url }, { taps });
      const { send, end } = await proxy(cwd);
      await send('POST /orders');
      const finding = 'A row of outbox was delivered 2 times.';
      expect(await end()).toEqual({ code: 0, output: expect.stringContaining(`POST /orders: ${finding}`) });
      expect(stored(cwd).text).toContain(finding);
    } finally {
      await broker.stop();
    }
  });
});

const LEGACY = 'http://127.0.0.1:38411';
const entry = (line: string, second = 0, status = 200) => ({
  startedDateTime: new Date(1000 * second).toISOString(),
  request: { method: line.split(' ')[0], url: line.split(' ')[1], headers: [] },
  response: { status, headers: [], content: { text: 'ok' } },
});
const har = (...entries: object[]) => ({ 'a.har': { log: { entries } } });
const importHar = (cwd: string, ...flags: string[]) => parity(cwd, 'record', 'orders', '--har', 'a.har', ...flags);

describe('parity record --har', () => {
  it("stores nothing without an approval of today's rules, or beside fixtures masked otherwise", async () => {
    const cwd = scratch({ ...projectFile({ url: LEGACY }), ...har(entry(`GET ${LEGACY}/a`)) });
    const refused = (words: string) => ({ code: 3, stderr: expect.stringContaining(words) });
    expect(await importHar(cwd)).toMatchObject(refused('bgstm parity approve orders'));
    expect(existsSync(join(cwd, '.bgstm'))).toBe(false);
    await parity(cwd, 'approve', 'orders', '--by', 'reviewer');
    expect((await importHar(cwd)).code).toBe(0);
    const otherKey = { cwd, env: { BGSTM_PARITY_KEY: `${env.BGSTM_PARITY_KEY}0` } };
    expect(await bgstm(['parity', 'record', 'orders', '--har', 'a.har'], otherKey)).toMatchObject(
      refused('another key'),
    );

    writeFiles(cwd, projectFile({ url: LEGACY }, { mask: [{ header: 'x-device' }] }));
    expect(await importHar(cwd, '--replace')).toMatchObject(refused('not approved'));
    await parity(cwd, 'approve', 'orders', '--by', 'reviewer');
    expect(await importHar(cwd)).toMatchObject(refused('--replace'));
    expect((await importHar(cwd, '--replace')).code).toBe(0);
  });

  it('takes the entries under the legacy URL in the order in which they began, and says what it left out', async () => {
    const files = har(
      entry(`GET ${LEGACY}/v1/later`, 3),
      entry(`POST ${LEGACY}/v1?a=é`, 2),
      entry(`GET ${LEGACY}/v10/x`),
      entry('GET https://cdn.example/x'),
      entry('GET data:text/plain,secret'),
    );
    const cwd = await approved({ url: `${LEGACY}/v1` }, {}, files);
    const { stdout } = await importHar(cwd);
    expect(stdout).toContain(`Left out 3 of 5 entries, for other paths of ${LEGACY}, https://cdn.example, data:.`);
    expect(stdout).toContain('only once legacy and candidate can be reset');
    expect(stored(cwd).lines).toEqual([['POST /?a=%C3%A9', 'GET /later']]);
  });

  it('names the origins of a HAR that has none for legacy, and takes the one that --origin names', async () => {
    const response = { status: 302, headers: [{ name: 'Location', value: 'https://orders.example/b' }] };
    const cwd = await approved({ url: LEGACY }, {}, har({ ...entry('GET https://orders.example/a'), response }));
    const stderr = expect.stringMatching(/https:\/\/orders.example.*--origin/s);
    expect(await importHar(cwd)).toMatchObject({ code: 3, stderr });
    expect((await importHar(cwd, '--origin', 'https://orders.example')).code).toBe(0);
    expect(stored(cwd)).toMatchObject({ lines: [['GET /a']], recordings: [{ ended: true }] });
    expect(stored(cwd).fixtures[0].steps[0].response.headers).toEqual([['Location', `${LEGACY}/b`]]);
  });

  it('counts an entry with no response as lost', async () => {
    const cwd = await approved({ url: LEGACY }, {}, har(entry(`GET ${LEGACY}/a`, 0, 0)));
    expect(await importHar(cwd)).toMatchObject({ code: 2, stdout: expect.stringContaining('GET /a: doubtful_entry') });
  });

  it.each([[[]], [['--listen', '0', '--har', 'a.har']], [['--listen', 'port']], [['--har', 'a.har', '--origin', 'x']]])(
    'refuses the flags %j',
    async (flags) => expect((await parity(await approved({ url: LEGACY }), 'record', 'orders', ...flags)).code).toBe(3),
  );
});

describeWithSamples('parity record on real HAR files', (samples) => {
  describe.each(['mitmproxy', 'playwright'])('by %s', (producer) => {
    const record = async (name: string, url: string) => {
      const cwd = await approved(
        { url },
        {},
        { 'a.har': readFileSync(join(samples, 'parity', `${name}.${producer}.har`)) },
      );
      return { ...(await importHar(cwd)), ...stored(cwd) };
    };

    it('makes seven reads and a scenario of json-server', async () => {
      const { code, lines, text } = await record('json-server-0.17.4', LEGACY);
      expect([code, lines.map(({ length }) => length)]).toEqual([0, [1, 1, 1, 1, 1, 1, 1, 4]]);
      expect(text).not.toMatch(/zoe(@|%40)/);
    });

    it('loses only the binary upload that it mishandled', async () => {
      const { code, recordings, lines } = await record('encodings', 'http://127.0.0.1:38415');
      expect([code, ...new Set(lines.flat())]).toEqual([
        2,
        'GET /ok',
        'GET /br',
        'GET /latin1',
        'GET /cookies',
        'GET /redirect',
      ]);
      expect(recordings[0].lost).toMatchObject([{ request: 'POST /bin', reason: 'doubtful_entry' }]);
    });
  });
});
