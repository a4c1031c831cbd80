import http from 'node:http';
import { urlToHttpOptions } from 'node:url';
import type { Adapter } from '../project';
import { type Headers, SAFE_METHODS, Unverifiable, type WireRequest, type WireResponse } from '../traffic';
import { endToEnd, pairsOf } from '../wire-headers';

export const HEADER_BYTES = 256 * 1024;

/** Node sends any other method chunked unless it is told a length. */
const BODILESS_METHODS = new Set([...SAFE_METHODS, 'DELETE', 'TRACE']);

/** The other end closed an idle connection as we began to use it. */
class StaleSocket extends Error {}

/** Sends to one URL and nowhere else. Its errors quote nothing of a request or response, as those are unmasked. */
export class Client {
  private readonly url: URL;
  private readonly base: string;
  private readonly address: Pick<http.RequestOptions, 'hostname' | 'port'>;
  private readonly transport: Pick<typeof http, 'request' | 'Agent'>;
  private readonly pooled: http.Agent;
  private readonly fresh: http.Agent;
  private closed = false;

  constructor(
    url: string,
    private readonly limits: Pick<Adapter['limits'], 'response_ms' | 'body_bytes'>,
  ) {
    this.url = new URL(url);
    this.base = this.url.pathname.replace(/\/+$/, '');
    const { hostname, port } = urlToHttpOptions(this.url);
    this.address = { hostname, port };
    this.transport = this.url.protocol === 'https:' ? (require('node:https') as typeof import('node:https')) : http;
    this.pooled = new this.transport.Agent({ keepAlive: true });
    this.fresh = new this.transport.Agent({ keepAlive: false });
  }

  /**
   * A write gets a connection of its own, which can't be stale, and is sent once. A read that meets a stale connection
   * is sent again on a new one. Pass `isWrite(adapter, request)` as `writes`, since a GET may write too.
   */
  send(request: WireRequest, writes = !SAFE_METHODS.includes(request.method)): Promise<WireResponse> {
    if (writes) return this.sendBy(this.fresh, request);
    return this.sendBy(this.pooled, request).catch((error: unknown) => {
      if (error instanceof StaleSocket) return this.sendBy(this.fresh, request);
      throw error;
    });
  }

  /** Requests under way are rejected. */
  close(): void {
    this.closed = true;
    this.pooled.destroy();
    this.fresh.destroy();
  }

  private sendBy(agent: http.Agent, request: WireRequest): Promise<WireResponse> {
    const { response_ms: milliseconds, body_bytes: bytes } = this.limits;
    return new Promise((resolve, reject) => {
      const outgoing = this.open(agent, request);
      let answered = false;
      const end = (error: Error) => {
        clearTimeout(deadline);
        reject(error);
        outgoing.destroy();
      };
      const fail = (reason: string, what: string) => end(new Unverifiable(reason, `${this.url.origin} ${what}.`));
      const tooLarge = () => fail('response_too_large', `sent more than ${bytes} bytes (limits.body_bytes)`);
      const cutOff = () => fail('response_cut_off', 'closed the connection in the middle of a response');
      // It covers the whole exchange, so a response that drips meets it too.
      const deadline = setTimeout(
        () => fail('response_timeout', `did not finish its response in ${milliseconds} ms (limits.response_ms)`),
        milliseconds,
      );

      outgoing.on('error', ({ code = 'no code' }: NodeJS.ErrnoException) => {
        if (code === 'HPE_HEADER_OVERFLOW') fail('response_too_large', `sent over ${HEADER_BYTES} bytes of headers`);
        else if (code.startsWith('HPE_')) fail('malformed_response', `did not answer in valid HTTP/1.1 (${code})`);
        else if (answered) cutOff();
        else if (outgoing.reusedSocket && (code === 'ECONNRESET' || code === 'EPIPE')) end(new StaleSocket());
        else fail('lab_unreachable', `did not answer (${code})`);
      });
      outgoing.on('upgrade', (_, socket) => {
        socket.destroy();
        fail('malformed_response', 'switched to another protocol unasked');
      });
      outgoing.on('response', (incoming) => {
        answered = true;
        const chunks: Buffer[] = [];
        let length = 0;
        incoming.on('data', (chunk: Buffer) => ((length += chunk.length) > bytes ? tooLarge() : chunks.push(chunk)));
        incoming.on('error', cutOff);
        incoming.on('end', () => {
          clearTimeout(deadline);
          const body = chunks.length === 1 ? chunks[0] : Buffer.concat(chunks);
          const { statusCode: status = 0, statusMessage: statusText, rawHeaders } = incoming;
          resolve({ status, statusText, headers: pairsOf(rawHeaders), body });
        });
      });
      outgoing.end(request.body.length > 0 ? request.body : undefined);
    });
  }

  private open(agent: http.Agent, { method, target, headers, body }: WireRequest): http.ClientRequest {
    if (this.closed) throw new Unverifiable('lab_unreachable', `The connection to ${this.url.origin} was closed.`);
    if (method.toUpperCase() === 'CONNECT' || !this.holds(target)) {
      throw new Unverifiable(
        'unsendable_request',
        `The request is not for a path under ${this.url.origin}${this.base}/.`,
      );
    }
    try {
      const outgoing = this.transport.request({
        // A spread here makes every request measurably slower.
        hostname: this.address.hostname,
        port: this.address.port,
        agent,
        method,
        path: this.base + target,
        headers: this.framed(method, headers, body) as unknown as http.OutgoingHttpHeaders,
        maxHeaderSize: HEADER_BYTES,
      });
      // Node drops headers past its count without a word.
      outgoing.maxHeadersCount = 0;
      return outgoing;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      throw new Unverifiable('unsendable_request', `HTTP does not allow its method, path or headers (${code}).`);
    }
  }

  private holds(target: string): boolean {
    if (!target.startsWith('/')) return false;
    return !this.base || new URL(this.url.origin + this.base + target).pathname.startsWith(`${this.base}/`);
  }

  private framed(method: string, headers: Headers, body: Buffer): string[] {
    const raw = ['Host', this.url.host];
    for (const [name, value] of endToEnd(headers)) raw.push(name, value);
    if (body.length > 0 || !BODILESS_METHODS.has(method)) raw.push('Content-Length', String(body.length));
    return raw;
  }
}
