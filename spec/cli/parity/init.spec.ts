import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readProject } from '../../../facts/parity/read-project';
import { bgstm, scratch } from '../../support/cli';

function har(lines, origin = 'https://me:hunter2@shop.example') {
  const entries = lines.map((line) => {
    const [method, path] = line.split(' ');
    const headers = [{ name: 'Cookie', value: 'sid=opensesame' }];
    const url = path.startsWith('/') ? origin + path : path;
    return { request: { method, url, headers }, response: { status: 200, headers: [], content: { text: '' } } };
  });
  return { log: { entries } };
}

async function init(traffic) {
  const cwd = scratch({ 'a.har': traffic });
  const { stdout } = await bgstm(['parity', 'init', '--har', 'a.har'], { cwd });
  const path = join(cwd, 'parity.yaml');
  return { stdout, text: readFileSync(path, 'utf8'), ...readProject(path) };
}

test.each([
  ['/orders/17?token=abc', '/orders/*'],
  ['/api/v2/orders/3f2c1c1e-0a4b-4c5d-8e6f-7a8b9c0d1e2f/lineItems', '/api/v2/orders/*/lineItems'],
  ['/shop/orders/7', '/shop/orders/*'],
  ['/users/james/7', '/users/*/*'],
  ['/users/ann%40example.com', '/users/*'],
  ['/reset/correct-horse', '/reset/*'],
  ['/opensesame/cart', '/*/cart'],
  ['/cart;jsessionid=AB12', '/*'],
  ["/it's", '/*'],
  ['/', '/'],
])('%s is proposed as %s', async (path, route) => {
  expect((await init(har([`GET ${path}`]))).units.map(({ requests }) => requests)).toEqual([[`GET ${route}`]]);
});

test('each route of the main origin is one unit, and a remote origin is not written', async () => {
  const lines = ['GET /a/1', 'GET /a/2', 'PUT /a/1', 'GET /a-id', 'GET https://cdn.example/x'];
  const { units, text, stdout } = await init(har(lines));
  expect(units.map((unit) => `${unit.id} ${unit.class}`)).toEqual([
    'get-a-id read',
    'get-a-id-2 read',
    'put-a-id write',
  ]);
  expect(text).not.toMatch(/example|hunter2/);
  expect(stdout).toContain('Left out 1 request');
});

test('a local origin becomes the legacy side', async () => {
  const { adapters } = await init(har(['GET /a'], 'http://me:hunter2@127.0.0.1:4002'));
  expect(adapters).toMatchObject([
    { legacy: { url: 'http://127.0.0.1:4002' }, candidate: { url: 'http://127.0.0.1:4003' } },
  ]);
});

test.each([
  ['an existing file', { 'parity.yaml': 'mine', 'a.har': har(['GET /a']) }, 'is there already'],
  ['a HAR with no request', { 'a.har': har([]) }, 'has no HTTP request'],
  ['a file that is no HAR', { 'a.har': {} }, 'a list of entries'],
])('%s is refused, and nothing is written', async (_name, files, message) => {
  const cwd = scratch(files);
  const contents = () => readdirSync(cwd).map((name) => readFileSync(join(cwd, name), 'utf8'));
  const before = contents();
  expect(await bgstm(['parity', 'init', '--har', 'a.har'], { cwd })).toMatchObject({
    code: 3,
    stderr: expect.stringContaining(message),
  });
  expect(contents()).toEqual(before);
});
