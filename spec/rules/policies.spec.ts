import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { POLICY_NAMES } from '../../facts/policies';
import schema from '../../schemas/policies.json';
import { Repository } from '../laws/repository';
import { bgstm, ROOT, scratch, writeFiles } from '../support/cli';

const FOLDER = join(ROOT, 'rules', 'policies');
const shipped = (policy: string, file: string) => readFileSync(join(FOLDER, policy, file), 'utf8');

const run = (id: string, commit: string, environment: string, outcomes: Record<string, string>) => ({
  id,
  sha: commit,
  environment,
  time: '2026-03-10T12:00:00Z',
  results: Object.entries(outcomes).map(([test, outcome]) => ({ test, outcome })),
});

const PASSES = { 'SEC-1': 'pass', T: 'pass' };

/** READY until a policy is turned on. */
const release = (more: object = {}) => ({
  version: 1,
  release: { id: 'R', candidate: 'c2' },
  commits: [
    { sha: 'c1', parents: [] },
    { sha: 'c2', parents: ['c1'] },
  ],
  tests: [{ id: 'SEC-1' }, { id: 'T' }],
  obligations: [{ id: 'O', tests: ['SEC-1', 'T'] }],
  environments: ['linux', 'windows'].map((os) => ({ id: os, properties: { os } })),
  runs: [run('R1', 'c2', 'linux', PASSES)],
  ...more,
});

const project = (more: object, files = {}) =>
  scratch({ 'bgstm.yaml': JSON.stringify(release(more), null, 1), ...files });

async function check(cwd: string, ...flags: string[]): Promise<string[]> {
  const { stdout, stderr } = await bgstm(['check', '--format', 'json', ...flags], { cwd });
  expect(stderr).toBe('');
  const { verdict, findings } = JSON.parse(stdout);
  const blocking = findings.filter(
    (each: Record<string, string>) => each.severity === 'blocking' && each.status === 'open',
  );
  return [verdict, ...blocking.map((each: Record<string, string>) => each.finding_id)];
}

const GAP = 'INSUFFICIENT_EVIDENCE';

test('every folder is a policy of the schema', () => {
  expect(readdirSync(FOLDER).sort()).toEqual(POLICY_NAMES);
});

describe.each(POLICY_NAMES)('%s', (policy) => {
  const rules = `${policy}.dl`;
  const files = Object.fromEntries(readdirSync(join(FOLDER, policy)).map((name) => [name, shipped(policy, name)]));

  test('its cases pass, fire every rule and notice every dropped premise, and it lints clean', async () => {
    const cwd = project({ rules: [rules] }, files);
    expect(await bgstm(['test', '--coverage', '--mutate'], { cwd })).toMatchObject({ code: 0 });
    expect(await bgstm(['lint'], { cwd })).toMatchObject({ code: 0, stdout: 'No problems in 1 file.\n' });
  }, 60_000);

  test('each parameter has a default in the file, and each relation a sentence', () => {
    const { properties } = Reflect.get(schema.properties, policy);
    const facts = [...files[rules].matchAll(/^(\w+)\([^()]*\)\.$/gm)].map(([, name]) => name);
    expect(facts.filter((name) => files[rules].includes(`.decl ${name}(`)).sort()).toEqual(
      Object.keys(properties).sort(),
    );
    expect(files[rules]).not.toMatch(/^(?!\/\/\/).*\n\.decl/m);
  });

  test('a copy of it judges as it does', async () => {
    const sources = 'source.yaml' in files ? [parse(files['source.yaml'])] : [];
    const data = { 'results.sarif': '{ "runs": [] }', 'approvals.json': '[]' };
    const copied = await check(project({ rules: [rules], sources }, { ...files, ...data }));
    expect(copied).toEqual(await check(project({ policies: { [policy]: true } })));
  });
});

describe('the project file', () => {
  const all = Object.fromEntries(POLICY_NAMES.map((name) => [name, null]));

  test('policies are off until named, and none passes for lack of data', async () => {
    expect(await check(project({ policies: { 'evidence-age': false } }))).toEqual(['READY']);
    expect((await check(project({ policies: all }))).sort()).toEqual([
      GAP,
      'changed-file-coverage:candidate',
      'evidence-age:release',
      'independent-approval:release',
      'insufficient-scan:no-high-alerts',
      'two-systems:SEC-1',
    ]);
  });

  test.each([
    [{ 'evidence-aeg': true }, 'Did you mean "evidence-age"?'],
    [{ 'evidence-age': { at_mots: '7d' } }, 'Did you mean "at_most"?'],
    [{ 'evidence-age': { at_most: 7 } }, '"7" is not a duration'],
    [{ 'changed-file-coverage': { at_least: '80%' } }, 'must be a number'],
    [{ 'two-systems': { systems: 0 } }, 'must be >= 1'],
  ])('%j is refused with its place', async (policies, words) => {
    const cwd = project({ policies });
    const { code, stderr } = await bgstm(['check'], { cwd });
    expect(stderr).toContain(words);
    expect(stderr).toMatch(/bgstm\.yaml:\d+/);
    expect(code).toBe(3);
  });

  test('a parameter replaces its default, and a proof ends at its line', async () => {
    const cwd = project({ policies: { 'evidence-age': { at_most: '10d' } } });
    expect(await check(cwd, '--as-of', '2026-03-20T12:00:00Z')).toEqual(['READY']);
    const line = readFileSync(join(cwd, 'bgstm.yaml'), 'utf8').split('"at_most"')[0].split('\n').length;
    const { stdout } = await bgstm(['explain', 'evidence-age:R1', '--as-of', '2026-03-21'], { cwd });
    expect(stdout).toContain(`evidence may be at most 10d old  [bgstm.yaml:${line}]`);
  });

  test("a project's own names do not reach a policy", async () => {
    const mine = '.decl recent(run: symbol)\nrecent("R1").\n.decl as_of(word: symbol)\nas_of("now").\n';
    const cwd = project({ policies: { 'evidence-age': true }, rules: ['mine.dl'] }, { 'mine.dl': mine });
    expect(await check(cwd, '--as-of', '2026-04-01')).toEqual([GAP, 'evidence-age:R1']);
  });

  test('findings are waived and overridden, and rules and lint know the policies', async () => {
    const waivers = [{ finding: 'two-systems:SEC-1', until: '2026-04-01', by: 'lead', reason: 'no runner' }];
    const policies = { 'two-systems': true, 'no-high-alerts': true };
    const cwd = project({ policies, waivers, findings: { 'insufficient-scan': 'warning' } });
    expect(await check(cwd)).toEqual(['READY_WITH_RESIDUAL_RISK']);
    expect((await bgstm(['rules', 'bgstm_two_systems.tagged'], { cwd })).stdout).toContain('is tagged');
    expect(await bgstm(['lint'], { cwd })).toMatchObject({ code: 0 });
  });
});

