// A real rewrite: json-server 0.17.4 is the legacy side, and 1.0.0-beta.15 the candidate.
import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { scratch } from '../support/cli';
import { jsonBody, Project, resetOf, type Send, type Setup } from '../support/parity';
import { describeWithSamples } from '../support/shared-samples';

let servers: ChildProcessWithoutNullStreams;
let pair: Pick<Setup, 'legacy' | 'candidate'>;

beforeAll(async () => {
  servers = spawn(process.execPath, [join(__dirname, 'json-servers.mjs')], { cwd: scratch() });
  let errors = '';
  servers.stderr.on('data', (text) => (errors += text));
  const [line] = await Promise.race([once(createInterface(servers.stdout), 'line'), once(servers, 'close')]);
  if (typeof line !== 'string') throw new Error(errors);
  pair = JSON.parse(line);
});

afterAll(() => servers.kill());

const open = (setup: Partial<Setup> = {}) =>
  Project.approved({ ...pair, sides: (url) => ({ reset: resetOf(url) }), ...setup });

/** What a reviewer would accept: who served it, and the headers for caches, CORS and the charset. */
const HEADER_NOISE = [
  ['x-powered-by'],
  ['content-type'],
  ['etag', '--excuse', 'missing'],
  ['cache-control', '--excuse', 'missing'],
  ['pragma', '--excuse', 'missing'],
  ['expires', '--excuse', 'missing'],
  ['vary', '--excuse', 'missing'],
  ['x-content-type-options', '--excuse', 'missing'],
  ['access-control-allow-credentials', '--excuse', 'missing'],
  ['access-control-expose-headers', '--excuse', 'missing'],
  ['access-control-allow-origin', '--excuse', 'extra'],
  ['access-control-allow-methods', '--excuse', 'extra'],
  ['access-control-allow-headers', '--excuse', 'extra'],
];

async function excuseNoise(project: Project) {
  for (const entry of HEADER_NOISE) await project.exclude('--header', ...entry);
}

const SAME = [
  '/orders',
  '/orders/1',
  '/customers/1',
  '/profile',
  '/customers/1?_embed=orders',
  '/orders?status=paid',
  '/orders?_sort=total',
  '/orders?total_gte=10',
  '/orders?status_ne=paid',
];

test('what is the same gives PARITY, once its noise is in the ledger', async () => {
  const project = await open();
  await project.record(async (send) => {
    for (const path of SAME) await send(`GET ${path}`);
    await send('PATCH /orders/2', jsonBody({ status: 'paid' }));
    await send('PUT /orders/3', jsonBody({ customerId: '2', status: 'open', total: 3 }));
  });
  expect(await project.outcome()).toContain('DIVERGED');
  await excuseNoise(project);
  expect(await project.outcome()).toEqual(['UNVERIFIABLE', 'ledger_unchecked']);
  await project.must('self-check', 'shop');
  expect(await project.outcome()).toEqual(['PARITY']);
  await project.must('gate', 'all');
  await project.must('scan');
  expect(project.everything()).not.toMatch(/nord@example|4012888888881881/);
});

test('the entries that triage proposes, however many, lead to PARITY', async () => {
  const project = await open();
  await project.record(['/orders', '/orders/1', '/profile']);
  expect(await project.outcome()).toContain('DIVERGED');
  await project.follow((await project.must('triage', 'all', '--as', 'new-rule', '--by', 'builder')).stdout);
  await project.must('self-check', 'shop');
  expect(await project.outcome()).toEqual(['PARITY']);
});

test('a random id is noise, and each side is asked for its own', async () => {
  const project = await open({ units: { create: ['POST /orders'], read: ['GET /orders/*'] } });
  await project.record(async (send) => {
    const created = await send('POST /orders', jsonBody({ customerId: '1', status: 'open', total: 4 }));
    await send(`GET /orders/${JSON.parse(String(created.body)).id}`);
  });
  await excuseNoise(project);
  expect((await project.parity('self-check', 'shop')).code).toBe(1);
  await project.exclude('--path', '$.id');
  await project.exclude('--header', 'location');
  await project.must('self-check', 'shop');
  expect(await project.outcome('read')).toEqual(['PARITY']);
  expect(await project.outcome('create')).toEqual(['DIVERGED', 'missing location']);
});

