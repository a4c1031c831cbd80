import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeWithSamples } from '../../../../support/shared-samples';
import { load, origins, refusal } from '../../loading';
import { commit, ghPull, job, restPull, run, sha } from './exports';

const SOURCE = 'sources: [{ kind: github-actions, path: gh/* }]\n';

function read(...contents: unknown[]) {
  const text = (content: unknown) => (typeof content === 'string' ? content : JSON.stringify(content));
  const project = load(SOURCE, Object.fromEntries(contents.map((each, index) => [`gh/${index}.json`, text(each)])));
  const rows = (name: string) =>
    project.facts
      .rows(name)
      .map((row) => row.join(' ').replace(/(\w)\1{39}/g, '$1'))
      .sort();
  return { project, rows, ...project.sources[0] };
}

const page = (total_count: number, ...ids: number[]) => ({ total_count, workflow_runs: ids.map((id) => run(id)) });
const joined = (separator: string, ...values: unknown[]) => values.map((each) => JSON.stringify(each)).join(separator);
const ghRun = (databaseId: number) => ({
  databaseId,
  headSha: sha('c'),
  event: 'push',
  status: 'completed',
  conclusion: 'success',
});

describe('runs', () => {
  test.each<[string, unknown[], string]>([
    ['one page', [page(2, 1, 2)], 'complete'],
    ['known fault 11: pages back to back', [joined('', page(2, 1), page(2, 2))], 'complete'],
    ['slurped pages', [[page(2, 1), page(2, 2)]], 'complete'],
    ['a file for each page', [page(2, 1), page(2, 2)], 'complete'],
    ['overlapping exports', [page(2, 1, 2), page(1, 2), run(1)], 'complete'],
    ['one run a line', [joined('\r\n', run(1), run(2))], 'unknown'],
    ['the list that gh writes', [[ghRun(1), ghRun(2)]], 'unknown'],
    ['a byte order mark', [`\uFEFF${JSON.stringify(page(2, 1, 2))}`], 'complete'],
  ])('%s', (_, files, extent) => {
    const reading = read(...files);
    expect(reading.rows('build')).toEqual(['GHA-1 c', 'GHA-2 c']);
    expect(reading.rows('build_state')).toEqual(['GHA-1 1  success', 'GHA-2 1  success']);
    expect(reading).toMatchObject({ read: { runs: 2, attempts: 2 }, extent });
  });

  test('a run that is going has its status as its state, and a later export adds to that', () => {
    const going = { ...ghRun(1), status: 'in_progress', conclusion: '' };
    expect(read([going], run(1)).rows('build_state')).toEqual(['GHA-1 1  in_progress', 'GHA-1 1  success']);
  });

  test('the jobs inside a run are read', () => {
    const jobs = [{ databaseId: 5, name: 'e2e', status: 'completed', conclusion: 'cancelled' }];
    expect(read({ ...ghRun(1), jobs }).rows('build_state')).toContain('GHA-1 1 e2e cancelled');
  });

  test('jobs alone declare no build', () => {
    const { rows, unmapped } = read({ total_count: 1, jobs: [job('e2e', 'failure')] });
    expect([rows('build'), rows('build_state')]).toEqual([[], ['GHA-7 1 e2e failure']]);
    expect(unmapped).toEqual(['Runs of which only jobs are exported: GHA-7.']);
  });

  test('an earlier attempt is noted until it is exported', () => {
    const second = run(1, { run_attempt: 2 });
    expect(read(second)).toMatchObject({
      extent: 'unknown',
      unmapped: [expect.stringMatching(/earlier attempts.*GHA-1/)],
    });
    expect(read(second, run(1))).toMatchObject({ extent: 'complete', unmapped: [], read: { runs: 1, attempts: 2 } });
  });

  test('a build leads back to its place in the export', () => {
    expect(origins(read(page(1, 4)).project, 'build')).toMatchObject([
      {
        system: 'github-actions',
        object: 'GHA-4',
        file: 'gh/0.json',
        pointer: '/workflow_runs/0',
        url: run(4).html_url,
      },
    ]);
  });
});

test.each<[string, unknown[], string[]]>([
  ['a lost page', [page(3, 1, 2)], ['2 of 3 runs']],
  ['a repeated page', [joined('', page(2, 1), page(2, 1))], ['1 of 2 runs']],
  ['another listing with the same total', [page(2, 1, 2), page(2, 3)], ['1 of 2 runs']],
  ['jobs', [{ total_count: 2, jobs: [job('a', 'success')] }], ['1 of 2 jobs']],
  ['artifacts', [{ total_count: 2, artifacts: [{ id: 1 }] }], ['1 of 2 artifacts']],
  ['a comparison', [{ total_commits: 251, commits: [commit('b', 'a')] }], ['1 of 251 commits']],
])('an export is partial with %s', (_, files, gaps) => {
  const { extent, rows } = read(...files);
  expect(extent).toBe('partial');
  expect(rows('partial_source')).toEqual(gaps.map((gap) => expect.stringContaining(gap)));
});

