import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { findProject, readProject } from '../../../facts/parity/read-project';
import { basisOf, fixtureSet, isApproved, isWrite, maskingHash, requestMatches } from '../../../facts/parity/state';
import { scratch, writeFiles } from '../../support/scratch';

const FILE = `version: 1
adapters:
  - id: orders
    legacy: { url: 'http://127.0.0.1:4001', start: [...], pins: [lock.json], smoke: { path: /health } }
    candidate: { url: 'http://127.0.0.1:4002', files: ['src/**'] }
    mask: [{ path: '$..email' }, { header: x-device-id }]
    taps: []
units:
  - { id: get-order, adapter: orders, class: read, requests: ['GET /orders/*'] }
`;

const projectOf = (text, files = {}) => readProject(join(scratch({ 'parity.yaml': text, ...files }), 'parity.yaml'));
const [adapter] = projectOf(FILE).adapters;

describe('parity.yaml', () => {
  test('gets its defaults, however it was saved', () => {
    const project = projectOf(Buffer.from(`\ufeff${FILE.replaceAll('\n', '\r\n')}`, 'utf16le'));
    expect(project).toMatchObject({ store: '.bgstm/parity', adapters: [adapter] });
    expect(adapter).toMatchObject({ legacy: { files: [], smoke: { status: 200 } }, limits: { response_ms: 10_000 } });
    expect(project.lineOf(['units', 0])).toBe(9);
  });

  test('is found above, and in a folder that is given', () => {
    const root = scratch({ 'parity.yaml': FILE, 'a/b': '' });
    expect([findProject(undefined, join(root, 'a')), findProject('..', join(root, 'a'))]).toEqual(
      Array(2).fill(join(root, 'parity.yaml')),
    );
    expect(() => findProject('a', root)).toThrow('The folder has no parity.yaml');
  });

  const tap = (fields) => `taps: [{ id: t, legacy: a.db, candidate: b.db${fields} }]`;
  test.each([
    ['version: 1', 'version: 2', 1, 'Upgrade bgstm'],
    ['adapters:', 'store: ..\nadapters:', 2, 'would hold the project itself'],
    ['pins:', 'pin:', 4, 'Did you mean "pins"?'],
    ['[...]', 'node server.js', 4, 'Put it in square brackets'],
    ['http://127.0.0.1:4001', 'localhost:4001', 4, 'not an HTTP address'],
    ['http://127.0.0.1:4001', 'http://me:hunter2@127.0.0.1', 4, 'holds a user or password'],
    ['pins:', "credentials: { 'header:authorization': Bearer hunter2 }, pins:", 4, 'never its value'],
    ['pins:', 'credentials: { authorization: TOKEN }, pins:', 4, 'Write header:NAME'],
    [", files: ['src/**']", '', 5, 'The candidate has no "files"'],
    ['$..email', 'email', 6, 'is not a JSONPath'],
    ['header: x-device-id', 'header: a, query: b', 6, 'Write one rule for each'],
    ['taps: []', tap(''), 7, 'has one of "topic", "outbox" and "state"'],
    ['taps: []', tap(', state: q, payload: body'), 7, 'is for a tap with "outbox"'],
    ['http://127.0.0.1:4002', 'http://localhost:4001/', 5, 'Both sides have one address'],
    ['taps: []', tap(', outbox: q, publishes_to: t'), 7, 'No tap on a topic has the id "t"'],
    ['adapter: orders', 'adapter: order', 9, 'Did you mean "orders"?'],
    ['GET /orders/*', '/orders/*', 9, 'Write a method and a path'],
    ['units:', "units:\n  - { id: get-order, adapter: orders, requests: ['GET /'] }", 10, 'Another unit has the id'],
  ])('with %j changed to %j is refused at line %i', (from, to, line, message) => {
    const read = () => projectOf(FILE.replace(from, () => to));
    expect(read).toThrow(`parity.yaml:${line}:`);
    expect(read).toThrow(message);
    expect(read).not.toThrow('hunter2');
  });
});

