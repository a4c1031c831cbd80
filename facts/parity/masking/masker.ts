import { createHmac, createSecretKey, type KeyObject, randomBytes } from 'node:crypto';
import { refuse } from '../../../engine/problems';
import type { Adapter } from '../project';
import {
  type Body,
  type Effect,
  type Exchange,
  type Headers,
  type Request,
  type Response,
  Unverifiable,
  type WireRequest,
  type WireResponse,
} from '../traffic';
import { decodeText, decompress, isForm } from './body';
import { Cache, copyOf } from './cache';
import { Echoes } from './echoes';
import { escaped, unescaped } from './escapes';
import { Finder } from './finder';
import { basicPassword, eachMatch, kindOf } from './shapes';
import { merged, type Span, spanOf } from './spans';
import { type Learn, withoutTokens } from './tokens';

const KEY = { length: 16, distinct: 6 };
const MOST_TAGS = 200_000;
const DIGEST = /^(?:etag|(?:content-|repr-)?digest)$|md5|sha-?(?:1|256|512)|checksum|crc32|-hash$|signature/i;
/** A value this long, with no space, is not met again by chance. */
const UNMISTAKABLE = /^\S{16,4096}$/;
const CONDITION = /^if-(?:match|none-match|range)$/i;

/** A CVV has so few values that whoever held the masking key could try them all. This key dies with the process. */
const CVV_KEY = createSecretKey(randomBytes(32));

/** A request, and values that are secret although its text may not show that. */
export type Sent = WireRequest & { readonly secrets?: Iterable<string> };

/** A text of a message, with the secrets found in it so far. */
interface Part {
  readonly text: string;
  readonly find: () => Span[];
  spans: Span[];
  /** How many echoes were known when it was searched. */
  known: number;
}

interface Message {
  readonly headers: Headers;
  readonly values: readonly Part[];
  /** Binary data has a part with no text. */
  readonly body: Part;
  readonly bytes: Buffer;
  readonly target?: Part;
}

/** How tokens are written in one part. */
interface Writing {
  readonly learn?: Learn;
  readonly isRequest?: boolean;
  /** Whatever fills a token here is percent-encoded, so the token need not say so. */
  readonly isUrl?: boolean;
}

/** Replaces each secret with a token. Methods throw `Unverifiable` on a body that can't be decoded or masked. */
export class Masker {
  /** Tells one key from another, and nothing about it. */
  readonly keyId: string;
  private readonly key: KeyObject;
  private readonly finder: Finder;
  private readonly limit: number;
  private readonly tokens = new Cache<string>();
  /** The entity tags of bodies that held no secret, which a later request may quote. */
  private readonly harmlessTags = new Set<string>();
  /** Tokens and cookies of earlier exchanges, which a later one may have where no name gives them away. */
  private readonly earlier = new Echoes();

  constructor(adapter: Pick<Adapter, 'mask' | 'limits'>, key: string | undefined) {
    const remedy =
      'Set it to the key that recorded the fixtures. Make a first one with "openssl rand -hex 32", and keep it with your secrets.';
    if (!key) refuse('BGSTM_PARITY_KEY is not set, and masking needs it.', remedy);
    if (key.length < KEY.length || new Set(key).size < KEY.distinct) {
      refuse(`BGSTM_PARITY_KEY is weak: it needs ${KEY.length} characters, ${KEY.distinct} of them different.`, remedy);
    }
    this.key = createSecretKey(key, 'utf8');
    this.keyId = hmac(this.key, 'key', '');
    this.limit = adapter.limits.body_bytes;
    this.finder = new Finder(adapter.mask, this.limit);
  }

  request(request: WireRequest, learn?: Learn): Request {
    const echoes = new Echoes(this.earlier);
    const message = this.read(request, echoes);
    search(partsOf(message), echoes);
    return this.writeRequest(request, message, learn);
  }

  /** `sent` is the request that it answers, whose secrets it may echo. */
  response(response: WireResponse, learn?: Learn, sent?: Sent): Response {
    const echoes = this.echoesOf(sent);
    const message = this.read(response, echoes);
    search(partsOf(message), echoes);
    return { status: response.status, ...this.write(message, { learn }) };
  }

