import { bgstm } from '../../../../support/cli';
import { scratch } from '../../../../support/scratch';
import { refusal } from '../../loading';
import { gapsOf, newClone, reader, remarks, upTo, valuesOf } from './projects';

const read = reader('jira');
const status = (name: string, key: string) => ({ status: { name, statusCategory: { key } } });
const issue = (number: number, type: string, fields = {}) => ({
  key: `SHOP-${number}`,
  self: `https://jira.example.com/rest/api/2/issue/${number}`,
  fields: {
    issuetype: { name: type },
    ...status('To Do', 'new'),
    resolution: null,
    priority: { name: 'Medium' },
    ...fields,
  },
});
const bug = (number: number, fields = {}) => issue(number, 'Bug', fields);
const done = (name: string | null, as = 'Done') => ({ ...status(as, 'done'), resolution: name && { name } });
const search = (...issues: object[]) => ({ startAt: 0, total: issues.length, issues });
const link = (name: string, end: string, number: number, type: string, summary = '') => ({
  type: { name },
  [end]: { key: `SHOP-${number}`, fields: { issuetype: { name: type }, summary } },
});
const HEADER = 'Summary,Issue key,Issue Type,Status,Priority,Resolution,Resolved';

test.each<[string, object, string]>([
  ['Done', done('Done'), 'fixed'],
  ['Won’t Do', done('Won’t Do'), 'not-fixed'],
  ['Cannot Reproduce', done('Cannot Reproduce', 'Closed'), 'not-fixed'],
  ['a duplicate', done('Duplicate'), 'not-fixed'],
  ['Done in the column Cancelled', done('Done', 'Cancelled'), 'not-fixed'],
  ['Done with no resolution', done(null), 'fixed'],
  ['reopened with its old resolution', { ...done('Fixed'), ...status('Wieder offen', 'new') }, 'open'],
])('a bug that is %s', (_name, fields, expected) => {
  expect(valuesOf(read({ a: search(bug(1, fields), bug(2)) }), 'defect')['SHOP-1']).toBe(expected);
});

test.each<[string, object, object]>([
  ['resolution "Shipped"', done('Shipped'), { resolutions: { shipped: 'fixed' } }],
  ['"Closed" with no resolution', done(null, 'Closed'), { statuses: { Closed: 'fixed' } }],
  ['Export the resolution too', status('Done', 'done'), { statuses: { Done: 'fixed' } }],
  ['severity "Spicy"', { priority: { name: 'Spicy' } }, { severities: { Spicy: 'high' } }],
])('refuses with %s, and the remedy works', (message, fields, remedy) => {
  const a = search(bug(1, { resolution: undefined, ...fields }));
  expect(refusal(() => read({ a }))).toContain(message);
  expect(read({ a }, remedy).facts.rows('defect')).toHaveLength(1);
});

test('a Severity field stands in for the priority where it is set', () => {
  const issues = [
    bug(1, { customfield_1: { value: 'Sev-1' } }),
    bug(2, { customfield_1: null, priority: { name: '2 - High' } }),
  ];
  const expected = { 'SHOP-1': 'critical', 'SHOP-2': 'high' };
  expect(
    valuesOf(read({ a: { ...search(...issues), names: { customfield_1: 'Severity' } } }), 'defect_severity'),
  ).toEqual(expected);
  expect(valuesOf(read({ a: search(...issues) }, { severity_field: 'customfield_1' }), 'defect_severity')).toEqual(
    expected,
  );
  expect(refusal(() => read({ a: search(...issues) }, { severity_field: 'Severity' }))).toContain('expand=names');
});

test('a type is a bug by its word, unless "types" says otherwise', () => {
  const a = search(issue(1, 'Production Bug'), issue(2, 'Ｂｕｇ.'), issue(3, 'Debugging'), issue(4, 'Incident'));
  expect(Object.keys(valuesOf(read({ a }), 'defect'))).toEqual(['SHOP-1', 'SHOP-2']);
  expect(Object.keys(valuesOf(read({ a }, { types: { defects: ['incident'] } }), 'defect'))).toEqual(['SHOP-4']);
});

test('a type has one role', () => {
  const types = { defects: ['Incident'], requirements: ['incident'] };
  expect(refusal(() => read({ a: search(issue(1, 'Incident')) }, { types }))).toContain(
    'both defects and requirements',
  );
});

test('a duplicate follows its link', () => {
  const duplicate = (number: number, of: number) =>
    bug(number, { ...done('Duplicate'), issuelinks: [link('Duplicate', 'outwardIssue', of, 'Bug')] });
  const project = read({ a: search(bug(1), duplicate(2, 1), duplicate(3, 99)) });
  expect(valuesOf(project, 'defect')).toEqual({ 'SHOP-1': 'open', 'SHOP-2': 'open', 'SHOP-3': 'not-fixed' });
  expect(project.facts.rows('original_missing').map(([, id]) => id)).toEqual(['SHOP-3']);
});

const bugs = (count: number, from = 1) => upTo(count, from).map((number) => bug(number));
const rows = (count: number, from = 1) =>
  [HEADER, ...upTo(count, from).map((number) => `A,SHOP-${number},Bug,Open,Low,,`), ''].join('\n');
