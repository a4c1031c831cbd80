import { visit } from 'jsonc-parser';
import type { Body, Headers, Request, Response } from '../traffic';

/** A value in a message that may identify something. */
export interface Identifier {
  /** Decoded. */
  readonly text: string;
  /** What it identifies, as its surroundings tell: `order` for `/orders/7`, `orderId`, and an order's `id`. */
  readonly nouns: readonly string[];
  /** Where it stands, so that the same place can be found in another answer. */
  readonly place: string;
  readonly json?: 'number' | 'string';
  readonly inList?: boolean;
}

/** Gives the value to write in its place, or nothing to leave it. */
export type Visitor = (found: Identifier) => Pick<Identifier, 'text' | 'json'> | undefined;

const ID_WORD = /^(id|uuid|guid|key|ref|reference|number|slug|code|token)s?$/;
const ENVELOPE = /^(data|result|payload|attribute|body|response|record|value)$/;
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
function nounsOfField(name: string, owners: readonly string[], inRequest: boolean): readonly string[] {
  const words = wordsOf(name);
  if (words.includes('cursor')) return ['cursor'];
  const isId = ID_WORD.test(words.at(-1) ?? '');
  if (!isId && !inRequest) return [];
  const noun = words.at(isId ? -2 : -1);
  return noun === undefined || noun === 'parent' ? owners : [singular(noun)];
}

/** What a route is about: the last run of words in its path. */
function ownersOf(target: string): string[] {
  const segments = target.split('?')[0].split('/');
  const isWord = (segment: string) => /^[\p{L}_.-]+$/u.test(segment);
  const end = segments.map(isWord).lastIndexOf(true) + 1;
  const start = segments.slice(0, end).map(isWord).lastIndexOf(false) + 1;
  return segments.slice(start, end).map((segment) => nounOf(segment.replace(/\.\w+$/, '')));
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function visitPairs(pairs: string, place: string, owners: readonly string[], visitor: Visitor): string {
  return pairs.replace(/([^&=]+)=([^&]+)/g, (pair, name: string, value: string) => {
    const nouns = nounsOfField(decode(name), owners, true);
    const bound = visitor({ text: decode(value.replaceAll('+', ' ')), nouns, place: `${place}?${name}` });
    return bound ? `${name}=${encodeURIComponent(bound.text)}` : pair;
  });
}

function visitTarget(target: string, place: string, visitor: Visitor): string {
  const [, path, query] = /^([^?]*)(.*)$/s.exec(target)!;
  const segments = path.split('/').map((segment, index, all) => {
    if (segment === '') return segment;
    const [, value, format = ''] = /^(.*?)(\.(?:json|xml|html|csv|pdf))?$/s.exec(segment)!;
    // Counted from the end, as one side may write a prefix that the other leaves out.
    const at = `${place}/${all.length - index}`;
    const bound = visitor({ text: decode(value), nouns: all[index - 1] ? [nounOf(all[index - 1])] : [], place: at });
    return bound ? encodeURIComponent(bound.text) + format : segment;
  });
  return segments.join('/') + (query && `?${visitPairs(query.slice(1), place, ownersOf(path), visitor)}`);
}

function visitLink(text: string, place: string, visitor: Visitor): string | undefined {
  const [, origin = '', target] = LINK.exec(text) ?? [];
  return target === undefined ? undefined : origin + visitTarget(target, place, visitor);
}

function visitJson(text: string, route: readonly string[], inRequest: boolean, visitor: Visitor): string {
  let [written, end] = ['', 0];
  visit(text, {
    onLiteralValue(value: unknown, offset, length, _line, _column, pathOf) {
      if (typeof value !== 'string' && typeof value !== 'number') return;
      const path = pathOf();
      const place = `$${path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`)).join('')}`;
      const keys = path.filter((step) => typeof step === 'string');
      const parent = keys
        .slice(0, -1)
        .map(nounOf)
        .filter((noun) => !ENVELOPE.test(noun))
        .at(-1);
      const inList = keys.length < path.length;
      const link =
        typeof value === 'string' ? visitLink(value, place, (found) => visitor({ ...found, inList })) : undefined;
      let literal = link === undefined || link === value ? undefined : JSON.stringify(link);
      if (link === undefined) {
        const bound = visitor({
          text: typeof value === 'string' ? value : text.slice(offset, offset + length),
          nouns: nounsOfField(keys.at(-1) ?? 'id', parent === undefined ? route : [parent], inRequest),
          json: typeof value === 'string' ? 'string' : 'number',
          place,
          inList,
        });
        if (bound)
          literal = bound.json === 'number' && NUMBER.test(bound.text) ? bound.text : JSON.stringify(bound.text);
      }
      if (literal === undefined) return;
      written += text.slice(end, offset) + literal;
      end = offset + length;
    },
  });
  return written + text.slice(end);
}

function visitHeaders(headers: Headers, route: readonly string[], inRequest: boolean, visitor: Visitor): Headers {
  return headers.map(([name, value]) => {
    const place = name.toLowerCase();
    if (place === 'cookie' || place === 'set-cookie') {
      const pair = place === 'cookie' ? /([^\s;=]+)=([^;]+)/g : /^([^\s;=]+)=([^;]+)/;
      const bind = (whole: string, cookie: string, text: string) => {
        const bound = visitor({ text, nouns: [`cookie ${cookie}`], place: `cookie ${cookie}` });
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
    const nouns = TAG_HEADER.test(place) ? ['entity tag'] : nounsOfField(place.replace(/^x-/, ''), route, inRequest);
    const bound = visitor({ text: value.slice(scheme.length), nouns, place });
    return [name, bound ? scheme + bound.text : value];
  });
}

const textOf = (body: Body | undefined) => (body && 'text' in body ? body.text : '');
const isJson = (text: string) => /^\s*[[{"]/.test(text);

/** The request with what the visitor gives in place of its identifiers. All else stays as it was written. */
export function rewriteIdentifiers(request: Request, visitor: Visitor): Request {
  const route = ownersOf(request.target);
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
  const [route, text] = [ownersOf(target), textOf(response.body)];
  if (isJson(text) || NUMBER.test(text)) visitJson(text, route, false, collect);
  visitHeaders(response.headers, route, false, collect);
  return found;
}
