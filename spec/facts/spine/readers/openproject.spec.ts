import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { LoadedProject } from '../../../../facts/spine/project/load-project';
import { describeWithSamples } from '../../../support/shared-samples';
import { origins, refusal, tuples } from '../loading';
import { page, read, relations, STATUSES, workPackage } from './openproject-fixtures';

const SHA = '474bc8e4f223bc8ed8dd5e6670a2644881c46826';
const OPEN = '[{"status":{"operator":"o","values":[]}}]';
const REQUIREMENT = workPackage(1, 'Requirement', 'REQ-1 Pay by card');
const RISK = workPackage(2, 'Risk', 'RISK-1 Double charge');
const ALL = [
  REQUIREMENT,
  RISK,
  workPackage(3, 'Quality obligation', 'QO-1 Charged once'),
  workPackage(4, 'TEST CASE', 'TC-1 Pays'),
  workPackage(5, 'Change', 'CHG-1 New gateway', { fields: { 'Changed at': '2026-08-01' } }),
];

const rows = ({ facts }: LoadedProject, relation: string) =>
  facts
    .rows(relation)
    .map((row) => row.join(' '))
    .sort();
const one = (type: string, fields: Record<string, unknown>, options?: object, yaml?: string) =>
  read([page([workPackage(9, type, 'X-1 It', { fields }), ...ALL]), relations()], options, yaml);
const unmapped = ({ sources }: LoadedProject) => sources[0].unmapped.join('\n');

describe('ids', () => {
  test.each([
    ['starts the subject', 'REQ-001: Pay', {}, {}, 'REQ-001 Pay'],
    ['leaves the title whole', 'REQ-001 .NET client', {}, {}, 'REQ-001 .NET client'],
    ['may be in brackets', '[SHOP-REQ-2.1] Pay', {}, {}, 'SHOP-REQ-2.1 Pay'],
    ['is not taken from within the subject', 'Undo REQ-001', {}, {}, 'WP-7 Undo REQ-001'],
    ['may have its own pattern', 'r12 - Pay', {}, { ids: String.raw`r(?<id>\d+)` }, '12 Pay'],
    ['may be in a field', 'Pay', { fields: { Key: '__proto__' } }, { fields: { id: 'key' } }, '__proto__ Pay'],
    ['is else the displayId', 'Pay', { displayId: 'SHOP-42' }, {}, 'SHOP-42 Pay'],
    ['is not a displayId that repeats the number', 'Pay', { displayId: '7' }, {}, 'WP-7 Pay'],
  ])('an id %s', (_, subject, extras, options, expected) => {
    const loaded = read([page([workPackage(7, 'Requirement', subject, extras)])], options);
    expect(rows(loaded, 'title')).toContain(`requirements ${expected}`);
  });

  test('a type that is named leaves its default role, and the site gives addresses', () => {
    const loaded = read([page([REQUIREMENT, RISK])], { types: { tests: 'risk' }, url: 'https://op.example.com/' });
    expect([rows(loaded, 'risk'), rows(loaded, 'test')]).toEqual([[], ['RISK-1']]);
    expect(rows(loaded, 'url')).toContain('tests RISK-1 https://op.example.com/work_packages/2');
  });
});

