import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { scratch } from '../../../support/scratch';
import { load, refusal } from '../loading';

const clone = scratch({});

function git(...args: string[]): string {
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' };
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  return execFileSync('git', [...identity, ...args], { cwd: clone, env, encoding: 'utf8', stdio: 'pipe' }).trim();
}

git('init', '-b', 'main');
const tree = git('write-tree');
const commit = (message: string, ...parents: string[]) =>
  git('commit-tree', tree, '-m', message, ...parents.flatMap((sha) => ['-p', sha]));
const root = commit('root');
const fix = commit('fix', root);
const pick = commit(`fix\n\nparent ${fix}\n(cherry picked from commit ${fix})`, root);
const tip = commit('tip', pick);
const loose = commit('on no ref', tip);
git('update-ref', 'refs/heads/main', tip);
git('branch', 'fix', fix);
git('tag', '-a', '-m', 'one', 'v1', pick);
git('branch', 'twice', fix);
git('tag', 'twice', root);
git('replace', '--graft', pick, fix);
writeFileSync(join(clone, '.git', 'info', 'grafts'), `${tip}\n`);

const read = (candidate: string, path = clone) =>
  load(`sources: [${JSON.stringify({ kind: 'git', path })}]`, {}, { candidate });

test('history is read from every ref, as stored, whatever is replaced or grafted', () => {
  const { facts } = read('HEAD');
  expect(facts.rows('commit').flat().sort()).toEqual([root, fix, pick, tip].sort());
  expect(facts.rows('parent').sort()).toEqual(
    [
      [fix, root, 0],
      [pick, root, 0],
      [tip, pick, 0],
    ].sort(),
  );
  expect(facts.rows('picks')).toEqual([[pick, fix]]);
});

test.each([
  ['HEAD', 'HEAD', tip],
  ['an annotated tag', 'v1', pick],
  ['an ancestor', 'main~2', root],
  ['a short hash on no ref', loose.slice(0, 8), loose],
])('the candidate may be %s', (_, written, sha) => {
  const { facts } = read(written);
  expect(facts.rows('candidate')).toEqual([[sha]]);
  expect(facts.rows('commit')).toContainEqual([sha]);
});

test('a squash picks the commits that git lists in its message, and no other message does', () => {
  const listing = `commit ${fix}\nAuthor: Test\n\n    commit ${root}`;
  const squash = commit(`Squashed commit of the following:\n\n${listing}`, root);
  const quoting = commit(`Mention a log\n\n${listing}`, squash);
  const picks = read(quoting).facts.rows('picks');
  expect(picks.filter(([sha]) => sha !== pick)).toEqual([[squash, fix]]);
});

test('the boundary of a shallow clone keeps a parent that is not listed', () => {
  const shallow = join(scratch({}), 'shallow');
  git('clone', '--depth=1', pathToFileURL(clone).href, shallow);
  const { facts, sources } = read('HEAD', shallow);
  expect([facts.rows('commit'), facts.rows('parent')]).toEqual([[[tip]], [[tip, pick, 0]]]);
  expect(sources[0].extent).toBe('partial');
});

test.each([
  ['an unknown ref', 'v2', clone, 'no commit or ref "v2"'],
  ['an option as a ref', '--all', clone, 'no commit or ref "--all"'],
  ['a name that is a tag and a branch', 'twice', clone, 'ambiguous'],
  ['a folder that is no clone', 'HEAD', scratch({ '.git': 'none' }), "git can't read this folder"],
])('%s is refused', (_, candidate, path, message) => {
  expect(refusal(() => read(candidate, path))).toContain(message);
});

describe('the commit of a run or a build', () => {
  const project = (entry: string) => `sources: [${JSON.stringify({ kind: 'git', path: clone })}]\n${entry}`;
  const runOn = (sha: string) => `runs: [{ id: R, sha: "${sha}", time: 2026-01-01T00:00:00Z, results: [] }]`;

  test.each([
    [runOn('v1'), pick],
    [runOn('main'), tip],
    [runOn(fix.slice(0, 6)), fix],
    ['builds: [{ id: B, sha: main~1 }]', pick],
  ])("can't be a name that the clone resolves: %s", (entry, hash) => {
    expect(() => load(project(entry), {}, { candidate: 'HEAD' })).toThrow(`the name means ${hash}`);
  });

  test.each(['elsewhere', '0123abc'])('is marked if the clone does not know it and it is no full hash: %s', (name) => {
    expect(load(project(runOn(name)), {}, { candidate: 'HEAD' }).facts.rows('unresolved_name')).toEqual([[name]]);
  });

  test.each([40, 10])("is the tagged commit, given %i digits of an annotated tag's own hash", (digits) => {
    const { facts } = load(project(runOn(git('rev-parse', 'v1').slice(0, digits))), {}, { candidate: 'HEAD' });
    expect([facts.rows('run_commit'), facts.rows('unresolved_name')]).toEqual([[['R', pick]], []]);
  });
});

test('a commit has the time at which it was committed', () => {
  expect(read('HEAD').facts.rows('commit_time')).toContainEqual([
    tip,
    Number(git('log', '-1', '--format=%ct', tip)) * 1000,
  ]);
});
