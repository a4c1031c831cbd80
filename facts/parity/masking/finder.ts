import { isUtf8 } from 'node:buffer';
import { constants, inflateRawSync } from 'node:zlib';
import { offsetPastNesting } from '../../files/json-structure';
import { LIMITS } from '../../files/limits';
import type { MaskRule } from '../project';
import { Unverifiable } from '../traffic';
import { tooLarge } from './body';
import { Cache } from './cache';
import { DISTINCTIVE, type Echoes } from './echoes';
import { unescaped, viewOf } from './escapes';
import { eachLeaf, type Leaf, parsedJson } from './json-leaves';
import { isBlank, Names } from './names';
import { addPairs, cookiesIn } from './pairs';
import { addLookalikes, addShapes, eachMatch } from './shapes';
import { merged, shifted, type Span, spanOf, throughView } from './spans';

/** Encodings within encodings. */
const DEEPEST = 16;
const RECENT = { entries: 16, length: 1_000_000 };
/** Text with none of these can hold a secret only as an echo. */
const SUSPECT = /[@%\\&=<{]|[A-Za-z_"'\] ]:|[\w+/-]{12}|\d{4}[ .\u00a0]\d|[A-Za-z]{2}\d\d|Bearer |Basic |eyJ/;
/** A timestamp or a UUID. */
const ORDINARY = /^(?:\d{4}-\d\d-\d\dT[\d:]{8}(?:\.\d{1,9})?Z?|1\d{12}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})$/;
const BASE64 = /(?<![\w+/-])[\w+/-]{8}[\w+/-]*(?:(?<=[\w+/]{60})\r?\n[\w+/\r\n]*[\w+/])?={0,2}/g;
const HEX = /(?<![0-9a-f])[0-9a-f]{20}[0-9a-f]*/gi;
/** Shorter runs of printable bytes look like an email by chance. */
const PRINTABLE = /(?<![ -~\t\r\n])[ -~\t\r\n]{10}[ -~\t\r\n]*/g;
/** A run that starts within an escape is left to the search of the decoded text. */
const OPENS_ESCAPE = /^(?:%[0-9a-fA-F]{2}|\\[/bfnrt]|\\u0)/;
const GZIP_MAGIC = Buffer.from([0x1f, 0x8b, 8]);
const AUTHORIZATION = /^[A-Za-z][\w-]{0,30} +(?=\S)/;

/** Finds secrets by shape, name, rule and echo, under any encodings. It needs no key. */
export class Finder {
  readonly names: Names;
  /** Short texts that hold no secret and nothing encoded. */
  private readonly plain = new Cache<true>();
  /** In a replay, both sides mostly answer with the same text. */
  private readonly recent: { text: string; spans: Span[] }[] = [];
  private decodings = 0;

  constructor(
    rules: readonly MaskRule[],
    private readonly limit: number,
  ) {
    this.names = new Names(rules);
  }

  /** A whole body, or what a tap saw. */
  inDocument(text: string, echoes: Echoes, isForm = false): Span[] {
    if (isForm || !echoes.isEmpty || text.length > RECENT.length) return this.searchDocument(text, echoes, isForm);
    const found = this.recent.find((each) => each.text === text);
    if (found) return found.spans;
    const spans = this.searchDocument(text, echoes, false);
    if (this.recent.unshift({ text, spans }) > RECENT.entries) this.recent.pop();
    return spans;
  }

  private searchDocument(text: string, echoes: Echoes, isForm: boolean): Span[] {
    const document = parsedJson(text);
    if (document !== undefined) return this.inJson(text, document, echoes, 0);
    return isForm ? this.inForm(text, echoes) : this.inText(text, echoes);
  }

  inTarget(target: string, echoes: Echoes): Span[] {
    const query = target.indexOf('?') + 1;
    if (query === 0) return this.inPath(target, echoes);
    const inPath = this.inPath(target.slice(0, query - 1), echoes);
    return [...inPath, ...shifted(this.inForm(target.slice(query), echoes), query)];
  }

  inHeader(name: string, value: string, echoes: Echoes): Span[] {
    const lower = name.toLowerCase();
    if (lower === 'cookie' || lower === 'set-cookie') {
      const cookies = cookiesIn(name, value);
      // With stars for the values, what is left are names and attributes.
      const rest = cookies.map(
        ({ start, end }, at) => value.slice(cookies[at - 1]?.end, start) + '*'.repeat(end - start),
      );
      return merged([...cookies, ...this.inText(rest.join('') + value.slice(cookies.at(-1)?.end), echoes)], value);
    }
    const by = this.names.ofHeader(name);
    if (by === undefined) return this.inText(value, echoes);
    const start = lower.endsWith('authorization') ? (AUTHORIZATION.exec(value)?.[0].length ?? 0) : 0;
    return isBlank(value.slice(start)) ? [] : [spanOf(start, value.slice(start), by)];
  }

  /** What the runs of text in binary data hold, in one or two bytes a character. The offsets mean nothing. */
  inBytes(bytes: Buffer, echoes: Echoes, depth = 0): Span[] {
    this.checkDepth(depth);
    const inflated = gzippedIn(bytes, this.limit);
    const within = inflated ? this.inBytes(inflated, echoes, depth + 1) : [];
    if (within.length > 0) return within;
    if (!hasText(bytes)) return [];
    const narrow = bytes.toString('latin1');
    const texts = [bytes.toString(), ...(bytes.includes(0) ? [narrow.replace(/\0(?!\0)/g, '')] : [])];
    const spans: Span[] = [];
    for (const text of [narrow, ...texts]) echoes.addSpans(text, spans);
    if (spans.some(({ value }) => value.length >= 6)) return spans;
    const runs = texts.flatMap((text) => text.match(PRINTABLE) ?? []);
    return [...new Set(runs)].flatMap((run) => this.inText(run, echoes, depth + 1));
  }

  inText(text: string, echoes: Echoes, depth = 0, isForm = false): Span[] {
    const spans: Span[] = [];
    if (!isForm && (!SUSPECT.test(text) || ORDINARY.test(text) || this.plain.get(text))) {
      echoes.addSpans(text, spans);
      return spans;
    }
    this.checkDepth(depth);
    const decodings = this.decodings;
    const document = /^\s*[{[]/.test(text) ? parsedJson(text) : undefined;
    if (document !== undefined) return this.inJson(text, document, echoes, depth + 1);
    addPairs(text, spans, this.names, isForm);
    addShapes(text, spans);
    addLookalikes(text, spans);
    echoes.addSpans(text, spans);
    const found = merged(this.withEscaped(text, spans, echoes, depth, isForm), text);
    const all = merged(
      [...found, ...this.inBase64(text, found, echoes, depth), ...this.inHex(text, echoes, depth)],
      text,
    );
    if (all.length === 0 && decodings === this.decodings) this.plain.set(text, true);
    return all;
  }

  private checkDepth(depth: number): void {
    if (depth <= DEEPEST) return;
    throw new Unverifiable('undecodable_body', `A value is encoded more than ${DEEPEST} times over.`);
  }

  /** A slash may be part of a secret, but the route should stay if a segment alone holds it. */
  private inPath(path: string, echoes: Echoes): Span[] {
    const whole = this.inText(path, echoes);
    if (whole.length === 0) return whole;
    const segments = [...path.matchAll(/[^/]+/g)].flatMap((each) => shifted(this.inText(each[0], echoes), each.index));
    const isSplit = ({ start, end, by }: Span) =>
      (by === 'encoded' || by === 'name') && segments.some((each) => each.start >= start && each.start < end);
    return merged([...segments, ...whole.filter((span) => !isSplit(span))], path);
  }

  /** Each parameter alone, since a decoded ampersand would blur their bounds. */
  private inForm(text: string, echoes: Echoes): Span[] {
    let next = 0;
    return text.split('&').flatMap((parameter) => {
      const start = next;
      next += parameter.length + 1;
      const valueStart = parameter.indexOf('=') + 1;
      const [name, raw] = [parameter.slice(0, Math.max(0, valueStart - 1)), parameter.slice(valueStart)];
      const [by, value] = [this.names.ofParameter(unescaped(name, 'form')), unescaped(raw, 'form')];
      const inValue: Span[] =
        by && !isBlank(value)
          ? [{ start: 0, end: raw.length, value, escapes: value === raw ? [] : ['form'], by }]
          : this.inText(raw, echoes, 0, value !== raw);
      return [...shifted(this.inText(name, echoes), start), ...shifted(inValue, start + valueStart)];
    });
  }

  /** Adds what shows once the outermost escapes are undone. The text as it stands counts too: `%41` may be no escape. */
  private withEscaped(text: string, spans: Span[], echoes: Echoes, depth: number, isForm: boolean): Span[] {
    if (!isForm && !/[\\&%]/.test(text)) return spans;
    const view = isForm ? viewOf(text, 'form') : (viewOf(text, 'json') ?? viewOf(text, 'xml') ?? viewOf(text, 'url'));
    if (view === undefined) return spans;
    this.decodings++;
    const within = this.inText(view.text, echoes, depth + 1);
    if (within.length === 0) return spans;
    const deeper = throughView(within, view);
    const byEnd = new Map(deeper.map((span) => [span.end, span]));
    // In `%20ann@example.com`, the address does not start with 20.
    const startsInEscape = ({ start, end, by }: Span) =>
      by === 'shape' && /[\\%#&]/.test(text.charAt(start - 1)) && (byEnd.get(end)?.start ?? Infinity) - start <= 6;
    return [...spans.filter((span) => !startsInEscape(span)), ...deeper];
  }

  /** A run that holds a secret is masked whole. */
  private inBase64(text: string, found: readonly Span[], echoes: Echoes, depth: number): Span[] {
    const spans: Span[] = [];
    let next = 0;
    eachMatch(BASE64, text, ({ 0: run, index }) => {
      while (next < found.length && found[next].end < index + run.length) next++;
      if (found[next]?.start <= index || !/[A-Z]/.test(run)) return;
      if (OPENS_ESCAPE.test(text.slice(index - 1, index + 2))) return;
      const whole = this.inEncodedText(run, echoes, depth);
      if (whole) return void spans.push(...encodedSpan(index, run, whole));
      // A slash is both a digit of base64 and the separator of a path, whose other segments should stay.
      const before = spans.length;
      if (run.includes('/') && run.length < 2000) {
        eachMatch(/[^/]{8,}/g, run, ({ 0: segment, index: at }) => {
          spans.push(...encodedSpan(index + at, segment, this.inEncodedText(segment, echoes, depth) ?? []));
        });
      }
      if (run.length < 20) return;
      this.decodings++;
      // Other letters may stand before it, so it may start at any of four places.
      for (let skip = 0; skip < 4 && spans.length === before; skip++) {
        spans.push(...encodedSpan(index, run, this.inBytes(Buffer.from(run.slice(skip), 'base64'), echoes, depth + 1)));
      }
    });
    return spans;
  }

  /** Undefined if the base64 is not of text. */
  private inEncodedText(run: string, echoes: Echoes, depth: number): Span[] | undefined {
    const bytes = Buffer.from(run, 'base64');
    if (!isUtf8(bytes) || bytes.includes(0)) return undefined;
    this.decodings++;
    return this.inText(bytes.toString(), echoes, depth + 1);
  }

  /** As PostgreSQL gives a column of bytes. */
  private inHex(text: string, echoes: Echoes, depth: number): Span[] {
    const spans: Span[] = [];
    eachMatch(HEX, text, ({ 0: run, index }) => {
      this.decodings++;
      spans.push(...encodedSpan(index, run, this.inBytes(Buffer.from(run, 'hex'), echoes, depth + 1)));
    });
    return spans;
  }

  private inJson(text: string, document: unknown, echoes: Echoes, depth: number): Span[] {
    if (text.length > 2 * LIMITS.dataNesting && offsetPastNesting(text) !== undefined) {
      throw new Unverifiable('undecodable_body', `The JSON is nested more than ${LIMITS.dataNesting} deep.`);
    }
    this.decodings++;
    const meaningAt = this.names.inDocument(document);
    const spans: Span[] = [];
    eachLeaf(text, ({ type, start, raw, value }, path) => {
      const by = type === 'key' ? undefined : meaningAt(path, value);
      const scheme = by ? (/^(?:Bearer|Basic) (?=.)/.exec(value)?.[0].length ?? 0) : 0;
      if (!by && type === 'number' && raw.length < 13 && echoes.isEmpty) return;
      let found = by ? [spanOf(scheme, value.slice(scheme), by)] : this.inText(value, echoes, depth);
      if (found.length === 0) return;
      found = found.filter((span) => span.by !== 'echo' || isEcho(span, type, value));
      if (found.length > 0 && type === 'number') found = [spanOf(0, value, found[0].by)];
      const offsets = raw === value ? undefined : viewOf(raw, 'json')?.offsets();
      for (const span of found) {
        const [from, to] = offsets ? [offsets[span.start], offsets[span.end]] : [span.start, span.end];
        const place = { start: start + from, end: start + to };
        if (depth === 0) spans.push({ ...span, ...place, json: type === 'number' ? type : 'string' });
        else {
          const wasEscaped = to - from !== span.end - span.start;
          spans.push({ ...span, ...place, escapes: wasEscaped ? [...span.escapes, 'json'] : span.escapes });
        }
      }
    });
    return spans;
  }
}

function encodedSpan(start: number, run: string, within: readonly Span[]): Span[] {
  return within.length === 0 ? [] : [spanOf(start, run, within.some(({ by }) => by === 'cvv') ? 'cvv' : 'encoded')];
}

/** A short word is the name of a field, or a few digits are part of a number, by chance. */
function isEcho(span: Span, type: Leaf['type'], value: string): boolean {
  return type === 'string' || span.value.length >= DISTINCTIVE || (type === 'number' && span.value === value);
}

function gzippedIn(bytes: Buffer, limit: number): Buffer | undefined {
  const start = bytes.indexOf(GZIP_MAGIC);
  if (start === -1) return undefined;
  // Past the header and any file name, since gunzip refuses what may follow the data.
  const data = bytes[start + 3] & 8 ? bytes.indexOf(0, start + 10) + 1 : start + 10;
  try {
    return inflateRawSync(bytes.subarray(data), { maxOutputLength: limit, finishFlush: constants.Z_SYNC_FLUSH });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') throw tooLarge(limit);
    return undefined;
  }
}

/** Six printable bytes in a row, in one byte a character or two. */
function hasText(bytes: Buffer): boolean {
  for (let at = 0, run = 0; at < bytes.length; at++) {
    if (bytes[at] !== 0) run = bytes[at] >= 0x20 && bytes[at] < 0x7f ? run + 1 : 0;
    if (run === 6) return true;
  }
  return false;
}
