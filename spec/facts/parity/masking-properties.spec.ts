import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { decompress } from '../../../facts/parity/masking/body';
import { Finder } from '../../../facts/parity/masking/finder';
import { Masker } from '../../../facts/parity/masking/masker';
import { FileScan } from '../../../facts/parity/masking/scanner';
import { TOKEN_OR_SPELLING } from '../../../facts/parity/masking/tokens';
import { unmask } from '../../../facts/parity/masking/unmask';
import type { Headers, WireRequest } from '../../../facts/parity/traffic';

const LIMIT = 2 ** 20;
const masker = new Masker({ mask: [], limits: { response_ms: 1, boot_ms: 1, body_bytes: LIMIT } }, '0123456789abcdef');
const SEEDED = { seed: 13, numRuns: Number(process.env.MASKING_RUNS ?? 800) };

const digits = (count: number) => fc.stringMatching(new RegExp(`^[0-9]{${count}}$`));
const word = fc.stringMatching(/^[a-z]{3}[0-9][A-Za-z0-9]{12}$/);
const base64 = (text: string) => Buffer.from(text).toString('base64');
const each = (text: string, write: (code: number) => string) => text.replace(/[^]/g, (it) => write(it.charCodeAt(0)));

function withCheckDigit(start: string) {
  const sum = [...start].reverse().reduce((all, digit, at) => all + (at % 2 ? +digit : +'0246813579'[+digit]), 0);
  return start + ((10 - (sum % 10)) % 10);
}

const card = digits(14).map((rest) => withCheckDigit(`4${rest}`));
const iban = digits(18).map((rest) => `DE${String(98n - (BigInt(`${rest}131400`) % 97n)).padStart(2, '0')}${rest}`);
const grouped = (text: string) => text.replace(/.{4}(?=.)/g, '$& ');

/** Each is the text that is planted, and the part of it that must not survive. */
const secrets = fc.oneof(
  ...[card, card.map(grouped), iban, iban.map(grouped)].map((all) => all.map((text) => [text, text])),
  word.map((it) => [`${it}+x@example.com`, it]),
  word.map((it) => [`${base64('{"alg":"none"}').replace(/=/g, '')}.e30.${it}`, it]),
  ...[
    (it) => `sk_live_${it}`,
    (it) => `Bearer ${it}`,
    (it) => `password=${it}`,
    (it) => `{"apiKey":"${it}"}`,
    (it) => `<a:Password type="text">${it}</a:Password>`,
    (it) => `<input name="csrf_token" type="hidden" value="${it}">`,
    (it) => `postgres://app:${it}@db/orders`,
  ].map((write: (it: string) => string) => word.map((it) => [write(it), it])),
);

