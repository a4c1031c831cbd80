import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { valueAt, pathOf } from '../../../../facts/files/data-file';
import type { LoadedProject } from '../../../../facts/spine/project/load-project';
import { type Files, load, origins, refusal, tuples } from '../loading';

const SHA = '474bc8e4f223bc8ed8dd5e6670a2644881c46826';

function sample(name: string): string {
  return readFileSync(join(__dirname, 'samples', 'playwright', `${name}.json`), 'utf8');
}

function read(reports: string[], options: object = {}, more: Files = {}): LoadedProject {
  const files = Object.fromEntries(reports.map((text, index) => [`reports/${index}.json`, text]));
  const source = JSON.stringify({ kind: 'playwright', path: 'reports/*.json', ...options });
  return load(`environments: [{ id: lab }]\nsources: [${source}]`, { ...files, ...more });
}

function outcomes({ facts }: LoadedProject, id: string, on: string): string {
  return facts
    .rows('result')
    .flatMap(([, test, outcome, browser]) => (test === id && browser === on ? [outcome] : []))
    .join(' ');
}

describe('a report with every outcome', () => {
  const loaded = read([sample('all-outcomes')]);

  test.each([
    ['a pass', 'TC-003', 'chromium', 'pass'],
    ['known fault 4: a failure on another browser', 'TC-003', 'firefox', 'fail fail'],
    ['known fault 2: a pass on retry, as two attempts of one case', 'TC-002', 'chromium', 'fail pass'],
    ['an expected failure', 'TC-004', 'chromium', 'skip'],
    ['an unexpected pass', 'TC-005', 'chromium', 'fail fail'],
    ['a skip', 'TC-006', 'firefox', 'skip'],
    ['a time-out', 'TC-008', 'chromium', 'fail fail'],
    ['a serial rerun', 'TC-010', 'chromium', 'pass pass'],
    ['a test that did not run', 'TC-012', 'chromium', 'skip skip'],
    ['a test with no id', 'checkout.spec.js > has no id', 'chromium', 'pass'],
  ])('%s is read', (_, id, browser, expected) => {
    expect(outcomes(loaded, id, browser)).toBe(expected);
  });

  test('is one complete run, with its commit, environment, artifacts and causes', () => {
    const [[id, sha]] = loaded.facts.rows('run_commit');
    expect([id, sha]).toEqual([expect.stringMatching(/^playwright-9001-20261225T100131Z-[0-9a-f]{8}$/), SHA]);
    expect(loaded.facts.rows('environment')).toContainEqual(['staging', '']);
    expect(loaded.facts.rows('run_incomplete')).toEqual([]);
    expect(loaded.facts.rows('artifact').map((row) => row.at(-1))).toContain('receipt');
    expect(loaded.facts.rows('skip_cause').map((row) => row.at(-1))).toContain('it is an expected failure (bug 4712)');
  });

  test('points each of its 37 results at its attempt', () => {
    const report = JSON.parse(sample('all-outcomes'));
    const retries = origins(loaded, 'result').map(({ pointer }) => valueAt(report, pathOf(`${pointer}/retry`)));
    expect(retries).toHaveLength(37);
    expect(retries).toEqual(loaded.facts.rows('result').map((row) => row.at(-1)));
  });

  test('names its build, and points at its commit', () => {
    expect(loaded.facts.rows('run_build')[0][1]).toBe('GHA-9001');
    expect(origins(loaded, 'run_commit')[0].pointer).toBe('/config/metadata/gitCommit/hash');
  });

  test('links and mentions what its tags and annotations name', () => {
    expect(loaded.facts.rows('link')).toContainEqual(['REQ-10', 'TC-001']);
    expect(loaded.facts.rows('mentions')).toEqual([['TC-001', 'https://bugzilla.example.org/show_bug.cgi?id=4711']]);
  });

  test('gives nothing of its config', () => {
    expect(tuples(loaded).join() + JSON.stringify(loaded.sources)).not.toMatch(/runner|dev@example/);
  });
});

