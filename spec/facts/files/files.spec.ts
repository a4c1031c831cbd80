import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { findFiles, inputFile } from '../../../facts/files/find-files';
import { jsonValues } from '../../../facts/files/json-values';
import { parseCheckedJson } from '../../../facts/files/parse-json';
import { parseTime, type TimeOptions, timeProblem } from '../../../facts/files/parse-time';
import { scratch } from '../../support/scratch';
import { load, refusal, tuples } from '../spine/loading';

const SOURCE = 'sources: [{ kind: facts, path: a.json }]\n';
const BERLIN = { timezone: 'Europe/Berlin' };

describe('times', () => {
  test.each<[string, string, TimeOptions?]>([
    ['2026/9/3', '2026-09-03T00:00Z'],
    ['20260903T140000Z', '2026-09-03T14:00Z'],
    ['3 Sept 2026', '2026-09-03T00:00Z'],
    ['September 3rd, 2026 12:05 AM UTC', '2026-09-03T00:05Z'],
    ['Thu, 03 Sep 2026 14:00:00 +0530', '2026-09-03T08:30Z'],
    ['2026-09-10T16:00:00 CEST', '2026-09-10T14:00Z'],
    ['2026-11-01 01:30 CDT', '2026-11-01T06:30Z', { timezone: 'America/Chicago' }],
    ['2026-09-10 11:00 BRT', '2026-09-10T14:00Z', { timezone: 'America/Sao_Paulo' }],
    ['2026-09-03 24:00Z', '2026-09-04T00:00Z'],
    ['25.12.2026', '2026-12-25T00:00Z'],
    ['12/25/2026', '2026-12-25T00:00Z'],
    ['03/03/2026', '2026-03-03T00:00Z'],
    ['3/4/26', '2026-04-03T00:00Z', { date_order: 'day-first' }],
    ['2026-01-01 2:00 PM', '2026-01-01T13:00Z', BERLIN],
    ['2026-07-01T14:00:00.123456', '2026-07-01T12:00:00.123Z', BERLIN],
    ['2026-07-01T14:00Z', '2026-07-01T14:00Z', BERLIN],
    ['2026-07-01 14:00', '2026-07-01T17:30Z', { timezone: '-03:30' }],
    ['2026-09-06', '2026-09-06T04:00Z', { timezone: 'America/Santiago' }],
  ])('%s is %s', (text, iso, options = {}) => {
    expect(parseTime(text, options)).toBe(Date.parse(iso));
  });

  test.each<[string, string, TimeOptions?]>([
    ['03/04/2026', 'day and month may be swapped'],
    ['25/12/26', 'two digits'],
    ['12/25/2026', "can't be read day-first", { date_order: 'day-first' }],
    ['2026-01-01 10:00', 'has no zone'],
    ['2026-10-25 02:30', 'comes twice', BERLIN],
    ['2026-03-29 02:30', 'does not occur', BERLIN],
    ['2026-09-10 16:00 IST', 'does not name one zone'],
    ['2026-09-10 16:00 PST', 'does not fit Europe/Berlin', BERLIN],
    ['31 Apr 2026', 'is not a time'],
    ['2026-01-01 25:00Z', 'is not a time'],
    ['2026-01-01 24:01Z', 'is not a time'],
    ['2026-01-01 12:60Z', 'is not a time'],
    ['2026-01-01 12:00:60Z', 'is not a time'],
  ])('%s is refused with "%s"', (text, message, options = {}) => {
    expect(parseTime(text, options)).toBeUndefined();
    expect(timeProblem(text, undefined, options).message).toContain(message);
  });

  test.each([
    ['Europe/Berlin', '2026-03-29T01:00Z'],
    ['Europe/Berlin', '2026-10-25T01:00Z'],
    ['Australia/Lord_Howe', '2026-04-04T15:00Z'],
    ['Pacific/Apia', '2011-12-30T10:00Z'],
    ['Africa/Cairo', '2026-10-29T21:00Z'],
  ])('in %s around %s, a time that comes once is the instant that the platform shows so', (timezone, change) => {
    const format = new Intl.DateTimeFormat('sv-SE', { timeZone: timezone, dateStyle: 'short', timeStyle: 'medium' });
    const halfHours = Array.from({ length: 200 }, (_, at) => Date.parse(change) + (at - 100) * 1_800_000);
    const instants = halfHours.flatMap((instant) => [instant - 1000, instant]);
    const shown = instants.map((instant) => format.format(instant));
    const isOnce = (at: number) => shown.indexOf(shown[at]) === shown.lastIndexOf(shown[at]);
    expect(shown.map((text) => parseTime(text, { timezone }))).toEqual(
      instants.map((instant, at) => (isOnce(at) ? instant : undefined)),
    );
  });
});

