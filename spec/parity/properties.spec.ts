import fc from 'fast-check';
import { answer, Project, serve, type Handler } from '../support/parity';

type Json = ReturnType<typeof JSON.parse>;

const key = fc.constantFrom('id', 'total', 'a b', "it's", 'é', 'x.y', '*', '0', 'items', 'token', 'noise');
const leaf = fc.oneof(
  fc.integer(),
  fc.string({ maxLength: 6 }),
  fc.constantFrom(null, true, 0.5, 'someone@example.org', '4012888888881881', 4012888888881881),
);
const { object: document } = fc.letrec<Record<string, Json>>((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, leaf, tie('object'), fc.array(tie('value'), { maxLength: 3 })),
  object: fc.dictionary(key, tie('value'), { minKeys: 1, maxKeys: 3, noNullPrototype: true }),
}));

/** Each member and element, as its holder and key. */
function placesOf(node: Json): [Json, string][] {
  if (typeof node !== 'object' || node === null) return [];
  return Object.keys(node).flatMap((name): [Json, string][] => [[node, name], ...placesOf(node[name])]);
}

test('a service against itself is never DIVERGED under a ledger that passed its self-check', async () => {
  const noise = fc.record({
    at: fc.nat(),
    make: fc.constantFrom<(count: number) => Json>(
      (count) => count,
      (count) => `request ${count}`,
      (count) => `user${count}@example.org`,
    ),
  });
  const cases = fc.sample(fc.tuple(document, fc.array(noise, { minLength: 1, maxLength: 3 }), fc.boolean()), {
    seed: 13,
    numRuns: 12,
  });
  for (const [original, noises, isTraced] of cases) {
    let count = 0;
    const service: Handler = (request, response) => {
      const body = structuredClone(original);
      const places = placesOf(body);
      count++;
      for (const { at, make } of noises) {
        const [holder, name] = places[at % places.length];
        holder[name] = make(count);
      }
      answer(body, isTraced ? { 'x-trace': count } : {})(request, response);
    };
    const project = await Project.approved({ legacy: await serve(service), candidate: await serve(service) });
    await project.record(['/a', '/b']);
    const { code, stdout } = await project.parity('self-check', 'shop');
    expect(code).toBe(1);
    await project.follow(stdout);
    await project.must('self-check', 'shop');
    expect([original, await project.outcome()]).toEqual([original, ['PARITY']]);
  }
});

test('any single change to a response outside the ledger is never PARITY', async () => {
  interface Reply {
    status: number;
    headers: Record<string, string>;
    body: Json;
  }
  const inBody =
    (change: (holder: Json, name: string) => unknown) =>
    ({ body }: Reply, at: number) => {
      const places = placesOf(body.data);
      change(...places[at % places.length]);
    };
  const CHANGES: Record<string, (reply: Reply, at: number) => unknown> = {
    status: (reply) => (reply.status = 201),
    'a header': ({ headers }) => (headers['x-kind'] = 'Order'),
    'a masked header': ({ headers }) => (headers['set-cookie'] = 'session=abc124'),
    "a cookie's attribute": ({ headers }) => (headers['set-cookie'] += '; Secure'),
    'a new header': ({ headers }) => (headers['x-new'] = ''),
    'a lost header': ({ headers }) => delete headers['x-kind'],
    'the excused header lost': ({ headers }) => delete headers['x-trace'],
    'the excused field lost': ({ body }) => delete body.noise,
    'the type of the excused field': ({ body }) => (body.noise = '1'),
    'a new field': ({ body }) => (body.data.added = null),
    'the case of a masked value': ({ body }) => (body.email = 'Someone@example.org'),
    'the type of a masked value': ({ body }) => (body.card = String(body.card)),
    'a value': inBody(
      (holder, name) => (holder[name] = typeof holder[name] === 'number' ? holder[name] + 1 : `${holder[name]} `),
    ),
    'a type': inBody(
      (holder, name) =>
        (holder[name] = typeof holder[name] === 'string' ? [holder[name]] : JSON.stringify(holder[name])),
    ),
    'a removal': inBody((holder, name) =>
      Array.isArray(holder) ? holder.splice(Number(name), 1) : delete holder[name],
    ),
    'an insertion': inBody((holder) => (Array.isArray(holder) ? holder.push(holder[0]) : (holder.other = {}))),
  };
  let count = 0;
  const documents = fc.sample(document, { seed: 13, numRuns: 4 });
  const handler =
    (change?: (reply: Reply) => unknown, only?: number): Handler =>
    (request, response) => {
      const page = Number(request.url.slice(1));
      const reply = {
        status: 200,
        headers: { 'x-kind': 'order', 'x-trace': String(count++), 'set-cookie': 'session=abc123' },
        body: {
          noise: count,
          email: 'someone@example.org',
          card: 4012888888881881,
          data: structuredClone(documents[page]),
        },
      };
      if (page === only) change?.(reply);
      answer(reply.body, reply.headers, reply.status)(request, response);
    };
  const candidate = await serve(handler());
  const project = await Project.approved({ legacy: await serve(handler()), candidate });
  await project.record(documents.map((_, page) => `/${page}`));
  await project.exclude('--path', '$.noise');
  await project.exclude('--header', 'x-trace');
  await project.must('self-check', 'shop');
  expect(await project.outcome()).toEqual(['PARITY']);

  for (const [seed, [name, change]] of Object.entries(CHANGES).entries()) {
    for (const [page, at] of fc.sample(fc.tuple(fc.nat(documents.length - 1), fc.nat()), { seed, numRuns: 3 })) {
      candidate.handler = handler((reply) => change(reply, at), page);
      const { verdict, counterexample } = await project.verify();
      expect([name, at, verdict, counterexample?.request.target]).toEqual([name, at, 'DIVERGED', `/${page}`]);
    }
  }
});