  /** Masks all three together, so that a secret of any is masked in the others. */
  exchange(request: WireRequest, response: WireResponse, effects: readonly Effect[] = [], learn?: Learn): Exchange {
    const echoes = new Echoes(this.earlier);
    const [asked, answered] = [this.read(request, echoes), this.read(response, echoes)];
    const seen = effects.map(({ json }) => partOf(json, () => this.finder.inDocument(json, echoes)));
    const parts = [...partsOf(asked), ...partsOf(answered), ...seen];
    search(parts, echoes);
    for (const { by, value } of parts.flatMap(({ spans }) => spans)) {
      if ((by === 'name' || by === 'cookie') && UNMISTAKABLE.test(value)) this.earlier.add(copyOf(value));
    }
    const masked = effects.map((effect, at) => ({ ...effect, json: this.replace(seen[at], { learn }) }));
    return {
      request: this.writeRequest(request, asked),
      response: { status: response.status, ...this.write(answered, { learn }) },
      ...(masked.length > 0 && { effects: masked }),
    };
  }

  json(text: string, learn?: Learn, sent?: Sent): string {
    const echoes = this.echoesOf(sent);
    const part = partOf(text, () => this.finder.inDocument(text, echoes));
    search([part], echoes);
    return this.replace(part, { learn });
  }

  /** A diagnostic may quote masked text, whose tokens stay. It never throws. */
  text(diagnostic: string, sent?: Sent): string {
    try {
      const echoes = this.echoesOf(sent);
      const part = partOf(diagnostic, () => this.finder.inText(withoutTokens(diagnostic), echoes));
      search([part], echoes);
      return this.replace(part, { isRequest: true });
    } catch (error) {
      if (!(error instanceof Unverifiable)) throw error;
      return this.tokenOf(diagnostic);
    }
  }

  private echoesOf(sent: Sent | undefined): Echoes {
    const echoes = new Echoes();
    for (const secret of sent?.secrets ?? []) echoes.add(secret);
    if (sent) for (const part of partsOf(this.read(sent, echoes))) remember(part.find(), echoes);
    return echoes;
  }

  private read(wire: WireRequest | WireResponse, echoes: Echoes): Message {
    const { finder } = this;
    const { headers } = wire;
    const bytes = decompress(wire.body, headers, this.limit);
    const text = bytes.length === 0 ? '' : decodeText(bytes, headers);
    const body = partOf(text ?? '', () => {
      if (text !== undefined) return finder.inDocument(text, echoes, text !== '' && isForm(headers));
      if (finder.inBytes(bytes, echoes).length === 0) return [];
      throw new Unverifiable('secret_in_binary', 'The body holds a secret, but is not text, so it cannot be masked.');
    });
    const values = headers.map(([name, value]) => partOf(value, () => finder.inHeader(name, value, echoes)));
    const target = 'target' in wire ? partOf(wire.target, () => finder.inTarget(wire.target, echoes)) : undefined;
    return { headers, values, body, bytes, target };
  }

  private writeRequest({ method }: WireRequest, message: Message, learn?: Learn): Request {
    const target = this.replace(message.target!, { learn, isRequest: true, isUrl: true });
    return { method, target, ...this.write(message, { learn, isRequest: true }) };
  }

  private write(message: Message, writing: Writing): { headers: Headers; body?: Body } {
    const headers = message.headers.map(([name], at) => {
      const part = message.values[at];
      const digests = this.digestsIn(name, part.text, message);
      if (digests.length > 0) part.spans = merged([...digests, ...part.spans], part.text);
      return [name, this.replace(part, writing)] as const;
    });
    if (message.bytes.length === 0) return { headers };
    if (message.body.text === '') return { headers, body: { base64: message.bytes.toString('base64') } };
    const isUrl = writing.isRequest && isForm(message.headers);
    return { headers, body: { text: this.replace(message.body, { ...writing, isUrl }) } };
  }

