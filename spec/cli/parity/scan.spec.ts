import { symlinkSync } from 'node:fs';
import { Masker } from '../../../facts/parity/masking/masker';
import { readProject } from '../../../facts/parity/read-project';
import { ParityStore } from '../../../facts/parity/store';
import { bgstm, scratch, writeFiles } from '../../support/cli';

const PROJECT = `version: 1
adapters:
  - id: orders
    legacy: { url: 'http://127.0.0.1:4001' }
    candidate: { url: 'http://127.0.0.1:4002', files: [parity.yaml] }
    mask: [{ path: '$..street' }]
units:
  - { id: all, adapter: orders, class: read, requests: ['GET /*'] }
`;

async function opened() {
  const cwd = scratch({ 'parity.yaml': PROJECT });
  const project = readProject(`${cwd}/parity.yaml`);
  const store = new ParityStore(project);
  await bgstm(['parity', 'approve', 'orders', '--by', 'Security <security@example.com>'], { cwd });
  const put = (step: object) => store.put({ version: 1, adapter: 'orders', steps: [step] });
  return { cwd, project, store, put, scan: () => bgstm(['parity', 'scan'], { cwd }) };
}

const response = (text: string) => ({ response: { status: 200, headers: [], body: { text } } });

it('passes masked traffic, digests and the address of an approver, with no key', async () => {
  const { project, store, put, scan } = await opened();
  const request = { method: 'GET', target: '/?token=a', headers: [['Cookie', 'a=b'] as const], body: Buffer.alloc(0) };
  const body = Buffer.from('{"street":"Elm","card":4111111111111111}');
  put(new Masker(project.adapters[0], '0123456789abcdef').exchange(request, { status: 200, headers: [], body }));
  const bundle = {
    version: 1,
    digest: `a4111111111111111${'b'.repeat(47)}`,
    proof: 'approved by security@example.com',
  };
  store.put(bundle);
  expect(await scan()).toMatchObject({ code: 0, stdout: expect.stringContaining('Nothing looks unmasked.') });
});

it('reads a file that a link in the store leads to', async () => {
  const { cwd, store, scan } = await opened();
  writeFiles(cwd, { 'elsewhere.json': '{"note":"ann@example.com"}' });
  symlinkSync(`${cwd}/elsewhere.json`, `${store.folder.path}/linked.json`);
  expect(await scan()).toMatchObject({ code: 1, stdout: expect.stringContaining('linked.json') });
});

it.each([
  ['4111', response('{"a":[4111111111111111]}'), 'a card number at /steps/0/response/body/text, $.a[0]'],
  ['Elm', response('{"street":"Elm"}'), 'a rule names at /steps/0/response/body/text, $.street'],
  ['ann@', response('{"ann@example.com":1}'), 'an email address at /steps/0/response/body/text, $["*"]'],
  ['security@', response('{"by":"security@example.com"}'), 'an email address at /steps/0/response/body/text, $.by'],
  ['hunter', { request: { headers: [['Cookie', 'a=hunter']] } }, 'at /steps/0/request/headers/0, header Cookie'],
  ['ann%', { request: { target: '/ann%40example.com' } }, 'an email address at /steps/0/request/target'],
  ['ann@', { body: { base64: btoa('\0ann@example.com') } }, 'an email address at /steps/0/body/base64, binary data'],
])('names the file and place of %s, and not the value', async (value, step, place) => {
  const { store, put, scan } = await opened();
  const { name } = store.fileOf(put(step));
  const { code, stdout } = await scan();
  expect(code).toBe(1);
  expect(stdout).toContain(`${name}: `);
  expect(stdout).toContain(place);
  expect(stdout.replace(name, '')).not.toContain(value);
});

it('reads files that bgstm did not write, even beside a broken log', async () => {
  const { cwd, scan } = await opened();
  writeFiles(cwd, { '.bgstm/parity/log/head.json': '{', '.bgstm/parity/notes.txt': 'IBAN\nDE89370400440532013000' });
  expect(await scan()).toMatchObject({ code: 1, stdout: expect.stringContaining('notes.txt: an IBAN at line 2') });
});
