import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bgstm, type Command, measure, node, outputOf, versionOf } from './measure';
import { scaled } from './random';
import { type Bench, count, MB, type Row, within } from './row';

const MAX_BYTES = 500 * MB;
const HEADERS = { accept: 'application/json', 'user-agent': 'orders-client/1.0' };

/** It is also run as source, in the process of the labs. */
function orderOf(id: number): string {
  const lines = [1, 2, 3].map((line) => ({ sku: `SKU-${(id * line) % 997}`, quantity: line, price: 4.5 * line }));
  const customer = { id: id % 1000, name: `Customer ${id % 1000}`, email: `customer${id % 1000}@example.com` };
  return JSON.stringify({ id, status: 'paid', placed: '2024-05-01T10:00:00Z', customer, lines, total: 63 });
}

/** Two servers on loopback. Under /noisy, a header differs each time. They end with their parent. */
const LABS = `
const orderOf = ${orderOf};
let served = 0;
const serve = () => new Promise((listening) => {
  const server = http.createServer(({ url }, response) => {
    if (url === '/served') return response.end(String(served));
    served++;
    if (url.startsWith('/noisy')) response.setHeader('x-request-id', served);
    response.setHeader('content-type', 'application/json').end(orderOf(Number(url.split('/').pop())));
  });
  server.listen(0, '127.0.0.1', () => listening('http://127.0.0.1:' + server.address().port));
});
process.stdin.on('end', process.exit).resume();
Promise.all([serve(), serve()]).then((urls) => {
  fs.writeFileSync('urls.new', JSON.stringify(urls));
  fs.renameSync('urls.new', 'urls.json');
});`;

/** Sends what `verify` sends: each request to both sides, eight at a time. */
const BARE_CLIENT = `
const [fixtures, ...urls] = process.argv.slice(1);
const [agent, headers] = [new http.Agent({ keepAlive: true }), ${JSON.stringify(HEADERS)}];
const ports = urls.map((url) => new URL(url).port);
const get = (port, path) => new Promise((done) =>
  http.get({ host: '127.0.0.1', port, path, agent, headers }, (response) => response.on('end', done).resume()));
let next = 0;
for (let worker = 0; worker < 8; worker++) (async () => {
  for (let id; (id = next++) < fixtures; ) await Promise.all(ports.map((port) => get(port, '/orders/' + id)));
})();`;

function harOf(url: string, fixtures: number): string {
  const listed = (headers: object) => Object.entries(headers).map(([name, value]) => ({ name, value }));
  const common = { httpVersion: 'HTTP/1.1', cookies: [], headersSize: -1 };
  const entries = Array.from({ length: fixtures }, (_, id) => {
    const text = orderOf(id);
    const headers = listed({ 'content-type': 'application/json' });
    const content = { size: text.length, mimeType: 'application/json', text };
    return {
      startedDateTime: '2024-05-01T10:00:00.000Z',
      time: 1,
      request: {
        ...common,
        method: 'GET',
        url: `${url}/${id}`,
        headers: listed({ host: new URL(url).host, ...HEADERS }),
        queryString: [],
        bodySize: 0,
      },
      response: { ...common, status: 200, statusText: 'OK', headers, content, redirectURL: '', bodySize: text.length },
      cache: {},
      timings: { send: 0, wait: 1, receive: 0 },
    };
  });
  return JSON.stringify({ log: { version: '1.2', creator: { name: 'bench', version: '1' }, entries } });
}