  /** An unkeyed digest of a body lets anyone test a guess at its secrets. One of a body that is not at hand may too. */
  private digestsIn(name: string, value: string, { body, bytes }: Message): Span[] {
    const isCondition = CONDITION.test(name);
    if (!isCondition && !DIGEST.test(name)) return [];
    const isTag = isCondition || name.toLowerCase() === 'etag';
    const by = !isCondition && body.spans.some((span) => span.by === 'cvv') ? 'cvv' : 'encoded';
    const spans: Span[] = [];
    eachMatch(/"([^"]+)"/g, value, (match) => void spans.push(spanOf(match.index + 1, match[1], by)));
    const digests = isTag && spans.length > 0 ? spans : [spanOf(0, value, by)];
    if (isCondition) return digests.filter((tag) => isOpaque(tag) && !this.harmlessTags.has(tag.value));
    if (bytes.length === 0) return digests.filter(isOpaque);
    if (body.spans.length > 0) return value === '' ? [] : digests;
    if (isTag && this.harmlessTags.size < MOST_TAGS) this.harmlessTags.add(digests[0].value);
    return [];
  }

  private replace({ text, spans }: Part, writing: Writing): string {
    let [masked, from] = ['', 0];
    for (const span of spans) {
      let token = span.by === 'cvv' ? cvvToken(span.value, writing) : this.tokenOf(span.value);
      if (span.json === 'number') token = token.replace(':', '#');
      writing.learn?.(token, span.value);
      const written = span.json === 'number' ? `"${token}"` : token + this.spelling(span, text, writing);
      masked += text.slice(from, span.start) + written;
      from = span.end;
    }
    return masked + text.slice(from);
  }

  /** Keeps apart two spellings of one value, and tells `unmask` how to write it. */
  private spelling(span: Span, text: string, { isRequest, isUrl }: Writing): string {
    const outer = span.escapes.at(-1);
    const escapes = isUrl && (outer === 'url' || outer === 'form') ? span.escapes.slice(0, -1) : span.escapes;
    if (escapes.length === 0) return '';
    const raw = text.slice(span.start, span.end);
    const spelled = span.json ? unescaped(raw, 'json') : raw;
    const isUsual = isRequest || spelled === escaped(span.value, escapes);
    const mark = isUsual ? '' : `=${hmac(span.by === 'cvv' ? CVV_KEY : this.key, 'spelling', spelled)}`;
    return `{{as ${escapes.join(' ')}${mark}}}`;
  }

  private tokenOf(value: string): string {
    return this.tokens.get(value) ?? this.tokens.set(value, `{{${kindOf(value)}:${hmac(this.key, 'value', value)}}}`);
  }
}

/** By UTF-16 code units, since UTF-8 would make all lone surrogates alike. */
function hmac(key: KeyObject, purpose: string, value: string): string {
  return createHmac('sha256', key).update(`${purpose}\0${value}`, 'utf16le').digest('hex').slice(0, 32);
}

/** Requests are not compared, so theirs is dropped. Those of answers can be compared within one run. */
function cvvToken(value: string, { isRequest }: Writing): string {
  return `{{cvv:${isRequest ? '0'.repeat(32) : hmac(CVV_KEY, 'value', value)}}}`;
}

/** Not a version number, a star or a date. */
function isOpaque({ value }: Span): boolean {
  return value.length >= 8 && !value.endsWith(' GMT');
}

function partOf(text: string, find: () => Span[]): Part {
  return { text, find, spans: [], known: -1 };
}

function partsOf({ values, target, body }: Message): Part[] {
  return target ? [...values, target, body] : [...values, body];
}

function remember(spans: readonly Span[], echoes: Echoes): void {
  for (const { by, value } of spans) {
    if (by !== 'name' && by !== 'cookie') continue;
    echoes.add(value, by === 'cookie');
    if (by === 'cookie') echoes.add(unescaped(value, 'url'), true);
    else if (/^[\w+/]+={0,2}$/.test(value)) echoes.add(basicPassword(value) ?? '');
  }
}

/** A part is searched again only if secrets were learned after it. */
function search(parts: readonly Part[], echoes: Echoes): void {
  for (const isFirst of [true, false]) {
    for (const part of parts) {
      if (part.known === echoes.size) continue;
      part.known = echoes.size;
      part.spans = part.find();
      if (isFirst) remember(part.spans, echoes);
    }
  }
}
