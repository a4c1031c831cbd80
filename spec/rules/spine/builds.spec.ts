import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { assess } from '../../../rules/runtime/assess/assess';
import { commit, ghPull, job, run, sha } from '../../facts/spine/readers/github-actions/exports';
import { scratch } from '../../support/scratch';
import { describeWithSamples } from '../../support/shared-samples';

const PASS = { test: 'T', outcome: 'pass' };
const report = (fields: object = {}) => ({
  id: 'R',
  sha: sha('c'),
  build: 'GHA-7',
  time: '2026-09-10T10:05:00Z',
  results: [PASS],
  ...fields,
});

function judge(exported: readonly object[], project: object = {}, files = {}) {
  const folder = scratch({
    'github.json': exported,
    'bgstm.json': {
      version: 1,
      release: { id: '1', candidate: sha('c') },
      sources: [{ kind: 'github-actions', path: 'github.json' }],
      obligations: [{ id: 'O', tests: ['T'] }],
      runs: [report()],
      ...project,
    },
    ...files,
  });
  const { findings } = assess({ project: folder });
  return {
    found: findings.map(({ finding_id: id, severity }) => `${id} ${severity}`).sort(),
    reason: (id: string) => findings.find((each) => each.finding_id === id)?.reason,
  };
}

describe('how a build ended', () => {
  const cancelled = run(7, { conclusion: 'cancelled' });
  const going = run(7, { status: 'in_progress', conclusion: null });
  const failed = run(7, { conclusion: 'failure' });
  const again = (conclusion: string) => run(7, { conclusion, run_attempt: 2, run_started_at: '2026-09-10T11:00:00Z' });
  const later = '2026-09-10T11:05:00Z';
  const INCOMPLETE = ['incomplete-run:R blocking'];
  const UNEXPLAINED = ['unexplained-build-failure:GHA-7 warning'];

  test.each<[string, object[], object[], string[]]>([
    ['a success changes nothing', [run(7)], [report()], []],
    ['a gate may run inside its build', [going, job('gate', null)], [report()], []],
    ['a cancelled build leaves its green report incomplete', [cancelled], [report()], INCOMPLETE],
    ['so does one that timed out', [run(7, { conclusion: 'timed_out' })], [report()], INCOMPLETE],
    ['so does a cancelled job of a build that is going', [going, job('e2e', 'cancelled')], [report()], INCOMPLETE],
    ['a report with every expected case stands', [cancelled], [report({ expected: [{ test: 'T' }] })], []],
    ['one without does not', [cancelled], [report({ expected: [{ test: 'T' }, { test: 'U' }] })], INCOMPLETE],
    ['a report of a later attempt stands', [cancelled, again('success')], [report({ time: later })], []],
    ['a later attempt does not mend an earlier report', [cancelled, again('success')], [report()], INCOMPLETE],
    ['a cancelled repeat does not spoil a success', [run(7), again('cancelled')], [report()], []],
    [
      'a later build makes it good',
      [cancelled, run(8)],
      [report(), report({ id: 'S', build: 'GHA-8', time: later })],
      ['incomplete-run:R note'],
    ],
    [
      'a later report of the same attempt does not',
      [cancelled],
      [report(), report({ id: 'S', time: later })],
      [...INCOMPLETE, 'incomplete-run:S blocking'],
    ],
    ['a failed build with a green report is flagged', [failed], [report()], UNEXPLAINED],
    [
      'a failed test explains a failed build',
      [failed],
      [report({ results: [{ ...PASS, outcome: 'fail' }] })],
      ['failed-obligation:O blocking'],
    ],
  ])('%s', (_, exported, runs, found) => {
    expect(judge(exported, { runs }).found).toEqual(found);
  });

  test('the finding names the job', () => {
    expect(judge([going, job('e2e', 'cancelled')]).reason('incomplete-run:R')).toContain(
      'Attempt 1 of GHA-7 ended as cancelled in e2e',
    );
  });
});

describe('a pull request', () => {
  const request = (head: string) => [run(7, { event: 'pull_request', head_sha: sha(head) })];
  const UNSUPPORTED = 'unsupported-obligation:O';
  const WHY = /e{7,}, the merge commit .* head c{7,}\. .*why it is not the candidate/;
  const onMerge = report({ sha: sha('e') });

  test('its merge commit is no dispute, and the finding says why it does not count', () => {
    const { found, reason } = judge(request('c'), { runs: [onMerge] });
    expect(found).toEqual([`${UNSUPPORTED} blocking`]);
    expect(reason(UNSUPPORTED)).toMatch(WHY);
  });

  test('so do the findings on a defect and on a browser', () => {
    const { reason } = judge(request('c'), {
      obligations: [
        { id: 'O', tests: ['T'], browsers: ['webkit'] },
        { id: 'F', applies_to: 'fixed-defects' },
      ],
      defects: [{ id: 'D', status: 'fixed', fix_sha: sha('1'), verified_by: ['T'] }],
      runs: [{ ...onMerge, results: [{ ...PASS, browser: 'webkit' }] }, report({ id: 'S', build: undefined })],
    });
    expect(reason('unverified-defect:D')).toMatch(WHY);
    expect(reason('insufficient-evidence:O')).toMatch(WHY);
  });

  test.each<[string, object[], object, string[]]>([
    ['the merge commit may be the candidate', request('d'), report(), []],
    ['the head may be checked out', request('c'), report(), []],
    [
      'a report with no commit is not put on the head',
      request('c'),
      report({ sha: undefined }),
      ['disputed-run:R warning', `${UNSUPPORTED} blocking`],
    ],
    ['a push is still disputed', [run(7)], onMerge, ['disputed-run:R note', `${UNSUPPORTED} blocking`]],
    ['a push gives its commit to a report', [run(7)], report({ sha: undefined }), []],
  ])('%s', (_, exported, only, found) => {
    expect(judge(exported, { runs: [only] }).found).toEqual(found);
  });

  const changed = {
    requirements: [{ id: 'Q' }],
    changes: [{ id: 'X', requirements: ['Q'], sha: sha('1'), time: '2026-09-01' }],
  };
  const history = [commit('a', ''), commit('1', 'a'), commit('c', 'a')];

  test.each<[string, object[], string[]]>([
    ['history alone shows a squashed change as left out', history, ['change-not-in-candidate:X warning']],
    ['its squash brings the change in', [...history, ghPull('c', '1')], []],
    ['a candidate known only from a request lacks nothing', [...history.slice(0, 2), ghPull('c', '2')], []],
  ])('%s', (_, exported, found) => {
    expect(judge([run(7), ...exported], changed).found).toEqual(found);
  });
});

describeWithSamples('a Playwright report of a pull request', (folder) => {
  test('it joins its build by run id, and both commits are kept', () => {
    const head = 'f83dfec8fa672c4011817351c19202e1bc318255';
    const { found, reason } = judge(
      [run(9002, { event: 'pull_request', head_sha: head })],
      {
        release: { id: '1', candidate: head },
        sources: [
          { kind: 'github-actions', path: 'github.json' },
          { kind: 'playwright', path: 'report.json' },
        ],
        obligations: [{ id: 'O', tests: ['TC-020'] }],
        runs: [],
      },
      { 'report.json': readFileSync(join(folder, 'sources/playwright/pull-request-merge-commit.json')) },
    );
    expect(found.join()).not.toContain('disputed-run');
    expect(reason('unsupported-obligation:O')).toMatch(/on 5472c9f\w*, the merge commit .* head f83dfec/);
  });
});