describe('a sequence of JSON values', () => {
  const values = (text: string) => jsonValues(inputFile(scratch({ 'a.json': text }), 'a.json'));

  test('values stand back to back or on lines, and each knows its line', () => {
    const found = values('{"a":"}\\""}[1]\r\n\r\n{"b":2}\n');
    expect(found.map(({ data }) => data)).toEqual([{ a: '}"' }, [1], { b: 2 }]);
    expect(found[2].locate(['b'])).toEqual({ file: 'a.json', line: 3, pointer: '/b' });
  });

  test.each([
    ['a last value that is cut off', '{"a":1}\n{"a":', 'cut off'],
    ['a message after the values', '{"a":1}\ngh: Not Found', 'a.json:2:1: This is not valid JSON'],
  ])('%s is refused', (_, text, message) => {
    expect(refusal(() => values(text))).toContain(message);
  });
});

describe('repeated JSON keys', () => {
  const PADDING = `"padding":"${'x'.repeat(2 ** 20)}",\n`;
  const parse = (members: string) => parseCheckedJson(`{${PADDING}${members}}`, 'a.json').data;

  test.each([
    ['an outcome', '"r":[{"outcome":"fail","outcome":"pass"}]', 'a.json:2:24: The key outcome is given twice.'],
    ['a key with space before its colon', '"a" \t:1,"a"\n:2', 'The key a is given twice.'],
    ['a key in two spellings', '"a":1,"\\u0061":2', 'The key a is given twice.'],
    ['a key that ends in a backslash', '"a\\\\":1,"a\\\\":2', 'is given twice.'],
    ['__proto__', '"__proto__":1,"__proto__":2', 'The key __proto__ is given twice.'],
    ['deep nesting', `"a":${'['.repeat(500)}${']'.repeat(500)}`, 'a.json:2:504: The file is nested more than 500 deep'],
  ])('%s is refused far into a file', (_, members, message) => {
    expect(refusal(() => parse(members))).toContain(message);
  });

  test.each([
    ['one key in two objects', '"a":{"a":1},"b":[{"a":1},{"a":2}]'],
    ['text that opens with a colon', '"a":":","b":[" :a",":a"]'],
    ['JSON within text', `"a":${JSON.stringify('{"a":1,"a":2}')}`],
    ['nesting up to the limit', `"a":${'['.repeat(499)}${']'.repeat(499)}`],
  ])('%s is read', (_, members) => {
    expect(parse(members)).toMatchObject(JSON.parse(`{${members}}`));
  });

  test.each(['playwright', 'jest', 'github-actions', 'bugzilla', 'openproject'])('are refused by %s', (kind) => {
    const message = refusal(() => load(`sources: [{ kind: ${kind}, path: a.json }]`, { 'a.json': '{"a":1,"a":2}' }));
    expect(message).toContain('a.json:1:8: The key a is given twice.');
  });
});

