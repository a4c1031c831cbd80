import { judge, projectOf } from '../../../oracle/judge';
import type { Run } from '../../../oracle/release';

const run = (sha: string, outcome: 'pass' | 'fail'): Run => ({
  id: `${outcome} on ${sha}`,
  sha,
  time: '2026-01-01',
  results: [{ test: 'T', outcome }],
});
const statusOf = (candidate: string, runs: Run[]) =>
  judge(projectOf({ version: 1, release: { id: 'r', candidate }, obligations: [{ id: 'O', tests: ['T'] }], runs }))
    .obligations.O;

test.each([
  ['a shorter abbreviation', 'abc1234de', 'abc1234', 'contradicted'],
  ['a longer abbreviation', 'abc1234', 'abc1234de', 'contradicted'],
  ['another letter case', 'abc1234', 'ABC1234', 'contradicted'],
  ['an abbreviation that parts from it', 'abc1234de', 'abc1234df', 'supported'],
  ['fewer than seven digits', 'abc1234', 'abc123', 'supported'],
])('with no full hash, a failure on %s of the candidate %s, %s, leaves it %s', (_what, candidate, sha, status) => {
  expect(statusOf(candidate, [run(candidate, 'pass'), run(sha, 'fail')])).toBe(status);
});

test('the candidate alone may give the longest spelling', () => {
  expect(statusOf('abc1234de', [run('abc1234', 'fail')])).toBe('failed');
});

test('an abbreviation that begins two longer ones is refused', () => {
  expect(() => statusOf('abc1234', [run('abc1234d', 'pass'), run('abc1234e', 'pass')])).toThrow(/ambiguous/);
});
