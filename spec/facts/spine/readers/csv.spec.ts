import { type Files, load, origins, refusal, tuples } from '../loading';

const source = (options = '', path = 'a.csv') => `sources: [{ kind: csv, path: "${path}", ${options} }]\n`;
const read = (csv: Files[string], options = '', yaml = '') => load(source(options) + yaml, { 'a.csv': csv });
const RUN = 'sha: c, time: 2026-01-01';
const DECLARED = 'requirements: [{ id: Q }]\nrisks: [{ id: K }]\nobligations: [{ id: O }]\nenvironments: [{ id: E }]';
const outcomes = (csv: string, options = RUN) =>
  read(csv, options)
    .facts.rows('result')
    .map((row) => `${row[1]} ${row[2]}`);

describe('the table is told from its header', () => {
  test.each<[string, string, string, string[], string?]>([
    ['requirements by their id', 'Requirement ID,Title,Risks\nR,x,K', 'requirement_risk', ['R K']],
    ['requirements with a status of their own', 'ID,Status,Risks,Tests\nR,Blocked,K,T', 'link', ['R T']],
    ['requirements after their tests', 'Tests,Title,Requirement ID\nT,x,R', 'requirement', ['Q', 'R']],
    ['risks by their severity', 'ID,Severity\nK2, HIGH ', 'risk_severity', ['K2 high']],
    ['risks with other words for a severity', 'ID,Severity\nK2,Major\nK3,N/A', 'risk_severity', ['K2 high']],
    ['risks by their leftmost id', 'Risk ID,Title,Requirement\nK2,x,Q', 'risk', ['K', 'K2']],
    [
      'obligations with several tests',
      'Obligation,Tests\nP,"A; B,C\nD"',
      'obligation_test',
      ['P A', 'P B', 'P C', 'P D'],
    ],
    ['obligations with a row for each test', 'Obligation,Test\nP,A\nP,B\nP,n/a', 'obligation_test', ['P A', 'P B']],
    [
      'a list under a repeated header',
      'Obligation,Tests,Title,Tests,tests\nP,,x,A,B',
      'obligation_test',
      ['P A', 'P B'],
    ],
    [
      'a list under numbered headers',
      'Obligation,Tests,Tests2,Tests.3\nP,A,B,C',
      'obligation_test',
      ['P A', 'P B', 'P C'],
    ],
    ['links under a repeated header', 'Test,Requirement,Requirement\nT,,Q', 'link', ['Q T']],
    ['links either way round', 'Test Case,Requirement\nT-1 T-2,Q', 'link', ['Q T-1', 'Q T-2']],
    ['a table named by an option', 'ID,Title\n__proto__,x', 'risk', ['K', '__proto__'], 'table: Risks'],
    ['headers of your own', 'Nr;Prüfung\nQ;T', 'link', ['Q T'], 'columns: { requirement: nr, test: Prüfung }'],
  ])('%s', (_, csv, relation, rows, options = '') => {
    const found = read(csv, options, DECLARED).facts.rows(relation);
    expect(found.map((row) => row.join(' '))).toEqual(rows);
  });

  test("a file's name settles a plain header", () => {
    expect(load(source('', 'Risks.csv'), { 'Risks.csv': 'ID,Title\nK,x' }).facts.rows('risk')).toEqual([['K']]);
  });

  test('unknown and ignored columns are shown as unmapped', () => {
    const [summary] = read('Test,Result,Notes,Build,\nT,pass,me,1.2,x', `${RUN}, ignore: [build]`).sources;
    expect(summary).toMatchObject({
      read: { runs: 1, results: 1 },
      unmapped: ['a.csv is read as results, without its columns "Notes", "Build", column 5.'],
      extent: 'unknown',
    });
  });
});