describe('links', () => {
  test.each([
    ['requirement_risk', 1, 2, 'REQ-1 RISK-1'],
    ['requirement_obligation', 1, 3, 'REQ-1 QO-1'],
    ['link', 1, 4, 'REQ-1 TC-1'],
    ['risk_obligation', 2, 3, 'RISK-1 QO-1'],
    ['obligation_test', 3, 4, 'QO-1 TC-1'],
    ['change_requirement', 5, 1, 'CHG-1 REQ-1'],
  ])('%s is carried by a relation in either direction', (relation, from, to, expected) => {
    for (const list of [
      relations([from, 'requires', to]),
      relations([to, 'required', from]),
      relations([to, 'relates', from]),
    ]) {
      expect(rows(read([page(ALL), list]), relation)).toEqual([expected]);
    }
  });

  test('a parent carries a link, and a link is placed at its relation', () => {
    const child = workPackage(6, 'Test', 'TC-2', { parent: 3 });
    const loaded = read([page([...ALL, child]), relations([1, 'relates', 4])]);
    expect(rows(loaded, 'obligation_test')).toEqual(['QO-1 TC-2']);
    expect(origins(loaded, 'link')).toMatchObject([
      { system: 'openproject', file: 'op/1.json', pointer: '/_embedded/elements/0' },
    ]);
  });

  test('only the named relation types carry a link, under either of their names', () => {
    const list = relations([1, 'follows', 2], [1, 'relates', 4]);
    const loaded = read([page(ALL), list], { relations: { requirement_risk: ['precedes'], requirement_test: [] } });
    expect([rows(loaded, 'requirement_risk'), rows(loaded, 'link')]).toEqual([['REQ-1 RISK-1'], []]);
    expect(unmapped(loaded)).toContain('does not name for requirement_test: REQ-1 and TC-1 (relates).');
  });

  test('a relation to a work package outside the export is unmapped', () => {
    expect(unmapped(read([page(ALL), relations([1, 'relates', 99])]))).toBe(
      'Relations to a work package outside the export: REQ-1 and #99 (relates).',
    );
  });

  test.each<[string, Parameters<typeof workPackage>[3], Parameters<typeof relations>, object, string]>([
    ['a relation', {}, [[99, 'required', 1]], {}, 'partial'],
    ['a number in a field', { fields: { Tests: 'TC-1, #99' } }, [], {}, 'partial'],
    ['a relation that carries no test', {}, [[99, 'blocks', 1]], {}, 'complete'],
    ['its parent', { parent: 99 }, [], {}, 'complete'],
    ['a relation past a filter that is meant', {}, [[1, 'relates', 99]], { filters: 'type' }, 'complete'],
  ])('an obligation that leaves the export by %s', (_, extras, list, options, extent) => {
    const obligation = workPackage(1, 'Obligation', 'QO-1', extras);
    expect(read([page([obligation]), relations(...list)], options).sources[0].extent).toBe(extent);
  });

  test.each([
    ['a line of text', 'TC-7, TC-8;TC-9', ['TC-7', 'TC-8', 'TC-9']],
    ['ids parted by spaces', 'TC-7 TC-8', ['TC-7', 'TC-8']],
    ['a Markdown list', { format: 'markdown', raw: '* TC-7 pays\r\n* test\\_pay' }, ['TC-7', 'test_pay']],
    ['a list field', ['TC-7', 'TC-8'], ['TC-7', 'TC-8']],
    ['the number of a work package', '#4', ['TC-1']],
    [
      'a mention',
      'TC-7&nbsp;<mention class="mention" data-id="4" data-type="work_package" data-text="#4">#4</mention>',
      ['TC-1', 'TC-7'],
    ],
    ['a mention of a person', 'TC-7 <mention data-id="4" data-type="user">@Ann</mention>', ['TC-7']],
    ['a macro', 'TC-7 (###4)', ['TC-1', 'TC-7']],
    ['a link', 'TC-7 [the card test](https://op.example.com/projects/shop/work_packages/4/activity)', ['TC-1', 'TC-7']],
    ['a link to elsewhere', 'TC-7 [TC-8](https://example.com/a)', ['TC-7', 'TC-8']],
    ['a bare address', 'TC-7 https://op.example.com/wp/4', ['TC-1', 'TC-7']],
    ['emphasis and line breaks', '1. TC-6 **TC-7**<br>_TC-8_ `TC-9`', ['TC-6', 'TC-7', 'TC-8', 'TC-9']],
    ['the name of an untagged test', 'a.spec.ts > pays', ['a.spec.ts > pays']],
    ['nothing', null, []],
  ])('a custom field may hold %s', (_, Tests, expected) => {
    expect(rows(one('Requirement', { Tests }), 'link')).toEqual(expected.map((test) => `X-1 ${test}`));
  });

  test('a custom field may stand on the far end, also of something in the project file', () => {
    const loaded = one('Test', { Obligations: 'QO-1, QO-2' }, {}, 'obligations: [{ id: QO-2 }]');
    expect(rows(loaded, 'obligation_test')).toEqual(['QO-1 X-1', 'QO-2 X-1']);
  });

  test('a field of another name is unmapped until it is named', () => {
    expect(unmapped(one('Requirement', { Team: 'TC-1' }))).toBe('Custom fields that are not read: Team.');
    expect(rows(one('Requirement', { Team: 'TC-1' }, { fields: { tests: 'Team' } }), 'link')).toEqual(['X-1 TC-1']);
  });
});

