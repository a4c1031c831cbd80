import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { isRecord, type Path, pointerTo } from '../../files/data-file';
import type { InputFile } from '../../files/find-files';
import { LIMITS } from '../../files/limits';
import { absent } from '../log';
import type { Adapter } from '../project';
import { filesIn } from '../store';
import { type Headers, Unverifiable } from '../traffic';
import { decodeText, isForm } from './body';
import { Echoes } from './echoes';
import { Finder } from './finder';
import { eachLeaf, jsonPathOf, parsedJson } from './json-leaves';
import { isBlank } from './names';
import { kindOf } from './shapes';
import type { Span } from './spans';
import { type Kind, withoutTokens } from './tokens';

/** It holds nothing of the value. */
export interface Leak {
  readonly file: string;
  /** A JSON pointer into the file, then the place within that value. */
  readonly place: string;
  readonly kind: Kind | 'undecodable';
}

const NO_ECHOES = new Echoes();
const DIGESTS = /\b[0-9a-f]{64}\b/g;
const OWN_DIGEST = /^(?:sha256:)?(?:[0-9a-f]{32}){1,2}$/;
/** These name the people who answer for a decision, perhaps by their addresses. */
const PEOPLE = new Set<unknown>(['by', 'reviewer']);

/** Reads every file in the folder, whether or not the log knows it or is intact. */
export function scanStore(folder: InputFile, adapters: readonly Adapter[]): { files: number; leaks: Leak[] } {
  const limit = Math.max(2 ** 20, ...adapters.map(({ limits }) => limits.body_bytes));
  const builtIn = new Finder([], limit);
  const finders = new Map<unknown, Finder>(adapters.map(({ id, mask }) => [id, new Finder(mask, limit)]));
  // A transcript does not name its adapter, but the log, which sorts before the records, does.
  const owners = new Map<string, Finder>();
  const people = new Set<string>();
  const files = filesIn(folder);
  const leaks = files.flatMap((file) => {
    const bytes = bytesOf(file);
    const text = decodeText(bytes, []);
    const data = text === undefined ? undefined : parsedJson(text);
    const event = isRecord(data) && isRecord(data.content) ? data.content : data;
    const own = isRecord(event) ? finders.get(event.adapter) : undefined;
    if (isRecord(event) && event !== data) {
      if (own) for (const address of text?.match(DIGESTS) ?? []) owners.set(`${address}.json`, own);
      for (const name of [event.by, event.reviewer]) if (typeof name === 'string') people.add(name);
    }
    const scan = new FileScan(own ?? owners.get(basename(file.path)) ?? builtIn, people);
    scan.prose(file.name.slice(folder.name.length), [], 'its name');
    if (text === undefined) scan.bytes(bytes, []);
    else if (isRecord(data)) scan.walk(data, []);
    else scan.prose(text, []);
    return scan.found.map((leak) => ({ file: scan.safe(file.name), ...leak }));
  });
  return { files: files.length, leaks };
}

function bytesOf(file: InputFile): Buffer {
  try {
    return readFileSync(file.path);
  } catch (error) {
    return absent(error, file) ?? Buffer.alloc(0);
  }
}

function isHeaders(value: unknown): value is Headers {
  const isPair = (pair: unknown) =>
    Array.isArray(pair) && pair.length === 2 && pair.every((it) => typeof it === 'string');
  return Array.isArray(value) && value.every(isPair);
}

/** Searches traffic as the masker does, wherever a record holds it, and every other value as text. */
export class FileScan {
  readonly found: Omit<Leak, 'file'>[] = [];

  constructor(
    private readonly finder: Finder,
    private readonly people: ReadonlySet<string> = new Set(),
  ) {}

