import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { request, type IncomingMessage, type OutgoingHttpHeaders, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { run } from '../../cli/run';
import { bgstm, scratch, writeFiles, type Result } from './cli';
import { serveHttp } from './loopback';

export const KEY = '5f1c9a7e03b84d26a1e7c0f4928b63d5e8a04c71b29f6d38';

/** The reset of a service that keeps no state. */
export const NO_STATE = [process.execPath, '-e', ''];

/** The reset of a service that starts afresh on `POST /reset`. */
export const resetOf = (url: string) => [
  process.execPath,
  '-e',
  `http.request('${url}/reset', { method: 'POST', agent: false }, (response) => response.resume()).end()`,
];

export interface Received {
  readonly method: string;
  readonly url: string;
  readonly headers: IncomingMessage['headers'];
  readonly body: Buffer;
}

export type Handler = (request: Received, response: ServerResponse) => unknown;

export interface Service {
  readonly url: string;
  readonly received: Received[];
  /** A test may replace it. */
  handler: Handler;
}

// Each recording in this process listens for signals until a second after its end.
process.setMaxListeners(0);

/** A server in this process on a free loopback port, until the suite ends. */
export async function serve(handler: Handler): Promise<Service> {
  const address = await serveHttp(async (incoming, response) => {
    const { method = '', url = '', headers } = incoming;
    const received = { method, url, headers, body: await buffer(incoming) };
    service.received.push(received);
    service.handler(received, response);
  });
  const service: Service = { url: address, received: [], handler };
  return service;
}

/** Always gives this answer. What is not text or bytes is sent as JSON. */
export function answer(body: unknown, headers: OutgoingHttpHeaders = {}, status = 200): Handler {
  const content = typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body);
  return (_, response) => response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(content);
}

export interface Sent {
  readonly headers?: OutgoingHttpHeaders;
  /** A list is sent in chunks. */
  readonly body?: string | Buffer | string[];
}

export interface Reply {
  readonly status: number;
  readonly headers: IncomingMessage['headers'];
  readonly body: Buffer;
}

/** `line` is such as `GET /orders`. */
export type Send = (line: string, sent?: Sent) => Promise<Reply>;

export const jsonBody = (value: unknown, headers: OutgoingHttpHeaders = {}): Sent => ({
  headers: { 'content-type': 'application/json', ...headers },
  body: typeof value === 'string' ? value : JSON.stringify(value),
});

const senderTo =
  (url: string): Send =>
  async (line, { headers, body } = {}) => {
    const [method, path] = line.split(' ');
    const outgoing = request(url, { method, path, headers, agent: false });
    if (Array.isArray(body)) body.forEach((chunk) => outgoing.write(chunk));
    const [incoming] = await once(outgoing.end(Array.isArray(body) ? undefined : body), 'response');
    return { status: incoming.statusCode, headers: incoming.headers, body: await buffer(incoming) };
  };

export interface Setup {
  readonly legacy: { readonly url: string };
  readonly candidate: { readonly url: string };
  /** More keys for each side, given its URL. */
  readonly sides?: (url: string, side: string) => object;
  readonly adapter?: object;
  /** From ids to request patterns. By default the unit `all` has every request. */
  readonly units?: Readonly<Record<string, readonly string[]>>;
  readonly env?: Readonly<Record<string, string>>;
}

/** A project with one adapter, `shop`, driven only through the command line. */
export class Project {
  readonly folder = scratch({ 'candidate.txt': 'the source of the candidate' });
  readonly env: Record<string, string>;
  /** All that its commands have printed. */
  readonly printed: string[] = [];

  static async approved(setup: Setup): Promise<Project> {
    const project = new Project(setup);
    await project.must('approve', 'shop', '--by', 'security');
    return project;
  }

  private constructor({ legacy, candidate, sides, adapter, units = { all: ['* /**'] }, env }: Setup) {
    this.env = { BGSTM_PARITY_KEY: KEY, ...env };
    const shop = {
      id: 'shop',
      legacy: { url: legacy.url, ...sides?.(legacy.url, 'legacy') },
      candidate: { url: candidate.url, files: ['candidate.txt'], ...sides?.(candidate.url, 'candidate') },
      ...adapter,
    };
    const listed = Object.entries(units).map(([id, requests]) => ({ id, adapter: 'shop', requests }));
    writeFiles(this.folder, { 'parity.yaml': { version: 1, adapters: [shop], units: listed } });
  }