describe('values', () => {
  test.each([
    ['Risk', { Severity: ['Major'] }, {}, 'risk_severity', ['X-1 high']],
    ['Risk', { Severity: 'S1' }, { severities: { s1: 'critical' } }, 'risk_severity', ['X-1 critical']],
    ['Risk', { Severity: 'constructor' }, {}, 'risk_severity', []],
    ['Change', { Commit: `https://github.com/acme/shop/commit/${SHA}` }, {}, 'change_commit', [`X-1 ${SHA}`]],
    ['Change', { Commit: 'to do' }, {}, 'change_commit', []],
    ['Obligation', { Browsers: ['chromium', 'firefox'] }, {}, 'obligation_browser', ['X-1 chromium', 'X-1 firefox']],
    ['Obligation', { Artifacts: 'receipt' }, {}, 'obligation_artifact', ['X-1 receipt']],
    ['Test', { Secondary: true }, {}, 'secondary', ['X-1']],
    ['Test', { Secondary: false }, {}, 'secondary', []],
  ])('a %s with %j and the options %j gives %s %j', (type, fields, options, relation, expected) => {
    expect(rows(one(type, fields, options), relation)).toEqual(expected);
  });

  test('a change is dated by its field, or else by its last edit', () => {
    const loaded = one('Change', {});
    expect(rows(loaded, 'change')).toEqual([`CHG-1 ${Date.UTC(2026, 7, 1)}`, `X-1 ${Date.UTC(2026, 8, 1, 10)}`]);
    expect(unmapped(loaded)).toBe('Changes with no time field, dated by their last edit: X-1.');
  });

  test("a requirement's description changes its facts, and a status edit does not", () => {
    const facts = (raw: string, more = {}) =>
      tuples(read([page([workPackage(1, 'Requirement', 'REQ-1 Pay', { description: { raw }, ...more })])]));
    expect(facts('Visa', { status: 'Closed', lockVersion: 9, updatedAt: '2027-01-01T00:00:00Z' })).toEqual(
      facts('Visa'),
    );
    expect(facts('Visa or Amex')).not.toEqual(facts('Visa'));
  });

  test('an ignored status leaves out a work package and its links', () => {
    const responses = [
      page([REQUIREMENT, workPackage(2, 'Risk', 'RISK-1', { status: 'Rejected' })]),
      relations([1, 'relates', 2]),
      STATUSES,
    ];
    expect(rows(read(responses), 'risk')).toEqual(['RISK-1']);
    const loaded = read(responses, { ignore_statuses: 'rejected' });
    expect([rows(loaded, 'risk'), rows(loaded, 'requirement_risk')]).toEqual([[], []]);
    expect(unmapped(loaded)).toContain('Left out for the status "Rejected": RISK-1.');
  });
});

