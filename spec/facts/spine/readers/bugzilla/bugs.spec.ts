import { assess } from '../../../../../rules/runtime/assess/assess';
import { bgstm } from '../../../../support/cli';
import { origins, refusal, tuples } from '../../loading';
import { bug, change, day, fixed, projectWith, readBugs, readFiles, remarks, valuesOf } from './exports';

const CSV =
  'bug_id,bug_status,resolution,bug_severity,short_desc\n1,NEW,---,blocker,Crash\n2,RESOLVED,FIXED,minor,Typo\n';

describe('status', () => {
  test.each<[string, object, string, object?]>([
    ['IN_PROGRESS is open', { status: 'IN_PROGRESS' }, 'open'],
    ['RESOLVED FIXED is fixed', { status: 'RESOLVED', resolution: 'FIXED' }, 'fixed'],
    ['VERIFIED INVALID is not fixed', { status: 'VERIFIED', resolution: 'INVALID' }, 'not-fixed'],
    ["Red Hat's VERIFIED is open", { status: 'VERIFIED' }, 'open'],
    ['CLOSED ERRATA is fixed, in any case', { status: ' Closed', resolution: 'errata ' }, 'fixed'],
    ['CLOSED UPSTREAM is not fixed', { status: 'CLOSED', resolution: 'UPSTREAM' }, 'not-fixed'],
    ['a reopened bug is open whatever its resolution', { status: 'REOPENED', resolution: 'FIXED' }, 'open'],
    ['is_open settles a strange status', { status: 'PARKED', is_open: true }, 'open'],
    ['a status can be configured', { status: 'ON_QA', is_open: true }, 'fixed', { statuses: { 'on qa': 'fixed' } }],
    [
      'a resolution can be configured',
      { status: 'CLOSED', resolution: 'DEFERRED' },
      'open',
      { resolutions: { DEFERRED: 'open' } },
    ],
  ])('%s', (...[, fields, status, options]) => {
    expect(valuesOf(readBugs([bug(1, fields)], options), 'defect')).toEqual({ 'BUG-1': status });
  });

  test('every word that could hide a defect is refused, each at its place', () => {
    const bugs = [
      bug(1, { status: 'PARKED' }),
      fixed(2, { resolution: 'constructor' }),
      bug(3, { severity: 'awful' }),
      bug(4, { status: 'CLOSED' }),
    ];
    const message = refusal(() => readBugs(bugs));
    expect(message).toMatch(/bugs\/0.*status "PARKED".*"statuses"/);
    expect(message).toMatch(/bugs\/1.*resolution "constructor".*"resolutions"/);
    expect(message).toMatch(/bugs\/2.*severity "awful".*"severities"/);
    expect(message).toMatch(/bugs\/3.*no resolution/);
  });

  test('severities of all three sites map to levels, and what has none is shown', () => {
    const words = ['blocker', 'S2', 'urgent', 'trivial', 'awful', '--'];
    const bugs = [...words.map((severity, index) => bug(index + 1, { severity })), fixed(7, { severity: 'odd' })];
    const project = readBugs(bugs, { severities: { Awful: 'high' } });
    expect(Object.values(valuesOf(project, 'defect_severity'))).toEqual([
      'critical',
      'high',
      'critical',
      'low',
      'high',
    ]);
    expect(remarks(project)).toContain('Open with no severity, so not blocking: BUG-6.');
    expect(remarks(project)).toContain('The severity "odd" is not known: BUG-7.');
  });

  test.each<[string, string, string, object?, Parameters<typeof readFiles>[2]?]>([
    ['an open bug', 'NEW,---', 'partial'],
    ['a duplicate of a bug that is not there', 'RESOLVED,DUPLICATE', 'partial'],
    ['only closed bugs', 'RESOLVED,WONTFIX', 'unknown'],
    ['a meaning for no severity', 'NEW,---', 'unknown', { severities: { '--': 'low' } }],
    [
      'the severity in the project',
      'NEW,---',
      'unknown',
      {},
      { defects: [{ id: 'BUG-1', status: 'open', severity: 'low' }] },
    ],
  ])('the extent of a list with no severity column, and %s', (_, state, extent, options = {}, project = {}) => {
    const files = { 'bugs.csv': `bug_id,bug_status,resolution\n1,${state}\n` };
    expect(readFiles(files, options, project).sources[0].extent).toBe(extent);
  });
});

