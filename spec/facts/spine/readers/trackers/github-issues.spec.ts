import { bgstm } from '../../../../support/cli';
import { scratch, writeFiles } from '../../../../support/scratch';
import { refusal } from '../../loading';
import { day, gapsOf, newClone, reader, remarks, upTo, valuesOf } from './projects';

const read = reader('github-issues');
const [A, B] = ['a', 'b'].map((digit) => digit.repeat(40));
const at = (number: number, part = 'issues', repository = 'o/r') => ({
  number,
  url: `https://github.com/${repository}/${part}/${number}`,
});
const labelled = (...names: string[]) => ({ labels: names.map((name) => ({ name })) });
const open = (number: number, fields = {}) => ({
  ...at(number),
  state: 'OPEN',
  stateReason: '',
  ...labelled('bug'),
  ...fields,
});
const closed = (number: number, fields = {}) =>
  open(number, { state: 'CLOSED', stateReason: 'COMPLETED', closedAt: day(5), ...fields });
const merged = (number: number, oid: string, ...issues: object[]) => ({
  ...at(number, 'pull'),
  mergeCommit: { oid },
  closingIssuesReferences: issues,
});
const rest = (number: number, fields = {}) => ({
  number,
  html_url: at(number).url,
  state: 'closed',
  state_reason: 'completed',
  closed_at: day(5),
  ...labelled('bug'),
  ...fields,
});
const event = (id: number, name: string, on: number, commit_id: string | null = null, number = 1) => ({
  id,
  event: name,
  created_at: day(on),
  commit_id,
  issue: rest(number),
});

test.each<[string, object, string]>([
  ['completed', closed(1), 'fixed'],
  ['not planned', closed(1, { stateReason: 'NOT_PLANNED' }), 'not-fixed'],
  ['a duplicate', closed(1, { stateReason: 'DUPLICATE' }), 'not-fixed'],
  ['completed, but labelled wontfix', closed(1, labelled('bug', 'status: wontfix')), 'not-fixed'],
  ['reopened', open(1, { stateReason: 'REOPENED', closedAt: day(5) }), 'open'],
  ['not planned in REST', rest(1, { state_reason: 'not_planned' }), 'not-fixed'],
  ['closed before there were reasons', rest(1, { state_reason: null }), 'fixed'],
])('an issue that is %s', (_name, issue, status) => {
  expect(valuesOf(read({ a: [issue, open(2)] }), 'defect')['#1']).toBe(status);
});

test.each<[string[], boolean, string?]>([
  [['bug'], true],
  [['kind/bug', 'priority/P1'], true, 'high'],
  [['C-bug', 'P-critical', 'S-waiting-on-review'], true, 'critical'],
  [['🐛 Bug', 'Severity: Minor', 'high priority'], true, 'high'],
  [[':bug: type: bug', 'sev2'], true, 'high'],
  [['bug', 'effort: high', 'needs priority'], true],
  [['release-blocker'], true, 'critical'],
  [['enhancement', 'priority: high'], false],
  [['not a bug', 'debug'], false],
])('the labels %j', (...[labels, isBug, severity]) => {
  const project = read({ a: [open(1, labelled(...labels))] });
  expect('#1' in valuesOf(project, 'defect')).toBe(isBug);
  expect(valuesOf(project, 'defect_severity')['#1']).toBe(severity);
});

test('an unknown severity is refused on an open bug only, and the remedy works', () => {
  const labels = labelled('bug', 'severity: spicy', 'priority: low');
  expect(refusal(() => read({ a: [open(1, labels)] }))).toContain('"severity: spicy", whose meaning is not known');
  expect(remarks(read({ a: [closed(1, labels)] }))).toContain('is not known: #1');
  const project = read({ a: [open(1, labels), open(2)] }, { severities: { 'severity: spicy': 'high', '--': 'low' } });
  expect(valuesOf(project, 'defect_severity')).toEqual({ '#1': 'high', '#2': 'low' });
});

test.each<[string, object, string]>([
  ['no reason', { a: [closed(1, { stateReason: undefined })] }, 'with stateReason in --json'],
  ['no state', { a: [open(1, { state: undefined })] }, 'leaves out "state"'],
  ['two states', { a: [open(1)], b: [closed(1)] }, 'listed twice'],
  ['two repositories', { a: [open(1), open(1, at(1, 'issues', 'o/other'))] }, 'several repositories'],
  ['an error after a page', { a: `${JSON.stringify([rest(1)])}{"message":"API rate limit exceeded"}` }, 'rate limit'],
  ['an error beside data', { a: { data: { repository: null }, errors: [{ message: 'No access' }] } }, 'No access'],
])('refuses an export with %s', (_name, files, message) => {
  expect(refusal(() => read({ ...files }))).toContain(message);
});

const connection = (fields: object) => ({ data: { repository: { issues: { nodes: [closed(1)], ...fields } } } });
const restPage = (count: number, from = 1) => upTo(count, from).map((number) => rest(number));
test.each<[string, object, object?]>([
  ['exactly 30 issues', { a: upTo(30).map((number) => closed(number)) }, { limit: 500 }],
  ['exactly 30 pull requests', { a: [closed(1)], b: upTo(30, 2).map((number) => merged(number, A)) }, { limit: 500 }],
  ['a full page of 100', { a: restPage(100), b: restPage(100, 101) }, { limit: 500 }],
  ['numbered 101 to 200', { a: restPage(100), c: restPage(7, 201) }],
  ['1 of the 2 issues', { a: { total_count: 2, incomplete_results: false, items: [rest(1)] } }],
  ['timed out', { a: { total_count: 1, incomplete_results: true, items: [rest(1)] } }],
  ['1 of the 3 issues', { a: connection({ totalCount: 3 }) }],
  ['another follows', { a: connection({ pageInfo: { hasNextPage: true } }) }],
  ['leaves out the labels', { a: [open(1, { labels: undefined })] }],
  ['it lists no bug', { a: [] }, { may_be_empty: true }],
  ['no issue is labelled', { a: [open(1, labelled('broken'))] }, { bug_labels: ['Broken'] }],
  ['only open issues, and lacks #2', { a: [open(1)], b: [merged(3, A, at(2))] }, { filters: ['state'] }],
])('is partial: %s', (...[gap, files, remedy]) => {
  expect(gapsOf(read({ ...files }))).toContain(gap);
  if (remedy) expect(gapsOf(read({ ...files }, remedy))).toBe('');
});