describe('extent', () => {
  const first = page([REQUIREMENT], { total: 2 });
  const second = page([RISK], { total: 2 });
  const filtered = (filters: string) => page(ALL, { filters });
  const nameless = {
    ...page([]),
    total: 1,
    _embedded: { elements: [workPackage(1, 'Risk', 'R', { fields: { Severity: 'low' } })] },
  };

  test.each([
    ['a lost page', [first, first], {}, 'it holds 1 of 2 work packages'],
    ['a lost page beside another project', [first, page([RISK], { project: 'other' })], {}, '1 of 2 work packages'],
    ['a lost page of relations', [page(ALL), { ...relations(), total: 3 }], {}, '0 of 3 relations'],
    ['a filter', [filtered('[{"version":{"operator":"=","values":["1"]}}]')], {}, 'filtered by version'],
    ['the open-only filter, when only "status" is meant', [filtered(OPEN)], { filters: 'status' }, 'only open'],
    ['a garbled filter', [filtered('[{')], {}, "can't be read"],
    ['no work package', [page([])], {}, 'no work package'],
    ['a custom field with no schema', [nameless], {}, 'schemas that name customField5'],
  ])('%s makes it partial', (_, responses, options, cause) => {
    const loaded = read(responses, options);
    expect(loaded.sources[0].extent).toBe('partial');
    expect(rows(loaded, 'partial_source')).toEqual([expect.stringContaining(cause)]);
  });

  test.each([
    ['all the pages', [first, second, relations()], {}, 'complete'],
    ['a filter that is meant', [filtered(OPEN), relations()], { filters: ['open'] }, 'complete'],
    ['a filter for any status', [filtered('[{"status":{"operator":"*"}}]'), relations()], {}, 'complete'],
    ['no relations', [page(ALL)], {}, 'unknown'],
    ['a bare work package', [REQUIREMENT, relations()], {}, 'unknown'],
    ['a page that hides its filters', [{ ...page(ALL), _links: {} }, relations()], {}, 'unknown'],
  ])('%s gives no gap', (_, responses, options, extent) => {
    expect(read(responses, options).sources[0]).toMatchObject({ extent, gaps: [] });
  });

  test('known fault 14: the default filter leaves out closed work packages, and the source says so', () => {
    const open = page([workPackage(1, 'Requirement', 'REQ-1', { fields: { Risks: 'RISK-9' } })], { filters: OPEN });
    const [source] = read([open, relations(), STATUSES]).sources;
    expect(source).toMatchObject({
      extent: 'partial',
      gaps: [
        'it holds only open work packages and none that is Closed, Rejected, which is the default without filters=[]',
      ],
      unmapped: ['Custom fields that name a work package that is not read: REQ-1 names RISK-9.'],
    });
  });

  test('pages read the same in any order, overlapping, joined or in an array', () => {
    const list = relations([1, 'relates', 2]);
    const expected = tuples(read([page([REQUIREMENT, RISK]), list]));
    const joined = [first, second, list].map((each) => JSON.stringify(each)).join('');
    for (const responses of [[list, second, first, second, list], [joined], [[first, second, list]]]) {
      expect(tuples(read(responses))).toEqual(expected);
    }
  });

  test('of two versions of a work package the later is read, and the source says so', () => {
    const later = page([workPackage(1, 'Requirement', 'REQ-1 Pay by invoice', { lockVersion: 2 })]);
    for (const responses of [
      [later, page([REQUIREMENT])],
      [page([REQUIREMENT]), later],
    ]) {
      const loaded = read(responses);
      expect(rows(loaded, 'title')).toContain('requirements REQ-1 Pay by invoice');
      expect(unmapped(loaded)).toContain('several versions');
    }
  });
});

