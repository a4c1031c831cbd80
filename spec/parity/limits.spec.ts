import { gzipSync } from 'node:zlib';
import { writeFiles } from '../support/cli';
import { answer, Project, serve, type Handler } from '../support/parity';

const fine = answer({ total: 1 });
const BYTES = 100_000;

const dripping: Handler = (_, response) => {
  const timer = setInterval(() => response.write(' '), 20);
  response.on('close', () => clearInterval(timer));
};
const endless: Handler = (_, response) => {
  const more = () => response.write(Buffer.alloc(BYTES, ' '));
  response.on('drain', more);
  more();
};
const bomb = answer(gzipSync(Buffer.alloc(200 * BYTES, ' ')), { 'content-encoding': 'gzip' });

describe.each([
  ['hung', () => undefined, 'response_timeout', { response_ms: 500 }],
  ['slow', dripping, 'response_timeout', { response_ms: 500 }],
  ['endless', endless, 'response_too_large', { body_bytes: BYTES }],
  ['compressed-bomb', bomb, 'response_too_large', { body_bytes: BYTES }],
])('a %s response', (_, faulty, reason, limits) => {
  test('is UNVERIFIABLE from either side or both, and names the limit', async () => {
    const [legacy, candidate] = [await serve(fine), await serve(fine)];
    const project = await Project.approved({ legacy, candidate });
    await project.record(['/order']);
    // Only now, so that a busy machine can't fail the recording.
    const file = JSON.parse(String(project.files().get('parity.yaml')));
    writeFiles(project.folder, { 'parity.yaml': { ...file, adapters: [{ ...file.adapters[0], limits }] } });
    for (const handlers of [
      [fine, faulty],
      [faulty, fine],
      [faulty, faulty],
    ]) {
      [legacy.handler, candidate.handler] = handlers;
      expect(await project.verify()).toMatchObject({
        verdict: 'UNVERIFIABLE',
        reason: expect.stringMatching(`^${reason}: .*limits.${Object.keys(limits)[0]}`),
      });
    }
  });

  test('leaves a recording incomplete', async () => {
    const legacy = await serve((request, response) => (request.url === '/bad' ? faulty : fine)(request, response));
    const project = await Project.approved({ legacy, candidate: await serve(fine), adapter: { limits } });
    expect((await project.record(['/order', '/bad'], 2)).stdout).toContain(`GET /bad: ${reason}`);
    expect(await project.outcome()).toEqual(['UNVERIFIABLE', 'incomplete_fixtures']);
  });
});

describe('nothing is sent but to the two sides', () => {
  async function three(handlerFor: (elsewhere: string) => Handler) {
    const elsewhere = await serve(fine);
    const [legacy, candidate] = [await serve(handlerFor(elsewhere.url)), await serve(handlerFor(elsewhere.url))];
    const env = { HTTP_PROXY: elsewhere.url, http_proxy: elsewhere.url };
    const project = await Project.approved({ legacy, candidate, env });
    return { elsewhere, host: new URL(elsewhere.url).host, candidate, project };
  }

  test.each([301, 302, 303, 307, 308])('whatever a %d says', async (status) => {
    const { elsewhere, project } = await three((location) => answer('', { location }, status));
    await project.record(async (send) => expect((await send('GET /away')).status).toBe(status));
    expect(await project.outcome()).toEqual(['PARITY']);
    expect(elsewhere.received).toEqual([]);
  });

  test('whatever a client of the proxy asks for', async () => {
    const { elsewhere, host, candidate, project } = await three(() => fine);
    await project.record(async (send) => {
      await send('GET /by-host', { headers: { host, 'x-forwarded-host': host } });
      await send(`GET //${host}/by-slashes`);
      expect((await send(`GET ${elsewhere.url}/by-url`)).status).toBeGreaterThanOrEqual(400);
    });
    expect(await project.outcome()).toEqual(['PARITY']);
    expect(candidate.received.map(({ url }) => url).sort()).toEqual([`//${host}/by-slashes`, '/by-host']);
    expect(elsewhere.received).toEqual([]);
  });

  test('whatever a fixture holds', async () => {
    const { elsewhere, host, candidate, project } = await three(() => fine);
    const paths = ['/plain', `//${host}/`, `/@${host}/`, `/\\${host}/`, `/${elsewhere.url}/`];
    const entries = paths.map((path) => ({
      request: { method: 'GET', url: elsewhere.url + path, headers: [{ name: 'Host', value: host }] },
      response: { status: 200, headers: [], content: { text: '{}' } },
    }));
    writeFiles(project.folder, { 'a.har': { log: { entries } } });
    await project.must('record', 'shop', '--har', 'a.har', '--origin', elsewhere.url);
    expect(await project.outcome()).toEqual(['PARITY']);
    expect(candidate.received.map(({ url }) => url).sort()).toEqual(paths.sort());
    expect(elsewhere.received).toEqual([]);
  });
});