const entities = (text: string) => text.replace(/[&<>"]/g, (it) => `&#${it.charCodeAt(0)};`);
const WRAPPERS: Record<string, (text: string) => string> = {
  prose: (text) => `We have ${text} on file`,
  value: (text) => JSON.stringify({ id: 7, notes: [text] }),
  key: (text) => JSON.stringify({ [text]: 1 }),
  unicode: (text) => `["${each(text, (code) => `\\u${code.toString(16).padStart(4, '0')}`)}"]`,
  link: (text) => `https://shop.test/find?q=${encodeURIComponent(text)}&page=2`,
  form: (text) => `https://shop.test/find?${new URLSearchParams({ q: text })}`,
  percent: (text) => each(text, (code) => `%${code.toString(16).padStart(2, '0')}`),
  html: (text) => `<p>${entities(text)}</p>`,
  entities: (text) => `<p>${each(text, (code) => `&#x${code.toString(16)};`)}</p>`,
  base64,
  bytea: (text) => `\\x${Buffer.from(text).toString('hex')}`,
  base64url: (text) => Buffer.from(text).toString('base64url'),
  zipped: (text) => gzipSync(text).toString('base64'),
};

const request = (target: string, headers: Headers = [], body = Buffer.alloc(0)) => ({
  method: 'POST',
  target,
  headers,
  body,
});
const typed = (type: string, body: Buffer) => request('/', [['Content-Type', type]], body);
const packed = (coding: string, body: Buffer) => request('/', [['Content-Encoding', coding]], body);
const PLACES: Record<string, (text: string) => WireRequest> = {
  path: (text) => request(`/users/${encodeURIComponent(text)}/orders`),
  query: (text) => request(`/users?a=1&q=${encodeURIComponent(text)}&b=2`),
  header: (text) => request('/', [['Referer', text]]),
  cookie: (text) => request('/', [['Cookie', `a=${encodeURIComponent(text)}`]]),
  body: (text) => typed('text/plain', Buffer.from(text)),
  form: (text) => typed('application/x-www-form-urlencoded', Buffer.from(`a=1&q=${encodeURIComponent(text)}`)),
  multipart: (text) =>
    typed(
      'multipart/form-data; boundary=b',
      Buffer.from(`--b\r\nContent-Disposition: form-data; name="q"\r\n\r\n${text}\r\n--b--`),
    ),
  latin1: (text) => typed('text/plain; charset=ISO-8859-1', Buffer.from(`Müller ${text}`, 'latin1')),
  utf16: (text) => typed('text/plain; charset=utf-16', Buffer.from(`\ufeff${text}`, 'utf16le')),
  gzip: (text) => packed('gzip', gzipSync(text)),
  deflate: (text) => packed('deflate', deflateSync(text)),
  rawDeflate: (text) => packed('deflate', deflateRawSync(text)),
  brotli: (text) => packed('br', brotliCompressSync(text)),
};

const plantings = (wrappers: string[]) =>
  fc.record({
    secret: secrets,
    wrappers: fc.array(fc.constantFrom(...wrappers), { maxLength: 3 }),
    place: fc.constantFrom(...Object.keys(PLACES)),
  });
const plant = (text: string, wrappers: string[], place: string) =>
  PLACES[place](wrappers.reduce((inner, name) => WRAPPERS[name](inner), text));

/** All that an outsider could read from a text, by decoders that share nothing with the masker. */
function readings(text: string, depth = 5): string[] {
  const decoded = text
    .replace(/%([0-9a-f]{2})|\\+u([0-9a-f]{4})|&#x([0-9a-f]+);/gi, (_, ...hex) =>
      String.fromCharCode(parseInt(hex[0] ?? hex[1] ?? hex[2], 16)),
    )
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(+code));
  if (depth === 0) return [text];
  if (decoded !== text) return [text, ...readings(decoded, depth)];
  const hex = text.match(/(?<=\\x)[0-9a-f]+/)?.[0];
  if (hex) return [text, ...readings(Buffer.from(hex, 'hex').toString('latin1'), depth - 1)];
  const runs = text.match(/[\w+/-]{16,}/g) ?? [];
  const inner = runs.map((run) => (run.includes('H4sI') ? 'zipped' : Buffer.from(run, 'base64').toString('latin1')));
  return [text, text.replaceAll('+', ' '), ...inner.flatMap((it) => readings(it, depth - 1))];
}

function scanned(value: unknown) {
  const scan = new FileScan(new Finder([], LIMIT));
  scan.walk(value, []);
  return scan.found;
}

it('leaves no planted secret in any place or encoding, and nothing that the scanner flags', () => {
  fc.assert(
    fc.property(plantings(Object.keys(WRAPPERS)), ({ secret: [text, core], wrappers, place }) => {
      const wire = plant(text, wrappers, place);
      const masked = masker.exchange(wire, { status: 200, headers: wire.headers, body: wire.body });
      const stored = JSON.stringify(masked);
      const readable = readings(stored.replace(TOKEN_OR_SPELLING, ' '));
      expect(readable.filter((it) => it.includes(core) || it === 'zipped')).toEqual([]);
      expect(stored).toMatch(TOKEN_OR_SPELLING);
      expect(scanned(masked)).toEqual([]);
    }),
    SEEDED,
  );
});

it('is undone by unmask', () => {
  fc.assert(
    fc.property(
      plantings(['prose', 'value', 'key', 'link', 'base64', 'zipped']),
      ({ secret: [text], wrappers, place }) => {
        const wire = plant(text, wrappers, place);
        const values = new Map<string, string>();
        const masked = masker.request(wire, (token, value) => values.set(token, value));
        const inflated = (it: WireRequest) => ({
          ...it,
          body: decompress(it.body, it.headers, LIMIT).toString('latin1'),
        });
        expect(inflated(unmask(masked, (token) => values.get(token)))).toEqual(inflated(wire));
      },
    ),
    SEEDED,
  );
});

it('gives different responses different masks', () => {
  const known = masker.text('ann@example.com');
  const pieces = fc.constantFrom(
    ...[
      'ann',
      '@',
      '%40',
      '&#64;',
      '&#x40;',
      '\\u0040',
      'example.com',
      'ann@example.com',
      '4111111111111111',
      '4111 1111',
    ],
    ...[' ', '+', '%20', '%2B', '%2b', 'token=', 'token: ', '&', '<pin>', '</pin>', '{', '}', '"', '*', 'é', '%E9'],
    ...[known, '{{as url}}', base64('ann@example.com'), 'Bearer ', '://'],
  );
  const sources = new Map<string, string>();
  const texts = fc.array(pieces, { minLength: 1, maxLength: 5 }).map((all) => `-${all.join('')}`);
  for (const text of fc.sample(texts, { ...SEEDED, numRuns: 8 * SEEDED.numRuns })) {
    const masked = JSON.stringify(masker.response({ status: 200, headers: [], body: Buffer.from(text) }));
    if (sources.has(masked)) expect(text).toBe(sources.get(masked));
    sources.set(masked, text);
  }
  expect(sources.size).toBeGreaterThan(SEEDED.numRuns);
});