describe('history', () => {
  const reopened = [change(2, '', 'FIXED'), change(4, 'FIXED', '')];
  test.each<[string, object, object[], string, number?]>([
    [
      'the last fix gives the time',
      fixed(1, { last_change_time: day(20) }),
      [...reopened, change(6, '', 'FIXED')],
      'fixed',
      6,
    ],
    ['last_change_time is never the fix time', fixed(1, { last_change_time: day(20) }), [], 'fixed'],
    ['a bug reopened after its fix is open', bug(1, { status: 'REOPENED' }), reopened, 'open'],
    ['so it is when only a newer history shows that', fixed(1, { last_change_time: day(2) }), reopened, 'open'],
    ['so it is when nothing shows which is newer', fixed(1), reopened, 'open'],
    ['an outdated history gives no time', fixed(1, { last_change_time: day(9) }), reopened, 'fixed'],
  ])('%s', (...[, listed, history, status, fixedOn]) => {
    const apart = readFiles({ 'a.json': { bugs: [{ id: 1, history }] }, 'b.json': { bugs: [listed] } });
    expect(valuesOf(apart, 'defect')).toEqual({ 'BUG-1': status });
    expect(valuesOf(apart, 'fixed_at')).toEqual(fixedOn ? { 'BUG-1': Date.parse(day(fixedOn)) } : {});
    expect(tuples(readBugs([{ ...listed, history: history.toReversed() }]))).toEqual(tuples(apart));
  });
});

describe('duplicates', () => {
  const duplicate = (id: number, dupe_of: number, severity = 'normal') =>
    fixed(id, { resolution: 'DUPLICATE', dupe_of, severity });

  test('a duplicate keeps its severity and takes the state at the end of its chain', () => {
    const original = fixed(5, { cf_fix_commit: 'abcdef1', cf_verified_by: 'TC-1' });
    const project = readBugs([duplicate(1, 2, 'blocker'), duplicate(2, 3), bug(3), duplicate(4, 5), original]);
    expect(valuesOf(project, 'defect')).toMatchObject({ 'BUG-1': 'open', 'BUG-2': 'open', 'BUG-4': 'fixed' });
    expect(valuesOf(project, 'defect_severity')['BUG-1']).toBe('critical');
    expect(valuesOf(project, 'fix_commit')['BUG-4']).toBe('abcdef1');
    expect(valuesOf(project, 'verified_by')['BUG-4']).toBe('TC-1');
  });

  test('a serious duplicate of a bug that is not there makes the export partial', () => {
    const project = projectWith({ 'bugs.json': { bugs: [duplicate(1, 9, 'blocker'), duplicate(2, 9)] } });
    const [finding] = assess({ project }).findings;
    expect(finding.finding_id).toBe('incomplete-source:bugzilla:bugs.json');
    expect(finding.reason).toMatch(/lacks the original of BUG-1\.$/);
    expect(finding.evidence_references).toEqual(['bugs.json#/bugs/0']);
  });

  test('a ring of duplicates is refused', () => {
    expect(refusal(() => readBugs([duplicate(1, 2), duplicate(2, 1)]))).toContain('duplicate of itself');
  });
});

