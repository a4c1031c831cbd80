import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import type { Adapter } from '../project';
import { type Recorder, withoutScenario } from '../recording';
import { isWrite } from '../state';
import { type Effect, type Failure, Unverifiable, type WireRequest, type WireResponse } from '../traffic';
import { forwarded, pairsOf, targetUnder } from '../wire-headers';
import type { BootedLab } from './boot';
import { Client, HEADER_BYTES } from './client';
import { within } from './process-group';
import type { Taps } from './taps/taps';

const STATUS: Readonly<Record<string, number>> = { request_too_large: 413, response_timeout: 504 };

/**
 * Reads run together and a write runs alone, in order of arrival. So each answer was given after exactly the writes
 * that come before it in the recording.
 */
class Turns {
  private lastWrite: Promise<unknown> = Promise.resolve();
  private all: Promise<unknown> = Promise.resolve();

  /** `keep` gets the results in order of arrival. Only it may throw, and `work` must not. */
  take<T>(alone: boolean, work: () => Promise<T>, keep: (result: T) => void): Promise<void> {
    const done = (alone ? this.all : this.lastWrite).then(work);
    const kept = Promise.all([done, this.all]).then(([result]) => keep(result));
    this.all = kept;
    if (alone) this.lastWrite = kept;
    return kept;
  }
}

interface Passed {
  readonly response?: WireResponse;
  readonly effects?: readonly Effect[];
  readonly failure?: Failure;
}

export interface ProxyOptions {
  readonly adapter: Adapter;
  readonly lab: Pick<BootedLab, 'reset'>;
  readonly taps: Taps;
  readonly recorder: Recorder;
  /** Is told of each request that was turned away as not being for the legacy side. */
  readonly onRefusal: (what: string) => void;
}

/** A reverse proxy to the legacy side, which gives each exchange to the recorder. */
export class RecordingProxy {
  /** Rejects if the recording can't go on, as when the disk is full. */
  readonly broken: Promise<never>;
  private break: (error: unknown) => void = () => undefined;
  private readonly server: Server;
  private readonly client: Client;
  private readonly turns = new Turns();
  private readonly underWay = new Set<Promise<void>>();
  private readonly sending = new Set<Promise<unknown>>();
  private scenario?: string;
  private hasWritten = false;
  private closing = false;

  constructor(private readonly options: ProxyOptions) {
    const { legacy, limits } = options.adapter;
    this.client = new Client(legacy.url, limits);
    this.broken = new Promise((_, reject) => (this.break = reject));
    this.broken.catch(() => undefined);
    // With no listener for "upgrade", such a request is an ordinary one, and its Upgrade header is not passed on.
    this.server = createServer({ maxHeaderSize: HEADER_BYTES, requireHostHeader: false }, (incoming, outgoing) => {
      track(this.sending, new Promise((resolve) => outgoing.on('close', resolve)));
      track(this.underWay, this.serve(incoming, outgoing).catch(this.break));
    });
    this.server.maxHeadersCount = 0;
    this.server.keepAliveTimeout = 0;
    this.server.on('connect', (_, socket) => this.turnAway(socket, '405 Method Not Allowed', 'a CONNECT'));
    this.server.on('clientError', ({ code = '' }: NodeJS.ErrnoException, socket) => {
      if (!code.startsWith('HPE_') || code === 'HPE_INVALID_EOF_STATE') socket.destroy();
      else this.turnAway(socket, '400 Bad Request', `what is not plain HTTP/1.1 (${code})`);
    });
  }

  /** Returns the URL at which it listens. */
  listen(host: string, port: number): Promise<string> {
    return new Promise((resolve, reject) => {
      this.server.on('error', reject).listen(port, host, () => {
        const { address, family, port: chosen } = this.server.address() as AddressInfo;
        resolve(`http://${family === 'IPv6' ? `[${address}]` : address}:${chosen}`);
      });
    });
  }

  /** Takes no more requests, and lets those under way finish. */
  async close(): Promise<void> {
    this.closing = true;
    this.server.close();
    await Promise.all(this.underWay);
    await within(this.options.adapter.limits.response_ms, Promise.all(this.sending));
    this.abort();
  }

  /** Exchanges under way are lost. */
  abort(): void {
    this.client.close();
    this.server.closeAllConnections();
  }