describe('runs', () => {
  const both = () => tuples(read([sample('merged-both-shards')]));

  test.each([
    [['shard-2-of-2', 'shard-1-of-2']],
    [['shard-1-of-2', 'merged-both-shards']],
    [['shard-1-of-2', 'shard-2-of-2', 'merged-both-shards']],
    [['merged-shard-missing', 'merged-both-shards', 'merged-both-shards']],
  ])('%j give the same facts as the merged report', (names) => {
    expect(tuples(read(names.map(sample))).filter((tuple) => !tuple.includes('run_shard'))).toEqual(both());
  });

  test.each([
    [['shard-1-of-2'], 'it lacks shard 2 of 2'],
    [['shard-1-of-2', 'merged-shard-missing'], 'it lacks shard 2 of 2'],
    [['global-setup-error'], 'staging database is not reachable'],
    [['interrupted-max-failures'], 'TC-040 on chromium, TC-042 on chromium did not finish'],
  ])('%j make an incomplete run', (names, cause) => {
    const { facts, sources } = read(names.map(sample));
    expect(facts.rows('run_incomplete')).toEqual([[expect.any(String), expect.stringContaining(cause)]]);
    expect(sources[0].extent).toBe('partial');
  });

  test('known fault 1: only a list of expected tests shows a shard lost before merging', () => {
    expect(read([sample('merged-shard-missing')]).sources[0].extent).toBe('unknown');
    const { facts } = read(
      [sample('merged-shard-missing')],
      { expect: 'list.json' },
      { 'list.json': sample('merged-both-shards') },
    );
    expect(facts.rows('run_incomplete')[0][1]).toContain('TC-010 on firefox');
    expect(facts.size('expected_case')).toBe(10);
  });

  test('reports that start together but differ are two runs', () => {
    const passed = sample('all-passed-push');
    expect(read([passed, passed.replace('"status": "passed"', '"status": "failed"')]).facts.size('run')).toBe(2);
  });

  test('projects on different environments make a run each', () => {
    const report = JSON.parse(sample('all-passed-push'));
    report.config.projects[1].metadata = { environment: 'lab' };
    expect(
      read([JSON.stringify(report)])
        .facts.rows('run_environment')
        .map(([, name]) => name),
    ).toEqual(['staging', 'lab']);
  });

  test.each(['v1.38-no-stats', 'v1.50-no-commit'])('%s needs a sha, and then reads', (name) => {
    expect(refusal(() => read([sample(name)]))).toContain('captureGitInfo');
    expect(outcomes(read([sample(name)], { sha: 'c' }), 'TC-002', 'firefox')).toBe('fail pass');
  });
});

describe('shards with a setup project, against their --list report', () => {
  const against = (...names: string[]) =>
    read(
      names.map((name) => sample(`with-setup-${name}`)),
      { expect: 'list.json' },
      { 'list.json': sample('with-setup-list') },
    );

  test.each([[['shard-1', 'shard-2']], [['merged']], [['shard-1', 'shard-2', 'merged']]])(
    '%j are complete',
    (names) => {
      const { sources, facts } = against(...names);
      expect(sources[0]).toMatchObject({ extent: 'complete', read: { runs: 1 } });
      expect(facts.rows('expected_case').map(([, test]) => test)).toContain('TC-302');
      expect([facts.rows('link'), facts.rows('mentions')]).toEqual([[['REQ-30', 'TC-301']], [['TC-301', 'BUG-4711']]]);
    },
  );

  test('known fault 1: a shard lost before merging is found', () => {
    expect(against('lost').facts.rows('run_incomplete')[0][1]).toMatch(/^the expected TC-301 on firefox/);
  });
});

