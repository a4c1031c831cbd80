/** `form` is `url` with a plus for a space. */
export type Escape = 'json' | 'xml' | 'url' | 'form';

const PERCENT =
  '%[0-7][0-9a-f]|%[cd][0-9a-f]%[89ab][0-9a-f]|%e[0-9a-f](?:%[89ab][0-9a-f]){2}|%f[0-4](?:%[89ab][0-9a-f]){3}|%[0-9a-f]{2}';
const XML_NAMES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&apos;' };

function decodePercent(escaped: string): string {
  if (escaped === '+') return ' ';
  if (escaped.length === 3) return String.fromCharCode(parseInt(escaped.slice(1), 16));
  return Buffer.from(escaped.replaceAll('%', ''), 'hex').toString();
}

function decodeEntity(entity: string): string {
  const { decodeHTML }: typeof import('entities') = require('entities');
  return decodeHTML(entity);
}

function encodePercent(text: string): string {
  // A lone surrogate would throw.
  return encodeURIComponent(Buffer.from(text).toString());
}

const ESCAPES: Record<Escape, { pattern: RegExp; decode(one: string): string; encode(text: string): string }> = {
  json: {
    pattern: /\\(?:u[0-9a-fA-F]{4}|["\\/bfnrt])/g,
    decode: (one) => JSON.parse(`"${one}"`),
    encode: (text) => JSON.stringify(text).slice(1, -1),
  },
  xml: {
    pattern: /&(?:#\d{1,8};?|#x[0-9a-f]{1,8};?|[a-z][a-z0-9]{1,31};)/gi,
    decode: decodeEntity,
    encode: (text) => text.replace(/[&<>"']/g, (character) => XML_NAMES[character]),
  },
  url: { pattern: new RegExp(PERCENT, 'gi'), decode: decodePercent, encode: encodePercent },
  form: {
    pattern: new RegExp(`\\+|${PERCENT}`, 'gi'),
    decode: decodePercent,
    encode: (text) => encodePercent(text).replaceAll('%20', '+'),
  },
};

export function isEscape(name: string): name is Escape {
  return Object.hasOwn(ESCAPES, name);
}

/** `escapes` go from the innermost outwards. */
export function escaped(value: string, escapes: readonly Escape[]): string {
  return escapes.reduce((text, escape) => ESCAPES[escape].encode(text), value);
}

export function unescaped(text: string, escape: Escape): string {
  return text.replace(ESCAPES[escape].pattern, ESCAPES[escape].decode);
}

/** Text with one kind of escape undone. */
export interface View {
  readonly escape: Escape;
  readonly text: string;
  /** Where each of its characters, and its end, stood before. */
  offsets(): Uint32Array;
}

/** Undefined if the text has no such escape. */
export function viewOf(source: string, escape: Escape): View | undefined {
  const text = unescaped(source, escape);
  if (text === source) return undefined;
  const offsets = () => {
    const starts = new Uint32Array(text.length + 1);
    let [from, to] = [0, 0];
    for (const { 0: one, index } of source.matchAll(ESCAPES[escape].pattern)) {
      const decoded = ESCAPES[escape].decode(one);
      if (decoded === one) continue;
      while (from < index) starts[to++] = from++;
      starts.fill(from, to, (to += decoded.length));
      from += one.length;
    }
    while (from <= source.length) starts[to++] = from++;
    return starts;
  };
  return { escape, text, offsets };
}
