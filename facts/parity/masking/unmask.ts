import { type Body, type Headers, type Request, Unverifiable, type WireRequest } from '../traffic';
import { compress, encodeText, headerOf, isForm } from './body';
import { type Escape, escaped, isEscape, unescaped } from './escapes';
import { eachLeaf, jsonPathOf, parsedJson } from './json-leaves';
import { isMaskedNumber, SPELLING, TOKEN } from './tokens';

/**
 * Gives the value of a token. `place` is `header:NAME` in lower case, `cookie:NAME`, `query:NAME`, `path`, a JSONPath
 * (`$.NAME` for the field of a form), or `$` for any other body.
 */
export type Fill = (token: string, kind: string, place: string) => string | undefined;

const PLACEHOLDER = new RegExp(`(${TOKEN.source})(?:${SPELLING.source})?`, 'g');

/** The request to send, with each value escaped, encoded and compressed as its place needs. */
export function unmask(request: Request, fill: Fill): WireRequest {
  const query = request.target.indexOf('?') + 1;
  const path = filled(query ? request.target.slice(0, query) : request.target, 'path', fill, 'url');
  const target = query ? path + filledForm(request.target.slice(query), (name) => `query:${name}`, fill) : path;
  const body = compress(bytesOf(request.body, request.headers, fill), request.headers);
  const headers = request.headers.map(([name, value]) => {
    const lower = name.toLowerCase();
    return [name, lower === 'content-length' ? String(body.length) : filledHeader(lower, value, fill)] as const;
  });
  return { method: request.method, target, headers, body };
}

function filled(text: string, place: string, fill: Fill, outer?: Escape): string {
  if (!text.includes('{{')) return text;
  return text.replace(PLACEHOLDER, (_, token: string, kind: string, _type, _hex, spelling: string | undefined) => {
    const value = fill(token, kind, place);
    if (value === undefined) {
      throw new Unverifiable('unresolved_placeholder', `Nothing supplies the masked ${kind} at ${place}.`);
    }
    return escaped(value, [...(spelling?.split(' ').filter(isEscape) ?? []), ...(outer ? [outer] : [])]);
  });
}

function filledForm(text: string, placeOf: (name: string) => string, fill: Fill): string {
  if (!text.includes('{{')) return text;
  return text.replace(/[^&]+/g, (pair) => filled(pair, placeOf(unescaped(pair.split('=', 1)[0], 'form')), fill, 'url'));
}

function filledHeader(name: string, masked: string, fill: Fill): string {
  if (!masked.includes('{{')) return masked;
  const value =
    name === 'cookie'
      ? masked.replace(/[^;]+/g, (pair) => filled(pair, `cookie:${pair.split('=', 1)[0].trim()}`, fill))
      : filled(masked, `header:${name}`, fill);
  if (/[^\t -~\x80-\xff]/.test(value)) {
    throw new Unverifiable('unresolved_placeholder', `The value for header:${name} cannot stand in a header.`);
  }
  // A credential may be given with its scheme, which the fixture has too.
  return name.endsWith('authorization') ? value.replace(/^(\w+ )\1/i, '$1') : value;
}

function filledJson(text: string, fill: Fill): string {
  let [whole, from] = ['', 0];
  eachLeaf(text, ({ type, start, raw }, path) => {
    if (!raw.includes('{{')) return;
    const value = filled(raw, jsonPathOf(path), fill, 'json');
    const quote = type === 'string' && isMaskedNumber(raw) ? 1 : 0;
    if (quote && typeof parsedJson(value) !== 'number') {
      throw new Unverifiable('unresolved_placeholder', `The value for ${jsonPathOf(path)} must be a number.`);
    }
    whole += text.slice(from, start - quote) + value;
    from = start + raw.length + quote;
  });
  return whole + text.slice(from);
}

function filledText(text: string, headers: Headers, fill: Fill): string {
  if (!text.includes('{{')) return text;
  if (parsedJson(text) !== undefined) return filledJson(text, fill);
  if (isForm(headers)) return filledForm(text, (name) => jsonPathOf([name]), fill);
  if (!/^multipart\//i.test(headerOf(headers, 'content-type') ?? '')) return filled(text, '$', fill);
  const placeOf = (part: string) => jsonPathOf(/\bname="([^"]{1,200})"/.exec(part)?.slice(1) ?? []);
  return text
    .split('\n--')
    .map((part) => filled(part, placeOf(part), fill))
    .join('\n--');
}

function bytesOf(body: Body | undefined, headers: Headers, fill: Fill): Buffer {
  if (body === undefined) return Buffer.alloc(0);
  if ('base64' in body) return Buffer.from(body.base64, 'base64');
  return encodeText(filledText(body.text, headers, fill), headers);
}
