import { successBounds, trialsNeeded } from '../../../facts/parity/binomial';
import rollup from '../../../rules/parity/rollup/rules';
import { testCases } from '../../../rules/runtime/test';
import { findSuite, openSuite } from '../../../rules/runtime/test/open-suite';
import { runSuite } from '../../../rules/runtime/test/run-suite';
import { ROOT } from '../../support/scratch';

const suite = { pack: 'parity', cwd: ROOT, paths: ['rules/parity/rollup'] };

testCases({ ...suite, rules: [rollup] });

test('the cases fire every rule, and notice every dropped premise', () => {
  const opened = openSuite(findSuite({ ...suite, stock: true }), [rollup]);
  const { coverage, mutation } = runSuite(opened, { coverage: true, mutate: true });
  expect([coverage?.rules, coverage?.unfired, mutation?.survivors]).toEqual([9, [], []]);
});

test.each([
  [0, 0.95, 299_572],
  [0, 0.99, 460_515],
  [1, 0.95, 474_385],
  [1, 0.99, 663_833],
  [2, 0.95, 629_578],
  [2, 0.99, 840_592],
])('99.999%% with %d failures at a confidence of %d takes %d trials, and no fewer', (failures, confidence, trials) => {
  expect(trialsNeeded(failures, 0.99999, confidence)).toBe(trials);
  expect(successBounds(failures, trials, confidence).lower).toBeGreaterThanOrEqual(0.99999);
  expect(successBounds(failures, trials - 1, confidence).lower).toBeLessThan(0.99999);
});

test('the bounds meet their closed forms, and mirror each other where terms underflow', () => {
  expect(successBounds(0, 100, 0.95)).toEqual({ lower: expect.closeTo(0.05 ** (1 / 100), 12), upper: 1 });
  expect(successBounds(1, 10, 0.95).upper).toBeCloseTo(0.95 ** (1 / 10), 12);
  expect(successBounds(7, 7, 0.95)).toEqual({ lower: 0, upper: expect.closeTo(1 - 0.05 ** (1 / 7), 12) });
  expect(successBounds(3000, 10_000, 0.95).lower).toBeCloseTo(1 - successBounds(7000, 10_000, 0.95).upper, 9);
});