  private turnAway(socket: Duplex, status: string, what: string): void {
    this.options.onRefusal(what);
    socket.on('error', () => undefined);
    socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`, () => socket.destroy());
  }

  private async serve(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    const { adapter, recorder, onRefusal } = this.options;
    const { method = '', url = '' } = incoming;
    const target = url.startsWith('/') ? url : targetUnder(adapter.legacy.url, url);
    if (this.closing) {
      onRefusal('a request that came after the end');
      return explain(outgoing, 503, 'The recording has ended.');
    }
    if (target === undefined) {
      onRefusal('a request for another host');
      return explain(outgoing, 421, 'This proxy forwards only to the legacy side. Send it a path.');
    }
    const headers = pairsOf(incoming.rawHeaders);
    const body = await bodyOf(incoming, adapter.limits);
    if (!Buffer.isBuffer(body)) {
      recorder.lose(body, { method, target, headers, body: Buffer.alloc(0) });
      return fail(outgoing, body);
    }
    const [request, name] = withoutScenario({ method, target, headers, body });
    const starts = name !== undefined && name !== this.scenario;
    const writes = isWrite(adapter, request);
    const resets = starts && this.hasWritten && adapter.legacy.reset !== undefined;
    this.scenario = name ?? this.scenario;
    this.hasWritten = writes || (this.hasWritten && !resets);
    await this.turns.take(
      writes || starts || adapter.taps.length > 0,
      () => this.pass(request, writes, resets, outgoing),
      ({ response, effects, failure }) => {
        if (starts) recorder.startScenario();
        if (failure) recorder.lose(failure, request);
        else if (response) recorder.add(request, response, effects);
      },
    );
  }

  private async pass(
    request: WireRequest,
    writes: boolean,
    resets: boolean,
    outgoing: ServerResponse,
  ): Promise<Passed> {
    const { lab, taps } = this.options;
    try {
      if (resets) await taps.aside(() => lab.reset());
      const [response, effects] = await taps.around(async () => {
        const answer = await this.client.send(request, writes);
        relay(outgoing, answer);
        return answer;
      });
      return { response, effects };
    } catch (error) {
      if (!(error instanceof Unverifiable)) throw error;
      if (!outgoing.headersSent) fail(outgoing, error);
      return { failure: error };
    }
  }
}

function track<T>(set: Set<Promise<T>>, work: Promise<T>): void {
  set.add(work);
  void work.then(() => set.delete(work));
}

function bodyOf(incoming: IncomingMessage, limits: Adapter['limits']): Promise<Buffer | Failure> {
  const { body_bytes, response_ms } = limits;
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let length = 0;
    const end = (result: Buffer | Failure) => {
      clearTimeout(deadline);
      resolve(result);
    };
    const lose = (reason: string, what: string) => end({ reason, detail: `The request ${what}, and was not sent on.` });
    const deadline = setTimeout(
      () => lose('request_cut_off', `did not arrive in ${response_ms} ms (limits.response_ms)`),
      response_ms,
    );
    incoming.on('data', (chunk: Buffer) => {
      if ((length += chunk.length) <= body_bytes) chunks.push(chunk);
      else lose('request_too_large', `has more than ${body_bytes} bytes (limits.body_bytes)`);
    });
    incoming.on('error', () => lose('request_cut_off', 'was cut off by its sender'));
    incoming.on('end', () => end(Buffer.concat(chunks)));
  });
}

function relay(outgoing: ServerResponse, { status, statusText, headers, body }: WireResponse): void {
  outgoing.sendDate = false;
  try {
    outgoing.writeHead(status, statusText, forwarded(headers).flat());
  } catch {
    throw new Unverifiable(
      'malformed_response',
      'The legacy side sent a status line or header that HTTP does not allow.',
    );
  }
  outgoing.end(body);
}

function fail(outgoing: ServerResponse, { reason, detail }: Failure): void {
  explain(outgoing, STATUS[reason] ?? 502, `${reason}: ${detail}`);
}

function explain(outgoing: ServerResponse, status: number, text: string): void {
  outgoing.writeHead(status, 'Not Recorded', { 'Content-Type': 'text/plain; charset=utf-8', Connection: 'close' });
  outgoing.end(`bgstm: ${text}\n`);
}
