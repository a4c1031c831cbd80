import { refuse } from '../../engine/problems';
import { isRecord } from '../files/data-file';
import type { InputFile } from '../files/find-files';
import { parseJson } from '../files/parse-json';
import { readText } from '../files/read-text';
import { compress, decodeText, encodeText, headerOf, isForm } from './masking/body';
import { type Headers, Unverifiable, type WireRequest, type WireResponse } from './traffic';

export interface HarEntry {
  readonly url: string;
  /** In milliseconds since 1970, or NaN. */
  readonly started: number;
  readonly request: WireRequest;
  readonly response?: WireResponse;
  /** Why the entry may not be what was sent. It quotes nothing of it. */
  readonly doubt?: string;
}

type Fields = Record<string, unknown>;
type Refuse = (pointer: string, expected: string) => never;

const URL_PARTS = /^[a-z][a-z0-9+.-]*:\/\/[^/?#]*([^#]*)/i;

/** The exchanges of a HAR file, as they were on the wire. The copies in `cookies` and `queryString` are dropped. */
export function readHar(file: InputFile): HarEntry[] {
  const { data } = parseJson(readText(file), file.name);
  const refuseAt: Refuse = (pointer, expected) =>
    refuse(`A HAR file has ${expected} here.`, 'Export the traffic again as HAR 1.2.', { file: file.name, pointer });
  const entries = isRecord(data) && isRecord(data.log) ? data.log.entries : undefined;
  if (!Array.isArray(entries)) return refuseAt('/log/entries', 'a list of entries');
  return entries.map((entry, at) => ({
    ...entryOf(fieldsOf(entry), (pointer, expected) => refuseAt(`/log/entries/${at}${pointer}`, expected)),
    started: Date.parse(String(fieldsOf(entry).startedDateTime)),
  }));
}

function fieldsOf(value: unknown): Fields {
  return isRecord(value) ? value : {};
}

function entryOf(entry: Fields, refuseAt: Refuse): Omit<HarEntry, 'started'> {
  const [asked, answered] = [fieldsOf(entry.request), fieldsOf(entry.response)];
  const { method, url } = asked;
  if (typeof method !== 'string' || !/^[\w-]+$/.test(method)) return refuseAt('/request/method', 'a method');
  if (typeof url !== 'string') return refuseAt('/request/url', 'a URL');
  const path = URL_PARTS.exec(url)?.[1] ?? '';
  const target = (path.startsWith('/') ? path : `/${path}`).replace(/[^!-~]+/g, (text) =>
    Buffer.from(text).toString('hex').toUpperCase().replace(/../g, '%$&'),
  );
  const headers = headersOf(asked.headers, '/request/headers', refuseAt);
  const sent = sentBody(asked, headers);
  const request = { method, target, headers, body: sent.body };
  const { status } = answered;
  // Browsers write 0 or -1 for a request that failed or was blocked.
  if (typeof status !== 'number' || status < 100) return { url, request, doubt: 'The HAR has no response to it.' };
  const responseHeaders = headersOf(answered.headers, '/response/headers', refuseAt);
  const isBodiless = method === 'HEAD' || status < 200 || status === 204 || status === 304;
  const got = isBodiless ? { body: Buffer.alloc(0) } : receivedBody(fieldsOf(answered.content), responseHeaders);
  const doubt = sent.doubt ?? got.doubt;
  return { url, request, response: { status, headers: responseHeaders, body: got.body }, ...(doubt && { doubt }) };
}

function headersOf(list: unknown, pointer: string, refuseAt: Refuse): Headers {
  if (!Array.isArray(list)) return refuseAt(pointer, 'a list of headers');
  return list.flatMap((header, at) => {
    const { name, value } = fieldsOf(header);
    if (typeof name !== 'string' || typeof value !== 'string')
      return refuseAt(`${pointer}/${at}`, 'a name and a value');
    // HTTP/2 lists parts of the request line as headers, and some browsers join repeats with line feeds.
    return name.startsWith(':') ? [] : value.split('\n').map((each) => [name, each] as const);
  });
}

interface Recovered {
  readonly body: Buffer;
  readonly doubt?: string;
}

/** Producers decompress a body but keep its Content-Encoding. */
function recompressed(bytes: Buffer, headers: Headers): Recovered {
  try {
    return { body: compress(bytes, headers) };
  } catch (error) {
    if (!(error instanceof Unverifiable)) throw error;
    return { body: bytes, doubt: error.detail };
  }
}

/** Producers transcode text to the HAR's own UTF-8, and put U+FFFD for bytes that they can't decode. */
function bytesOf(text: string, encoding: unknown, headers: Headers): Buffer | undefined {
  if (encoding === 'base64') return Buffer.from(text, 'base64');
  const bytes = encodeText(text, headers);
  return text.includes('\0') || decodeText(bytes, headers) === text ? bytes : undefined;
}

function sentBody(request: Fields, headers: Headers): Recovered {
  const { text, params, encoding } = fieldsOf(request.postData);
  const fields = Array.isArray(params) && isForm(headers) ? params.map(fieldsOf) : [];
  const form = new URLSearchParams(fields.map(({ name, value }): [string, string] => [`${name}`, `${value ?? ''}`]));
  const body = bytesOf(typeof text === 'string' && text ? text : form.toString(), encoding, headers);
  const doubt = "The HAR does not hold the request's body as it was sent.";
  if (body === undefined) return { body: Buffer.alloc(0), doubt };
  const length = Number(headerOf(headers, 'content-length') ?? request.bodySize);
  if (body.length > 0 && headerOf(headers, 'content-encoding')) {
    return body.includes('\ufffd') || body.includes(0) ? { body, doubt } : recompressed(body, headers);
  }
  return length > 0 && length !== body.length ? { body, doubt } : { body };
}

function receivedBody({ text, encoding, size }: Fields, headers: Headers): Recovered {
  const doubt = "The HAR does not hold the response's body.";
  if (typeof text !== 'string' || text === '') {
    const isMissing = Number(size) > 0 || Number(headerOf(headers, 'content-length')) > 0;
    return { body: Buffer.alloc(0), ...(isMissing && { doubt }) };
  }
  const bytes = bytesOf(text, encoding, headers);
  return bytes ? recompressed(bytes, headers) : { body: Buffer.alloc(0), doubt };
}