describe('refusals', () => {
  const withFields = (type: string, fields: Record<string, unknown>) =>
    page([workPackage(9, type, 'X-1', { fields }), ...ALL]);

  test.each<[string, (object | string)[], object, string]>([
    [
      'an error body',
      [page(ALL), { _type: 'Error', message: 'Not signed in' }],
      {},
      'op/1.json: This is an error from OpenProject',
    ],
    ['an empty file', [''], {}, 'empty'],
    ['a cut-off file', [JSON.stringify(page(ALL)).slice(0, -9)], {}, 'op/0.json'],
    ["another tool's export", [{ bugs: [] }], {}, 'not an OpenProject export'],
    ['an empty array', [[]], {}, 'not an OpenProject export'],
    ['a collection of something else', [page([{ _type: 'Project', id: 1 }])], {}, 'not an OpenProject export'],
    ['a collection with no total', [{ ...page(ALL), total: null }], {}, 'no valid "total"'],
    [
      'a work package with no type',
      [page([{ ...RISK, _links: {} }])],
      {},
      '#/_embedded/elements/0: This WorkPackage has no valid "_links.type.title"',
    ],
    [
      'copies that differ',
      [page([RISK]), page([{ ...RISK, subject: 'Other' }])],
      {},
      'differs from the same version at op/0.json',
    ],
    ['one id on two work packages', [page([RISK, { ...RISK, id: 8 }])], {}, '#8 has the id "RISK-1", as has #2'],
    ['only unknown types', [page([workPackage(1, 'Anforderung', 'A')])], {}, 'The types are: Anforderung.'],
    ['a type with two roles', [page(ALL)], { types: { risks: 'A', tests: 'a' } }, 'both risks and tests'],
    ['a mistyped field', [page(ALL)], { fields: { sha: 'Comit' } }, 'Did you mean "Commit"?'],
    ['a mistyped status', [page(ALL), STATUSES], { ignore_statuses: 'Rejectd' }, 'Did you mean "Rejected"?'],
    ['a broken pattern', [page(ALL)], { ids: '(' }, "ids can't be used"],
    ['a mistyped risk', [withFields('Requirement', { Risks: 'RISK-11' })], {}, 'Did you mean "RISK-1"?'],
    ['an unknown obligation', [withFields('Test', { Obligations: 'QO-7' })], {}, 'X-1 names "QO-7"'],
    ['two severities', [withFields('Risk', { Severity: ['low', 'high'] })], {}, 'more than one value'],
    ['an ambiguous date', [withFields('Change', { 'Changed at': '03/04/2026' })], {}, '03/04/2026'],
  ])('%s is refused', (_, responses, options, message) => {
    expect(refusal(() => read(responses, options))).toContain(message);
  });
});

describeWithSamples("OpenProject's own responses", (folder) => {
  const sample = (name: string) => readFileSync(join(folder, 'sources', 'openproject', `${name}.json`), 'utf8');
  const types = { requirements: ['Epic', 'Feature'] };

  test('a filtered list is whole, and its fields are known by name', () => {
    const responses = [sample('work-packages-complete'), relations()];
    expect(read(responses).sources[0].gaps).toHaveLength(2);
    const loaded = read(responses, {
      types,
      filters: ['status', 'updatedAt'],
      fields: { tests: ['RICE Score', 'Module'] },
    });
    expect(loaded.sources[0]).toMatchObject({ extent: 'complete', read: { 'work packages': 2, requirements: 2 } });
    expect(rows(loaded, 'link')).toContain('WP-26077 10');
  });

  test('known fault 14: the first page of the default list is partial twice over', () => {
    const [source] = read([sample('work-packages-page-1-open-only'), sample('statuses')]).sources;
    expect(source.read).toEqual({ 'work packages': 50, requirements: 39, statuses: 25, 'closed statuses': 6 });
    expect(source.unmapped).toContain('Work packages of types that "types" does not name: Epic (7), Idea (4).');
    expect(source.gaps).toEqual([
      'it holds 50 of 1325 work packages from /api/v3/work_packages',
      expect.stringContaining(
        'only open work packages and none that is closed, deployed, rejected, released, resolved, tested',
      ),
    ]);
  });

  test('a bare relation is read, and activities give no facts', () => {
    const ends = page([workPackage(32, 'Risk', 'Develop'), workPackage(33, 'Requirement', 'Release')]);
    const loaded = read([ends, sample('relation'), sample('activities')], {
      relations: { requirement_risk: ['follows'] },
    });
    expect(rows(loaded, 'requirement_risk')).toEqual(['WP-33 WP-32']);
    expect(loaded.sources[0].read).toMatchObject({ relations: 1, activities: 6 });
    expect(rows(loaded, 'requirement_modified')).toEqual([]);
  });
});