  walk(value: unknown, path: Path, headers: Headers = []): void {
    const key = path.at(-1);
    if (path.length > LIMITS.dataNesting) this.found.push({ place: '', kind: 'undecodable' });
    else if (key === 'headers' && isHeaders(value)) {
      for (const [at, [name, text]] of value.entries()) {
        const find = () => this.finder.inHeader(name, withoutTokens(text), NO_ECHOES);
        this.report([...path, at], find, () => `header ${this.safe(name)}`);
      }
    } else if (Array.isArray(value)) value.forEach((item, at) => this.walk(item, [...path, at]));
    else if (isRecord(value)) {
      for (const [name, member] of Object.entries(value)) {
        this.prose(name, path, 'a key');
        this.walk(member, [...path, name], isHeaders(value.headers) ? value.headers : headers);
      }
    } else if (typeof value === 'number') this.prose(String(value), path);
    else if (typeof value === 'string') this.field(value, path, headers);
  }

  prose(text: string, path: Path, where = ''): void {
    const find = () => this.finder.inText(withoutTokens(text), NO_ECHOES);
    this.report(
      path,
      () => find().filter(({ value }) => !this.isPerson(value)),
      ({ start }) => where || (text.includes('\n') ? `line ${text.slice(0, start).split('\n').length}` : ''),
    );
  }

  bytes(bytes: Buffer, path: Path): void {
    const find = () => this.finder.inBytes(bytes, NO_ECHOES);
    this.report(path, find, () => 'binary data');
  }

  /** A name to print, which may itself be the secret. */
  safe(name: string): string {
    try {
      const spans = this.finder.inText(withoutTokens(name), NO_ECHOES);
      return spans.reduceRight((text, { start, end }) => `${text.slice(0, start)}*${text.slice(end)}`, name);
    } catch (error) {
      if (error instanceof Unverifiable) return '*';
      throw error;
    }
  }

  private isPerson(value: string): boolean {
    return kindOf(value) === 'email' && [...this.people].some((name) => name.includes(value));
  }

  private field(text: string, path: Path, headers: Headers): void {
    const key = String(path.at(-1));
    if (OWN_DIGEST.test(text)) return;
    const starred = withoutTokens(text);
    if (key === 'base64') this.bytes(Buffer.from(text, 'base64'), path);
    else if (key === 'target') this.report(path, () => this.finder.inTarget(starred, NO_ECHOES));
    else if (key === 'json' || (key === 'text' && path.at(-2) === 'body')) {
      const find = () => this.finder.inDocument(starred, NO_ECHOES, isForm(headers));
      this.report(path, find, (span) => this.placeIn(starred, span));
    } else if (PEOPLE.has(key)) {
      this.report(path, () => this.finder.inText(starred, NO_ECHOES).filter(({ value }) => kindOf(value) !== 'email'));
    } else if (/^[\w-]+$/.test(key) && this.finder.names.builtIn(key) && !isBlank(starred)) {
      this.found.push({ place: this.pointer(path), kind: kindOf(text) });
    } else this.prose(text, path);
  }

  private placeIn(text: string, { start, json }: Span): string {
    if (json === undefined) return `line ${text.slice(0, start).split('\n').length}`;
    let place = '';
    eachLeaf(text, (leaf, path) => {
      if (leaf.start > start || start >= leaf.start + leaf.raw.length) return;
      place = jsonPathOf(path.map((step) => (typeof step === 'string' ? this.safe(step) : step)));
    });
    return place;
  }

  private pointer(path: Path): string {
    return pointerTo(path.map((step) => this.safe(String(step))));
  }

  /** The first of each kind in a value, since one is enough to act on. */
  private report(path: Path, find: () => Span[], where: (span: Span) => string = () => ''): void {
    try {
      const kinds = new Set<Kind>();
      for (const span of find()) {
        const kind = span.by === 'cvv' ? 'cvv' : kindOf(span.value);
        if (kinds.has(kind)) continue;
        kinds.add(kind);
        this.found.push({ place: [this.pointer(path), where(span)].filter(Boolean).join(', '), kind });
      }
    } catch (error) {
      if (!(error instanceof Unverifiable)) throw error;
      this.found.push({ place: this.pointer(path), kind: 'undecodable' });
    }
  }
}
