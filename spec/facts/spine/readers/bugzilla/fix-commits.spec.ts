import { execFileSync } from 'node:child_process';
import { devNull } from 'node:os';
import { bgstm } from '../../../../support/cli';
import { scratch } from '../../../../support/scratch';
import { refusal } from '../../loading';
import { change, comment, day, fixed, projectWith, readBugs, readFiles, remarks, valuesOf } from './exports';

const [A, B, C] = ['a', 'b', 'c'].map((digit) => digit.repeat(40));
const link = (sha: string) => `https://github.com/o/r/commit/${sha}`;
const said = (...texts: string[]) => ({ comments: texts.map((text, index) => comment(index + 1, text)) });

describe('from the export alone', () => {
  const refixed = { history: [change(2, '', 'FIXED'), change(3, 'FIXED', ''), change(9, '', 'FIXED')] };
  test.each<[string, object, string?]>([
    ['a field', { cf_fix_commit: ` ${A.toUpperCase()} ` }, A],
    ['a link in a field', { cf_fix_commit: link(A) }, A],
    ['a field before a link', { cf_fix_commit: A, see_also: [link(B)] }, A],
    ['a link, when the field is unset', { cf_fix_commit: '---', see_also: [link(B)] }, B],
    ['a GitLab link', said(`Pushed https://gitlab.example.com/o/r/-/commit/${A}.`), A],
    ['a cgit link', said(`https://git.example.com/r/commit/?h=main&id=${A}`), A],
    ['a gitweb link', said(`https://git.example.com/?p=r.git;a=commit;h=${A}`), A],
    ['one commit linked twice', said(link(A), link(A)), A],
    ['no link in the description', { comments: [{ ...comment(1, link(A)), count: 0 }] }],
    ['no link that blames', said(`Regressed by ${link(A)}`, `The first bad commit is\n${link(B)}`)],
    ['no link in a quotation', said(`> ${link(A)}`)],
    ['none of several with no history', said(link(A), link(B))],
    ['no backout', said(`Backed out for failures: ${link(B)}`)],
    ['no commit that a comment backs out', said(link(A), `Backed out changeset ${A.slice(0, 12)}`)],
    ['no commit from before a reopening', { ...said(link(A)), ...refixed }],
  ])('the fix commit is %s', (...[, fields, sha]) => {
    const project = readBugs([fixed(1, fields)]);
    expect(valuesOf(project, 'fix_commit')['BUG-1']).toBe(sha);
    expect(/No fix commit|nothing names the commit/.test(remarks(project))).toBe(sha === undefined);
  });

  test('comments in a file of their own count, and commit_links chooses among them', () => {
    const thread = { bugs: { 1: said(link(A), `https://github.com/o/fork/commit/${B}`) }, comments: {} };
    const project = readFiles({ a: { bugs: [fixed(1)] }, b: thread }, { commit_links: '/o/r/' });
    expect(valuesOf(project, 'fix_commit')).toEqual({ 'BUG-1': A });
  });

  test("the project's fix_sha replaces what is inferred, but conflicts with a field", () => {
    const defects = [{ id: 'BUG-1', status: 'fixed', fix_sha: C }];
    expect(valuesOf(readBugs([fixed(1, said(link(A)))], {}, { defects }), 'fix_commit')).toEqual({ 'BUG-1': C });
    expect(refusal(() => readBugs([fixed(1, { cf_fix_commit: A })], {}, { defects }))).toContain('different "fix_sha"');
  });
});

