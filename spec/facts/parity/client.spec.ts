import { Client } from '../../../facts/parity/lab/client';
import { freeUrl, serveHttp, serveRaw } from '../../support/loopback';

const LIMITS = { response_ms: 20_000, body_bytes: 1000 };
const OK = 'HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nok';
const clients: Client[] = [];
const clientOf = (url: string, limits = {}) => clients[clients.push(new Client(url, { ...LIMITS, ...limits })) - 1];
const request = (more = {}) => ({ method: 'GET', target: '/', headers: [], body: Buffer.alloc(0), ...more });

afterAll(() => clients.forEach((client) => client.close()));

describe('the parity client', () => {
  it('sends the path, header pairs and bytes as given, under the base path, with its own framing', async () => {
    let seen = '';
    const url = await serveRaw((socket, text) => (seen += text).endsWith('\xff') && socket.write(OK));
    const headers = [
      ['x-A', '1'],
      ['Host', 'elsewhere.invalid'],
      ['X-a', 'é'],
      ['Transfer-Encoding', 'chunked'],
      ['content-length', '99'],
    ];
    const body = Buffer.from([0, 255]);
    await clientOf(`${url}/v1/`).send(request({ method: 'DELETE', target: '/a/../b//%7e?q=%2f|', headers, body }));
    expect(seen.split('\r\n')).toEqual([
      'DELETE /v1/a/../b//%7e?q=%2f| HTTP/1.1',
      `Host: ${new URL(url).host}`,
      'x-A: 1',
      'X-a: é',
      'Content-Length: 2',
      'Connection: close',
      '',
      '\0\xff',
    ]);
  });

  it('returns repeated headers and unframed bytes, and follows no redirect', async () => {
    const head =
      'HTTP/1.1 302 Moved\r\nLocation: /b\r\nSet-Cookie: a=1\r\nset-cookie: b=2\r\nTransfer-Encoding: chunked';
    const url = await serveRaw((socket) => socket.write(`${head}\r\n\r\n1\r\n\xff\r\n1\r\n\0\r\n0\r\n\r\n`, 'latin1'));
    const { status, headers, body } = await clientOf(url).send(request());
    expect([status, [...body]]).toEqual([302, [255, 0]]);
    expect(headers.slice(1, 3).flat()).toEqual(['Set-Cookie', 'a=1', 'set-cookie', 'b=2']);
  });

  const OPEN = 'HTTP/1.1 200 OK\r\n\r\n';
  const repeat = (text: string) => (socket) => {
    socket.write(OPEN);
    const timer = setInterval(() => socket.write(text), 5);
    socket.on('close', () => clearInterval(timer));
  };
  it.each([
    ['hangs', () => undefined, 'response_timeout'],
    ['drips', repeat('x'), 'response_timeout'],
    ['never ends', repeat('x'.repeat(600)), 'response_too_large'],
    ['has endless headers', (socket) => socket.write(`HTTP/1.1 200 OK\r\nA: ${'x'.repeat(3e5)}`), 'response_too_large'],
    ['is cut off', (socket) => socket.end(OK.slice(0, -1)), 'response_cut_off'],
    ['is not HTTP', (socket) => socket.end('hello\r\n'), 'malformed_response'],
    [
      'switches protocol',
      (socket) => socket.write('HTTP/1.1 101 Go\r\nConnection: upgrade\r\nUpgrade: x\r\n\r\n'),
      'malformed_response',
    ],
  ])('gives up a response that %s', async (_, answer, reason) => {
    const client = clientOf(await serveRaw(answer), reason === 'response_timeout' ? { response_ms: 150 } : {});
    await expect(client.send(request())).rejects.toMatchObject({ reason });
  });

  it('says that nothing listens, and quotes nothing of the request', async () => {
    const url = await freeUrl();
    const detail = `${url} did not answer (ECONNREFUSED).`;
    await expect(clientOf(url).send(request({ target: '/secret' }))).rejects.toMatchObject({ detail });
  });

  it('sends a read again after a stale connection, and never gives a write one', async () => {
    const seen: string[] = [];
    const url = await serveRaw((socket, text, before) => {
      seen.push(`${text.split(' HTTP')[0]} ${before}`);
      if (before > 0) socket.destroy();
      else socket.write(OK);
    });
    const client = clientOf(url);
    await client.send(request({ target: '/a' }));
    await client.send(request({ target: '/b', method: 'POST' }));
    await client.send(request({ target: '/c' }), true);
    await client.send(request({ target: '/d' }));
    expect(seen).toEqual(['GET /a 0', 'POST /b 0', 'GET /c 0', 'GET /d 1', 'GET /d 0']);
  });

  it('sends a write once, although it gets no answer', async () => {
    let times = 0;
    const client = clientOf(await serveRaw((socket) => void (times++, socket.destroy())));
    await expect(client.send(request({ method: 'POST' }))).rejects.toMatchObject({ reason: 'lab_unreachable' });
    expect(times).toBe(1);
  });

  it('sends nothing that is not for a path under its URL', async () => {
    let times = 0;
    const url = await serveHttp((_, response) => response.end(`${times++}`));
    const client = clientOf(`${url}/v1`);
    const others = [{ target: `${url}/` }, { target: '/../x' }, { target: '/%2e%2e/x' }, { method: 'CONNECT' }];
    for (const other of [...others, { target: '/a b' }, { headers: [['a', 'b\r\nc: d']] }]) {
      await expect(client.send(request(other))).rejects.toMatchObject({ reason: 'unsendable_request' });
    }
    expect(times).toBe(0);
  });
});
