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
  const { findings, verdict } = assess({ project: folder });
  return {
    verdict,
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
  const UNEXPLAINED = ['unexplained-build-failure:GHA-7 blocking'];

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
      'a later report of the same attempt is itself incomplete',
      [cancelled],
      [report(), report({ id: 'S', time: later })],
      ['incomplete-run:R note', 'incomplete-run:S blocking'],
    ],
    ['a failed build with a green report blocks', [failed], [report()], UNEXPLAINED],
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

const FAIL = { ...PASS, outcome: 'fail' };
const WAIVED = { by: 'qa', reason: 'looked into it', until: '2026-12-31' };

describe('a failure that no test explains', () => {
  const going = (attempt = 1) =>
    run(7, {
      status: 'in_progress',
      conclusion: null,
      run_attempt: attempt,
      run_started_at: `2026-09-10T${9 + attempt}:00:00Z`,
    });
  const failed = run(7, { conclusion: 'failure' });
  const inSecond = (name: string, conclusion: string | null) => job(name, conclusion, { run_attempt: 2 });
  const second = report({ id: 'S', time: '2026-09-10T11:05:00Z' });
  const gateAgain = [going(2), inSecond('test', 'success'), inSecond('gate', null)];
  const BLOCKED = 'unexplained-build-failure:GHA-7 blocking';
  const FAILED = 'failed-obligation:O blocking';
  const flaky = [PASS, { test: 'U', outcome: 'fail' }, { test: 'U', outcome: 'pass', attempt: 1 }];
  const FLAKY = ['flaky-test:U warning', 'orphan-test:U note'];

  // prettier-ignore
  test.each<[string, object[], object[], string[]]>([
    ['a red runner', [run(7)], [report({ failure: 'exit 1' })], ['unexplained-build-failure:R blocking']],
    ['a red runner is not told again as its job', [failed], [report({ failure: 'exit 1' })], ['unexplained-build-failure:R blocking']],
    ['a red runner with a failing test', [failed], [report({ failure: 'exit 1', results: [FAIL] })], [FAILED]],
    ['a red runner on another commit', [run(7)], [report(), report({ id: 'S', sha: sha('a'), build: undefined, failure: 'exit 1' })], []],
    ['a red job', [going(), job('linux', 'success'), job('windows', 'failure')], [report()], [BLOCKED]],
    ['a red job beside a whole report', [failed], [report({ expected: [{ test: 'T' }] })], [BLOCKED]],
    ['a red job beside a test that passed on a retry', [failed], [report({ results: flaky })], [...FLAKY, BLOCKED]],
    ['two red jobs and one red report', [failed, job('a', 'failure'), job('b', 'failure')], [report({ results: [FAIL] })], [FAILED, BLOCKED]],
    ['a red build with no report', [failed], [report({ build: undefined })], [BLOCKED]],
    ['one that timed out', [run(7, { conclusion: 'timed_out' })], [report({ build: undefined })], [BLOCKED]],
    ['one that could not start', [run(7, { conclusion: 'startup_failure' })], [report({ build: undefined })], [BLOCKED]],
    ['one that was only cancelled', [run(7, { conclusion: 'cancelled' })], [report({ build: undefined })], []],
    ['one of another commit', [run(7, { conclusion: 'failure', head_sha: sha('a') })], [report({ build: undefined })], []],
    ['a red job of a run that is not exported', [job('test', 'failure')], [report({ build: undefined })], [BLOCKED]],
    ['an earlier attempt whose report is gone', [failed, job('test', 'failure'), ...gateAgain], [second], [BLOCKED]],
    ['a later failing test does not explain it', [failed, ...gateAgain], [{ ...second, results: [FAIL] }], [FAILED, BLOCKED]],
    ['the earlier verdict of the gate', [failed, job('test', 'success'), job('gate', 'failure'), ...gateAgain], [second], ['unexplained-build-failure:GHA-7 note']],
    ['a test job that is running again beside the gate', [failed, job('e2e', 'failure'), inSecond('e2e', null), ...gateAgain], [second], [BLOCKED]],
    ['one job that both tests and gates', [failed, job('all', 'failure'), going(2), inSecond('all', null)], [second], [BLOCKED]],
  ])('%s', (_, exported, runs, found) => {
    expect(judge(exported, { runs }).found).toEqual(found);
  });

  test.each(['failure', 'cancelled'])('the jobs named under gate may end as %s, in any build', (conclusion) => {
    const exported = [
      run(7, { conclusion }),
      job('test', 'success'),
      job('gate', conclusion),
      job('release', conclusion),
    ];
    const named = (gate: unknown) =>
      judge(exported, { sources: [{ kind: 'github-actions', path: 'github.json', gate }] });
    expect(named(['gate', 'release']).verdict).toBe('READY');
    expect(named('gate').verdict).toBe('INSUFFICIENT_EVIDENCE');
  });

  test('names the job, and can be waived', () => {
    const id = 'unexplained-build-failure:GHA-7';
    const { verdict, reason } = judge([failed, job('lint', 'failure')], { waivers: [{ finding: id, ...WAIVED }] });
    expect(verdict).toBe('READY_WITH_RESIDUAL_RISK');
    expect(reason(id)).toContain('Attempt 1 of GHA-7 ended as failure in lint, and no report from it shows a failure.');
  });
});

