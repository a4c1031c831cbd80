import { eachLeaf, jsonPathOf, parsedJson } from '../masking/json-leaves';
import type { Body, Headers, Request, Response } from '../traffic';

/** A value in a message that may identify something. */
export interface Identifier {
  /** Decoded. */
  readonly text: string;
  /** What it identifies, as its surroundings tell: `order` for `/orders/7`, `orderId`, and an order's `id`. */
  readonly noun?: string;
  /** Where it stands, so that the same place can be found in another answer. */
  readonly place: string;
  readonly json?: 'number' | 'string';
  readonly inList?: boolean;
}

/** Gives the value to write in its place, or nothing to leave it. */
export type Visitor = (found: Identifier) => Pick<Identifier, 'text' | 'json'> | undefined;

const ID_WORD = /^(id|uuid|guid|key|ref|reference|number|slug|code|token)s?$/;
const ENVELOPE = /^(data|result|payload|attribute|body|response|record|value)$/;
const VERB = /^(create|new|add|save|submit|list|search)$/i;
const FORMAT = /\.(json|xml|html|csv|pdf)$/;
const NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?$/;
const LINK = /^(https?:\/\/[^/?#\s]+)?(\/\S*)$/;
const TAG_HEADER = /^(etag|if-match|if-none-match)$/;

const singular = (word: string) =>
  word
    .replace(/ies$/, 'y')
    .replace(/(ss|us|x|ch|sh)es$/, '$1')
    .replace(/([^su])s$/, '$1');

const wordsOf = (name: string): string[] =>
  name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .match(/[\p{L}\d]+/gu) ?? [];

const nounOf = (name: string) => singular(wordsOf(name).at(-1) ?? '');

/** A request may call an id `order` alone. An answer has to say that it is an id, or every value would be one. */
function nounOfField(name: string, owner: string, inRequest: boolean): string | undefined {
  const words = wordsOf(name);
  if (words.includes('cursor')) return 'cursor';
  const isId = ID_WORD.test(words.at(-1) ?? '');
  if (!isId && !inRequest) return undefined;
  const noun = words.at(isId ? -2 : -1);
  return noun === undefined || noun === 'parent' ? owner : singular(noun);
}

/** What a route is about: the last word of its path that is no verb. */
function ownerOf(target: string): string {
  const segments = target.split('?')[0].replace(FORMAT, '').split('/');
  return nounOf(segments.findLast((segment) => /^[\p{L}_-]+$/u.test(segment) && !VERB.test(segment)) ?? '');
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function visitPairs(pairs: string, place: string, owner: string, visitor: Visitor): string {
  return pairs.replace(/([^&=]+)=([^&]+)/g, (pair, name: string, value: string) => {
    const noun = nounOfField(decode(name), owner, true);
    const bound = visitor({ text: decode(value.replaceAll('+', ' ')), noun, place: `${place}?${name}` });
    return bound ? `${name}=${encodeURIComponent(bound.text)}` : pair;
  });
}

function visitTarget(target: string, place: string, visitor: Visitor): string {
  const [, path, query] = /^([^?]*)(.*)$/s.exec(target)!;
  const segments = path.split('/').map((segment, index, all) => {
    if (segment === '') return segment;
    const value = segment.replace(FORMAT, '');
    // Counted from the end, as one side may write a prefix that the other leaves out.
    const at = `${place}/${all.length - index}`;
    const bound = visitor({
      text: decode(value),
      noun: all[index - 1] ? nounOf(all[index - 1]) : undefined,
      place: at,
    });
    return bound ? encodeURIComponent(bound.text) + segment.slice(value.length) : segment;
  });
  return segments.join('/') + (query && `?${visitPairs(query.slice(1), place, ownerOf(path), visitor)}`);
}

function visitLink(text: string, place: string, visitor: Visitor): string | undefined {
  const [, origin = '', target] = LINK.exec(text) ?? [];
  return target === undefined ? undefined : origin + visitTarget(target, place, visitor);
}

function visitJson(text: string, route: string, inRequest: boolean, visitor: Visitor): string {
  let [written, end] = ['', 0];
  eachLeaf(text, ({ type, start, raw, value }, path) => {
    if (type === 'key') return;
    const place = jsonPathOf(path);
    const keys = path.filter((step) => typeof step === 'string');
    const inList = keys.length < path.length;
    const link = visitLink(value, place, (found) => visitor({ ...found, inList }));
    let bound: ReturnType<Visitor>;
    if (link === undefined) {
      const parents = keys.slice(0, -1).map(nounOf);
      const owner = parents.findLast((noun) => !ENVELOPE.test(noun)) ?? route;
      bound = visitor({
        text: value,
        noun: nounOfField(keys.at(-1) ?? 'id', owner, inRequest),
        json: type,
        place,
        inList,
      });
    } else if (link !== value) bound = { text: link };
    if (!bound) return;
    const quote = type === 'string' ? 1 : 0;
    written += text.slice(end, start - quote);
    written += bound.json === 'number' && NUMBER.test(bound.text) ? bound.text : JSON.stringify(bound.text);
    end = start + raw.length + quote;
  });
  return written + text.slice(end);
}

function visitHeaders(headers: Headers, route: string, inRequest: boolean, visitor: Visitor): Headers {
  return headers.map(([name, value]) => {
    const place = name.toLowerCase();
    if (place === 'cookie' || place === 'set-cookie') {
      const pair = place === 'cookie' ? /([^\s;=]+)=([^;]+)/g : /^([^\s;=]+)=([^;]+)/;
      const bind = (whole: string, cookie: string, text: string) => {
        const bound = visitor({ text, noun: `cookie ${cookie}`, place: `cookie ${cookie}` });
        return bound ? `${cookie}=${bound.text}` : whole;
      };
      return [name, value.replace(pair, bind)];
    }
    if (place === 'link') {
      const bind = (_: string, url: string, rest: string) =>
        `<${visitLink(url, `link${rest}`, visitor) ?? url}>${rest}`;
      return [name, value.replace(/<([^<>]*)>([^,]*)/g, bind)];
    }
    const link = visitLink(value, place, visitor);
    if (link !== undefined) return [name, link];
    if (/^(accept|content|user-agent|server|cache)/.test(place)) return [name, value];
    const scheme = /^(Bearer|Token) +/i.exec(value)?.[0] ?? '';
    const noun = TAG_HEADER.test(place) ? 'entity tag' : nounOfField(place.replace(/^x-/, ''), route, inRequest);
    const bound = visitor({ text: value.slice(scheme.length), noun, place });
    return [name, bound ? scheme + bound.text : value];
  });
}

const textOf = (body: Body | undefined) => (body && 'text' in body ? body.text : '');
const isJson = (text: string) => parsedJson(text) !== undefined;

/** The request with what the visitor gives in place of its identifiers. All else stays as it was written. */
export function rewriteIdentifiers(request: Request, visitor: Visitor): Request {
  const route = ownerOf(request.target);
  const text = textOf(request.body);
  const isForm = request.headers.some(([name, value]) => /^content-type$/i.test(name) && /urlencoded/i.test(value));
  let { body } = request;
  if (isJson(text)) body = { text: visitJson(text, route, true, visitor) };
  else if (text && isForm) body = { text: visitPairs(text, 'body', route, visitor) };
  const target = visitTarget(request.target, 'path', visitor);
  return { ...request, target, headers: visitHeaders(request.headers, route, true, visitor), body };
}

/** Those of the body come first, as only they have a type. */
export function identifiersOf(response: Response, { target }: Request): Identifier[] {
  const found: Identifier[] = [];
  const collect = (identifier: Identifier) => void found.push(identifier);
  const [route, text] = [ownerOf(target), textOf(response.body)];
  if (isJson(text)) visitJson(text, route, false, collect);
  visitHeaders(response.headers, route, false, collect);
  return found;
}