describe('documents as people type them', () => {
  const run = (result: string) => `runs: [{ id: X, sha: c, time: 2026-01-01, results: [{ test: T, ${result} }] }]`;

  test.each([
    ['an outcome', run('outcome: " PASSED "'), run('outcome: pass')],
    ['a test that was not run', run('outcome: Not Run'), run('outcome: skip')],
    ['a number in quotes', run('outcome: fail, attempt: "1"'), run('outcome: fail, attempt: 1')],
    ['a status', 'defects: [{ id: D, status: Not Fixed }]', 'defects: [{ id: D, status: not-fixed }]'],
    ['a truth', 'tests: [{ id: T, secondary: Yes }]', 'tests: [{ id: T, secondary: true }]'],
    ['keys', 'Builds: [{ ID: B, " Sha": 0012345 }]', 'builds: [{ id: B, sha: "0012345" }]'],
  ])('%s reads the same', (_, typed, canonical) => {
    expect(tuples(load(typed))).toEqual(tuples(load(canonical)));
  });

  test('known fault 10: the byte order mark is read before the format is told', () => {
    const bytes = Buffer.from('\ufeff{ "version": 1, "tests": [{ "id": "é" }] }', 'utf16le');
    expect(load(SOURCE, { 'a.json': bytes }).facts.rows('test')).toEqual([['é']]);
  });

  test('__proto__ is an ordinary id and property name in JSON', () => {
    const json = '{ "version": 1, "environments": [{ "id": "__proto__", "properties": { "__proto__": 1 } }] }';
    const rows = load(SOURCE, { 'a.json': json }).facts.rows('environment_property');
    expect(rows).toEqual([['__proto__', '__proto__', '1']]);
  });

  test('errors of shape do not hide errors in times', () => {
    const message = refusal(() =>
      load('Risks: [{ id: K, severity: huge }]\nrequirements: [{ id: Q, modified_at: soon }]'),
    );
    expect(message.split('\n')).toEqual([
      expect.stringMatching(/^bgstm.yaml:3:18: .*"huge"/),
      expect.stringMatching(/^bgstm.yaml:4:25: "soon" is not a time/),
    ]);
  });

  test.each([
    ['one key in two spellings', 'tests: [{ id: A, ID: B }]', 'unknown key "ID"'],
    ['several YAML documents', '---\ntests: []', 'several YAML documents'],
    ['a large list under many aliases', `a: &a [${'x,'.repeat(2000)}]\nb: [${'*a,'.repeat(2000)}]`, 'more than 4 MiB'],
    ['an alias inside its anchor', 'tests: &a [*a]', "can't be expanded"],
    ['deep YAML', `tests: ${'['.repeat(100_000)}`, 'nested more than 500 deep'],
    ['deep JSON', SOURCE, 'a.json:1:501: The file is nested more than 500 deep'],
  ])('%s is refused', (_, yaml, message) => {
    expect(refusal(() => load(yaml, { 'a.json': '['.repeat(100_000) }))).toContain(message);
  });
});

describe('lines that end in CR alone', () => {
  const text = '# A comment\nversion: 1\nrelease:\n  id: R\n  candidate: c\nrisks:\n  - id: A\n    severity: high';
  const saved = (yaml: string, end = '') => load('', { 'bgstm.yaml': yaml.replaceAll('\n', '\r') + end });

  test.each(['', '\r', '\n', '\r\n'])('read the same, with %j after the last', (end) => {
    expect(tuples(saved(text, end))).toEqual(tuples(load('', { 'bgstm.yaml': text })));
  });

  test('are counted in the place of an error', () => {
    expect(refusal(() => saved(text.replace('high', 'huge')))).toContain('bgstm.yaml:8:');
  });
});

test.each([
  ['f (1)/*.json', ['f (1)/a.json']],
  ['f (1)/@(a|b).*', ['f (1)/a.json', 'f (1)/b.xml']],
  ['*/b (2).*', ['f 1/b (2).json']],
])('parentheses in the glob %s are text, unless they make a pattern', (glob, names) => {
  const root = scratch({ 'f (1)/a.json': '', 'f (1)/b.xml': '', 'f 1/a.json': '', 'f 1/b (2).json': '' });
  expect(findFiles(root, glob).map(({ name }) => name)).toEqual(names);
});

describe('a broken link', () => {
  function found(link: string, pattern: string): string[] {
    const root = scratch({ 'r/a.xml': 'a', 'r/one/a.xml': 'a' });
    symlinkSync('gone', join(root, link));
    return findFiles(root, pattern).map(({ name }) => name);
  }

  test.each([
    ['r/b.xml', 'r/*.xml'],
    ['r/b.xml', 'r/b.xml'],
    ['r/b.xml', '**/*.xml'],
    ['r/two', 'r/*/a.xml'],
    ['r/two', 'r/**/*.xml'],
  ])('at %s is named, since %s would take it in', (link, pattern) => {
    expect(refusal(() => found(link, pattern))).toContain(`${link}: This link leads nowhere`);
  });

  test.each([
    ['r/b.log', 'r/*.xml'],
    ['r/b.log', 'r/**/*.xml'],
    ['r/.two', 'r/**/*.xml'],
    ['r/two', '**/a.xml'],
    ['r/two', './**/a.xml'],
  ])('at %s is nothing to %s', (link, pattern) => {
    expect(found(link, pattern)).toContain('r/a.xml');
  });
});