test.each<[string, object, object?]>([
  [
    '1 of the 2 issues',
    { a: { startAt: 0, total: 2, issues: bugs(1) } },
    { b: { startAt: 1, total: 2, issues: bugs(1, 2) } },
  ],
  ['nextPageToken', { a: { nextPageToken: 'x', issues: bugs(1) } }, { b: { isLast: true, issues: bugs(1, 2) } }],
  ['nextPageToken', { a: { isLast: false, issues: bugs(1) } }, { b: { issues: bugs(1, 2) } }],
  [
    'numbered 51 to 100',
    { a: { isLast: false, issues: bugs(50) }, c: { isLast: true, issues: bugs(2, 101) } },
    { n: { count: 52 } },
  ],
  [
    '1 of the 2 issues',
    { n: { count: 2 }, b: { isLast: true, issues: bugs(1, 2) } },
    { a: { isLast: false, issues: bugs(1) } },
  ],
  ['exactly 1000 rows', { a: rows(1000) }, { b: rows(3, 1001) }],
  ['leaves out the severity', { a: search(bug(1, { priority: undefined })) }, { b: search(bug(1)) }],
  ['it lists no bug', { a: { isLast: true, issues: [] } }],
  ['No such project', { a: { ...search(bug(1)), warningMessages: ['No such project'] } }],
])('is partial: %s', (...[gap, files, rest]) => {
  expect(gapsOf(read({ ...files }))).toContain(gap);
  if (rest) expect(gapsOf(read({ ...files, ...rest }))).toBe('');
});

test('a search that returns only ids is refused', () => {
  expect(refusal(() => read({ a: { isLast: true, issues: [{ id: '10001' }] } }))).toContain('fields=*navigable');
});

test('JSON and CSV give the same requirements, links and verification tests', () => {
  const description = { type: 'doc', content: [{ type: 'paragraph', content: [{ type: 'text', text: 'By card' }] }] };
  const issuelinks = [
    link('Test', 'inwardIssue', 3, 'Test'),
    link('Test', 'inwardIssue', 9, 'Test'),
    link('Cloners', 'inwardIssue', 4, 'Test'),
  ];
  const json = search(
    issue(1, 'Story', { description, issuelinks }),
    bug(2, done('Fixed')),
    issue(3, 'Test', { summary: 'TC-7 Pays' }),
    issue(4, 'Test', { issuelinks: [link('Relates', 'outwardIssue', 2, 'Bug')] }),
    issue(5, 'Story', done("Won't Do")),
  );
  const csv = `${HEADER},Inward issue link (Test),Inward issue link (Test),Inward issue link (Cloners),Outward issue link (Relates)
,SHOP-1,Story,To Do,Medium,,,SHOP-3,SHOP-9,SHOP-4,
,SHOP-2,Bug,Done,Medium,Fixed,,,,,
TC-7 Pays,SHOP-3,Test,To Do,Medium,,,,,,
,SHOP-4,Test,To Do,Medium,,,,,,SHOP-2
,SHOP-5,Story,Done,Medium,Won't Do,,,,,
`;
  for (const project of [read({ json }), read({ csv })]) {
    expect(project.facts.rows('requirement').map(([id]) => id)).toEqual(['SHOP-1']);
    expect(
      project.facts
        .rows('link')
        .map(([, test]) => test)
        .sort(),
    ).toEqual(['SHOP-9', 'TC-7']);
    expect(valuesOf(project, 'verified_by')).toEqual({ 'SHOP-2': 'SHOP-4' });
  }
});

test.each<[string, object, string?]>([
  ['22/Mar/23 4:49 PM', { timezone: 'Europe/Berlin' }, '2023-03-22T15:49Z'],
  ['02/Mar/23 4:49 PM', {}, '2023-03-03T04:49Z'],
  ['6/15/2024 22:51', { timezone: 'UTC' }, '2024-06-15T22:51Z'],
  ['03/04/2024 10:00', { timezone: 'UTC', date_order: 'day-first' }, '2024-04-03T10:00Z'],
  ['03/04/2024 10:00', { timezone: 'UTC' }],
])('the time %s with %j', (...[written, options, time]) => {
  const project = read({ a: `${HEADER}\nA,SHOP-1,Bug,Done,Low,Done,${written}\n` }, options);
  expect(valuesOf(project, 'fixed_at')['SHOP-1']).toBe(time && Date.parse(time));
  expect(remarks(project).includes('date_order')).toBe(!time);
});

test('a commit that names the key is the fix, and an annotated test verifies it', () => {
  const { commit, project } = newClone();
  const sha = commit('SHOP-1 Round the total, see SHOP-2');
  commit('SHOP-12: Another');
  const loaded = read(
    { a: search(bug(1, done('Done')), bug(2, done('Done'))) },
    {},
    { ...project, mentions: [{ test: 'TC-1', issue: 'https://jira.example.com/browse/SHOP-1' }] },
  );
  expect(valuesOf(loaded, 'fix_commit')).toEqual({ 'SHOP-1': sha });
  expect(valuesOf(loaded, 'verified_by')).toEqual({ 'SHOP-1': 'TC-1' });
});

test.each([
  ['search.json', search(bug(1))],
  ['Jira.csv', rows(1)],
])('init finds %s', async (name, content) => {
  const cwd = scratch({ [name]: content });
  await bgstm(['init'], { cwd });
  expect((await bgstm(['sources'], { cwd })).stdout).toMatch(/jira[^]*issues 1, bugs 1/);
});