/** Records the fixtures in a folder of their own, and returns the command that verifies them. */
function verifying(route: string, fixtures: number, [legacy, candidate]: string[], { folder }: Bench): Command {
  const cwd = join(folder, `${route}-${fixtures}`);
  mkdirSync(cwd);
  const adapters = [{ id: 'shop', legacy: { url: legacy }, candidate: { url: candidate, files: ['build.txt'] } }];
  const units = [{ id: 'reads', adapter: 'shop', requests: ['GET /**'] }];
  writeFileSync(join(cwd, 'parity.yaml'), JSON.stringify({ version: 1, adapters, units }));
  writeFileSync(join(cwd, 'build.txt'), '1');
  writeFileSync(join(cwd, 'reads.har'), harOf(`${legacy}/${route}`, fixtures));
  const env = { BGSTM_PARITY_KEY: randomBytes(32).toString('hex') };
  const parity = (...args: string[]): Command => ({ ...bgstm(['parity', ...args]), cwd, env });
  const setUp = [parity('approve', 'shop', '--by', 'security'), parity('record', 'shop', '--har', 'reads.har')];
  if (route === 'noisy') {
    const signed = ['--reason', 'A counter', '--by', 'author', '--reviewer', 'reviewer'];
    setUp.push(parity('exclude', 'shop', '--header', 'x-request-id', ...signed), parity('self-check'));
  }
  for (const command of setUp) outputOf(command, folder);
  return parity('verify', 'reads');
}

function withLabs(folder: string, use: (urls: string[]) => Row[]): Row[] {
  const labs = spawn(process.execPath, ['-e', LABS], { cwd: folder, stdio: ['pipe', 'ignore', 'inherit'] });
  const file = join(folder, 'urls.json');
  try {
    for (let tries = 0; tries < 200 && !existsSync(file); tries++) {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50);
    }
    return use(JSON.parse(readFileSync(file, 'utf8')));
  } finally {
    labs.kill();
  }
}

/** Has each command checked for the number of requests that reached the labs. */
function counter(url: string, folder: string): (command: Command, requests: number) => Command {
  const ask = node(['-e', `http.get('${url}/served', (response) => response.pipe(process.stdout))`]);
  let before = Number(outputOf(ask, folder));
  return (command, requests) => ({
    ...command,
    verify() {
      const served = Number(outputOf(ask, folder)) - before;
      before += served;
      if (served !== requests) throw new Error(`the labs got ${served} requests, not ${requests}`);
    },
  });
}

const workOf = (fixtures: number) => `\`parity verify\`, ${count(fixtures)} fixtures`;

export function parityRows(bench: Bench): Row[] {
  const fixtures = scaled(10_000, bench.scale);
  const mitmdump = process.env.MITMDUMP || 'mitmdump';
  return withLabs(bench.folder, (urls) => {
    const [plain, noisy] = ['orders', 'noisy'].map((route) => verifying(route, fixtures, urls, bench));
    const sending = counter(urls[0], bench.folder);
    const commands = [plain, noisy, node(['-e', BARE_CLIENT, String(fixtures), ...urls])].map((command) =>
      sending(command, 2 * fixtures),
    );
    if (versionOf(mitmdump)) {
      const args = ['-q', '-n', '--set', `confdir=${bench.folder}`, '-C', 'reads.har'];
      commands.push(sending({ file: mitmdump, args, cwd: plain.cwd, exitCodes: [0] }, fixtures));
    }
    const [ours, excused, bare, theirs] = measure(commands, bench);
    const [work, comparison] = [workOf(fixtures), within(4, '`node:http`, both sides', bare)];
    return [
      { work, ours, comparison: { kind: 'faster', factor: 1, name: 'mitmproxy', theirs }, maxBytes: MAX_BYTES },
      { work, ours, comparison, maxBytes: MAX_BYTES },
      { work: `${work}, a difference excused in each`, ours: excused, comparison, maxBytes: MAX_BYTES },
    ];
  });
}

export function parityTenfoldRows(bench: Bench): Row[] {
  const fixtures = scaled(10_000, bench.scale);
  return withLabs(bench.folder, (urls) => {
    const [small, large] = [fixtures, 10 * fixtures].map((size) => verifying('orders', size, urls, bench));
    const sending = counter(urls[0], bench.folder);
    const commands = [sending(small, 2 * fixtures), sending(large, 20 * fixtures)];
    const [base, ours] = measure(commands, { ...bench, repeats: 1 });
    const comparison = within(12, `${count(fixtures)} fixtures`, base);
    return [{ work: workOf(10 * fixtures), ours, comparison, maxBytes: 10 * MAX_BYTES }];
  });
}