describe('manual results', () => {
  test('blank, blocked and not run are never a pass', () => {
    const csv = 'Test,Status\nA,PASSED\nB,Failed\nC,\nD,Blocked\nE,Not Run\nF,N/A';
    expect(outcomes(csv)).toEqual(['A pass', 'B fail', 'C skip', 'D skip', 'E skip', 'F skip']);
  });

  test.each(['Done', 'Closed', 'Pass?', 'Not passed', 'Passed with issues', 'PASS/FAIL', 'x', '1'])(
    '%j is refused',
    (word) => {
      expect(refusal(() => outcomes(`Test,Status\nA,pass\nB,${word}`))).toContain('is not one of pass, fail, skip');
    },
  );

  test.each(['Tester', 'Executed By', 'tested_by'])('%s names who ran a test, and changes no id', (header) => {
    const loaded = read(`Test,Result,${header}\nA,pass,"QA, nights"\nA,pass,QA days\nB,fail,n/a`, RUN);
    const [[id]] = read('Test,Result\nA,pass\nB,fail', RUN).facts.rows('run');
    expect(loaded.facts.rows('tested_by').sort()).toEqual([
      [id, 'A', 'QA days'],
      [id, 'A', 'QA, nights'],
    ]);
    expect(
      origins(loaded, 'tested_by')
        .map(({ line }) => line)
        .sort(),
    ).toEqual([2, 3]);
  });

  test('a second column of testers is left unmapped', () => {
    const [{ unmapped }] = read('Test,Result,Tester,Tester\nA,pass,x,y', RUN).sources;
    expect(unmapped).toEqual(['a.csv is read as results, without its columns "Tester".']);
  });

  test('a row of totals is no test', () => {
    expect(outcomes('Test,Result,Attempt\nA,pass,1.0\nTotal,,1')).toEqual(['A pass']);
  });

  test.each<[string, string, string[]]>([
    ['a heading between rows', 'Test,Title,Result\n,Login,\nA,x,pass\nTotal,,1', ['A pass']],
    ['dashes for what is not known', 'Test,Result,Date,Commit\nA,Not Started,n/a,-\nB,KO,,', ['A skip', 'B fail']],
    [
      'several ids in a cell',
      'Test,Result\n"T-1, T-2",fail\n"Pay, then leave",ok',
      ['T-1 fail', 'T-2 fail', 'Pay, then leave pass'],
    ],
    ['a title under Test Case', 'ID,Test Case,Result\nT-1,Log in,pass', ['T-1 pass']],
    ['a row number under ID', 'ID,Test Case,Result\n1,T-1,pass', ['T-1 pass']],
    ['an expected error', 'Test,Expected result,Result\nA,Error,pass', ['A pass']],
    ['a failure told twice', 'Test,Actual,Result\nA,Error,fail', ['A fail']],
    ['steps that all passed', 'Test,Step,Result\nA,1,pass\nA,2,pass', ['A pass']],
    ['a blocked step', 'Test,Step,Result\nA,1,pass\nA,2,blocked\nB,1,pass', ['A skip', 'B pass']],
    ['a failed step', 'Test,Step,Result\nA,1,pass\nA,2,fail', ['A fail', 'A skip']],
    ['a step that failed and passed', 'Test,Step,Result\nA,1,pass\nA,2,fail\nA,2,pass', ['A fail', 'A pass']],
    ['a step that failed on another commit', 'Test,Step,Result,SHA\nA,1,pass,c\nA,2,fail,old', ['A fail', 'A pass']],
  ])('a sheet with %s', (_, csv, expected) => {
    expect(outcomes(csv).sort()).toEqual(expected.sort());
  });

  test('a browser is spelt as the obligations spell it', () => {
    const csv = 'Test,Result,Browser\nA,fail,FIREFOX\nA,fail,edge';
    const { facts } = read(csv, RUN, 'obligations: [{ id: O, browsers: [Edge] }]');
    expect(facts.rows('result').map((row) => row[3])).toEqual(['firefox', 'Edge']);
  });

  test('words of your own are given a meaning', () => {
    expect(outcomes('Test,Result\nA,✓\nB,✗', `${RUN}, outcomes: { ✓: pass, ✗: fail }`)).toEqual(['A pass', 'B fail']);
  });

  test('options fill blanks and never overrule a row', () => {
    const { facts } = read('Test,Result,Commit\nA,pass,old\nB,pass,', `${RUN}, environment: E`, DECLARED);
    expect(
      facts
        .rows('run_commit')
        .map(([, sha]) => sha)
        .sort(),
    ).toEqual(['c', 'old']);
    expect(facts.rows('run_environment').map(([, id]) => id)).toEqual(['E', 'E']);
  });

  test('a row that was not run needs no date, and joins the latest run', () => {
    const { facts } = read('Test,Result,Date,SHA\nA,pass,2026-01-02,c\nB,pass,2026-01-01,c\nC,not run,,');
    const runOf = new Map(facts.rows('result').map(([run, test]) => [test, run]));
    expect(runOf.get('C')).toBe(runOf.get('A'));
    expect(runOf.get('C')).not.toBe(runOf.get('B'));
  });

  test("a run's id follows its content, not its order or file", () => {
    const id = (csv: string) => read(csv, RUN).facts.rows('run');
    const pages = { 'b.csv': 'Test,Result\nB,fail\nA,pass', 'c.csv': 'Test,Result\nA,pass' };
    expect(load(source(RUN, '*.csv'), pages).facts.rows('run')).toEqual(id('Test,Result\nA,pass\nB,fail'));
    expect(id('Test,Result\nA,pass')).not.toEqual(id('Test,Result\nA,fail'));
  });

  test.each([
    ['an option', '03/04/2026', 'date_order: month-first', ['2026-03-04T00:00']],
    ['another row', '03/04/2026\nB,pass,25/04/2026', '', ['2026-04-03T00:00', '2026-04-25T00:00']],
    ['a zone', '2026-07-01 12:00', 'timezone: Europe/Berlin', ['2026-07-01T10:00']],
  ])('a date is settled by %s', (_, date, options, times) => {
    const runs = read(`Test,Result,Date\nA,pass,${date}`, `sha: c, ${options}`).facts.rows('run');
    expect(runs.map(([, time]) => time)).toEqual(times.map((time) => Date.parse(`${time}Z`)));
  });

  test('a result keeps the line of its row', () => {
    const loaded = read('Title\r\n\r\nTest,Result,Notes\r\nA,pass,"x\r\ny"\r\n\r\nB,fail,', RUN);
    expect(origins(loaded, 'result').map(({ line }) => line)).toEqual([4, 7]);
  });
});

