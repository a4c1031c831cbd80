import { type Escape, unescaped } from './escapes';
import { isBlank, type Names, PASSWORD } from './names';
import { eachMatch } from './shapes';
import { shifted, type Span, spanOf } from './spans';

// A plus may be a space that a form has encoded.
const NAME = String.raw`[\w.[\]-]{1,64}`;
const PAIR = new RegExp(
  [
    String.raw`\bname=["']?(?<field>${NAME})["']?(?<gap>(?:\r?\n[\w-]{1,40}:[^\r\n]{0,200}){0,4}\r?\n\r?\n|[^<>]{0,200}?[\s+](?:value|content)=)`,
    String.raw`<(?:[\w.-]{1,32}:)?(?<element>[\w.-]{1,64})(?=(?<rest>(?:[\s+][^<>]{0,200})?>(?:<!\[CDATA\[)?))`,
    String.raw`(?<![\w.[\]-])(?<name>${NAME})(?<sign>["']?[ \t]{0,4}(?:(?:=>|=)[ \t]{0,4}|:[ \t+]{0,4}))`,
  ].join('|'),
  'g',
);
const VALUE_FIRST = new RegExp(String.raw`\svalue="([^"<>]{1,4096})"[^<>]{0,200}?\sname="(${NAME})"`, 'g');
/** What the scanner sees of a token, after which the text may run on. */
const STARRED = '*'.repeat(40);
const PARAMETER = /[^\s&#]*/y;
const BARE = /(?:Bearer[ +]|Basic[ +])?([^\s&;,"'<>}]*)/y;

function upTo(text: string, closer: string, start: number): number {
  const end = text.indexOf(closer, start);
  return end === -1 ? text.length : end;
}

function closingMark(text: string, opening: number): number {
  let at = opening + 1;
  while (at < text.length && text[at] !== text[opening] && text[at] !== '\n') at += text[at] === '\\' ? 2 : 1;
  return Math.min(at, text.length);
}

type Extent = [start: number, end: number, escape?: Escape];

function valueAfter(text: string, match: RegExpExecArray, isForm: boolean): Extent | undefined {
  const { gap, rest, sign, name } = match.groups!;
  const at = match.index + match[0].length;
  if (gap?.endsWith('\n')) {
    const end = upTo(text, '\n--', at);
    return [at, text[end - 1] === '\r' ? end - 1 : end];
  }
  if (rest !== undefined) {
    const start = at + rest.length;
    if (rest.endsWith('[')) return [start, upTo(text, ']]>', start)];
    const end = upTo(text, '<', start);
    return text[end + 1] === '/' && !rest.endsWith('/>') ? [start, end, 'xml'] : undefined;
  }
  if (isForm && sign === '=') {
    PARAMETER.lastIndex = at;
    return [at, at + PARAMETER.exec(text)![0].length, 'form'];
  }
  if (text[at] === '"' || text[at] === "'")
    return [at + 1, closingMark(text, at), sign?.includes(':') ? 'json' : 'xml'];
  if (/[{[\\]/.test(text.charAt(at))) return undefined;
  BARE.lastIndex = at;
  const [whole, value] = BARE.exec(text)!;
  const extent: Extent = [at + whole.length - value.length, at + whole.length];
  if (!sign?.includes(':')) return [extent[0], extent[1], 'url'];
  // In prose, as in "Invalid token: expired", a plain word after a colon is no secret.
  return /^\p{L}{1,15}[.!)]?$/u.test(value.slice(0, 20)) && !PASSWORD.test(name.toLowerCase()) ? undefined : extent;
}

/** Named values in text of any syntax: parameters, attributes, elements, form parts and `name: value`. */
export function addPairs(text: string, spans: Span[], names: Names, isForm: boolean): void {
  if (!/[=:<]/.test(text)) return;
  const add = (by: Span['by'], [start, end, escape]: Extent) => {
    const raw = text.slice(start, end);
    const value = escape ? unescaped(raw, escape) : raw;
    if (!isBlank(value) && !value.startsWith(STARRED))
      spans.push({ start, end, value, escapes: escape && value !== raw ? [escape] : [], by });
  };
  eachMatch(PAIR, text, (match) => {
    const { field, element, name } = match.groups!;
    const by = names.ofParameter(field ?? element ?? name);
    if (/cookie$/i.test(name ?? '') && match.groups!.sign.startsWith(':')) {
      const start = match.index + match[0].length;
      if (!/^[\w.-]+=/.test(text.slice(start, start + 65))) return undefined;
      const line = text.slice(start, upTo(text, '\n', start)).trimEnd();
      for (const span of shifted(cookiesIn(name, line), start)) spans.push(span);
      return start + line.length;
    }
    const extent = by && valueAfter(text, match, isForm);
    if (!by || !extent) return field === undefined ? undefined : match.index + 'name='.length;
    add(by, extent);
    return extent[1];
  });
  eachMatch(VALUE_FIRST, text, ({ 1: value, 2: name, index }) => {
    const [by, start] = [names.ofParameter(name), index + ' value="'.length];
    if (by) add(by, [start, start + value.length, 'xml']);
  });
}

/** The values in a Cookie header, or the first in a Set-Cookie, whose others are attributes. */
export function cookiesIn(name: string, header: string): Span[] {
  const spans: Span[] = [];
  let next = 0;
  for (const pair of header.split(';', /^set-/i.test(name) ? 1 : undefined)) {
    const raw = pair.slice(pair.indexOf('=') + 1).trimStart();
    const quote = raw.length > 1 && raw.startsWith('"') && raw.endsWith('"') ? 1 : 0;
    const value = raw.slice(quote, raw.length - quote);
    if (/[^*]/.test(value)) spans.push(spanOf(next + pair.length - raw.length + quote, value, 'cookie'));
    next += pair.length + 1;
  }
  return spans;
}
