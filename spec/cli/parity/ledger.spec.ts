import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ParityStore } from '../../../facts/parity/store';
import { bgstm, scratch, writeFiles } from '../../support/cli';
import { serveHttp } from '../../support/loopback';

jest.setTimeout(60_000);

const env = { BGSTM_PARITY_KEY: '0123456789abcdef'.repeat(4) };
const REVIEWED = ['--reason', 'A counter', '--by', 'Ann Lee', '--reviewer', 'Bo'];
const SIGNED = ['--reason', 'A mistake', '--by', 'Cy'];
const PATHS = ['/orders/1', '/orders/2', '/people/zebulon'];

let served = 0;
const serve = (salute) =>
  serveHttp(({ url }, response) => {
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify({ url, served: served++, name: url.includes('people') ? `${salute} Zebulon` : '' }));
  });

let urls;
beforeAll(async () => (urls = [await serve('Mr'), await serve('Dr')]));

/** Three fixtures with a noisy field. The candidate differs on the last. */
async function recorded() {
  const response = { status: 200, headers: [], content: { text: 'recorded' } };
  const entries = PATHS.map((path) => ({ request: { method: 'GET', url: urls[0] + path, headers: [] }, response }));
  const adapter = { id: 'shop', legacy: { url: urls[0] }, candidate: { url: urls[1], files: ['a.har'] } };
  const units = ['orders', 'people'].map((id) => ({ id, adapter: 'shop', requests: [`GET /${id}/*`] }));
  const cwd = scratch({ 'parity.yaml': { version: 1, adapters: [adapter], units }, 'a.har': { log: { entries } } });
  const parity = (...args) => bgstm(['parity', ...args], { cwd, env });
  await parity('approve', 'shop', '--by', 'Cy');
  expect(await parity('record', 'shop', '--har', 'a.har')).toMatchObject({ code: 0 });
  const store = () => new ParityStore({ root: cwd, store: '.bgstm/parity' });
  const fixtures = store()
    .log()
    .flatMap((each) => each.fixtures ?? []);
  return {
    ...{ cwd, parity, store, adapter },
    fixture: (path) => fixtures.find(({ requests }) => requests[0] === `GET ${path}`).address,
    exclude: async (...args) =>
      Number(/Entry (\d+)/.exec((await parity('exclude', 'shop', ...args, ...REVIEWED)).stdout)[1]),
    rows: async () => JSON.parse((await parity('ledger', '--format', 'json')).stdout).ledgers.at(-1).entries,
  };
}

describe('exclude', () => {
  let project;
  beforeAll(async () => {
    project = await recorded();
    const taps = [{ id: 'events', legacy: 'env:A', candidate: 'env:B', topic: 't' }];
    writeFiles(project.cwd, { 'parity.yaml': { version: 1, adapters: [{ ...project.adapter, taps }] } });
  });

  const WHOLE = ['$', '$.*', '$..*', '$[*]', '$..[*]', '$.*.*', '$[0:]', '$[?@]', '$..[?@ != 0]', "$['a',*]"];
  test.each([
    ...WHOLE.map((path) => [{ path }, 'can match the whole body']),
    [{ path: '$.messages[*].body', tap: 'events' }, 'can match all that the tap saw'],
    ...['ann lee', ' ANN\u00a0 LEE', 'AnnLee', 'Ann\u200b Lee'].map((reviewer) => [{ reviewer }, 'is the author']),
    ...[' ', '\u200b', '...'].map((reason) => [{ reason }, '--reason is empty']),
    ...['id', '$.a-b', '$.a[', '$.a[?size(@)]'].map((path) => [{ path }, 'is not a JSONPath']),
    [{ path: undefined }, 'Give either --path or --header'],
    [{ header: 'etag' }, 'Give either --path or --header'],
    [{ path: undefined, header: 'x-*' }, 'is not the name of a header'],
    [{ path: undefined, header: 'Date' }, 'is ignored without an entry'],
    [{ tap: 'event' }, 'Did you mean "events"?'],
    [{ request: '/orders' }, 'Write a method and a path'],
  ])('refuses %j', async (changes, message) => {
    const flags = Object.entries({ path: '$.id', reason: 'Random', by: 'Ann Lee', reviewer: 'Bo', ...changes });
    const args = flags.flatMap(([name, value]) => (value === undefined ? [] : `--${name}=${value}`));
    const before = project.store().log();
    const { code, stderr } = await project.parity('exclude', 'shop', ...args);
    expect([code, stderr]).toEqual([3, expect.stringContaining(message)]);
    expect(project.store().log()).toEqual(before);
  });

  test('logs its scope, once', async () => {
    const scope = [
      '--path',
      '$..at',
      '--tap',
      'events',
      '--request',
      'post  /a',
      '--excuse',
      'missing',
      '--excuse',
      'type',
    ];
    const number = await project.exclude(...scope);
    const logged = { number, path: '$..at', tap: 'events', request: 'POST /a', excuses: ['value', 'type', 'missing'] };
    expect((await project.parity('exclude', 'shop', ...scope, ...REVIEWED)).stderr).toContain('already says this');
    expect(project.store().log().at(-1)).toMatchObject(logged);
  });
});