describe('ids and tests', () => {
  test('an alias like an id is the id, as text or in a list', () => {
    const bugs = [bug(1, { alias: 'BUG-007' }), bug(2, { alias: ['slow', 'PAY-3'] }), bug(3, { alias: 'media' })];
    expect(Object.keys(valuesOf(readBugs(bugs), 'defect')).sort()).toEqual(['BUG-007', 'BUG-3', 'PAY-3']);
    const configured = readBugs(bugs, { id_prefix: 'BZ', alias_ids: 'med.*' });
    expect(Object.keys(valuesOf(configured, 'defect')).sort()).toEqual(['BZ1', 'BZ2', 'media']);
  });

  test('two bugs with one id are refused', () => {
    expect(refusal(() => readBugs([bug(1), bug(2, { alias: 'BUG-1' })]))).toContain('both have the id BUG-1');
  });

  test.each([
    ['BUG-12', true],
    ['12', true],
    ['bug 12', true],
    ['slow-cart', true],
    ['https://bugs.example.com/show_bug.cgi?id=12#c3', true],
    ['https://other.example.com/show_bug.cgi?id=12', false],
    ['https://github.com/o/r/issues/12', false],
    ['#12', false],
    ['BUG-120', false],
  ])('a test annotated with %s verifies bug 12: %s', (issue, verifies) => {
    const bugs = [fixed(12, { alias: 'slow-cart', cf_qa: 'TC-1 TC-2' })];
    const files = { 'bugs.json': { bugs }, 'tests.json': { version: 1, mentions: [{ test: 'TC-3', issue }] } };
    const options = { path: 'bugs.json', url: 'https://bugs.example.com', tests_field: 'cf_qa' };
    const { facts } = readFiles(files, options, { sources: [{ kind: 'facts', path: 'tests.json' }] });
    expect(
      facts
        .rows('verified_by')
        .map(([, test]) => test)
        .sort(),
    ).toEqual(['TC-1', 'TC-2', ...(verifies ? ['TC-3'] : [])]);
  });

  test.each([
    [{ fix_field: 'cf_typo' }, 'No bug in the export has the field "cf_typo"'],
    [{ alias_ids: '(' }, "alias_ids can't be used"],
    [{ severities: { awful: 'huge' } }, 'not one of low'],
  ])('the options %j are refused', (options, message) => {
    expect(refusal(() => readBugs([bug(1)], options))).toContain(message);
  });
});

describe('files', () => {
  test.each([
    [
      'display labels',
      '"Bug ID","Status","Resolution","Severity","Summary"\n1,"NEW"," ---","blocker","Crash"\n2,"RESOLVED","FIXED","minor","Typo"\n',
    ],
    ['a title, semicolons and CRLF', `\uFEFFMy bugs\r\n\r\n${CSV.replaceAll(',', ';').replaceAll('\n', '\r\n')}`],
    ['numbers with a point', CSV.replace('1,', '1.0,')],
    ['UTF-16', Buffer.from(`\uFEFF${CSV}`, 'utf16le')],
    [
      'REST pages back to back',
      [bug(1, { severity: 'blocker', summary: 'Crash' }), fixed(2, { severity: 'minor', summary: 'Typo' })]
        .map((one) => JSON.stringify({ bugs: [one] }))
        .join(''),
    ],
  ])('a list with %s reads the same', (_, content) => {
    expect(tuples(readFiles({ list: content }))).toEqual(tuples(readFiles({ list: CSV })));
  });

  test('a defect points at its row', () => {
    expect(origins(readFiles({ 'a.csv': CSV }), 'defect')).toContainEqual({
      system: 'bugzilla',
      object: 'BUG-2',
      file: 'a.csv',
      line: 3,
    });
  });

  test('of two exports of a bug the newer counts, and a tie must agree', () => {
    const older = { bugs: [fixed(1, { last_change_time: day(1) })] };
    const newer = { bugs: [bug(1, { last_change_time: day(2) })] };
    for (const files of [
      { a: older, b: newer },
      { a: newer, b: older },
      { a: newer, b: newer },
    ]) {
      expect(readFiles(files).facts.rows('defect')).toEqual([['BUG-1', 'open']]);
    }
    expect(refusal(() => readFiles({ a: older, b: CSV }))).toContain('exported twice, with a different "status"');
  });

  test.each([
    ['an error body', { error: true, code: 410, message: 'Log in.' }, 'error from Bugzilla'],
    ['an error as the second page', '{"bugs":[]}{"error":true,"message":"Slow down."}', 'Slow down'],
    ['an empty file', '', 'empty'],
    ['a cut-off file', '{"bugs":[{"id":1,', 'cut off'],
    ['a login page', '<!DOCTYPE html><title>Log in</title>', 'HTML'],
    ['another kind of JSON', { workflow_runs: [] }, 'no "bugs"'],
    ['an empty array', '[]', 'no "bugs"'],
    ['another kind of table', 'id,title\n1,Pay\n', 'no bug_status column'],
    ['a list with no resolutions', 'bug_id,bug_status\n1,VERIFIED\n', 'no resolution'],
    ['a bug with no id', { bugs: [null] }, 'no number'],
    ['a bug with no status', { bugs: [{ id: 1 }] }, 'no status'],
    ['a history with a bad time', { bugs: [{ id: 1, history: [{ when: 'soon', changes: [] }] }] }, 'not a time'],
  ])('%s is refused', (_, content, message) => {
    expect(refusal(() => readFiles({ export: content }))).toContain(message);
  });
});

