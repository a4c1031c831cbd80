import { existsSync, rmSync } from 'node:fs';
import { createServer, type IncomingHttpHeaders, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { Client } from '../../../facts/parity/lab/client';
import { readProject } from '../../../facts/parity/read-project';
import { Recorder } from '../../../facts/parity/recording';
import { ParityStore } from '../../../facts/parity/store';
import type { Side, TranscriptPart } from '../../../facts/parity/traffic';
import { bgstm, scratch, writeFiles } from '../../support/cli';

export const KEY = '0f1e2d3c4b5a69788796a5b4c3d2e1f0';

export interface Asked {
  readonly side: Side;
  readonly line: string;
  readonly headers: IncomingHttpHeaders;
  readonly body: string;
  /** The requests of this side since its last reset, with this one. */
  readonly since: readonly string[];
  readonly isReplay: boolean;
  readonly origin: string;
}

interface Reply {
  readonly status?: number;
  readonly headers?: Record<string, string>;
  readonly json?: unknown;
}

type Service = (asked: Asked) => Reply | Promise<Reply>;
type Step = string | { line: string; json?: unknown; headers?: Record<string, string> };

const servers: Server[] = [];
afterEach(() => servers.splice(0).forEach((server) => server.close().closeAllConnections()));

export interface Settings {
  readonly requests?: readonly string[];
  readonly adapter?: object;
  readonly lab?: (side: Side) => object;
}

/** Runs one service as both sides, and records these steps from the legacy one. `---` starts a scenario. */
export async function rig(service: Service, steps: readonly Step[], settings: Settings = {}) {
  const root = scratch({ 'src/app.js': '1' });
  const seen = { legacy: [] as Asked[], candidate: [] as Asked[] };
  let isReplay = false;
  async function serve(side: Side): Promise<string> {
    let since: string[] = [];
    const server = createServer(async (request, response) => {
      if (existsSync(join(root, `${side}.reset`))) since = [];
      rmSync(join(root, `${side}.reset`), { force: true });
      const line = `${request.method} ${request.url}`;
      since = [...since, line];
      const asked = { side, line, since, isReplay, origin, headers: request.headers, body: await text(request) };
      if (isReplay) seen[side].push(asked);
      const { status = 200, headers, json = {} } = await service(asked);
      response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(json));
    });
    await new Promise<void>((listening) => servers.push(server.listen(0, '127.0.0.1', listening)));
    const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    return origin;
  }
  const urls = { legacy: await serve('legacy'), candidate: await serve('candidate') };
  function configure({ requests = ['* /**'], adapter, lab }: Settings): void {
    const labOf = (side: Side) => ({ url: urls[side], reset: ['touch', `${side}.reset`], ...lab?.(side) });
    const sides = { legacy: labOf('legacy'), candidate: { ...labOf('candidate'), files: ['src/**'] } };
    const units = [{ id: 'unit', adapter: 'shop', requests }];
    writeFiles(root, { 'parity.yaml': { version: 1, adapters: [{ id: 'shop', ...sides, ...adapter }], units } });
  }
  configure(settings);
  const parity = (args: string[], env = {}) =>
    bgstm(['parity', ...args], { cwd: root, env: { PATH: process.env.PATH!, BGSTM_PARITY_KEY: KEY, ...env } });
  await parity(['approve', 'shop', '--by', 'security']);

  const project = readProject(join(root, 'parity.yaml'));
  const [store, [adapter]] = [new ParityStore(project), project.adapters];
  const now = () => new Date().toISOString();
  const recorder = new Recorder({ store, adapter, key: KEY, source: 'proxy', replaces: false, now });
  const client = new Client(urls.legacy, { response_ms: 10_000, body_bytes: 1e6 });
  for (const step of steps) {
    if (step === '---') {
      recorder.startScenario();
      writeFiles(root, { 'legacy.reset': '' });
      continue;
    }
    const { line, json, headers } = typeof step === 'string' ? { line: step, json: undefined, headers: {} } : step;
    const [method, target] = line.split(' ');
    const pairs = Object.entries({ ...(json !== undefined && { 'content-type': 'application/json' }), ...headers });
    const request = { method, target, headers: pairs, body: Buffer.from(JSON.stringify(json) ?? '') };
    recorder.add(request, await client.send(request));
  }
  recorder.end();
  client.close();
  isReplay = true;

  return {
    root,
    urls,
    seen,
    store,
    parity,
    configure,
    lines: (side: Side) => seen[side].map(({ line }) => line),
    async verify(env = {}) {
      const { code, stdout, stderr } = await parity(['verify', 'unit'], env);
      expect(stderr).toBe('');
      return { code, ...JSON.parse(stdout) };
    },
    transcript() {
      const run = store.log().findLast((each) => each.event === 'run')!;
      return run.transcript.flatMap((address) => store.get<TranscriptPart>(address)!.replayed);
    },
  };
}