describe('sealing', () => {
  const policies = { 'two-systems': { systems: 1 }, 'evidence-age': true, 'no-high-alerts': true };

  async function verified(cwd: string) {
    await bgstm(['seal', '--output', 'bundle.json'], { cwd });
    const { stdout } = await bgstm(['verify', 'bundle.json', '--require-stock', '--format', 'json'], { cwd });
    return JSON.parse(stdout);
  }

  test("shipped policies are not the project's own rules", async () => {
    const { rules, problems } = await verified(project({ policies }));
    expect(problems).toEqual([]);
    expect(rules).toMatchObject({ own: [], policies: ['evidence-age', 'no-high-alerts', 'two-systems'] });
  });

  test.each([/^none_tagged.*$/m, 'systems(2).'])(
    'a package that takes the name of one and drops %s is',
    async (part) => {
      const files = {
        'fake/package.json': shipped('two-systems', 'package.json'),
        'fake/two-systems.dl': shipped('two-systems', 'two-systems.dl').replace(part, ''),
      };
      const { rules, verified: isVerified } = await verified(project({ rules: ['./fake'] }, files));
      expect([isVerified, rules.policies]).toEqual([false, undefined]);
      expect(rules.own).not.toEqual([]);
    },
  );
});

test.each([
  [true, ['NOT_READY', 'open-alert:Scan']],
  [{ high_from: 9 }, ['READY']],
])('no-high-alerts: %j judges the scans of a sarif source', async (setting, expected) => {
  const tool = { driver: { name: 'Scan', rules: [{ id: 'sql', properties: { 'security-severity': '8.8' } }] } };
  const files = { 'a.sarif': JSON.stringify({ runs: [{ tool, results: [{ ruleId: 'sql' }] }] }) };
  const sources = [{ kind: 'sarif', path: 'a.sarif', sha: 'c2' }];
  expect(await check(project({ policies: { 'no-high-alerts': setting }, sources }, files))).toEqual(expected);
});

test('a test that was flaky before is in quarantine, and a newly flaky one blocks', async () => {
  const flips = (commit: string) =>
    ['pass', 'fail'].map((T) => run(`${commit}-${T}`, commit, 'linux', { ...PASSES, T }));
  const policies = { 'flaky-quarantine': true };
  expect(await check(project({ policies, runs: flips('c2') }))).toEqual([GAP, 'contradiction:T']);
  expect(await check(project({ policies, runs: ['c1', 'c2'].flatMap(flips) }))).toEqual(['READY_WITH_RESIDUAL_RISK']);
});

test("approvals come from a clone's trailers and an export of pull requests", async () => {
  const repository = new Repository();
  repository.commit('Start', { 'a.txt': '1' });
  repository.git('tag', 'v1.0.0');
  repository.commit('Two\n\nReviewed-by: Reviewer <reviewer@example.com>', { 'a.txt': '2' });
  const squash = repository.commit('Three\n\nApproved-by: Dev <DEVELOPER@example.com>', { 'a.txt': '3' });
  const sources = [{ kind: 'git', path: '.' }];
  const policies = { 'independent-approval': true };
  writeFiles(repository.folder, {
    'bgstm.yaml': JSON.stringify({ version: 1, release: { candidate: 'HEAD', since: 'v1.0.0' }, sources, policies }),
  });
  expect(await check(repository.folder)).toEqual([GAP, `independent-approval:${squash}`]);

  const commit = (messageHeadline: string, login: string) => ({ messageHeadline, authors: [{ login }] });
  const merged = {
    author: { login: 'developer' },
    mergeCommit: { oid: squash },
    commits: [commit('Three', 'developer'), commit("Merge branch 'main' into three", 'reviewer')],
    reviews: [{ author: { login: 'reviewer' }, state: 'APPROVED', submittedAt: '2026-03-10T12:00:00Z' }],
  };
  writeFiles(repository.folder, { 'approvals.json': JSON.stringify([merged, { ...merged, mergeCommit: null }]) });
  // No obligation lists a test, which is all that is left.
  expect(await check(repository.folder)).toEqual([GAP]);
});