describe('a file saved another way reads the same', () => {
  const plain = 'Test ID,Result,Date\né,pass,2026-04-25\nB,fail,2026-04-25\n';
  const tabs = `\ufeff${plain.replaceAll(',', '\t')}`;

  test.each<[string, Files[string]]>([
    ['known fault 10: UTF-8 with a mark', `\ufeff${plain}`],
    ['known fault 10: UTF-16LE with tabs', Buffer.from(tabs, 'utf16le')],
    ['known fault 10: UTF-16BE', Buffer.from(tabs, 'utf16le').swap16()],
    ['CRLF', plain.replaceAll('\n', '\r\n')],
    ['CR', plain.replaceAll('\n', '\r')],
    ['semicolons', plain.replaceAll(',', ';')],
    ['a sep= line', `sep=:\n${plain.replaceAll(',', ':')}`],
    ['a title', `Test\n"Sprint 4, 5" screen\nEnvironment,staging\n\n${plain}`],
    ['blank rows', plain.replaceAll('\n', '\n,,\n\n')],
    ['padding and case', plain.replace('Test ID,Result', ' test_id , "RESULT" ').replace('pass', ' Passed ')],
    ['a wrapped header', plain.replace('Test ID', '"Test\nID"')],
    ['two exports joined', plain + plain],
    ['other dates', plain.replace('2026-04-25', '25-Apr-2026').replace('2026-04-25', '4/25/2026')],
  ])('%s', (_, csv) => {
    expect(tuples(read(csv, 'sha: c'))).toEqual(tuples(read(plain, 'sha: c')));
  });
});

