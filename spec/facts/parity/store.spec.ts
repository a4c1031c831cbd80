import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readFileSync, renameSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ParityStore } from '../../../facts/parity/store';
import { ROOT, scratch } from '../../support/scratch';

const AT = '2030-01-01T00:00:00.000Z';
const open = (root) => new ParityStore({ root, store: 'store' });
const refusal = (reason) => ({ event: 'refusal', unit: 'u', reason });
const entry = (root, number) => open(root).logFileOf(number).path;
const head = (root) => join(root, 'store/log/head.json');
const edit = (path, from, to) => writeFileSync(path, readFileSync(path, 'utf8').replace(from, to));

function filled(reasons = ['one', 'two', 'three']) {
  const root = scratch();
  for (const reason of reasons) open(root).append(refusal(reason), AT);
  return root;
}

test('a store that was never written has an empty log', () => {
  expect(open(scratch()).log()).toEqual([]);
});

test('a store sees what another has appended, and numbers on from it', () => {
  const root = scratch();
  const [a, b] = [open(root), open(root)];
  a.append(refusal('one'), AT);
  b.append(refusal('two'), AT);
  expect(a.append(refusal('three'), AT).number).toBe(3);
  expect(b.log()).toEqual(['one', 'two', 'three'].map((each, at) => ({ ...refusal(each), number: at + 1, at: AT })));
});

test('an event that depends on the log is made again if another writer comes first', () => {
  const root = scratch();
  const made = open(root).append((log) => {
    if (log.length === 0) open(root).append(refusal('first'), AT);
    return refusal(`after ${log.length}`);
  }, AT);
  expect(made).toMatchObject({ number: 2, reason: 'after 1' });
});

test.each([
  ['an edited entry', (root) => edit(entry(root, 2), 'two', 'too'), '00000002.json: Entry 2 of the log was edited'],
  ['an edited last entry', (root) => edit(entry(root, 3), '2030', '2029'), 'Entry 3 of the log was edited'],
  ['a removed first entry', (root) => rmSync(entry(root, 1)), 'Entry 1 of the log was removed'],
  ['a removed last entry', (root) => rmSync(entry(root, 3)), 'Entry 3 of the log was removed'],
  [
    'a removed end and head',
    (root) => [entry(root, 3), head(root)].map((each) => rmSync(each)),
    'head of the log is missing',
  ],
  ['a cut entry', (root) => truncateSync(entry(root, 2), 40), '00000002.json: This file of the log was cut off'],
  ['an edited head', (root) => edit(head(root), ':3', ':2'), 'Entry 2 is not the one that the head'],
  [
    'an entry of another log',
    (root) => copyFileSync(entry(filled(['a', 'b']), 2), entry(root, 2)),
    'does not follow entry 1',
  ],
  [
    'a last entry that was made anew',
    (root) => copyFileSync(entry(filled(['one', 'two', 'other']), 3), entry(root, 3)),
    'Entry 3 is not the one that the head',
  ],
  [
    'two entries that changed places',
    (root) =>
      [
        [1, 9],
        [2, 1],
        [9, 2],
      ].forEach(([from, to]) => renameSync(entry(root, from), entry(root, to))),
    'reordered: entry 2 stands in the place of entry 1',
  ],
  ['a later version', (root) => edit(entry(root, 1), '"version":1', '"version":2'), 'version 1. Upgrade bgstm'],
])('%s is named, and nothing is appended to it', (_name, tamper, message) => {
  const root = filled();
  tamper(root);
  expect(() => open(root).log()).toThrow(message);
  expect(() => open(root).append(refusal('more'), AT)).toThrow(message);
});

test.each([
  ['edited', (path) => edit(path, 'kept', 'lost'), 'was changed or cut off'],
  ['cut', (path) => truncateSync(path, 5), 'was changed or cut off'],
  ['removed', (path) => rmSync(path), 'is missing, and the log has no destruction'],
])('a record that was %s is named, and storing it again mends it', (_name, tamper, message) => {
  const store = open(scratch());
  const record = { version: 1, text: 'kept' };
  const address = store.put(record);
  tamper(store.fileOf(address).path);
  expect(() => store.get(address)).toThrow(`store/records/${address}.json: The record ${message}`);
  expect(store.get(store.put(record))).toEqual(record);
});

test('a head that a kill left behind the last entry is no tampering', () => {
  const root = filled();
  const older = readFileSync(head(root));
  open(root).append(refusal('four'), AT);
  writeFileSync(head(root), older);
  expect(open(root).append(refusal('five'), AT).number).toBe(5);
});

test('writers that race and are killed lose nothing that they reported', async () => {
  const root = scratch();
  const script = `
    const { ParityStore } = require(${JSON.stringify(join(ROOT, 'dist/facts/parity/store'))});
    const store = new ParityStore({ root: process.cwd(), store: 'store' });
    for (let count = 0; ; count++) {
      const reason = process.pid + '-' + count;
      store.append({ event: 'refusal', unit: 'u', reason }, '${AT}');
      require('fs').writeSync(1, reason + '\\n');
    }`;
  const reported = await Promise.all(
    [5, 15, 25, 35].map(async (enough) => {
      const child = spawn(process.execPath, ['-e', script], { cwd: root, stdio: ['ignore', 'pipe', 'inherit'] });
      let output = '';
      child.stdout.on('data', (data) => (output += data).split('\n').length > enough && child.kill('SIGKILL'));
      expect(await once(child, 'close')).toEqual([null, 'SIGKILL']);
      return output.trim().split('\n');
    }),
  );
  const reasons = open(root)
    .log()
    .map(({ reason }) => reason);
  expect(reasons).toEqual(expect.arrayContaining(reported.flat()));
  expect(new Set(reasons).size).toBe(reasons.length);
}, 60_000);
