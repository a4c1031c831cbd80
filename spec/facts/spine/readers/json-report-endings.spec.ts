import { bgstm, scratch } from '../../../support/cli';
import { attempts, readReports, sampleOf } from './test-reports';

/*
 * Reports of Jest 30.5, Vitest 4.1 and Playwright 1.66, without stack traces, coverage maps and most of the config.
 * Each row has the tool's exit code, the attempts read for TC-1 and TC-2, and what else the run shows.
 * Jest writes no report when --bail stops it, and neither it nor Vitest does on SIGINT.
 */
const ENDINGS = [
  ['jest/passed', 0, 'pass0', 'pass0', ''],
  ['jest/filtered', 0, 'pass0', 'skip0', ''],
  ['jest/retried', 0, 'fail0 pass1', '', ''],
  ['jest/expected-failure', 0, 'skip0', '', ''],
  ['jest/collect-only', 0, 'skip0', 'skip0', 'incomplete'],
  ['jest/failed', 1, 'pass0', 'fail0', 'failure'],
  ['jest/unexpected-pass', 1, 'fail0', '', 'failure'],
  ['jest/unhandled-error', 1, 'fail0', '', 'failure'],
  ['jest/coverage-threshold', 1, 'pass0', 'pass0', 'failure'],
  ['jest/killed', 1, '', '', 'failure incomplete'],
  ['jest/failed-test-and-hook', 1, 'fail0', '', 'failure incomplete'],
  ['vitest/passed', 0, 'pass0', 'pass0', ''],
  ['vitest/filtered', 0, 'pass0', 'skip0', ''],
  ['vitest/retried', 0, 'fail0 pass1', '', ''],
  ['vitest/failed', 1, 'pass0', 'fail0', 'failure'],
  ['vitest/empty', 1, '', '', 'failure'],
  ['vitest/killed', 1, 'skip0', 'skip0', 'incomplete'],
  ['vitest/bail', 1, 'fail0', 'skip0', 'failure incomplete'],
  ['vitest/failed-hook', 1, 'pass0', '', 'failure incomplete'],
  ['vitest/failed-test-and-hook', 1, 'fail0', '', 'failure incomplete'],
  ['playwright/passed', 0, 'pass0', 'pass0', ''],
  ['playwright/retried', 0, 'fail0 pass1', '', ''],
  ['playwright/expected-failure', 0, 'skip0', '', ''],
  ['playwright/collect-only', 0, 'skip0', 'skip0', 'incomplete'],
  ['playwright/failed', 1, 'pass0', 'fail0', 'failure'],
  ['playwright/unexpected-pass', 1, 'fail0', '', 'failure'],
  ['playwright/caught-skip', 1, 'fail0', '', 'failure'],
  ['playwright/unhandled-error', 1, 'fail0', '', 'failure'],
  ['playwright/killed', 1, 'pass0', 'fail0', 'failure'],
  ['playwright/empty', 1, '', '', 'incomplete'],
  ['playwright/max-failures', 1, 'fail0', 'skip0', 'failure incomplete'],
  ['playwright/global-timeout', 1, 'pass0', 'skip0', 'incomplete'],
  ['playwright/interrupted', 130, 'pass0', 'skip0', 'incomplete'],
] as const;

const kindOf = (name: string) => (name.startsWith('playwright') ? 'playwright' : 'jest');
const sample = (name: string) => sampleOf('endings', `${name}.json`);

/** The exit code of a gate that asks only for a test which passed elsewhere, so that nothing but the report can block. */
async function gate(name: string): Promise<{ code: number; stderr: string }> {
  const project = {
    version: 1,
    release: { id: 'R', candidate: 'c' },
    policy: { retries: 'last-attempt' },
    obligations: [{ id: 'other', tests: ['TC-9'] }],
    runs: [{ id: 'elsewhere', sha: 'c', time: '2026-01-01T00:00:00Z', results: [{ test: 'TC-9', outcome: 'pass' }] }],
    sources: [{ kind: kindOf(name), path: 'report.json', sha: 'c' }],
  };
  return bgstm(['check'], { cwd: scratch({ 'bgstm.json': project, 'report.json': sample(name) }) });
}

test.each(ENDINGS)('%s, which exited %i', async (name, exit, first, second, signs) => {
  const loaded = readReports(kindOf(name), [sample(name)]);
  const shown = ['failure', 'incomplete'].filter((sign) => loaded.facts.size(`run_${sign}`) > 0);
  expect([attempts(loaded, 'TC-1'), attempts(loaded, 'TC-2'), shown.join(' ')]).toEqual([first, second, signs]);
  expect(exit === 0 && !name.endsWith('collect-only') ? [0] : [1, 2]).toContain((await gate(name)).code);
});

test.each([
  ['jest/empty', 'holds no test'],
  ['vitest/collect-only', 'not a Jest JSON report'],
])('%s is refused', async (name, message) => {
  expect(await gate(name)).toMatchObject({ code: 3, stderr: expect.stringContaining(message) });
});

test.each([
  ['vitest/unhandled-error', 'an unhandled error'],
  ['vitest/coverage-threshold', 'a missed coverage threshold'],
  ['vitest/expected-failure', 'an expected failure as a pass'],
])('%s looks like a pass, and the source says what it cannot show', (name, blindSpot) => {
  const loaded = readReports('jest', [sample(name)]);
  expect(attempts(loaded, 'TC-1')).toBe('pass0');
  expect(loaded.sources[0].unmapped).toContainEqual(expect.stringContaining(blindSpot));
});
