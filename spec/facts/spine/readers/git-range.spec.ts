import { execFileSync, execSync } from 'node:child_process';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { abridge } from '../../../../facts/git/abridge';
import { rolesOf } from '../../../../facts/git/edit-roles';
import { fixesIn, issuesIn } from '../../../../facts/git/messages';
import { ancestry } from '../../../../facts/git/stored-commits';
import { loadProject } from '../../../../facts/spine/project/load-project';
import { assess } from '../../../../rules/runtime/assess/assess';
import { scratch, writeFiles } from '../../../support/scratch';

const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' };
const git = (cwd: string, ...args: string[]) =>
  execFileSync('git', args, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();

interface Step {
  message?: string;
  /** Contents, or null to delete. */
  files?: Record<string, string | null>;
  tags?: string[];
  /** Numbers of earlier steps, from 1. By default, the step before. */
  parents?: number[];
}

/** The last step is the head of main. */
function repository(...steps: Step[]): string {
  const data = (text: string) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const stream = steps.flatMap(({ message = 'Work', files = {}, tags = [], parents }, at) => [
    `commit refs/heads/main\nmark :${at + 1}\ncommitter Ada <ada@example.com> ${1_700_000_000 + at} +0000\n${data(message)}`,
    ...(parents ?? []).map((parent, position) => `${position ? 'merge' : 'from'} :${parent}\n`),
    ...Object.entries(files).map(([file, text]) =>
      text === null ? `D ${file}\n` : `M 644 inline ${file}\n${data(text)}`,
    ),
    ...tags.map((tag) => `reset refs/tags/${tag}\nfrom :${at + 1}\n`),
  ]);
  const folder = scratch();
  git(folder, 'init', '-b', 'main');
  execFileSync('git', ['fast-import', '--quiet'], { cwd: folder, env, input: stream.join('') });
  return folder;
}

function project(folder: string, more = {}): string {
  const release = { id: 'R', candidate: 'HEAD', since: 'last-tag' };
  writeFiles(folder, { 'bgstm.json': { version: 1, release, sources: [{ kind: 'git', path: '.' }], ...more } });
  return join(folder, 'bgstm.json');
}

const read = (folder: string, since?: string) => loadProject(project(folder), { since });
const tagged = (...tags: string[]) => tags.map((each) => ({ tags: each.split(' ').filter(Boolean) }));
const findings = (folder: string, more = {}) =>
  assess({ project: project(folder, more) }).findings.filter(({ finding_id }) =>
    /^(reverted|fix-with|incomplete-s)/.test(finding_id),
  );
const told = (folder: string, more = {}) =>
  findings(folder, more).map(({ severity, claim }) => `${severity} ${claim.replace(/^[0-9a-f]{7} /, '')}`);

describe('the last release', () => {
  test.each([
    ['passes over tags on the candidate', ['v1.0.0', 'v1.1.0', 'v1.2.0 v1.2.0-rc.1'], 'v1.1.0', 'v1.2.0'],
    ['passes over pre-releases and other tags', ['1.0', '1.1b2', 'v1.1.0-rc.1', 'nightly v1', ''], '1.0', undefined],
    ['is a pre-release until there is a release', ['v1.0.0-rc.9 v1.0.0-rc.10', ''], 'v1.0.0-rc.10', undefined],
    ['is the highest on its commit', ['v1.9.0 v1.10.0', ''], 'v1.10.0', undefined],
    ["is of the candidate's package", ['api/v1.0.0', 'cli@3.0.0', 'api/v1.1.0'], 'api/v1.0.0', 'api/v1.1.0'],
    ['outlasts a change of spelling', ['release-1.0', 'v1.1'], 'release-1.0', 'v1.1'],
    ['is none for a first release', ['deployed', 'v1.0.0'], undefined, 'v1.0.0'],
    ["is none for a package's first release", ['api/v1.0.0', 'cli/v1.0.0'], undefined, 'cli/v1.0.0'],
  ])('%s', (_, tags, last, own) => {
    const { facts, sources } = read(repository(...tagged(...tags)));
    expect(facts.rows('last_release').map(([, name]) => name)).toEqual(last ? [last] : []);
    expect(sources[0].tag).toBe(own);
    expect(facts.rows('partial_source')).toEqual([]);
  });

  test('a branch is compared from the merge base, and an unknown one is refused', () => {
    const folder = repository({}, { tags: ['trunk'], files: { theirs: 'x' } }, { parents: [1], files: { ours: 'x' } });
    const { facts } = read(folder, 'trunk');
    expect(facts.rows('last_release')).toEqual([[git(folder, 'rev-parse', 'main~'), 'trunk']]);
    expect(facts.rows('changed_file')).toEqual([['ours', 'added']]);
    expect(() => read(folder, 'trunc')).toThrow('The clone has no commit or ref "trunc".');
  });

  test.each([
    ['only a pre-release', tagged('v1.0.0', 'v1.1.0-rc.1', ''), 1],
    ['not what is reverted', [{ message: 'Patch' }, ...tagged('v1.0.0'), { message: 'Revert "Patch"' }], 1],
    ['the whole range', tagged('', 'v1.0.0', ''), 0],
  ])('a shallow clone that holds %s', (_, steps, gaps) => {
    const folder = scratch();
    git(folder, 'clone', '--depth=2', pathToFileURL(repository(...steps)).href, '.');
    expect(read(folder).facts.size('partial_source')).toBe(gaps);
  });

  test('a candidate that the clone lacks is no first release', () => {
    const { facts } = loadProject(project(repository({})), { candidate: 'a'.repeat(40) });
    expect(facts.rows('partial_source')).toEqual([['git:.', expect.stringContaining('lacks the candidate')]]);
  });

  test('a shallow clone is incomplete until its remedy is followed', () => {
    const folder = scratch();
    git(folder, 'clone', '--depth=1', pathToFileURL(repository(...tagged('v1.0.0', '', ''))).href, '.');
    expect(read(folder, 'v1.0.0').facts.size('partial_source')).toBe(1);
    const [{ finding_id, reason }] = findings(folder);
    expect(finding_id).toBe('incomplete-source:git:.');
    execSync(/git fetch .*"/.exec(reason)![0], { cwd: folder, env, stdio: 'pipe' });
    expect(findings(folder)).toEqual([]);
    expect(read(folder).facts.size('in_range')).toBe(2);
  });
});

test("the range's files, lines and messages are facts", () => {
  const text = 'one\ntwo\nthree\nfour\nfive\n';
  const folder = repository(
    { files: { 'a b.js': text, gone: 'x\n', stays: 'y\n' }, tags: ['v1.0.0'] },
    {
      message: 'fix(pay): round\n\nFixes #12\n\nReviewed-by: Bo\n  Lind\n',
      files: { 'a b.js': null, 'é.js': text.replace('four', '-- four\nmore'), gone: null, image: '\0\n' },
    },
  );
  const { facts, originOf } = read(folder);
  const rest = (relation: string) => facts.rows(relation).map((row) => row.slice(1));
  expect(rest('touched').sort()).toEqual([
    ['gone', 'deleted'],
    ['image', 'added'],
    ['é.js', 'modified'],
  ]);
  expect(rest('renamed')).toEqual([['a b.js', 'é.js']]);
  expect(facts.rows('changed_line')).toEqual([
    ['é.js', 4],
    ['é.js', 5],
  ]);
  expect(originOf([...facts.entries('changed_line')][0].origin)).toMatchObject({ file: 'é.js', line: 4 });
  expect(rest('commit_trailer')).toEqual([['reviewed-by', 'Bo Lind']]);
  expect(rest('commit_author')).toEqual([['Ada', 'ada@example.com']]);
  expect(rest('commit_type')).toEqual([['fix', 'pay']]);
  expect(rest('says_fixes')).toEqual([['#12']]);
});

describe('reverted changes', () => {
  const pay = (line: string) => ({ 'pay.js': `start\n${line}\nend\n` });
  const patch = [{ files: pay('open') }, { message: 'Patch CVE-2026-10001', files: pay('closed') }];
  const revert = { message: 'Revert "Patch CVE-2026-10001"', files: pay('open') };
  const release = { tags: ['v1.0.0'] };

  test('a security patch blocks however old, also when undone by hand, and the history between is left out', () => {
    const folder = repository(...patch, ...Array(1100).fill({}), release, { files: pay('open') });
    expect(told(folder)).toEqual(['blocking reverts "Patch CVE-2026-10001", which v1.0.0 shipped.']);
    expect(read(folder).facts.size('commit')).toBe(5);
  });

  test('to land it again is quiet, in the same release or the next, and to revert that blocks', () => {
    const again = { message: 'Reapply "Patch CVE-2026-10001"', files: pay('closed') };
    expect(told(repository(...patch, release, revert, again))).toEqual([]);
    expect(told(repository(...patch, revert, release, again))).toEqual([]);
    expect(told(repository(...patch, revert, again, release, revert))).toEqual([expect.stringMatching(/^blocking/)]);
  });

  test('a file that a patch added may be renamed', () => {
    const added = { message: 'Patch CVE-2026-10001', files: { 'guard.js': 'check\n' }, ...release };
    expect(told(repository({}, added, { files: { 'guard.js': null, 'lib/guard.js': 'check\n' } }))).toEqual([]);
  });

  test('code that is undone by hand is a warning, and a version that flips is not', () => {
    const flip = (a: string, b: string) =>
      told(repository({ files: pay(a) }, { message: 'Set', files: pay(b), ...release }, { files: pay(a) }));
    expect(flip('rate = 0.15', 'rate = 0.2')).toEqual(['warning reverts "Set", which v1.0.0 shipped.']);
    expect(flip('version = "1.0.dev"', 'version = "1.0"')).toEqual([]);
  });
});

test('a fix needs a test on its branch, or one that names the issue', () => {
  const fix = (issue: number) => ({ message: `Fixes #${issue}`, files: { 'pay.js': `${issue}\n` } });
  const folder = repository(
    { tags: ['v1.0.0'] },
    fix(1),
    { files: { 'test/pay.js': 'x\n' } },
    { parents: [1, 3] },
    fix(2),
    fix(3),
  );
  expect(told(folder, { tests: [{ id: 'test_issue_2' }, { id: 'shows #30' }] })).toEqual([
    'warning The fix of #3 came with no test.',
  ]);
});

test.each([
  ['Fixes #12, #13 and #14.', ['#12', '#13', '#14']],
  ['Round\n\nCLOSES: shop/app#7', ['shop/app#7']],
  ['Resolved https://github.com/shop/app/issues/9', ['#9']],
  ['Fixes https://jira.example.com/browse/SHOP-4', ['SHOP-4']],
  ['SHOP-5: Fix the total', ['SHOP-5']],
  ['SHOP-5: Add a total (#6)', []],
  ['Fix UTF-8 names, and prefix #3. This does not fix #4', []],
  ['Revert "Round, fixes #12"\n\n> fixes #13', []],
])('%j fixes %j', (message, issues) => expect(fixesIn(message)).toEqual(issues));

test.each([
  ['TestIssue12', '#12'],
  ['12', '#12'],
  ['https://github.com/shop/app/issues/12', '#12'],
  ['test_shop_12_rounds', 'SHOP-12'],
])('%j names %s', (text, issue) => expect(issuesIn(text)).toContain(issue));

test.each([
  ['src/latest.js', 'a', 'b', ['code']],
  ['mux_test.go', 'a', 'b', ['tests']],
  ['core/src/PayTest.java', 'a', 'b', ['tests']],
  ['src/lib.rs', 'a', '#[test]', ['code', 'tests']],
  ['.github/workflows/test.yml', 'a', 'b', ['tooling']],
  ['package-lock.json', 'a', 'b', ['versions']],
  ['src/pay.py', 'pay(', 'pay(  # noqa', ['docs']],
  ['src/pay.py', 'a // 2', 'a // 3', ['code']],
  ['src/host.js', 'allow("10.0.0.1")', 'allow("10.0.0.2")', ['code']],
])('in %s, to change %j to %j is %j', (file, before, after, roles) => {
  const [removed, added] = [before, after].map((text) => [{ line: 1, text }]);
  expect(rolesOf({ file, change: 'modified', added, removed })).toEqual(roles);
});

test('an abridged history has the ancestry of the whole', () => {
  let seed = 1;
  const below = (limit: number) => (seed = (seed * 48271) % 2147483647) % limit;
  const historyOf = (commits: object[]) =>
    new Map<string, never>(commits.map((each) => [(each as { sha: string }).sha, each as never]));
  for (let round = 0; round < 50; round++) {
    const near = (at: number) => `${Math.max(0, at - 1 - below(6))}`;
    const whole = historyOf(
      Array.from({ length: 60 }, (_, at) => ({
        sha: `${at}`,
        parents: at ? Array.from({ length: 1 + below(2) }, () => near(at)) : [],
      })),
    );
    const wanted = Array.from({ length: 6 }, () => `${below(60)}`);
    const { commits, cut, leaps } = abridge(whole, wanted, ancestry(whole, [`${below(60)}`]));
    const leapsOf = (sha: string) => leaps.filter(([from]) => from === sha).map(([, to]) => to);
    const short = historyOf(
      commits.map(({ sha, parents }) => ({ sha, parents: cut.has(sha) ? leapsOf(sha) : parents })),
    );
    for (const sha of short.keys()) {
      expect([...ancestry(short, [sha])].sort()).toEqual(
        [...ancestry(whole, [sha])].filter((each) => short.has(each)).sort(),
      );
    }
  }
});