describe('each true difference is DIVERGED for its own reason', () => {
  const scenario = (name: string) => ({ 'x-bgstm-scenario': name });
  const rows = (count: number) => Array.from({ length: count }, (_, row) => `missing $[${row}]`);
  const DIFFERENCES: [string, string, string[], ((send: Send) => Promise<unknown>)?][] = [
    ['a numeric id becomes text', 'GET /products/1', ['type $.id']],
    ['a 404 gains an error', 'GET /orders/99', ['extra $.error']],
    ['a page is an envelope', 'GET /orders?_page=1', ['type $']],
    ['_limit finds nothing', 'GET /orders?_limit=2', rows(2)],
    ['q finds nothing', 'GET /orders?q=open', rows(1)],
    ['a repeated id finds nothing', 'GET /orders?id=1&id=2', rows(2)],
    ['a nested route is gone', 'GET /customers/1/orders', ['status 200 404']],
    [
      'a duplicate id is accepted',
      'POST /customers',
      ['status 500 201'],
      (send) => send('POST /customers', jsonBody({ id: '1' }, scenario('duplicate'))),
    ],
    [
      'bad JSON is a server error',
      'POST /orders',
      ['status 400 500'],
      (send) => send('POST /orders', jsonBody('{bad', scenario('bad'))),
    ],
    [
      'a deleted customer leaves their orders',
      'GET /orders?status=open',
      ['extra $[0]'],
      async (send) => {
        await send('DELETE /customers/2', { headers: scenario('delete') });
        await send('GET /orders?status=open');
      },
    ],
  ];
  let project: Project;

  beforeAll(async () => {
    project = await open({ units: Object.fromEntries(DIFFERENCES.map(([, line], at) => [`unit-${at}`, [line]])) });
    await project.record(async (send) => {
      for (const [, line, , traffic] of DIFFERENCES) await (traffic ? traffic(send) : send(line));
    });
    await excuseNoise(project);
    await project.must('self-check', 'shop');
  });

  test.each(DIFFERENCES.map(([name, line, expected], at) => ({ name, line, expected, at })))(
    '$name',
    async ({ line, expected, at }) => {
      const { verdict, counterexample } = await project.verify(`unit-${at}`);
      expect(verdict).toBe('DIVERGED');
      const { request, diff, legacy_response: old, candidate_response: now } = counterexample;
      expect(`${request.method} ${request.target}`).toBe(line);
      const inBody = diff.differences.filter(({ part }: { part: string }) => part === 'body');
      expect(
        old.status === now.status
          ? inBody.map(({ kind, path }: Record<string, string>) => `${kind} ${path}`)
          : [`status ${old.status} ${now.status}`],
      ).toEqual(expected);
    },
  );
});

describeWithSamples('HAR files that other tools wrote', (samples) => {
  const importing = (project: Project, name: string, port: number) =>
    project.parity('record', 'shop', '--har', join(samples, 'parity', name), '--origin', `http://127.0.0.1:${port}`);

  test.each(['playwright', 'mitmproxy'])('the traffic that %s saw is masked and replays', async (producer) => {
    const project = await open({
      sides: (url) => ({ reset: resetOf(url), credentials: { 'header:authorization': 'SHOP_TOKEN' } }),
      env: { SHOP_TOKEN: 'a-token-of-the-lab' },
      units: { profile: ['GET /profile'], product: ['GET /products/*'], patch: ['PATCH /orders/*'] },
    });
    const { code, stdout } = await importing(project, `json-server-0.17.4.${producer}.har`, 38411);
    expect([code, stdout]).toEqual([0, expect.stringContaining('11 exchanges as 8 fixtures (7 reads, 1 scenario)')]);
    await excuseNoise(project);
    await project.exclude('--path', '$.id', '--request', '* /orders/**');
    const { stdout: checked } = await project.parity('self-check', 'shop');
    expect(checked).toMatch(/unresolved_placeholder: On the legacy side, GET \/customers\?email=/);
    expect(checked).not.toContain('candidate side');
    expect(await project.outcome('profile')).toEqual(['PARITY']);
    expect(await project.outcome('patch')).toEqual(['PARITY']);
    expect(await project.outcome('product')).toEqual(['DIVERGED', 'type $.id']);
    await project.must('scan');
    expect(project.everything()).not.toMatch(/zoe(@|%40)|4111111111111111|DE89370400440532013000|demo-token/);
  });

  test.each(['playwright', 'mitmproxy'])('a binary body that %s spoiled is a lost exchange', async (producer) => {
    const project = await open();
    const { code, stdout } = await importing(project, `encodings.${producer}.har`, 38415);
    expect([code, stdout]).toEqual([2, expect.stringMatching(/Lost 1 exchange:\n {2}POST \/bin: doubtful_entry/)]);
    expect(await project.outcome()).toEqual(['UNVERIFIABLE', 'incomplete_fixtures']);
  });
});
