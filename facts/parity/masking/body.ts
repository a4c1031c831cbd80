import { isUtf8 } from 'node:buffer';
import * as zlib from 'node:zlib';
import { type Headers, Unverifiable } from '../traffic';

type Inflate = (bytes: Buffer, options: { maxOutputLength: number }) => Buffer;

const GZIP = { inflate: zlib.gunzipSync, deflate: zlib.gzipSync };
const CODINGS = new Map<string, { inflate: Inflate; deflate: (bytes: Buffer) => Buffer }>([
  ['gzip', GZIP],
  ['x-gzip', GZIP],
  ['br', { inflate: zlib.brotliDecompressSync, deflate: zlib.brotliCompressSync }],
  ['deflate', { inflate: inflateEither, deflate: zlib.deflateSync }],
]);
const MOST_CODINGS = 3;

/** Some servers leave out the zlib header that `deflate` calls for. */
function inflateEither(bytes: Buffer, options: { maxOutputLength: number }): Buffer {
  const hasHeader = bytes.length > 1 && (bytes[0] & 0x0f) === 8 && bytes.readUInt16BE(0) % 31 === 0;
  return (hasHeader ? zlib.inflateSync : zlib.inflateRawSync)(bytes, options);
}

/** `name` is in lower case. Repeats are joined. */
export function headerOf(headers: Headers, name: string): string | undefined {
  let found: string | undefined;
  for (const [each, value] of headers) {
    if (each.length === name.length && each.toLowerCase() === name) found = found ? `${found}, ${value}` : value;
  }
  return found;
}

function codingsOf(headers: Headers) {
  const names =
    headerOf(headers, 'content-encoding')
      ?.toLowerCase()
      .match(/[^\s,]+/g) ?? [];
  const codings = names.filter((name) => name !== 'identity').map((name) => CODINGS.get(name));
  if (codings.length <= MOST_CODINGS && codings.every((coding) => coding !== undefined)) return codings;
  throw new Unverifiable('undecodable_body', 'The body has a Content-Encoding other than gzip, deflate or br.');
}

export function tooLarge(limit: number): Unverifiable {
  return new Unverifiable('response_too_large', `The body is past limits.body_bytes (${limit}).`);
}

export function decompress(body: Buffer, headers: Headers, limit: number): Buffer {
  if (body.length > limit) throw tooLarge(limit);
  if (body.length === 0) return body;
  return codingsOf(headers).reduceRight((bytes, { inflate }) => {
    try {
      return inflate(bytes, { maxOutputLength: limit });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') throw tooLarge(limit);
      throw new Unverifiable('undecodable_body', 'The body is not compressed as its Content-Encoding says.');
    }
  }, body);
}

export function compress(body: Buffer, headers: Headers): Buffer {
  return body.length === 0 ? body : codingsOf(headers).reduce((bytes, { deflate }) => deflate(bytes), body);
}

function iconv(): typeof import('iconv-lite') {
  return require('iconv-lite');
}

/** Undefined for UTF-8, which also stands in for a charset that is not known. */
function charsetOf(headers: Headers): string | undefined {
  const name = /;\s?charset="?([\w.:-]+)/i.exec(headerOf(headers, 'content-type') ?? '')?.[1].toLowerCase();
  if (name === undefined || /^(utf-?8|binary|base64|hex)$/.test(name)) return undefined;
  return iconv().encodingExists(name) ? name : undefined;
}

/** Undefined unless the text gives these bytes back, so that decoding loses no difference. A byte order mark stays. */
export function decodeText(bytes: Buffer, headers: Headers): string | undefined {
  let charset = charsetOf(headers);
  let text: string;
  if (charset === undefined) {
    if (!isUtf8(bytes)) return undefined;
    text = bytes.toString();
  } else {
    // ASCII that is labelled UTF-16 would decode to ideographs, in which no secret shows.
    if (/^(utf-?(16|32)|ucs)/.test(charset) && !bytes.includes(0)) return undefined;
    if (charset === 'utf-16') charset = bytes[0] === 0xfe || bytes[0] === 0 ? 'utf-16be' : 'utf-16le';
    text = iconv().decode(bytes, charset, { stripBOM: false });
    if (!iconv().encode(text, charset, { addBOM: false }).equals(bytes)) return undefined;
  }
  return text.includes('\0') ? undefined : text;
}

export function encodeText(text: string, headers: Headers): Buffer {
  const charset = charsetOf(headers);
  return charset === undefined ? Buffer.from(text) : iconv().encode(text, charset, { addBOM: false });
}

export function isForm(headers: Headers): boolean {
  return /^application\/x-www-form-urlencoded/i.test(headerOf(headers, 'content-type') ?? '');
}