test('the ledger tells what validated an entry, how often it was used, and its reversal', async () => {
  const { parity, exclude, rows, cwd, adapter } = await recorded();
  const [used, idle] = [await exclude('--path', '$.served'), await exclude('--header', 'ETag')];
  expect(await rows()).toMatchObject([{ validated: false, self_check: null, uses: 0 }, { header: 'etag' }]);
  await parity('self-check');
  expect((await parity('verify', 'orders')).code).toBe(0);
  await parity('verify', 'orders');
  const checked = { validated: true, self_check: { verdict: 'PARITY', fixtures: 3 } };
  expect(await rows()).toMatchObject([
    { ...checked, uses: 5, reversal: null },
    { ...checked, uses: 0 },
  ]);

  expect((await parity('ledger', '--revert', `${used}`, ...SIGNED)).code).toBe(0);
  expect((await parity('ledger', '--revert', `${used}`, ...SIGNED)).stderr).toContain('was reverted on');
  expect((await parity('ledger', '--revert', '1', ...SIGNED)).stderr).toContain('has no entry "1"');
  expect((await parity('ledger', '--revert', `${idle}`)).stderr).toContain('--reason is missing');
  expect(await rows()).toMatchObject([{ ...checked, uses: 5, reversal: { by: 'Cy' } }, { validated: false }]);
  await parity('self-check');
  const { stdout } = await parity('ledger');
  expect(stdout.replace(/\d{4}-\d\d-\d\d/g, 'DAY').replace(/run \d+/g, 'run N')).toContain(`
  Entry ${used}, reverted: $.served (value)
    reason      A counter
    added       DAY by Ann Lee, reviewed by Bo
    self-check  validated on DAY: PARITY over 3 fixtures in run N
    used        5 times in 2 latest runs
    reverted    DAY by Cy: A mistake
  Entry ${idle}: header etag (value)
    reason      A counter
    added       DAY by Ann Lee, reviewed by Bo
    self-check  not validated on DAY: `);
  expect(stdout).toMatch(/Built in, with no entry: .*date/);

  writeFiles(cwd, { 'parity.yaml': { version: 1, adapters: [{ ...adapter, id: 'other' }] } });
  expect(await rows()).toMatchObject([{ number: used }, { number: idle }]);
});

test('the ledger names each record that was tampered with', async () => {
  const { parity, store, fixture } = await recorded();
  const [edited, removed] = PATHS.map((path) => store().fileOf(fixture(path)));
  writeFileSync(edited.path, readFileSync(edited.path, 'utf8').replace('200', '201'));
  rmSync(removed.path);
  const { code, stderr } = await parity('ledger');
  expect(code).toBe(3);
  for (const part of [edited.name, 'was changed', removed.name, 'is missing']) expect(stderr).toContain(part);
  rmSync(join(store().folder.path, 'log'), { recursive: true });
  expect(await parity('ledger')).toMatchObject({ code: 3, stderr: expect.stringContaining('its log is missing') });
});

