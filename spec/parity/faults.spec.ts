// Faults that users of other record-and-replay tools have reported. Each goes through the proxy and `verify`.
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { answer, jsonBody, NO_STATE, Project, resetOf, serve, type Handler, type Setup } from '../support/parity';

const CARD = '4012888888881881';
const EMAIL = 'planted.person@example.org';

/** Both sides begin with the same handler. */
async function pair(handler: Handler, setup: Partial<Setup> = {}) {
  const [legacy, candidate] = [await serve(handler), await serve(handler)];
  const project = await Project.approved({ legacy, candidate, ...setup });
  const against = (other: Handler) => {
    candidate.handler = other;
    return project.outcome();
  };
  return { legacy, candidate, project, against };
}

async function recorded(handler: Handler) {
  const both = await pair(handler);
  await both.project.record(['/thing']);
  return both;
}

const stateless = { sides: () => ({ reset: NO_STATE }) };

test('an ignore rule does not switch off the rest of the body', async () => {
  const { project, against } = await recorded(answer({ id: 1, paid: true, item: { id: 7 } }));
  const everything = ['--path', '$..*', '--reason', 'Noise', '--by', 'author', '--reviewer', 'reviewer'];
  expect((await project.parity('exclude', 'shop', ...everything)).code).toBe(3);
  await project.exclude('--path', '$.id');
  await project.must('self-check', 'shop');
  expect(await against(answer({ id: 2, paid: true, item: { id: 7 } }))).toEqual(['PARITY']);
  expect(await against(answer({ id: 2, paid: false, item: { id: 8 } }))).toEqual([
    'DIVERGED',
    'value $.item.id',
    'value $.paid',
  ]);
  expect(await against(answer({ id: '1', paid: true, item: { id: 7 } }))).toEqual(['DIVERGED', 'type $.id']);
  expect(await against(answer({ paid: true, item: { id: 7 } }))).toEqual(['DIVERGED', 'missing $.id']);
});

test('big integers that round to one double differ', async () => {
  const { project, against } = await recorded(answer('{"n":9007199254740993}'));
  expect(await project.outcome()).toEqual(['PARITY']);
  expect(await against(answer('{"n":9007199254740992}'))).toEqual(['DIVERGED', 'value $.n']);
});

test('a duplicate key is reported', async () => {
  const { against } = await recorded(answer('{"total":1}'));
  for (const body of ['{"total":2,"total":1}', '{"total":1,"total":1}']) {
    expect(await against(answer(body))).toEqual(['DIVERGED', 'duplicate-key $.total']);
  }
});

test('the order of keys is ignored, and that of an array is not', async () => {
  const { against } = await recorded(answer('{"a":[1,2],"b":{"c":3,"d":4}}'));
  expect(await against(answer('{"b":{"d":4,"c":3},"a":[1,2]}'))).toEqual(['PARITY']);
  expect(await against(answer('{"a":[2,1],"b":{"c":3,"d":4}}'))).toEqual(['DIVERGED', 'value $.a[0]', 'value $.a[1]']);
});

test('Brotli is decoded before masking and comparing', async () => {
  const brotli = (total: number) =>
    answer(brotliCompressSync(JSON.stringify({ card: CARD, total })), { 'content-encoding': 'br' });
  const { project, against } = await recorded(brotli(1));
  expect(await project.outcome()).toEqual(['PARITY']);
  expect(await against(brotli(2))).toEqual(['DIVERGED', 'value $.total']);
  expect(project.everything()).toContain('{{card:');
  expect(project.everything()).not.toContain(CARD);
});

test('every Set-Cookie is kept, and not only the last', async () => {
  const setting = (...cookies: string[]) => answer({}, { 'set-cookie': cookies });
  const { project, against } = await pair(setting('theme=dark', 'basket=full'));
  await project.record(async (send) => {
    expect((await send('GET /')).headers['set-cookie']).toEqual(['theme=dark', 'basket=full']);
  });
  expect(await project.outcome()).toEqual(['PARITY']);
  expect(await against(setting('theme=light', 'basket=full'))).toEqual(['DIVERGED', 'value set-cookie']);
  expect((await against(setting('basket=full')))[0]).toBe('DIVERGED');
});

test('Latin-1 stays Latin-1', async () => {
  const headers = { 'content-type': 'text/plain; charset=iso-8859-1' };
  const body = Buffer.from('café', 'latin1');
  const { project, candidate, against } = await pair(answer(body, headers), stateless);
  await project.record(async (send) => expect((await send('POST /notes', { headers, body })).body).toEqual(body));
  expect(await project.outcome()).toEqual(['PARITY']);
  expect(candidate.received.map((each) => each.body)).toEqual([body]);
  expect(await against(answer(Buffer.from('cafè', 'latin1'), headers))).toEqual(['DIVERGED', 'value $']);
  expect(await against(answer(Buffer.from('café', 'utf8'), headers))).toEqual(['DIVERGED', 'value $']);
});