describe('a run that is tied to no commit', () => {
  const UNSUPPORTED = 'unsupported-obligation:O blocking';
  const commits = [{ sha: sha('c'), parents: [], time: '2026-09-10T10:00:00Z' }];

  test.each<[object, boolean]>([
    [{ time: '2026-09-10T09:45:00Z' }, true],
    [{ time: '2026-09-10T09:44:59Z' }, false],
    [{ time: '2026-09-09T22:00:00Z', time_precision: 'no-zone' }, true],
    [{ time: '2026-09-09T21:00:00Z', time_precision: 'no-zone' }, false],
    [{ time: '2026-09-09' }, true],
    [{ time: '2026-09-08' }, false],
    [{ time: '1970-01-01T00:00:00Z', time_precision: 'unknown' }, true],
  ])('with %j, a pass counts for a commit of 10:00 on the 10th: %s', (fields, counts) => {
    const { found } = judge([run(7)], { commits, runs: [report(fields)] });
    expect(found).toEqual(counts ? [] : ['disputed-run:R note', UNSUPPORTED]);
  });

  test.each(['pull_request_target', 'workflow_run', 'issue_comment'])('%s does not give its head to a run', (event) => {
    const only = (fields: object) => judge([run(7, { event })], { runs: [report(fields)] }).found;
    expect(only({ sha: undefined })).toEqual(['disputed-run:R warning', UNSUPPORTED]);
    expect(only({ sha: sha('e') })).toEqual([UNSUPPORTED]);
    expect(only({})).toEqual([]);
  });

  test.each<[string, object, object, string]>([
    ['its build built another commit', { head_sha: sha('a') }, {}, 'blocking'],
    ['it names another commit than its build', {}, { sha: sha('a') }, 'blocking'],
    ['it and its build both name others', { head_sha: sha('a') }, { sha: sha('b') }, 'note'],
    ['it is older than the candidate that it names', {}, { time: '2026-09-01T00:00:00Z' }, 'blocking'],
    ['it is of a pull request of the candidate', { event: 'pull_request' }, { sha: undefined }, 'blocking'],
    ['it is of another pull request', { event: 'pull_request', head_sha: sha('a') }, { sha: undefined }, 'warning'],
    ['its checkout is unknown', { event: 'workflow_run', head_sha: sha('a') }, { sha: undefined }, 'blocking'],
    ['that, before the candidate', { event: 'workflow_run' }, { sha: undefined, time: '2026-09-01' }, 'warning'],
  ])('a failure, where %s', (_, build, fields, severity) => {
    for (const red of [{ results: [FAIL] }, { failure: 'exit 1' }]) {
      const runs = [report({ build: undefined }), report({ id: 'S', ...red, ...fields })];
      expect(judge([run(7, build)], { commits, runs }).found).toEqual([`disputed-run:S ${severity}`]);
    }
  });
});

describe('an incomplete run', () => {
  const other = (outcome: string, cause?: string) => ({ test: 'T', variant: 'other', outcome, cause });
  const broken = { complete: false, results: [PASS, other('skip', 'it was interrupted')] };
  const half = { complete: false, shards: ['1/2'], lost_shards: ['2/2'] };
  const whole = { shards: ['1/2', '2/2'], results: [PASS, other('pass')] };
  const off = { results: [PASS, other('skip', 'it is switched off')] };

  test.each<[string, object, object, string[]]>([
    ['is made good by observations', broken, whole, ['R note']],
    ['not by a skip', broken, off, ['R blocking']],
    ['unless the case is skipped every time', { ...off, complete: false }, off, ['R note']],
    ['nor by a run that shows nothing', { complete: false, results: [] }, { results: [] }, ['R blocking']],
    ['a smoke run does not stand for a lost shard', half, {}, ['R blocking']],
    ['a run of every shard does', half, whole, ['R note']],
    ['a shard that is run again is none', whole, half, []],
    ['unless it breaks off', whole, { ...half, ...broken }, ['S blocking']],
  ])('%s', (_, first, then, expected) => {
    const runs = [report(first), report({ id: 'S', time: '2026-09-10T12:00:00Z', ...then })];
    const { found } = judge([run(7)], { runs });
    expect(found.flatMap((each) => each.split('incomplete-run:').slice(1))).toEqual(expected);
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