test.each<[string, unknown, RegExp]>([
  ['an error body', { message: 'Not Found', status: '404' }, /answered with an error: "Not Found"/],
  ['known fault 11: an error after the first page', joined('', page(1, 1), { message: 'rate limit' }), /rate limit/],
  ['known fault 11: a second page that is cut off', joined('', page(2, 1), page(2, 2)).slice(0, -9), /cut off/],
  ['an empty file', '', /is empty/],
  ['another kind of file', { suites: [] }, /not a GitHub run/],
  ['null', 'null', /not a GitHub run/],
  ['a list without the fields needed', [{ databaseId: 1 }], /leaves out "headSha", "event"/],
  ['pull requests without their commits', [{ number: 1, mergeCommit: null }], /leaves out "commits"/],
  ['two bad runs', [run(1, { head_sha: 'main' }), run(2, { run_started_at: 'soon' })], /full hash[^]*not a time/],
  ['one run on two commits', [run(1), run(1, { head_sha: sha('d') })], /declared twice/],
])('%s is refused', (_, content, message) => {
  expect(refusal(() => read(content))).toMatch(message);
});

describe('history', () => {
  const main = [commit('c', 'a'), commit('a', '')];

  test.each<[string, unknown[], string[]]>([
    ['a squash that gh lists', [[ghPull('c', '12')]], ['c 1', 'c 2']],
    [
      'a REST request and its commits',
      [[restPull('c', '2')], [commit('1', 'a'), commit('2', '1')], main],
      ['c 1', 'c 2'],
    ],
    ['a REST request alone', [restPull('c', '2')], ['c 2']],
    ['the trial merge of an open request', [restPull('c', '2', { merged_at: null })], []],
    ['a request that was closed', [[{ ...ghPull('c', '1'), state: 'CLOSED', mergeCommit: null }]], []],
    ['a fast-forward', [[ghPull('2', '12')]], ['2 1']],
    ['a cherry-pick', [[commit('c', 'a', `Fix\n\n(cherry picked from commit ${sha('1')})`)]], ['c 1']],
    [
      'a request that holds another',
      [
        [restPull('c', '3'), restPull('2', 'e', { number: 56, base: { sha: sha('1'), ref: 'feature' } })],
        [commit('1', 'a'), commit('2', '1'), commit('3', '2'), ...main],
      ],
      ['2 e', 'c 1', 'c 2', 'c 3'],
    ],
  ])('the picks of %s', (_, files, picks) => {
    expect(read(...files).rows('picks')).toEqual(picks);
  });

  test('a commit known only from a pull request is not listed', () => {
    expect(read([ghPull('c', '12')]).rows('commit')).toEqual([]);
  });

  test('picks and parents add to those of another source', () => {
    const declared = `commits: [{ sha: ${sha('c')}, parents: [${sha('a')}], picks: [${sha('e')}] }]\n`;
    const { facts } = load(SOURCE + declared, { 'gh/all.json': joined('', main, [ghPull('c', '1')]) });
    expect(facts.rows('parent')).toEqual([[sha('c'), sha('a'), 0]]);
    expect(
      facts
        .rows('picks')
        .map(([, picked]) => picked)
        .sort(),
    ).toEqual([sha('1'), sha('e')]);
  });
});

describeWithSamples('recorded responses', (folder) => {
  const sample = (name: string) => read(readFileSync(join(folder, 'sources/github', name), 'utf8'));
  const states = (name: string) =>
    sample(name)
      .rows('build_state')
      .map((row) => row.split(' ')[3])
      .sort();

  test.each(['runs-gh-paginate-concatenated.json', 'runs-gh-slurp.json', 'gh-run-list.json'])(
    'known fault 11: %s has six runs',
    (name) => {
      expect(states(name)).toEqual(['failure', ...Array(5).fill('success')]);
      expect(sample(name).rows('build')).toEqual(Array(6).fill(expect.stringContaining(' e8b2761')));
      expect(sample(name).extent).toBe(name === 'gh-run-list.json' ? 'unknown' : 'complete');
    },
  );

  test("a fork's runs await approval", () => {
    expect(states('runs-fork-pr-action-required.json')).toEqual(Array(4).fill('action_required'));
  });

  test('a second attempt has a start of its own', () => {
    const { rows } = sample('run-attempt-2.json');
    expect(rows('build_state')).toEqual(['GHA-2874767918 2  success']);
    expect(rows('attempt_started')).toEqual([`GHA-2874767918 2 ${Date.parse('2022-08-17T11:47:32Z')}`]);
  });

  test.each([
    ['artifacts.json', { artifacts: 2 }, 'complete'],
    ['compare.json', { commits: 9 + 1 }, 'complete'],
    ['commits-gh-paginate-concatenated.json', { commits: 4 }, 'unknown'],
  ])('%s holds %j, with the base of a comparison', (name, counts, extent) => {
    expect(sample(name)).toMatchObject({ read: counts, extent });
  });
});