describe('extent', () => {
  const page = (offset: number, ...ids: number[]) => ({ bugs: ids.map((id) => bug(id)), total_matches: 4, offset });
  test.each<[string, object[], string]>([
    ['known fault 13: a first page short of total_matches is partial', [page(0, 1, 2)], 'partial'],
    ['known fault 13: all the pages are complete', [page(0, 1, 2), page(2, 3, 4)], 'complete'],
    ['known fault 13: with no total the extent is unknown', [{ bugs: [bug(1)] }], 'unknown'],
    ['overlapping pages count a bug once', [page(0, 1, 2), page(2, 2, 3)], 'partial'],
    ['the first pages of two searches do not add up', [page(0, 1, 2), page(0, 3, 4)], 'partial'],
    ['history does not make up for a lost page', [page(0, 1, 2, 3), { bugs: [{ id: 4, history: [] }] }], 'partial'],
    ['a fault is a gap', [{ bugs: [bug(1)], faults: [{ id: 2, faultCode: 102 }] }], 'partial'],
    ['a search that matches nothing may be misspelt', [{ bugs: [], total_matches: 0 }], 'partial'],
  ])('%s', (_, pages, extent) => {
    const { sources, facts } = readFiles(Object.fromEntries(pages.map((each, index) => [`${index}.json`, each])));
    expect(sources[0].extent).toBe(extent);
    expect(facts.size('partial_source') > 0).toBe(extent === 'partial');
  });

  test('known fault 13: a partial export blocks the release', async () => {
    const { code, stdout } = await bgstm(['check'], { cwd: projectWith({ 'bugs.json': page(0, 1, 2) }) });
    expect(code).toBe(2);
    expect(stdout).toContain('incomplete-source');
    expect(stdout).toMatch(/2\s+of\s+the\s+4\s+bugs/);
  });
});

describe('what a list leaves unsaid', () => {
  const HEADER = 'bug_id,bug_status,resolution,bug_severity';

  test.each([{ bugs: [] }, `${HEADER}\n`])('the empty export %j is partial, unless it is meant', (content) => {
    expect(readFiles({ bugs: content }).sources[0]).toMatchObject({
      extent: 'partial',
      gaps: [expect.stringContaining('may_be_empty')],
    });
    expect(readFiles({ bugs: content }, { may_be_empty: true }).sources[0].extent).toBe('unknown');
  });

  test('an empty last page is no gap', () => {
    expect(readFiles({ a: { bugs: [bug(1)] }, b: { bugs: [] } }).sources[0].extent).toBe('unknown');
  });

  test.each<[string, string | object, number]>([
    ['a CSV list that may hold its original', `${HEADER}\n1,RESOLVED,WONTFIX,major\n2,RESOLVED,DUPLICATE,major\n`, 0],
    ['a CSV list of duplicates alone', `${HEADER}\n2,RESOLVED,DUPLICATE,major\n`, 1],
    ['a CSV list that names another bug', `${HEADER},dup_id\n1,NEW,,minor,\n2,RESOLVED,DUPLICATE,major,9\n`, 1],
    ['a response that leaves out dupe_of', { bugs: [bug(1), fixed(2, { resolution: 'DUPLICATE' })] }, 1],
  ])('the original of a duplicate in %s', (_, bugs, missing) => {
    const project = readFiles({ bugs });
    expect(project.facts.rows('original_missing')).toHaveLength(missing);
    expect(valuesOf(project, 'defect')['BUG-2']).toBe('not-fixed');
  });

  test.each([
    `${HEADER}\n1,DONE,FIXED,major\n`,
    `${HEADER}\n1,RESOLVED,FIXED?,major\n`,
    `${HEADER},bug_status\n1,RESOLVED,FIXED,major,REOPENED\n`,
  ])('%j is no fix', (bugs) => {
    expect(refusal(() => readFiles({ bugs }))).toContain('whose meaning is not known');
  });
});