describe('what is refused', () => {
  test.each<[string, Files[string], string, string?]>([
    ['an unknown outcome', 'Test,Result\nA,Done', 'a.csv:2: Column "Result": "Done" is not one of pass, fail, skip.'],
    ['a doubtful pass', 'Test,Result\nA,pass?', 'is not one of'],
    ['blocked as a pass', 'Test,Result\nA,Blocked', 'is never a pass', 'outcomes: { Blocked: pass }'],
    ['a repeated header that is no list', 'Test,Result,Result\nA,pass,fail', 'could each be "outcome"'],
    ['two columns of outcomes', 'Test,Result,Status\nA,pass,fail', 'could each be "outcome"'],
    [
      'an ambiguous date',
      'Test,Result,Date\nA,pass,03/04/2026',
      '2026-04-03 or 2026-03-04. Give this source "date_order',
    ],
    ['a time with no zone', 'Test,Result,Date\nA,pass,2026-01-01 10:00', 'has no zone. Give this source a "timezone"'],
    ['an unknown zone', 'Test,Result\nA,pass', '"BST" is not a time zone', 'timezone: BST'],
    ['a pass with no commit', 'Test,Result\nA,pass', 'which commit was tested', 'time: 2026-01-01'],
    [
      'a failure in an unread column',
      'Test,Result,Retest\nA,pass,\nB,pass,NOK',
      'a.csv:3: The column "Retest" is not read',
    ],
    ['an unread commit beside the option', 'Test,Result,Tested commit\nA,pass,old', `from the source's "sha"`],
    [
      'an unread environment beside the option',
      'Test,Result,Env used\nA,pass,dev',
      `from the source's "environment"`,
      `${RUN}, environment: E`,
    ],
    ['a table above a wider one', 'Test,Result\nA,fail\nTest,Result,Browser\nB,pass,x', 'a.csv:1: A table starts here'],
    ['a step of no test', 'Test,Step,Result\nA,1,pass\n,2,', 'a.csv:3: Column "Test": The cell is blank'],
    ['a commit turned into a number', 'Test,Result,SHA\nA,pass,1.23E+45', 'into the number'],
    ['a header that fits several tables', 'ID,Title\nA,x', 'one of requirements, risks, obligations'],
    [
      'a mapped column that is absent',
      'Test,Reslt\nA,pass',
      'Did you mean "Reslt"?',
      'table: results, columns: { outcome: Result }',
    ],
    ['a link to no requirement', 'Requirement,Test\nQ,T', 'a.csv:2: There is no requirement "Q".'],
    ['one id with two titles', 'Risk,Title\nK,x\nK,y', 'different "title" at a.csv:2'],
    ['an empty file', '\r\n', 'The file is empty.'],
    ['a header alone', 'Test,Result\n', 'no rows'],
    ['a file cut off in a quote', 'Test,Result\nA,pass\n"B', 'a.csv:3: A quote'],
    ['a file cut off in a row', 'Test,Result\nA,pass\nB', 'cut off'],
    ['an error page', '<!DOCTYPE html><title>Sign in</title>', 'HTML or XML'],
    ['an error body', '{"message":"Not Found"}', 'holds JSON'],
    ['a workbook', Buffer.from('504b030414000600ff', 'hex'), 'workbook'],
    ['another encoding', Buffer.from('Test,Result\né,pass', 'latin1'), 'a.csv:2: The file is not valid UTF-8'],
  ])('%s', (_, csv, message, options = RUN) => {
    expect(refusal(() => read(csv, options))).toContain(message);
  });

  test.each([
    ['a tag', 'v1.0', '', 'a.csv:2: Column "Commit": "v1.0" is not the hash'],
    ['a hash that lost its zero', '123456', '', '"123456" is not the hash'],
    ['a branch as the option', '', 'sha: main', '"main" is not the hash'],
  ])('%s, where the candidate is a hash', (_, cell, options, message) => {
    const files = { 'a.csv': `Test,Result,Date,Commit\nA,fail,2026-01-01,${cell}\n` };
    expect(refusal(() => load(source(options), files, { candidate: '0123456' }))).toContain(message);
  });

  test('an absent column is one problem, not one for each row', () => {
    expect(refusal(() => read('Test,Result\nA,pass\nB,pass', 'sha: c')).match(/No column says when/g)).toHaveLength(1);
  });

  test('all the errors of a file are reported together', () => {
    const message = refusal(() => read('Test,Result,Date\nA,pass,x,y\nB,maybe,soon\n,pass,', RUN));
    expect(message.match(/^a\.csv:\d/gm)).toEqual(['a.csv:2', 'a.csv:3', 'a.csv:3', 'a.csv:4']);
  });
});