describe('what a test was expected to do', () => {
  const expecting = (word: string) =>
    read([sample('all-passed-push').replaceAll('"expectedStatus": "passed"', `"expectedStatus": "${word}"`)]);

  test.each(['FAILED', 'timedOut'])('a pass is a failure where %s was expected', (word) => {
    expect(
      expecting(word)
        .facts.rows('result')
        .map(([, , outcome]) => outcome),
    ).toEqual(Array(4).fill('fail'));
  });

  test('a word that is not known is refused', () => {
    expect(refusal(() => expecting('broken'))).toContain('expectedStatus');
  });
});

describe('shards in separate sources', () => {
  const files = { a: sample('with-setup-shard-1'), b: sample('with-setup-shard-2'), 'b.txt': SHA };
  const apart = (...sources: object[]) =>
    load(`sources: ${JSON.stringify(sources.map((options) => ({ kind: 'playwright', ...options })))}`, files);

  test.each([
    ['in order', [{ path: 'a' }, { path: 'b' }]],
    ['out of order', [{ path: 'b' }, { path: 'a' }]],
    ['with one named twice', [{ path: 'b' }, { path: 'a' }, { path: 'a' }]],
  ])('make the run that they make in one source, %s', (_, sources) => {
    expect(tuples(apart(...sources))).toEqual(tuples(apart({ path: ['a', 'b'] })));
  });

  test('are joined where each has a file for its commit, and each source is complete', () => {
    const { facts, sources } = apart({ path: 'a', sha: SHA }, { path: 'b', sha_file: 'b.txt' });
    expect([facts.size('run'), facts.size('run_incomplete')]).toEqual([1, 0]);
    expect(sources).toMatchObject(Array(2).fill({ extent: 'complete', read: { reports: 1, runs: 1 } }));
  });

  test.each([
    ['another commit', { sha: 'c' }],
    ['other options', { test_ids: 'T\\d' }],
  ])('stay incomplete runs with %s', (_, options) => {
    const lacking = [expect.any(String), expect.stringMatching(/^it lacks shard . of 2 .*the same options/)];
    expect(apart({ path: 'a' }, { path: 'b', ...options }).facts.rows('run_incomplete')).toEqual([lacking, lacking]);
  });
});

describe('options', () => {
  test("build replaces the report's, and stands in for a commit", () => {
    for (const name of ['all-passed-push', 'v1.50-no-commit']) {
      expect(read([sample(name)], { build: 'B-1' }).facts.rows('run_build')[0][1]).toBe('B-1');
    }
  });

  test("sha, environment and time replace the report's", () => {
    const { facts } = read([sample('all-passed-push')], { sha: 'c', environment: 'lab', time: '2026-01-01' });
    expect(['run_commit', 'run_environment', 'run'].map((name) => facts.rows(name)[0][1])).toEqual([
      'c',
      'lab',
      Date.UTC(2026, 0, 1),
    ]);
  });

  test('cases under one id, and projects on one browser, are variants', () => {
    const { facts } = read([sample('all-passed-push')], {
      test_ids: '@(?<id>TC-02)',
      browsers: { firefox: 'chromium' },
    });
    const rows = facts.rows('result');
    expect(new Set(rows.map(([, test, , browser]) => `${test} ${browser}`))).toEqual(new Set(['TC-02 chromium']));
    expect(new Set(rows.map((row) => row[4])).size).toBe(4);
  });

  test.each([
    ['an error body', '{"message":"Not Found"}', {}, 'not a Playwright JSON report'],
    ['a cut-off report', sample('all-outcomes').slice(0, 5000), {}, 'cut off'],
    ['a bad pattern', sample('all-passed-push'), { test_ids: '(' }, "test_ids can't be used"],
    ['a misspelt environment', sample('all-passed-push'), { environment: 'labs' }, 'Did you mean "lab"?'],
  ])('%s is refused', (_, report, options, message) => {
    expect(refusal(() => read([report], options))).toContain(message);
  });
});