describe('with git', () => {
  const clone = scratch();
  let made = 0;
  function git(args: string[], authored = ++made): string {
    const dates = { GIT_AUTHOR_DATE: `${1_700_000_000 + authored} +0000`, GIT_COMMITTER_DATE: day(5) };
    const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1', ...dates };
    const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
    return execFileSync('git', [...identity, ...args], { cwd: clone, env, encoding: 'utf8', stdio: 'pipe' }).trim();
  }
  git(['init', '-b', 'main']);
  const tree = git(['write-tree']);
  const commit = (message: string, parents: string[], authored?: number) =>
    git(['commit-tree', tree, '-m', message, ...parents.flatMap((sha) => ['-p', sha])], authored);
  const root = commit('Start', []);
  let tip = root;
  let branch = root;
  const land = (message: string, ...merged: string[]) => (tip = commit(message, [tip, ...merged]));
  const elsewhere = (message: string, authored?: number) => (branch = commit(message, [branch], authored));
  const revert = (sha: string) => land(`Revert a commit\n\nThis reverts commit ${sha}.`);

  const single = land('Bug 1 - Keep the cart');
  const trailer = land('Keep the order\n\nResolves: rhbz#2');
  land('Tidy up (see bug 3)\n\nBug 3 is next.');
  const [first, second] = [land('BUG-4: part 1'), land('BUG-4: part 2')];
  const original = land('Bug 5 - Round totals');
  elsewhere(`Bug 5 - Round totals\n\n(cherry picked from commit ${original})`);
  tip = commit('Bug 6 - Escape names', [tip], -1);
  const twin = tip;
  elsewhere('Bug 6 - Escape names', -1);
  const backedOut = land('Bug 7 - Retry once');
  revert(backedOut);
  revert(land('Bug 8 - Retry twice'));
  const relanded = land('Bug 8 - Retry twice, safely');
  const reapplied = land('Bug 9 - Cache rates');
  revert(revert(reapplied));
  land('Bug 10 - part 1');
  elsewhere('Bug 10 - part 2');
  land('Bug 11 - client');
  const merge = land('Merge', commit('Bug 11 - server', [root]));
  const undoing = land(`Bug 12 - Revert the new layout\n\nThis reverts commit ${land('New layout')}.`);
  const stated = land('Speed up');
  revert(stated);
  const undonePart = land('Bug 13 - part 1');
  land('Bug 13 - part 2');
  revert(undonePart);
  land('Bug 14 - Sort names');
  land('Backed out changeset 0123456789ab (bug 14)');
  land('Bug 15 - Sort dates');
  land('Revert "Bug 15 - Sort dates" (#3)');
  const unnamed = land('Trim input');
  const backport = elsewhere(`Trim input\n\n(cherry picked from commit ${unnamed})`);
  git(['update-ref', 'refs/heads/main', tip]);
  git(['update-ref', 'refs/heads/old', branch]);

  const withGit = { release: { id: 'R', candidate: 'main' }, sources: [{ kind: 'git', path: clone }] };
  const refixed = { history: [change(6, '', 'FIXED'), change(7, 'FIXED', ''), change(8, '', 'FIXED')] };

  test.each<[string, object, string | undefined, RegExp?]>([
    ['a subject names the bug', fixed(1), single],
    ['a trailer names the bug', fixed(2), trailer],
    ['a passing mention is no fix', fixed(3), undefined, /nothing names the commit/],
    ['a series counts from its last commit', fixed(4), second, /Several commits/],
    [
      'a series in the field does too',
      fixed(99, { cf_fix_commit: `${second}, ${first.slice(0, 8)}` }),
      second,
      /Several/,
    ],
    ['a backport is the same fix', fixed(5), original, /Several commits/],
    ['a backport with no trailer is too', fixed(6), twin, /Several commits/],
    ['a link to a backport leads to its original', fixed(99, { see_also: [link(backport)] }), unnamed],
    ['a backout is no part of the fix', fixed(7), backedOut],
    ['a reland is the fix', fixed(8), relanded, /Several commits/],
    ['nor is the revert of a backout', fixed(9), reapplied],
    ['half a series is no fix', fixed(10), undefined, /not known to hold/],
    ['commits on two branches count from their merge', fixed(11), merge, /Several commits/],
    ['reverting the culprit is a fix', fixed(12), undoing],
    ['a commit from before the reopening is no fix', fixed(1, refixed), undefined, /reopening/],
  ])('%s', (...[, bug, sha, remark]) => {
    const project = readBugs([bug], {}, withGit);
    expect(Object.values(valuesOf(project, 'fix_commit'))).toEqual(sha ? [sha] : []);
    if (remark) expect(remarks(project)).toMatch(remark);
  });

  test('fix_from can leave messages out', () => {
    expect(valuesOf(readBugs([fixed(1)], { fix_from: ['links'] }, withGit), 'fix_commit')).toEqual({});
  });

  test('a pass on the candidate verifies no bug of which a commit stays backed out', async () => {
    const bugs = [7, 8, 9, 12, 13, 14, 15].map((number) => fixed(number, { cf_verified_by: 'TC-1' }));
    bugs.push(fixed(99, { cf_verified_by: 'TC-1', cf_fix_commit: stated }));
    const obligations = [{ id: 'FIXES', applies_to: 'fixed-defects' }];
    const runs = [{ id: 'RUN', sha: tip, time: day(9), results: [{ test: 'TC-1', outcome: 'pass' }] }];
    const cwd = projectWith({ 'bugs.json': { bugs } }, {}, { ...withGit, obligations, runs });
    const { stdout } = await bgstm(['query', 'unverified(X)', '--format', 'json'], { cwd });
    expect(JSON.parse(stdout).rows).toEqual([13, 14, 15, 7, 99].map((number) => ({ X: `BUG-${number}` })));
  });

  test.each([
    ['the first commit of a series leaves the bug unverified', first, [{ X: 'BUG-4' }]],
    ['the last commit of a series verifies the bug', second, []],
  ])('a pass on %s', async (_, sha, rows) => {
    const obligations = [{ id: 'FIXES', applies_to: 'fixed-defects' }];
    const runs = [{ id: 'RUN', sha, time: day(9), results: [{ test: 'TC-1', outcome: 'pass' }] }];
    const files = { 'bugs.json': { bugs: [fixed(4, { cf_verified_by: 'TC-1' })] } };
    const cwd = projectWith(files, {}, { ...withGit, obligations, runs });
    const { stdout } = await bgstm(['query', 'unverified(X)', '--format', 'json'], { cwd });
    expect(JSON.parse(stdout).rows).toEqual(rows);
  });
});
