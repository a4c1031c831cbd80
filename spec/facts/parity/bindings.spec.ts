import { Bindings } from '../../../facts/parity/lab/bindings';
import { asIfAt } from '../../../facts/parity/lab/own-origin';

/** A request, as `METHOD /target BODY`; then the recorded answer and the side's. `headers` in an answer are its headers. */
type Step = [string, Record<string, unknown> | unknown[], Record<string, unknown> | unknown[]];

function requestOf(line: string, headers: Record<string, string> = {}) {
  const [method, target, text] = line.split(' ');
  return { method, target, headers: Object.entries(headers), body: text ? { text } : undefined };
}

function responseOf(answer: Step[1]) {
  if (Array.isArray(answer)) return { status: 200, headers: [], body: { text: JSON.stringify(answer) } };
  const { headers = {}, ...json } = answer;
  return {
    status: 200,
    headers: Object.entries(headers as Record<string, string>),
    body: { text: JSON.stringify(json) },
  };
}

function after(...steps: Step[]) {
  const bindings = new Bindings('candidate');
  steps.forEach(([line, recorded, live], step) => {
    const request = requestOf(line);
    bindings.apply(request);
    const writes = request.method !== 'GET';
    bindings.learn({
      step,
      writes,
      request,
      recorded: responseOf(recorded),
      live: responseOf(live),
      learned: new Map(),
    });
  });
  return (line: string, given?: Record<string, string>) => {
    const { method, target, body, headers } = bindings.apply(requestOf(line, given));
    return [method, target, ...Object.values(body ?? {}), ...headers.map(([, value]) => value)].join(' ');
  };
}

const CREATED: Step = ['POST /orders {"customerId":1}', { id: 1, customerId: 1, n: 1 }, { id: 7, customerId: 2, n: 3 }];
const UUID = '0b9f6c1e-55aa-4c1d-9d3e-7a1b2c3d4e5f';

test.each([
  ['GET /orders/1', 'GET /orders/7'],
  ['GET /orders/1.json', 'GET /orders/7.json'],
  ['GET /customers/1/orders/1/lines/1', 'GET /customers/1/orders/7/lines/1'],
  ['GET /orders?id=1&page=1&n=1', 'GET /orders?id=7&page=1&n=1'],
  ['GET /payments?order_id=1&id=1', 'GET /payments?order_id=7&id=1'],
  ['POST /pay {"order":{"id":1},"orderIds":[1],"paid":1.0}', 'POST /pay {"order":{"id":7},"orderIds":[7],"paid":1.0}'],
  ['POST /pay {"orderId":"1","for":"/orders/1"}', 'POST /pay {"orderId":"7","for":"/orders/7"}'],
])('an order with the id 1 turns %s into %s', (recorded, sent) => {
  expect(after(CREATED)(recorded)).toBe(sent);
});

test('a new id belongs to the last noun of its route', () => {
  const sent = after(['POST /customers/me/orders/create', { data: { id: 1 } }, { data: { id: 7 } }]);
  expect(sent('GET /customers/1/orders/1')).toBe('GET /customers/1/orders/7');
});

test('an id is bound in a header that names it', () => {
  expect(after(CREATED)('GET /', { 'X-Order-Id': '1', DNT: '1' })).toBe('GET / 7 1');
});

test('Location stands in for a body, and a value is encoded for its place', () => {
  const located = (id: string) => ({ headers: { Location: `http://host/orders/${id}` } });
  expect(after(['POST /checkout', located('4'), located('a%2Fb')])('GET /orders/4')).toBe('GET /orders/a%2Fb');
});

test('an entity tag is bound to its condition', () => {
  const sent = after(['GET /orders/1', { headers: { ETag: '"a"' } }, { headers: { ETag: '"b"' } }]);
  expect(sent('PUT /orders/1', { 'If-Match': '"a"' })).toBe('PUT /orders/1 "b"');
});

test('a distinctive value is bound under any name, and a time or a word is not', () => {
  const [then, now] = ['2024-05-01T10:00:00Z', '2025-05-01T10:00:00Z'];
  const sent = after(['POST /a', { job: UUID, at: then, status: 'open' }, { job: 'j2', at: now, status: 'OPEN' }]);
  expect(sent(`GET /b/${UUID}?at=${then}&status=open`)).toBe(`GET /b/j2?at=${then}&status=open`);
});

test.each([
  ['in another order', [{ id: 2 }, { id: 1 }]],
  ['with one missing', [{ id: 2 }]],
])('a list of seeded rows %s binds nothing anew', (_, live) => {
  expect(after(['POST /log', {}, {}], ['GET /orders', [{ id: 1 }, { id: 2 }], live])('GET /orders/1')).toBe(
    'GET /orders/1',
  );
});

test('an id that is given out again means the newer thing', () => {
  const sent = after(CREATED, ['DELETE /orders/1', { id: 1 }, { id: 7 }], ['POST /orders', { id: 1 }, { id: 8 }]);
  expect(sent('GET /orders/1')).toBe('GET /orders/8');
});

test('an id that the side did not return, or returned for two things, fails the step that uses it', () => {
  expect(() => after(['POST /orders', { id: 1 }, {}])('GET /orders/1')).toThrow('$.id of the answer to step 1');
  expect(() => after(CREATED, ['POST /orders', { id: 2 }, { id: 7 }])('GET /orders/2')).toThrow('one value for two');
});

test.each([
  ['http://127.0.0.1:4002/a', 'http://127.0.0.1:4001/a'],
  ['http:\\/\\/localhost:4002\\/a', 'http:\\/\\/localhost:4001\\/a'],
  ['?to=http%3A%2F%2F127.0.0.1%3A4002%2Fa', '?to=http%3A%2F%2F127.0.0.1%3A4001%2Fa'],
  ['http://127.0.0.1:40021/a', 'http://127.0.0.1:40021/a'],
  ['http://not.localhost:4002/a 4002', 'http://not.localhost:4002/a 4002'],
])("the candidate's %s is compared as %s", (text, moved) => {
  const relocate = asIfAt('http://127.0.0.1:4001', 'http://127.0.0.1:4002');
  expect(relocate({ status: 200, headers: [], body: { text } }).body).toEqual({ text: moved });
});
