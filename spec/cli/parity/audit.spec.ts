import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { schemaFault } from '../../../facts/files/schema-fault';
import { bgstm, ROOT, scratch, writeFiles } from '../../support/cli';
import { type Asked, rig } from './replay-rig';

jest.setTimeout(60_000);

const alike = ({ line }: Asked) => ({ json: { line } });
const unlike = ({ side }: Asked) => ({ json: { id: 1, total: side === 'legacy' ? 10 : 11 } });
const reads = (count: number) => Array.from({ length: count }, (_, id) => `GET /orders/${id}`);
const read = (path: string) => readFileSync(path, 'utf8');
const bundleOf = ({ evidence_bundle_uri: uri }) => JSON.parse(read(fileURLToPath(uri)));
const exit = (code: number, words: string | RegExp) => ({ code, stdout: expect.stringMatching(words) });
const refused = (words: string | RegExp) => ({ code: 3, stderr: expect.stringMatching(words) });
const EXCLUDE = [
  'exclude',
  'shop',
  '--path',
  '$.total',
  '--reason',
  'rounding',
  '--by',
  'author',
  '--reviewer',
  'peer',
];

function configure(root: string, more: object): void {
  writeFiles(root, { 'parity.yaml': { ...JSON.parse(read(join(root, 'parity.yaml'))), ...more } });
}

describe('a bundle', () => {
  test('reads verdict, counterexample, ledger and gaps in turn, and meets its schema', async () => {
    const { verify, parity } = await rig(unlike, reads(2), { adapter: { not_captured: ['batch'] } });
    await parity(EXCLUDE);
    await parity(['self-check']);
    const bundle = bundleOf(await verify());
    expect(Object.keys(bundle).slice(0, 6)).toEqual([
      'version',
      'verdict',
      'reason',
      'counterexample',
      'ledger',
      'not_captured',
    ]);
    expect(bundle).toMatchObject({ verdict: 'PARITY', not_captured: ['batch'] });
    expect(bundle.ledger.entries).toMatchObject([{ path: '$.total', reason: 'rounding', reviewer: 'peer', uses: 2 }]);
    expect(schemaFault(bundle, 'parity-bundle')).toBeUndefined();
  });

  test('passes the scan, though it cuts long values and names people by their addresses', async () => {
    const service = ({ side }: Asked) => ({
      json: { total: side, mails: Array.from({ length: 99 }, (_, at) => `${side}${at}@example.com`).join(' ') },
    });
    const { verify, parity } = await rig(service, reads(1));
    await parity(EXCLUDE.map((word) => (word === 'peer' ? 'peer@example.com' : word)));
    await parity(['self-check']);
    expect(await verify()).toMatchObject({ verdict: 'DIVERGED' });
    expect(await parity(['scan'])).toMatchObject(exit(0, 'Nothing looks unmasked'));
  });

  test('has the same address for the same transcript, whenever it is made', async () => {
    const { verify } = await rig((asked) => ({ ...unlike(asked), headers: { date: 'never' } }), reads(1));
    expect((await verify()).evidence_bundle_uri).toBe((await verify()).evidence_bundle_uri);
  });

  test('shows the fewest steps, then the smallest request', async () => {
    const service = (asked: Asked) => (asked.line.startsWith('GET') ? unlike(asked) : alike(asked));
    const { verify } = await rig(service, ['GET /orders/longer', 'GET /orders/1', 'POST /a', 'GET /b']);
    expect((await verify()).counterexample).toMatchObject({
      request: { target: '/orders/1' },
      diff: { steps: 1, differences: [{ path: '$.total', legacy: '10', candidate: '11' }] },
    });
  });

  test('cuts a scenario after the step that differs, and says that it could not be reduced further', async () => {
    const service = (asked: Asked) => (asked.line.startsWith('GET') ? unlike(asked) : alike(asked));
    const { verify } = await rig(service, ['POST /a', 'GET /longer', 'GET /b']);
    expect((await verify()).counterexample).toMatchObject({
      request: { target: '/longer' },
      diff: { steps: 2, after: ['POST /a'], reduction: expect.stringContaining('could not be reduced') },
    });
  });

  test('keeps the counterexample of a huge body small, with the place in view', async () => {
    const rows = (side: string) => Array.from({ length: 5000 }, (_, id) => ({ id, state: id >= 4000 ? side : 'ok' }));
    const { counterexample } = await (await rig(({ side }) => ({ json: { rows: rows(side) } }), reads(1))).verify();
    expect(JSON.stringify(counterexample).length).toBeLessThan(4000);
    expect(counterexample.candidate_response.body.excerpt).toMatch(/"id":4000,\n +"state": "candidate"/);
    expect(counterexample.diff).toMatchObject({ total: 1000, reduction: expect.stringContaining('first 10') });
  });
});

