import { execFileSync } from 'node:child_process';
import { csvRow } from '../../../cli/formats/csv';
import { listWithin, padEnd, wrap } from '../../../cli/text/layout';
import { shellWord } from '../../../cli/text/phrases';
import { problemLines } from '../../../cli/text/problems';
import { safeJson, safeText } from '../../../cli/text/safe-text';
import { terminalOf } from '../../../cli/text/terminal';
import type { Location } from '../../../engine/problems';

test.each([
  ['an escape sequence', '\u001b[31m', '\\u001b[31m'],
  ['line breaks', 'a\r\nb\u2028', 'a\\r\\nb\\u2028'],
  ['an eight-bit control', '\u009b', '\\u009b'],
  ['a change of direction', '\u202eab\u2066', '\\u202eab\\u2066'],
  ['other scripts', 'é 支払い 👩‍💻', 'é 支払い 👩‍💻'],
])('a terminal is shown %s as text, and JSON keeps the value', (_name, text, shown) => {
  expect(safeText(text)).toBe(shown);
  expect(safeJson(text)).toBe(`"${shown}"`);
  expect(JSON.parse(safeJson(text))).toBe(text);
});

test.each([
  [['a', -1], 'a,-1'],
  [['a,b', 'say "x"', 'two\nlines'], '"a,b","say ""x""","two\nlines"'],
  [['=1+1', '+1', '-x', '@x', ' =1'], "'=1+1,'+1,'-x,'@x,' =1"],
  [[''], '""'],
])('the CSV of %j is %j', (cells, row) => {
  expect(csvRow(cells)).toBe(row);
});

test.each(['plain:id', 'two words', "it's", '$HOME `x` "y" \\ !z *', "a\n'b'\\\u001b"])(
  'a shell reads %j back',
  (word) => {
    expect(execFileSync('bash', ['-c', `printf %s ${shellWord(word)}`], { encoding: 'utf8' })).toBe(word);
  },
);

test('text wraps under its label, and a cut is marked', () => {
  const text = 'one two three four five six seven eight nine ten';
  expect(wrap(text, '> ', 22)).toEqual(['> one two three four', '  five six seven eight', '  nine ten']);
  expect(wrap(text, '> ', 22, 1)).toEqual(['> one two three four …']);
  expect(listWithin(text.split(' '), 20)).toBe('one, two, three, …');
});

test('wide letters take two cells', () => {
  expect(padEnd('支払', 5)).toBe('支払 ');
});

test.each<[string, Location, string[]]>([
  ['a pointer', { file: 'a.json', pointer: '/x' }, ['a.json#/x: error: Bad.']],
  ['a path in the current folder', { file: '/here/a.dl' }, ['a.dl: error: Bad.']],
  [
    'a tab and wide letters',
    { file: 'a', line: 7, column: 4, text: '\t支払x' },
    ['a:7:4: error: Bad.', '  7 |  支払x', '    |      ^'],
  ],
  [
    'a very long line',
    { file: 'a', line: 1, column: 501, text: `${'a'.repeat(500)}X${'b'.repeat(500)}` },
    ['a:1:501: error: Bad.', `  1 | …${'a'.repeat(60)}X${'b'.repeat(59)}…`, `    | ${' '.repeat(61)}^`],
  ],
])('a problem at %s', (_name, location, lines) => {
  const terminal = terminalOf({ write: () => undefined }, {});
  expect([...problemLines([{ message: 'Bad.', remedy: 'Mend it.', location }], '/here', terminal)]).toEqual([
    ...lines,
    '  Mend it.',
  ]);
});