test('a GIF keeps its bytes', async () => {
  // As UTF-8, both last bytes would become U+FFFD.
  const gif = (last: number) => Buffer.from([...Buffer.from('GIF89a'), 1, 0, 1, 0, 0x80, 0, last]);
  const headers = { 'content-type': 'image/gif' };
  const { project, candidate, against } = await pair(answer(gif(0xff), headers), stateless);
  await project.record((send) => send('PUT /logo', { headers, body: gif(0xff) }));
  expect(await project.outcome()).toEqual(['PARITY']);
  expect(candidate.received.map((each) => each.body)).toEqual([gif(0xff)]);
  expect(await against(answer(gif(0xfe), headers))).toEqual(['DIVERGED', 'value $']);
});

test('a chunked body is not chunked twice', async () => {
  const { project, candidate, against } = await pair((_, response) => {
    response.setHeader('content-type', 'application/json').write('{"saved":');
    response.end('true}');
  }, stateless);
  await project.record(async (send) => {
    expect(String((await send('POST /notes', { body: ['one ', 'two'] })).body)).toBe('{"saved":true}');
  });
  expect(await against(answer('{"saved":true}', { 'content-length': 14 }))).toEqual(['PARITY']);
  expect(candidate.received.map(({ body, headers }) => [String(body), headers['content-length']])).toEqual([
    ['one two', '7'],
  ]);
});

test('a redirected POST is compared as a redirect, with its body', async () => {
  const { project, legacy, candidate, against } = await pair(answer('', { location: '/new' }, 307), stateless);
  await project.record((send) => send('POST /old', jsonBody({ total: 1 })));
  expect(await project.outcome()).toEqual(['PARITY']);
  const seen = [...legacy.received, ...candidate.received].map(({ method, url, body }) => `${method} ${url} ${body}`);
  expect(seen).toEqual(Array(3).fill('POST /old {"total":1}'));
  expect(await against(answer('', { location: '/new' }, 302))).toEqual(['DIVERGED', 'value status']);
});

test('a percent-encoded token is masked, and is sent encoded', async () => {
  const token = 'plantedA1+plantedB2/plantedC3==';
  const target = `/me?access_token=${encodeURIComponent(token)}`;
  const { project, candidate } = await pair(({ url }, response) => response.end(JSON.stringify({ self: url })), {
    sides: () => ({ credentials: { 'query:access_token': 'SHOP_TOKEN' } }),
    env: { SHOP_TOKEN: token },
  });
  await project.record([target]);
  expect(await project.outcome()).toEqual(['PARITY']);
  expect(candidate.received.map(({ url }) => url)).toEqual([target]);
  expect(project.everything()).not.toMatch(/planted[ABC]/);
});

test('an error message holds no secret', async () => {
  const { project, against } = await recorded(answer({ email: EMAIL }));
  expect((await against(answer(`Error: no row for ${EMAIL} with ${CARD}`, {}, 500)))[0]).toBe('DIVERGED');
  const truncated = gzipSync(EMAIL, { level: 0 }).subarray(0, -6);
  expect(await against(answer(truncated, { 'content-encoding': 'gzip' }))).toEqual([
    'UNVERIFIABLE',
    'undecodable_body',
  ]);
  const dropping = await pair((_, response) => response.destroy());
  const { stdout } = await dropping.project.record([`/cards/${CARD}?owner=${encodeURIComponent(EMAIL)}`], 2);
  expect(stdout).toContain('GET /cards/{{card:');
  expect(project.everything() + dropping.project.everything()).not.toMatch(new RegExp(`planted|${CARD}`));
});

test('a recorded JWT that has expired is replaced, and two 401s are not parity', async () => {
  const jwt = (exp: number) =>
    [{ alg: 'HS256' }, { exp }, 'signature']
      .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
      .join('.');
  let current = jwt(1000);
  const { project } = await pair(
    (request, response) =>
      answer({}, {}, request.headers.authorization === `Bearer ${current}` ? 200 : 401)(request, response),
    { sides: () => ({ credentials: { 'header:authorization': 'SHOP_JWT' } }) },
  );
  await project.record((send) => send('GET /me', { headers: { authorization: `Bearer ${current}` } }));
  current = jwt(2000);
  expect(await project.outcome()).toEqual(['UNVERIFIABLE', 'unresolved_placeholder']);
  project.env.SHOP_JWT = jwt(1000);
  expect(await project.outcome()).toEqual(['UNVERIFIABLE', 'status_unlike_recorded']);
  project.env.SHOP_JWT = current;
  expect(await project.outcome()).toEqual(['PARITY']);
});

test('a write is replayed after a reset, or is UNVERIFIABLE, and is never skipped', async () => {
  const counter = (step: number): Handler => {
    let count = 0;
    return (request, response) => {
      if (request.method === 'POST') count = request.url === '/reset' ? 0 : count + step;
      answer(request.method === 'GET' ? { count } : {})(request, response);
    };
  };
  const outcomeOf = async (step: number, sides?: Setup['sides']) => {
    const { project, against } = await pair(counter(1), { sides });
    await project.record(async (send) => [await send('POST /count'), await send('GET /count')]);
    return against(counter(step));
  };
  const resetting = (url: string) => ({ reset: resetOf(url) });
  expect(await outcomeOf(1)).toEqual(['UNVERIFIABLE', 'no_reset']);
  expect(await outcomeOf(1, resetting)).toEqual(['PARITY']);
  expect(await outcomeOf(2, resetting)).toEqual(['DIVERGED', 'value $.count']);
});