test('pages read the same however gh wraps them', () => {
  const pages = [restPage(100), [...restPage(6, 101), rest(107, { pull_request: { merged_at: null } })]];
  const wrapped = [
    pages,
    pages.flat(),
    pages.map((page) => JSON.stringify(page)).join(''),
    pages
      .flat()
      .map((each) => JSON.stringify(each))
      .join('\n'),
  ];
  for (const a of wrapped) {
    const project = read({ a });
    expect([project.facts.rows('defect').length, gapsOf(project)]).toEqual([106, '']);
  }
});

const restPull = (fields: object) => ({
  number: 9,
  html_url: at(9, 'pull').url,
  body: 'Fixes #1',
  merge_commit_sha: A,
  ...fields,
});
test.each<[string, object[], string?]>([
  ['a pull request that closes it', [merged(9, A, at(1))], A],
  ["no pull request that closes another repository's", [merged(9, A, at(1, 'issues', 'o/other'))]],
  ['a pull request whose body closes it', [restPull({ merged_at: day(5) })], A],
  ['no trial merge', [restPull({ merged_at: null })]],
  ['no example in a template', [restPull({ merged_at: day(5), body: '<!-- Fixes #1 -->' })]],
  [
    'the commit of a merged event',
    [restPull({ merged_at: day(5), merge_commit_sha: undefined }), event(1, 'merged', 5, B, 9)],
    B,
  ],
  ['the commit that closed it', [event(1, 'referenced', 4, B), event(2, 'closed', 5, A)], A],
  ['no commit from before a reopening', [event(1, 'closed', 2, A), event(2, 'reopened', 3), event(3, 'closed', 5)]],
])('the fix is %s', (...[, b, sha]) => {
  expect(valuesOf(read({ a: [closed(1)], b }), 'fix_commit')['#1']).toBe(sha);
});

test('an event that is later than the list reopens an issue', () => {
  expect(valuesOf(read({ a: [closed(1)], b: [event(1, 'reopened', 6)] }), 'defect')).toEqual({ '#1': 'open' });
});

describe('with git', () => {
  const { path, git, commit, project } = newClone();
  commit('Start', { 'cart.js': '1\n', 'cart.test.js': '\n' });
  git('tag', 'v1');
  const direct = commit('Round the total\n\nFixes #1, and fixes https://github.com/o/other/issues/4', {
    'cart.js': '2\n',
  });
  git('checkout', '-qb', 'draft');
  commit('Try, fixes #2', { 'tax.js': '0\n' });
  git('checkout', '-q', 'main');
  const squash = commit('Add the tax (#8)', { 'tax.js': '1\n' });
  git('checkout', '-qb', 'topic');
  commit('Keep the coupon', { 'coupon.js': '1\n' });
  commit('Test it', { 'cart.test.js': "\ntest('keeps the coupon', () => {});\n" });
  git('checkout', '-q', 'main');
  git('merge', '-q', '--no-ff', '-m', 'Merge pull request #9 from o/topic', 'topic');
  const merge = git('rev-parse', 'HEAD');
  const by = (number: number) => ({ closedByPullRequestsReferences: [at(number, 'pull')] });
  const issues = [closed(1), closed(2, by(8)), closed(3, by(9)), closed(4)];

  test('messages, squashes and merges give the fix', () => {
    expect(valuesOf(read({ a: issues }, {}, project), 'fix_commit')).toEqual({
      '#1': direct,
      '#2': squash,
      '#3': merge,
    });
  });

  test('a test that names an issue or came with its pull request verifies it', async () => {
    const cases = ['keeps the coupon', 'adds the tax (#2)'].map(
      (name) => `<testcase file="cart.test.js" name="${name}"/>`,
    );
    writeFiles(path, {
      'issues.json': issues.slice(0, 3),
      'junit.xml': `<testsuite timestamp="2099-01-01T00:00:00Z">${cases.join('')}</testsuite>`,
      'bgstm.json': {
        version: 1,
        release: { id: 'R', candidate: 'main', since: 'v1' },
        obligations: [{ id: 'fixes', applies_to: 'fixed-defects' }],
        sources: [
          { kind: 'git', path: '.' },
          { kind: 'junit', path: 'junit.xml', sha: merge },
          { kind: 'github-issues', path: 'issues.json' },
        ],
      },
    });
    const { stdout } = await bgstm(['check', '--format', 'json'], { cwd: path });
    const ids = JSON.parse(stdout).findings.map(({ finding_id, id = finding_id }: Record<string, string>) => id);
    expect(ids.filter((id: string) => /:#[123]/.test(id)).sort()).toEqual([
      'fix-without-test:#1',
      'unverified-defect:#1',
    ]);
  });
});

test('init finds issues and the pull requests that close them', async () => {
  const cwd = scratch({ 'issues.json': [closed(1)], 'pulls.json': [merged(2, A, at(1))] });
  await bgstm(['init'], { cwd });
  const { stdout } = await bgstm(['sources'], { cwd });
  expect(stdout).toMatch(/github-issues[^]*issues 1, bugs 1, pull requests 1/);
});