  async bgstm(...args: string[]): Promise<Result> {
    const result = await bgstm(args, { cwd: this.folder, env: this.env });
    this.printed.push(result.stdout, result.stderr);
    return result;
  }

  parity(...args: string[]): Promise<Result> {
    return this.bgstm('parity', ...args);
  }

  async must(...args: string[]): Promise<Result> {
    const result = await this.parity(...args);
    if (result.code !== 0)
      throw new Error(`${args.join(' ')} exited ${result.code}:\n${result.stdout}${result.stderr}`);
    return result;
  }

  /** Starts the proxy, sends these GET requests or lets a function send its own, and presses Ctrl-C. */
  async record(traffic: readonly string[] | ((send: Send) => Promise<unknown>), code = 0): Promise<Result> {
    const result = { code: -1, stdout: '', stderr: '' };
    let listening: (url: string) => void;
    const address = new Promise<string>((resolve) => (listening = resolve));
    const onOutput = (text: string) => {
      result.stdout += text;
      const url = /http:\/\/127\.0\.0\.1:\d+/.exec(text)?.[0];
      if (url) listening(url);
    };
    const ended = run(['parity', 'record', 'shop', '--listen', '0'], {
      cwd: this.folder,
      env: this.env,
      stdout: { write: onOutput },
      stderr: { write: (text) => (result.stderr += text) },
    });
    const url = await Promise.race([address, ended]);
    if (typeof url !== 'string') throw new Error(`The proxy did not start:\n${result.stderr}`);
    try {
      const send = senderTo(url);
      if (typeof traffic === 'function') await traffic(send);
      else for (const path of traffic) await send(`GET ${path}`);
    } finally {
      process.emit('SIGINT', 'SIGINT');
      result.code = await ended;
    }
    this.printed.push(result.stdout, result.stderr);
    if (result.code !== code) throw new Error(`record exited ${result.code}:\n${result.stdout}${result.stderr}`);
    return result;
  }

  exclude(...scope: string[]): Promise<Result> {
    return this.must('exclude', 'shop', ...scope, '--reason', 'It varies', '--by', 'author', '--reviewer', 'reviewer');
  }

  /** Runs each `exclude` that a command proposed, as a shell reads it. */
  async follow(proposals: string): Promise<void> {
    const env = { PATH: process.env.PATH, REASON: 'It is harmless', AUTHOR: 'author', REVIEWER: 'reviewer' };
    for (const [, words] of proposals.matchAll(/^ +bgstm parity (exclude .*)$/gm)) {
      const args = execFileSync('sh', ['-c', `printf '%s\\n' ${words}`], { env, encoding: 'utf8' });
      await this.must(...args.trimEnd().split('\n'));
    }
  }

  /** The contract's JSON. The exit code must agree with it. */
  async verify(unit = 'all') {
    const { code, stdout, stderr } = await this.parity('verify', unit);
    if (code > 2) throw new Error(`verify exited ${code}:\n${stderr}`);
    const contract = JSON.parse(stdout);
    expect(contract.verdict).toBe(['PARITY', 'DIVERGED', 'UNVERIFIABLE'][code]);
    return contract;
  }

  /** The verdict, with the code of its reason or each unexcused difference as `KIND PATH`. */
  async outcome(unit = 'all'): Promise<string[]> {
    const { verdict, reason, counterexample } = await this.verify(unit);
    if (verdict === 'UNVERIFIABLE') return [verdict, reason.split(':')[0]];
    const differences: { kind: string; part: string; path: string }[] = counterexample?.diff.differences ?? [];
    return [verdict, ...differences.map(({ kind, part, path }) => `${kind} ${path || part}`).sort()];
  }

  /** Every file in the folder, by its name. */
  files(): Map<string, Buffer> {
    const entries = readdirSync(this.folder, { recursive: true, withFileTypes: true });
    const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
    return new Map(paths.map((path) => [path.slice(this.folder.length + 1), readFileSync(path)]));
  }

  /** All that was written or printed, with a character for each byte. */
  everything(): string {
    const printed = this.printed.map((text) => Buffer.from(text));
    return [...this.files(), printed].flatMap((each) => each.map((part) => part.toString('latin1'))).join('\n');
  }
}