describe('destroy', () => {
  const filesWith = (cwd, pattern) =>
    readdirSync(join(cwd, '.bgstm'), { recursive: true, withFileTypes: true }).filter(
      (entry) => entry.isFile() && pattern.test(readFileSync(join(entry.parentPath, entry.name), 'utf8')),
    );

  test('leaves no copy, and the other units can be verified', async () => {
    const { cwd, parity, store, fixture, exclude } = await recorded();
    await exclude('--path', '$.served');
    await parity('self-check');
    const verdicts = [await parity('verify', 'orders'), await parity('verify', 'people')];
    expect(verdicts.map(({ code }) => code)).toEqual([0, 1]);
    expect((await parity('triage', 'people', '--as', 'regression', '--by', 'Cy')).stderr).toBe('');
    const address = fixture('/people/zebulon');
    store().put({ version: 1, replayed: [{ fixture: address, steps: ['Zebulon, in a run that was killed'] }] });
    writeFiles(cwd, { [`.bgstm/parity/records/.${crypto.randomUUID()}.draft`]: '{"Zebulon' });
    const before = store().log().length;

    expect(await parity('destroy', address.slice(0, 8), ...SIGNED)).toMatchObject({ code: 0 });
    expect(filesWith(cwd, /zebulon/i)).toEqual([]);
    expect(store().log().slice(before)).toMatchObject([{ event: 'destruction', fixture: address, by: 'Cy' }]);
    expect((await parity('ledger')).code).toBe(0);
    expect((await parity('gate', 'people')).code).not.toBe(0);
    // The first rests on the self-check, which held the fixture.
    for (const verdict of verdicts) {
      const { code, stdout, stderr } = await parity('replay', JSON.parse(verdict.stdout).evidence_bundle_uri);
      expect([code, stdout + stderr]).toEqual([2, expect.stringMatching(/reproduced/)]);
    }
    await parity('self-check');
    expect((await parity('verify', 'orders')).code).toBe(0);
    expect(JSON.parse((await parity('verify', 'people')).stdout).verdict).toBe('UNVERIFIABLE');
  });

  test('is finished by a repeat if it was killed after logging', async () => {
    const { cwd, parity, store, fixture } = await recorded();
    await parity('verify', 'people');
    const [address, { path: records }, copy] = [fixture('/people/zebulon'), store().records, scratch()];
    cpSync(records, copy, { recursive: true });
    await parity('destroy', address, ...SIGNED);
    cpSync(copy, records, { recursive: true });
    expect(store().get(address)).toBeUndefined();
    const log = store().log();
    expect((await parity('destroy', address, ...SIGNED)).stdout).toContain('was destroyed before. Removed 4 files');
    expect([filesWith(cwd, /zebulon/i), store().log()]).toEqual([[], log]);
  });

  test('takes fixtures of one recording in turn, and one that was recorded again', async () => {
    const { cwd, parity, store, fixture } = await recorded();
    const [first, second, third] = PATHS.map(fixture);
    for (const address of [third, first]) await parity('destroy', address, ...SIGNED);
    const quoted = store()
      .log()
      .flatMap((each) => each.fixtures ?? [])
      .flatMap(({ requests }) => requests);
    expect([quoted, store().get(second).version]).toEqual([['GET /orders/2'], 1]);
    await parity('record', 'shop', '--har', 'a.har');
    expect(store().get(third)).toBeDefined();
    await parity('destroy', basename(store().fileOf(third).path), ...SIGNED);
    expect([filesWith(cwd, /zebulon/i), (await parity('ledger')).code]).toEqual([[], 0]);
  });

  test.each([
    ['abc', 'too short'],
    ['../../parity.yaml', 'No recorded fixture'],
  ])('refuses %s', async (name, message) => {
    const { parity } = await recorded();
    expect(await parity('destroy', name, ...SIGNED)).toMatchObject({
      code: 3,
      stderr: expect.stringContaining(message),
    });
  });
});
