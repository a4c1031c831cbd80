import { fileURLToPath } from 'node:url';
import { brotliCompressSync, deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { answer, jsonBody, NO_STATE, Project, serve, type Handler, type Send } from '../support/parity';

const base64 = (text: string) => Buffer.from(text).toString('base64');
const eachCharacter = (text: string, spell: (hex: string) => string) =>
  [...text].map((character) => spell(character.charCodeAt(0).toString(16))).join('');

/** Each is a way to write a value in a string, and all are legal in a header. */
const ENCODINGS: ((value: string) => string)[] = [
  (value) => value,
  encodeURIComponent,
  (value) => encodeURIComponent(encodeURIComponent(value)),
  (value) => eachCharacter(value, (hex) => `%${hex}`),
  (value) => eachCharacter(value, (hex) => `&#x${hex};`),
  (value) => eachCharacter(value, (hex) => `\\u00${hex}`),
  (value) => base64(JSON.stringify({ holder: value })),
];

const typed = (type: string, body: string | Buffer) => answer(body, { 'content-type': type });
const packed = (encoding: string, pack: (text: string) => Buffer) => (text: string) =>
  answer(pack(JSON.stringify({ note: text })), { 'content-encoding': encoding });

const IN_RESPONSES: ((text: string) => Handler)[] = [
  (text) => answer({ rows: [{ note: `paid by ${text} today` }] }),
  (text) => answer({ [text]: true }),
  (text) => answer({ inner: JSON.stringify({ note: text }) }),
  (text) => answer(`{"broken": "${text}`, {}, 500),
  (text) => answer({}, { 'x-note': text }),
  (text) => answer({}, { 'set-cookie': `who=${text.replaceAll(';', '%3B')}` }),
  (text) => answer('', { location: `/next?who=${encodeURIComponent(text)}` }, 302),
  (text) => typed('text/html', `<p title="${text}">${text}</p>`),
  (text) => typed('text/plain; charset=utf-16le', Buffer.from(text, 'utf16le')),
  packed('gzip', gzipSync),
  packed('deflate', deflateSync),
  packed('br', brotliCompressSync),
];

const IN_REQUESTS: ((send: Send, text: string) => Promise<unknown>)[] = [
  (send, text) => send(`GET /in/${encodeURIComponent(text)}`),
  (send, text) => send(`GET /in?who=${encodeURIComponent(text)}`),
  (send, text) => send('GET /in', { headers: { 'x-note': text, authorization: `Basic ${base64(`${text}:x`)}` } }),
  (send, text) => send('POST /in', jsonBody({ note: text })),
  (send, text) =>
    send('POST /in', {
      headers: { 'content-type': 'application/x-www-form-urlencoded' },
      body: `note=${encodeURIComponent(text)}`,
    }),
];

const SECRETS = [
  '4012888888881881',
  'NL91ABNA0417164300',
  'plantedperson@example.org',
  `eyJhbGciOiJIUzI1NiJ9.${base64('{"sub":"planted-subject"}').replace(/=/g, '')}.plantedsignature0123`,
];

/** Any twelve characters in a row of a secret, or of what was sent for it, are a leak. */
function leaksIn(text: string, planted: readonly string[]): string[] {
  const readings = [text, text.replaceAll('\0', ''), text.replaceAll('\\\\', '\\')];
  for (const [run] of text.matchAll(/[\w+/-]{16,}/g)) readings.push(Buffer.from(run, 'base64').toString('latin1'));
  const whole = readings.join('\n');
  const pieces = SECRETS.flatMap((secret) => [secret.slice(0, 12), secret.slice(-12)]);
  return [...new Set([...pieces, ...planted])].filter((piece) => whole.includes(piece));
}

test('no planted secret, in any place or encoding, is in any file or output', async () => {
  const planted = SECRETS.flatMap((secret) => ENCODINGS.map((encode) => encode(secret)));
  const pages = planted.flatMap((text) => IN_RESPONSES.map((place) => place(text)));
  const serving = (order: Handler[]) =>
    serve((request, response) =>
      (order[Number(request.url.slice('/out/'.length)) - 1] ?? answer({}))(request, response),
    );
  // The candidate gives the same pages in another order, so the secrets are in differences too.
  const [shuffled] = fc.sample(fc.shuffledSubarray(pages, { minLength: pages.length }), { seed: 13, numRuns: 1 });
  const project = await Project.approved({
    legacy: await serving(pages),
    candidate: await serving(shuffled),
    sides: () => ({ reset: NO_STATE }),
    units: { out: ['GET /out/*'], in: ['* /in', '* /in/**'] },
  });
  let sent = '';
  await project.record(async (send) => {
    for (let page = 1; page <= pages.length; page++) sent += (await send(`GET /out/${page}`)).body;
    for (const place of IN_REQUESTS) for (const text of planted) await place(send, text);
  });
  expect(leaksIn(sent, planted)).toEqual(expect.arrayContaining(planted));

  await project.exclude('--path', '$.note');
  expect((await project.parity('self-check', 'shop')).code).toBe(2);
  expect((await project.verify('in')).verdict).toBe('UNVERIFIABLE');
  const { verdict, evidence_bundle_uri: uri, counterexample } = await project.verify('out');
  expect(verdict).toBe('DIVERGED');
  const formats = ['text', 'json', 'html', 'markdown', 'sarif', 'junit'];
  const COMMANDS: [number, ...string[]][] = [
    [0, 'parity', 'lab', 'shop'],
    [0, 'parity', 'scan'],
    [0, 'parity', 'ledger'],
    [0, 'parity', 'triage', 'out', '--as', 'regression', '--by', 'builder'],
    [0, 'parity', 'triage', 'out', '--as', 'new-rule', '--by', 'builder'],
    [1, 'parity', 'gate', 'out'],
    [0, 'parity', 'replay', fileURLToPath(uri)],
    [0, 'parity', 'replay', fileURLToPath(uri), '--live'],
    [1, 'parity', 'rollup'],
    [0, 'parity', 'metrics'],
    ...formats.map((format): [number, ...string[]] => [1, 'check', '--pack', 'parity', '--format', format, '--all']),
    [0, 'seal', '--pack', 'parity', '--output', 'sealed.json'],
    [0, 'verify', 'sealed.json'],
  ];
  for (const [code, ...args] of COMMANDS) {
    const result = await project.bgstm(...args);
    expect([args, result.code, result.code > 2 ? result.stderr : '']).toEqual([args, code, '']);
  }
  expect(leaksIn(project.everything(), planted)).toEqual([]);
  await project.must('destroy', counterexample.diff.fixture, '--reason', 'A drill', '--by', 'security');
  expect(leaksIn(project.everything(), planted)).toEqual([]);
});