test.each([
  ['GET /orders/*', 'GET /orders/1?a=b/c', true],
  ['get /orders/*', 'GET /orders/1', true],
  ['GET /orders/*', 'GET /orders/', false],
  ['GET /orders/*', 'GET /orders/1/items', false],
  ['GET /orders/*', 'PUT /orders/1', false],
  ['* /orders/**', 'PUT /orders/1/items', true],
  ['GET /orders*', 'GET /orders', true],
  ['GET /a.json', 'GET /aXjson', false],
  ['GET /orders?status=p*', 'GET /orders?a=1&status=paid', true],
  ['GET /orders?status', 'GET /orders?status=paid', true],
  ['GET /orders?status=paid', 'GET /orders', false],
])('%s matching %s is %s', (pattern, request, matches) => {
  expect(requestMatches([pattern], request)).toBe(matches);
});

test('reads and writes overrule the method', () => {
  const own = { ...adapter, reads: ['POST /search'], writes: ['GET /logout'] };
  const requests = ['POST /search', 'POST /orders', 'GET /logout', 'GET /orders'];
  expect(requests.filter((request) => isWrite(own, request))).toEqual(['POST /orders', 'GET /logout']);
});

test('only the latest approval counts, for the same rules in any order', () => {
  const weaker = { ...adapter, mask: [] };
  const log = [weaker, adapter].map((each) => ({ event: 'approval', adapter: 'orders', masking: maskingHash(each) }));
  const respelt = { ...adapter, mask: [{ header: 'X-Device-Id' }, { path: '$..email' }] };
  expect([respelt, weaker, { ...adapter, id: 'other' }].map((each) => isApproved(log, each))).toEqual([
    true,
    false,
    false,
  ]);
});

test('a set has the fixtures of the recordings in force, less those that were destroyed', () => {
  const recording = (id, address, more) => ({
    ...{ event: 'recording', adapter: 'orders', id, lost: [], ...more },
    fixtures: [{ address, requests: [`GET /${address}`] }],
  });
  const log = [
    recording('old', 'a'),
    recording('new', 'b', { replaces: true, ended: false }),
    recording('old', 'c'),
    recording('new', 'd', { replaces: true, ended: true }),
    recording('more', 'e'),
    { event: 'destruction', fixture: 'e' },
  ];
  expect(fixtureSet(log, adapter)).toMatchObject({
    addresses: ['b', 'd'],
    recordings: [{ id: 'new', ended: true }, { id: 'more' }],
  });
  expect(fixtureSet(log, adapter, { requests: ['GET /d'] }).addresses).toEqual(['d']);
});

describe("the candidate's digest", () => {
  const FILES = { 'src/a.js': 'a', 'src/.env': 'x' };
  const digestOf = (project) => basisOf(project, [], project.adapters[0], project.units[0]).candidate;

  test.each(['src/**', 'src', '.', '**'])(
    'of %s follows contents and names, and not the store or the place',
    (glob) => {
      const text = FILE.replace('src/**', glob);
      const project = projectOf(text, FILES);
      const digests = [digestOf(project)];
      writeFiles(project.root, { '.bgstm/parity/log/head.json': '', '.git/HEAD': '' });
      expect([digestOf(project), digestOf(projectOf(text, FILES))]).toEqual([digests[0], digests[0]]);
      for (const name of ['src/a.js', 'src/.env', 'src/deep/b.js']) {
        writeFiles(project.root, { [name]: 'changed' });
        digests.push(digestOf(project));
      }
      renameSync(join(project.root, 'src/a.js'), join(project.root, 'src/c.js'));
      expect(new Set([...digests, digestOf(project)]).size).toBe(5);
    },
  );

  test('refuses a glob that matches nothing, even beside one that does', () => {
    const project = projectOf(FILE.replace("'src/**'", "'src/**', 'lib/**'"), FILES);
    expect(() => digestOf(project)).toThrow('parity.yaml:5: No file matches "lib/**"');
  });
});
