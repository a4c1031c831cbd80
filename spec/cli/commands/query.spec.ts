import { bgstm } from '../../support/cli';

const json = async (...args: string[]) => JSON.parse((await bgstm(['query', ...args, '--format', 'json'])).stdout);

test.each([
  ['trailing columns left out', 'stale(X)', [{ X: 'RUN-001' }]],
  ['a negation', 'unqualified(X), !stale(X)', [{ X: 'RUN-002' }]],
  ['a comparison', 'supported(X), X > "QO-004"', [{ X: 'QO-006' }]],
  ['a named column', 'contradicted(test: X)', [{ X: 'TC-004' }]],
  ['alternatives of two kinds', 'stale(X) ; contradicted(X)', [{ X: 'RUN-001' }, { X: 'TC-004' }]],
  ['an instant', 'release_time(X)', [{ X: '2026-09-10T14:00:00Z' }]],
  ['no answer', 'stale(X), !stale(X)', []],
])('a query with %s', async (_name, query, rows) => {
  expect(await json(query)).toEqual({ columns: ['X'], rows });
});

test.each([
  [['supported(O)'], /^O\nQO-001\nQO-004\nQO-006\n\n3 rows for release REL-001/],
  [['supported(O)', '--limit', '1'], /^O\nQO-001\n\n1 of 3 rows/],
  [['supported(O)', '--format', 'csv'], /^O\nQO-001\nQO-004\nQO-006\n$/],
  [['supported("QO-001")'], /^True for release/],
  [['supported("QO-002")'], /^False for release/],
  [['supported("QO-002")', '--format', 'csv'], /^holds\nfalse\n$/],
  [['supported(O), !supported(O)'], /^No rows for release/],
  [['orphan(T)', '--explain'], /T = "TC-011"\n[^]*\[playwright.json#\/runs\/\d/],
])('query %j', async (args, output) => {
  expect(await bgstm(['query', ...args])).toEqual({ code: 0, stdout: expect.stringMatching(output), stderr: '' });
});

test('a bare relation gives all its columns', async () => {
  expect((await json('stale')).columns).toEqual(['run', 'test', 'obligation', 'change']);
});

test('--explain gives a derivation for each row, and --limit counts the rest', async () => {
  expect(await json('supported(O)', '--explain', '--limit', '2')).toMatchObject({
    omitted: 1,
    derivations: [{ roots: ['supported("QO-001")'] }, { roots: ['supported("QO-004")'] }],
  });
});

test('a misspelt relation gets a caret and a suggestion', async () => {
  const { code, stderr } = await bgstm(['query', 'orphan(T), stael(X)']);
  expect(code).toBe(3);
  expect(stderr).toMatch(/\| orphan\(T\), stael\(X\)\n +\| {12}\^\n {2}Did you mean "stale"\?/);
});

test('a name that is near no relation points to the list, which is too long to print', async () => {
  const { code, stderr } = await bgstm(['query', 'nothing_like_it(X)']);
  expect(code).toBe(3);
  expect(stderr).toMatch(/"bgstm rules" lists the \d+ relations\.\n$/);
});