describe('replay', () => {
  async function audited(service = unlike) {
    const rigged = await rig(service, reads(2));
    const verdict = await rigged.verify();
    const folder = scratch();
    cpSync(rigged.store.folder.path, folder, { recursive: true });
    const path = join(folder, 'records', basename(verdict.evidence_bundle_uri));
    const replay = (...args: string[]) => bgstm(['parity', 'replay', ...args], { cwd: scratch() });
    return { ...rigged, verdict, uri: verdict.evidence_bundle_uri, folder, path, replay };
  }

  test('needs no key or project, and judges by the ledger of that day', async () => {
    const { path, uri, replay, parity, verify, root, seen } = await audited();
    await parity(EXCLUDE);
    await parity(['self-check']);
    const later = await verify();
    rmSync(join(root, 'parity.yaml'));
    const asked = seen.legacy.length;
    expect(await replay(path)).toMatchObject(exit(0, /^REPRODUCED: .*DIVERGED[^]*\$.total: legacy 10, candidate 11/));
    expect(await replay(uri)).toMatchObject(exit(0, /^REPRODUCED: .*DIVERGED/));
    expect(await replay(later.evidence_bundle_uri)).toMatchObject(exit(0, /^REPRODUCED: .*PARITY[^]*reviewed by peer/));
    expect(seen.legacy).toHaveLength(asked);
  });

  test('reproduces a self-check, and a run that was UNVERIFIABLE', async () => {
    const { parity, store, verify } = await rig(alike, reads(1));
    await parity(['self-check']);
    await verify({ BGSTM_PARITY_KEY: '8f1e2d3c4b5a69788796a5b4c3d2e1f1' });
    const bundles = store.log().flatMap((each) => (each.event === 'verdict' ? store.fileOf(each.bundle).path : []));
    expect(await parity(['replay', bundles[0]])).toMatchObject(exit(0, 'PARITY for the self-check'));
    expect(await parity(['replay', bundles[1]])).toMatchObject(exit(0, 'wrong_key'));
  });

  test('takes a copy that was renamed and saved another way', async () => {
    const { path, folder, replay } = await audited();
    const copy = join(scratch(), 'evidence.json');
    writeFileSync(copy, `\ufeff${JSON.stringify(JSON.parse(read(path)), null, 2).replaceAll('\n', '\r\n')}`);
    expect(await replay(copy)).toMatchObject(refused('--store'));
    expect(await replay(copy, '--store', folder)).toMatchObject(exit(0, '^REPRODUCED'));
    writeFileSync(copy, read(path).replace('DIVERGED', 'PARITY'));
    expect(await replay(copy, '--store', folder)).toMatchObject(exit(1, '^TAMPERED'));
  });

  test('names any file of the store that was edited or removed', async () => {
    const { path, folder, replay } = await audited();
    const bundle = JSON.parse(read(path));
    const records = [bundle.replay.transcript[0], bundle.counterexample.diff.fixture].map(
      (each) => `records/${each}.json`,
    );
    for (const name of [...records, 'log/00000002.json', `records/${basename(path)}`]) {
      const [file, text] = [join(folder, name), read(join(folder, name))];
      writeFileSync(file, text.replace(/1(?=[^1]*$)/, '2'));
      expect(await replay(path)).toMatchObject(exit(1, `^TAMPERED: (${name}|The bundle was changed)`));
      rmSync(file);
      expect(await replay(path)).toMatchObject(exit(1, `^TAMPERED: ${name}.*(removed|missing)`));
      writeFileSync(file, text);
    }
  });

  test('tells when the transcript does not give what a soundly logged bundle says', async () => {
    const { store, verdict, replay } = await audited();
    const bundle = store.put({ ...bundleOf(verdict), verdict: 'PARITY', counterexample: null });
    const { number: run } = store.log().findLast(({ event }) => event === 'run')!;
    store.append(
      { event: 'verdict', adapter: 'shop', unit: 'unit', run, verdict: 'PARITY', bundle },
      '2026-01-01T00:00:00Z',
    );
    expect(await replay(store.fileOf(bundle).path)).toMatchObject(exit(1, '^DIFFERENT: The transcript gives DIVERGED'));
  });

  test("says that a verdict can't be reproduced after destroy", async () => {
    const { parity, verdict, uri, replay } = await audited();
    await parity(['destroy', verdict.counterexample.diff.fixture, '--reason', 'a leak', '--by', 'security']);
    expect(await replay(uri)).toMatchObject(exit(2, /can't be reproduced[^]*security destroyed .*a leak/));
  });

  test('asks the labs with --live, and writes nothing', async () => {
    let service = unlike;
    const { parity, uri, store, root } = await audited((asked) => service(asked));
    const files = () => readdirSync(store.folder.path, { recursive: true });
    const before = files();
    expect(await parity(['replay', uri, '--live'])).toMatchObject(exit(0, 'The labs give DIVERGED again'));
    service = () => ({ json: { id: 1, total: 10 } });
    expect(await parity(['replay', uri, '--live'])).toMatchObject(
      exit(1, /^DIFFERENT: The labs give PARITY[^]*\$.total/),
    );
    writeFiles(root, { 'src/app.js': '2' });
    expect(await parity(['replay', uri, '--live'])).toMatchObject(exit(2, 'candidate files changed'));
    expect(files()).toEqual(before);
  });

  test('says what to run for a sealed bundle, and refuses other files', async () => {
    const { root, parity } = await audited();
    await bgstm(['seal', '--pack', 'parity', '--output', 'sealed.json'], { cwd: root });
    expect(await parity(['replay', 'sealed.json'])).toMatchObject(refused(/bgstm\s+verify\s+sealed.json/));
    expect(await bgstm(['verify', 'sealed.json'], { cwd: root })).toMatchObject({ code: 0 });
    expect(await parity(['replay', 'parity.yaml'])).toMatchObject(refused('not an evidence bundle'));
    expect(await parity(['replay', 'absent.json'])).toMatchObject({ code: 3 });
  });
});

describe('the gate', () => {
  test('opens only for PARITY as the unit is today, and logs each refusal', async () => {
    let service = alike;
    const { parity, verify, root, store } = await rig((asked) => service(asked), reads(1));
    const gate = () => parity(['gate', 'unit']);
    expect(await gate()).toMatchObject(exit(2, 'never verified'));
    await verify();
    expect(await gate()).toMatchObject(exit(0, 'is open'));
    writeFiles(root, { 'src/app.js': '2' });
    expect(await gate()).toMatchObject(exit(2, 'candidate files changed'));
    service = ({ side }) => ({ json: { line: side } });
    await verify();
    await parity(['triage', 'unit', '--as', 'acceptable', '--by', 'builder']);
    expect(await gate()).toMatchObject(exit(1, /DIVERGED[^]*\$.line/));
    expect(store.log().flatMap((each) => (each.event === 'refusal' ? each.reason : []))).toEqual([
      'UNVERIFIABLE: never_verified',
      'UNVERIFIABLE: stale_run',
      'DIVERGED: divergence',
    ]);
  });

  test('stays closed on a damaged or missing store', async () => {
    const { parity, verify, store } = await rig(alike, reads(1));
    rmSync(store.fileOf(bundleOf(await verify()).replay.transcript[0]).path);
    expect(await parity(['gate', 'unit'])).toMatchObject({ ...exit(3, 'is closed'), ...refused('is missing') });
    expect(store.log().at(-1)).toMatchObject({ event: 'refusal' });
    rmSync(store.folder.path, { recursive: true });
    expect(await parity(['gate', 'unit'])).toMatchObject(exit(2, 'missing or empty'));
    expect(existsSync(store.folder.path)).toBe(false);
  });
});

describe('triage', () => {
  const DELIVER = "fs.existsSync('up') || process.exit(7); fs.appendFileSync(process.argv[1], fs.readFileSync(0))";
  const regression = (unit: string) => ['triage', unit, '--as', 'regression', '--by', 'builder'];

  test('raises one question for a difference, whichever unit shows it, and keeps it until it is delivered', async () => {
    const { parity, root } = await rig(unlike, reads(3));
    const units = ['GET /orders/*', 'GET /orders/1'].map((each, at) => ({
      id: `u${at}`,
      adapter: 'shop',
      requests: [each],
    }));
    configure(root, { units, deliver: [process.execPath, '-e', DELIVER, 'in $HOME; box'] });
    const { evidence_bundle_uri } = JSON.parse((await parity(['verify', 'u0'])).stdout);
    await parity(['verify', 'u1']);
    expect(await parity(regression('u0'))).toMatchObject(
      exit(0, /Queued 1 question[^]*Left 1 question.*exited with 7/),
    );
    expect(await parity(['triage'])).toMatchObject({ code: 2 });
    writeFiles(root, { up: '' });
    expect(await parity(regression('u1'))).toMatchObject(exit(0, /1 had been raised before[^]*Delivered 1 /));
    expect(await parity(['triage'])).toMatchObject(exit(0, 'No question is queued'));
    expect(JSON.parse(read(join(root, 'in $HOME; box')))).toMatchObject({
      unit_id: 'u0',
      text: expect.stringContaining('$.total'),
      evidence_bundle_uri,
    });
  });

  test('raises a regression again if it returns after a fix', async () => {
    let service = unlike;
    const { parity, verify, root } = await rig((asked) => service(asked), reads(1));
    for (const [build, next] of [unlike, alike, unlike].entries()) {
      writeFiles(root, { 'src/app.js': `${build}` });
      service = next;
      await verify();
      const expected = next === alike ? refused('is PARITY') : exit(0, /Queued 1 question[^]*no "deliver"/);
      expect(await parity(regression('unit'))).toMatchObject(expected);
    }
  });

  test('prints an exclude command that leads to PARITY', async () => {
    const { parity, verify } = await rig(unlike, reads(2));
    await verify();
    const { stdout } = await parity(['triage', 'unit', '--as', 'new-rule'], { USER: 'builder' });
    const words = /bgstm parity (exclude .*)/.exec(stdout)![1].match(/'[^']*'|\S+/g)!;
    expect(await parity(words.map((word) => word.replace(/['"]/g, '')))).toMatchObject({ code: 0 });
    await parity(['self-check']);
    expect(await verify()).toMatchObject({ verdict: 'PARITY' });
  });
});

describe('rollup', () => {
  const oracle = (mismatched: number) =>
    `version: 1\nsource: books\nas_of: 2026-01-05\ncompared: 100\nmismatched: ${mismatched}\n`;

  test('counts a repeated request or run once, and holds the figure against an oracle', async () => {
    const again = { line: 'GET /orders/0', headers: { 'x-trace': 'other' } };
    const { parity, verify, root } = await rig(alike, [...reads(30), again]);
    expect(await parity(['rollup'])).toMatchObject(exit(2, /no fixture was compared[^]*Left out +unit/));
    await verify();
    await verify();
    expect(await parity(['rollup'])).toMatchObject(exit(2, /at least 90.4966%[^]* 30 distinct[^]*Window[^]*299,572/));
    const rollup = ['rollup', '--target', '90', '--oracle', 'books.yaml'];
    expect(await parity(['rollup', '--target', '90', '--confidence', '99'])).toMatchObject({ code: 2 });
    writeFiles(root, { 'books.yaml': oracle(10) });
    expect(await parity(rollup)).toMatchObject(exit(0, '^PARITY'));
    writeFiles(root, { 'books.yaml': oracle(11) });
    const { stdout } = await parity([...rollup, '--format', 'json']);
    expect(JSON.parse(stdout)).toMatchObject({
      verdict: 'UNVERIFIABLE',
      sample: 30,
      discrepancy: 'oracle_below_target',
    });
    writeFiles(root, { 'books.yaml': oracle(101) });
    expect(await parity(rollup)).toMatchObject(refused('books.yaml:5'));
  });

  test('diverges when the target is out of reach, and refuses a target that is no percentage', async () => {
    const { parity, verify } = await rig((asked) => (asked.line.endsWith('0') ? unlike : alike)(asked), reads(4));
    await verify();
    expect(await parity(['rollup'])).toMatchObject(exit(1, /4 distinct, of which 1 diverged/));
    for (const target of ['0.95', '100', 'high'])
      expect(await parity(['rollup', '--target', target])).toMatchObject(refused('not a percentage'));
  });
});

test('metrics give the figures with labels escaped, and all that the panel asks for', async () => {
  const { parity, verify, root } = await rig(unlike, reads(1), { adapter: { not_captured: ['a "b" \\ c'] } });
  configure(root, { units: ['unit', 'other'].map((id) => ({ id, adapter: 'shop', requests: ['GET /**'] })) });
  await verify();
  await parity(['self-check']);
  await parity(['gate', 'unit']);
  const { stdout } = await parity(['metrics']);
  expect(stdout.replaceAll('bgstm_parity_', '').split('\n')).toEqual(
    expect.arrayContaining([
      'coverage_ratio{adapter="shop"} 0.5',
      'divergence_ratio{adapter="shop"} 1',
      String.raw`not_captured{adapter="shop",traffic="a \"b\" \\ c"} 1`,
      'gate_refusals_total{adapter="shop",unit="unit"} 1',
      'self_checks_total{adapter="shop",verdict="PARITY"} 1',
      'verdicts_total{adapter="shop",verdict="PARITY"} 0',
    ]),
  );
  const { targets } = JSON.parse(read(join(ROOT, 'docs/parity/grafana-panel.json')));
  const asked = targets.map(({ expr }) => /bgstm_\w+/.exec(expr)![0]);
  expect(asked.length).toBeGreaterThan(0);
  expect(stdout.match(/^bgstm_\w+/gm)).toEqual(expect.arrayContaining(asked));
});
