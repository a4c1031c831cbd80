import { assess } from '../../../rules/runtime/assess/assess';
import { scratch } from '../../support/scratch';

const SHA = 'c'.repeat(40);
const SYSTEMS = ['linux', 'windows', 'macos'];

const run = (os, outcomes) => ({
  id: `on-${os}`,
  sha: SHA,
  environment: os,
  time: '2026-09-01T12:00:00Z',
  results: Object.entries(outcomes).map(([test, outcome]) => ({ test, outcome })),
});

function judge(runs, more = {}) {
  const project = {
    version: 1,
    release: { id: '1', candidate: SHA },
    obligations: [{ id: 'all', matching: ['*'], matrix: { os: SYSTEMS } }],
    environments: SYSTEMS.map((os) => ({ id: os, properties: { os } })),
    runs,
    ...more,
  };
  return assess({ project: scratch({ 'bgstm.json': project }) });
}

test('tests that are skipped on one platform or on all leave a release quiet', () => {
  const { verdict, findings } = judge(
    SYSTEMS.map((os) => run(os, { pays: 'pass', todo: 'skip', forks: os === 'windows' ? 'skip' : 'pass' })),
  );
  expect([verdict, findings]).toEqual(['READY', []]);
});

test('a failure names its test and its cell', () => {
  const { findings } = judge(SYSTEMS.map((os) => run(os, { a: 'pass', pays: os === 'windows' ? 'fail' : 'pass' })));
  expect(findings.map(({ finding_id, reason }) => [finding_id, reason])).toEqual([
    ['failed-obligation:all', 'pays failed in on-windows. It fails in the cell os=windows.'],
  ]);
});

test('a waiver of one missing cell does not cover another', () => {
  const waivers = [
    {
      finding: 'unsupported-obligation:all',
      concerns: [{ environment: 'os=macos' }],
      by: 'Ann',
      reason: 'No runner',
      until: '2027-01-01T00:00:00Z',
    },
  ];
  const on = (...systems) => systems.map((os) => run(os, { pays: 'pass' }));
  expect(judge(on('linux', 'windows'), { waivers }).verdict).toBe('READY_WITH_RESIDUAL_RISK');
  expect(judge(on('linux'), { waivers }).verdict).toBe('INSUFFICIENT_EVIDENCE');
});
