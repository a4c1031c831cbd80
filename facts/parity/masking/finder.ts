import { isUtf8 } from 'node:buffer';
import { offsetPastNesting } from '../../files/json-structure';
import { LIMITS } from '../../files/limits';
import type { MaskRule } from '../project';
import { Unverifiable } from '../traffic';
import { decompress } from './body';
import { Echoes } from './echoes';
import { unescaped, viewOf } from './escapes';
import { eachLeaf, parsedJson, type Path } from './json-leaves';
import { addPairs, isBlank, type Meaning, meaningOf } from './names';
import { addLookalikes, addShapes, eachMatch } from './shapes';
import { merged, shifted, type Span, spanOf, throughView } from './spans';

/** Encodings within encodings. */
const DEEPEST = 8;
const CACHED = { entries: 20_000, length: 200 };
/** Text with none of these can hold a secret only as an echo. */
const SUSPECT = /[@%\\&=<{]|[A-Za-z_"'\] ]:|[\w+/-]{12}|\d{4}[ .\u00a0]\d|[A-Za-z]{2}\d\d|Bearer |Basic |eyJ/;
const BASE64 = /(?<![\w+/-])[\w+/-]{8}[\w+/-]*(?:(?<=[\w+/]{60})\r?\n[\w+/\r\n]*[\w+/])?={0,2}/g;
/** Shorter runs of printable bytes look like an email by chance. */
const PRINTABLE = /(?<![ -~\t\r\n])[ -~\t\r\n]{10}[ -~\t\r\n]*/g;
/** Within an object that has the name of a secret, these describe it. */
const DESCRIPTIVE = /(?:^|_)(?:type|scopes?|status|at|in)$|[a-z](?:Type|At|In)$|^expir/;
const AUTHORIZATION = /^[A-Za-z][\w-]{0,30} +(?=\S)/;

/** The steps that lead to what the rules name in one document. */
interface Named {
  whole?: boolean;
  readonly within: Map<string, Named>;
}

/** Finds secrets by shape, name, rule and echo, under any encodings. It needs no key. */
export class Finder {
  private readonly paths: string[];
  private readonly headers: Set<string>;
  private readonly parameters: Set<string>;
  private readonly meanings = new Map<string, Meaning>();
  /** Short texts that hold no secret and nothing encoded. */
  private readonly plain = new Set<string>();
  private decodings = 0;

  constructor(
    rules: readonly MaskRule[],
    private readonly limit: number,
  ) {
    this.paths = rules.flatMap((rule) => ('path' in rule ? [rule.path] : []));
    this.headers = new Set(rules.flatMap((rule) => ('header' in rule ? [rule.header.toLowerCase()] : [])));
    // A form or an XML document has no JSONPath, so a path of one name stands for that name in them.
    const fields = this.paths.flatMap((path) => /^\$\.\.?([\w-]+)$/.exec(path)?.[1] ?? []);
    const queries = rules.flatMap((rule) => ('query' in rule ? [rule.query] : []));
    this.parameters = new Set([...fields, ...queries].map((name) => name.toLowerCase()));
  }

  /** A whole body, or what a tap saw. */
  inDocument(text: string, echoes: Echoes, isForm = false): Span[] {
    const document = parsedJson(text);
    if (document !== undefined) return this.inJson(text, document, echoes, 0);
    return isForm ? this.inForm(text, echoes) : this.inText(text, echoes);
  }

  inTarget(target: string, echoes: Echoes): Span[] {
    const query = target.indexOf('?') + 1;
    if (query === 0) return this.inText(target, echoes);
    const inPath = this.inText(target.slice(0, query - 1), echoes);
    return [...inPath, ...shifted(this.inForm(target.slice(query), echoes), query)];
  }

  inHeader(name: string, value: string, echoes: Echoes): Span[] {
    const lower = name.toLowerCase();
    if (lower === 'cookie' || lower === 'set-cookie') {
      const cookies = cookiesIn(lower === 'cookie' ? value : value.split(';', 1)[0]);
      const others = this.inText(value, echoes).filter(({ start }) => !cookies.some((each) => each.start === start));
      return merged([...cookies, ...others], value);
    }
    const by = this.meaning(name) ?? (this.headers.has(lower) ? 'name' : undefined);
    if (by === undefined) return this.inText(value, echoes);
    const start = lower.endsWith('authorization') ? (AUTHORIZATION.exec(value)?.[0].length ?? 0) : 0;
    return isBlank(value.slice(start)) ? [] : [spanOf(start, value.slice(start), by)];
  }

  /** What the runs of text in binary data hold, in one or two bytes a character. The offsets mean nothing. */
  inBytes(bytes: Buffer, echoes: Echoes, depth = 0): Span[] {
    if (bytes[0] === 0x1f && bytes[1] === 0x8b && bytes[2] === 8) {
      this.checkDepth(depth);
      return this.inBytes(decompress(bytes, [['content-encoding', 'gzip']], this.limit), echoes, depth + 1);
    }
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
    if (!isForm && (!SUSPECT.test(text) || (text.length <= CACHED.length && this.plain.has(text)))) {
      echoes.addSpans(text, spans);
      return spans;
    }
    this.checkDepth(depth);
    const decodings = this.decodings;
    const document = /^\s*[{[]/.test(text) ? parsedJson(text) : undefined;
    if (document !== undefined) return this.inJson(text, document, echoes, depth + 1);
    addPairs(text, spans, this.pairMeaning, isForm);
    addShapes(text, spans);
    addLookalikes(text, spans);
    echoes.addSpans(text, spans);
    const found = merged(this.withEscaped(text, spans, echoes, depth, isForm), text);
    const all = merged([...found, ...this.inBase64(text, found, echoes, depth)], text);
    if (all.length === 0 && decodings === this.decodings && text.length <= CACHED.length) {
      if (this.plain.size >= CACHED.entries) this.plain.clear();
      this.plain.add(text);
    }
    return all;
  }

  private checkDepth(depth: number): void {
    if (depth <= DEEPEST) return;
    throw new Unverifiable('undecodable_body', `A value is encoded more than ${DEEPEST} times over.`);
  }

  private meaning(name: string): Meaning {
    if (name.length > CACHED.length) return undefined;
    if (!this.meanings.has(name)) {
      if (this.meanings.size >= CACHED.entries) this.meanings.clear();
      this.meanings.set(name, meaningOf(name));
    }
    return this.meanings.get(name);
  }

  private readonly pairMeaning = (name: string): Meaning =>
    this.meaning(name) ?? (this.parameters.has(name.toLowerCase()) ? 'name' : undefined);

  /** Each parameter alone, since a decoded ampersand would blur their bounds. */
  private inForm(text: string, echoes: Echoes): Span[] {
    let next = 0;
    return text.split('&').flatMap((parameter) => {
      const start = next;
      next += parameter.length + 1;
      const valueStart = parameter.indexOf('=') + 1;
      const [name, raw] = [parameter.slice(0, Math.max(0, valueStart - 1)), parameter.slice(valueStart)];
      const [by, value] = [this.pairMeaning(unescaped(name, 'form')), unescaped(raw, 'form')];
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
      const add = (start: number, part: string, within: Span[]) => {
        const by = within.some((span) => span.by === 'cvv') ? 'cvv' : 'encoded';
        if (within.length > 0) spans.push(spanOf(index + start, part, by));
        return within.length > 0;
      };
      if (add(0, run, this.inEncodedText(run, echoes, depth))) return;
      // A slash is both a digit of base64 and the separator of a path, whose other segments should stay.
      const before = spans.length;
      if (run.includes('/') && run.length < 2000) {
        eachMatch(
          /[^/]{8,}/g,
          run,
          (part) => void add(part.index, part[0], this.inEncodedText(part[0], echoes, depth)),
        );
      }
      if (spans.length > before || run.length < 20) return;
      for (let skip = 0; skip < 4; skip++) {
        if (add(0, run, this.inBytes(Buffer.from(run.slice(skip), 'base64'), echoes, depth + 1))) return;
      }
    });
    return spans;
  }

  private inEncodedText(run: string, echoes: Echoes, depth: number): Span[] {
    const bytes = Buffer.from(run, 'base64');
    if (run.length >= 20) this.decodings++;
    if (!isUtf8(bytes)) return [];
    this.decodings++;
    return this.inText(bytes.toString(), echoes, depth + 1);
  }

  private inJson(text: string, document: unknown, echoes: Echoes, depth: number): Span[] {
    if (text.length > 2 * LIMITS.dataNesting && offsetPastNesting(text) !== undefined) {
      throw new Unverifiable('undecodable_body', `The JSON is nested more than ${LIMITS.dataNesting} deep.`);
    }
    this.decodings++;
    const named = this.namedIn(document);
    const spans: Span[] = [];
    eachLeaf(text, ({ type, start, raw, value }, path) => {
      const by = type === 'key' ? undefined : (this.pathMeaning(path, value) ?? ruleMeaning(named, path, value));
      const scheme = by ? (/^(?:Bearer|Basic) (?=.)/.exec(value)?.[0].length ?? 0) : 0;
      let found = by ? [spanOf(scheme, value.slice(scheme), by)] : this.inText(value, echoes, depth);
      if (found.length === 0) return;
      if (type === 'number') found = [spanOf(0, value, found[0].by)];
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

  private pathMeaning(path: Path, value: string): Meaning {
    for (let at = path.length - 1; at >= 0; at--) {
      const step = path[at];
      const meaning = typeof step === 'string' ? this.meaning(step) : undefined;
      if (meaning === undefined) continue;
      const describes = at < path.length - 1 && DESCRIPTIVE.test(String(path.at(-1)));
      return describes || isBlank(value) ? undefined : meaning;
    }
    return undefined;
  }

  private namedIn(document: unknown): Named | undefined {
    if (this.paths.length === 0) return undefined;
    const { exec }: typeof import('jsonpath-rfc9535') = require('jsonpath-rfc9535');
    const root: Named = { within: new Map() };
    for (const expression of this.paths) {
      exec(document as Parameters<typeof exec>[0], expression, (_, path) => {
        let node = root;
        for (const step of path) {
          // The library gives names as a normalised path spells them.
          const name = typeof step === 'number' ? String(step) : unescaped(step.replaceAll("\\'", "'"), 'json');
          if (!node.within.has(name)) node.within.set(name, { within: new Map() });
          node = node.within.get(name)!;
        }
        node.whole = true;
      });
    }
    return root;
  }
}

/** A rule that names an object or a list masks each value in it, so that its structure can still be compared. */
function ruleMeaning(root: Named | undefined, path: Path, value: string): Meaning {
  let node = root;
  for (let at = 0; node !== undefined && !node.whole && at < path.length; at++) {
    node = node.within.get(String(path[at]));
  }
  return node?.whole && /[^*]/.test(value) ? 'name' : undefined;
}

function cookiesIn(header: string): Span[] {
  const spans: Span[] = [];
  eachMatch(/(?:^|;) *(?:[^=;]*=)?("?)([^;]*)/g, header, ({ 0: whole, 1: quote, 2: rest, index }) => {
    const value = quote && rest.endsWith('"') ? rest.slice(0, -1) : rest;
    if (/[^*]/.test(value)) spans.push(spanOf(index + whole.length - rest.length, value, 'cookie'));
    return index + Math.max(1, whole.length);
  });
  return spans;
}
