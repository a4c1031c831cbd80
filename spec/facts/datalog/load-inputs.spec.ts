import { parseProgram } from '../../../engine/parser/parse-program';
import { loadInputs } from '../../../facts/datalog/load-inputs';
import { scratch } from '../../support/scratch';

const PAIR = 'name: symbol, size: number';
const TEXT = 'café\t1\n"b" \t-20\n';
const ROWS = [
  ['café', 1],
  ['"b" ', -20],
];

function load(content: string | Buffer, parameters = '', columns = PAIR) {
  const { inputs } = parseProgram(`.decl a(${columns}) .input a(${parameters})`, { file: 'p.dl' });
  return loadInputs(inputs, scratch({ 'a.facts': content }), '.');
}

test.each<[string, string | Buffer, string?]>([
  ['plain text', TEXT],
  ['a byte order mark', `\uFEFF${TEXT}`],
  ['CRLF', TEXT.replaceAll('\n', '\r\n')],
  ['no last newline', TEXT.trimEnd()],
  ['blank lines', `\n${TEXT}\r\n\n`],
  ['a tab at the end of each line', TEXT.replaceAll('\n', '\t\n')],
  ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
  ['other spellings of numbers', 'café\t +0b1\n"b" \t-0x14\n'],
  ['a header', `name\tsize\n${TEXT}`, 'headers=true'],
  ['commas', TEXT.replaceAll('\t', ','), 'delimiter=","'],
  ['a long delimiter', TEXT.replaceAll('\t', '→→'), 'delimiter="→→"'],
  ['chosen columns', '1\tx\tcafé\n-20\ty\t"b" \tz\n', 'columns="2:0"'],
  ['quotes', 'café,"1"\r\n"""b"" ",-20\r\n', 'rfc4180=true'],
])('a file with %s reads the same', (...[, content, parameters]) => {
  expect(load(content, parameters).facts.rows('a')).toEqual(ROWS);
});

test.each<[string, string, string, unknown[][]]>([
  ['an empty file has no tuples', PAIR, '', []],
  ['a blank line is the empty symbol', 'x: symbol', 'a\n\nb\n', [['a'], [''], ['b']]],
  ['a relation without columns holds', '', '()\n', [[]]],
  ['a relation without columns does not hold', '', '', []],
  [
    'numbers keep 53 bits',
    'x: number',
    '0\n-0\n-9007199254740991\n999999999999999\n',
    [[0], [1 - 2 ** 53], [1e15 - 1]],
  ],
  ['an instant is a date or milliseconds', 'x: instant', '1970-01-01T00:00:01Z\n5\n', [[1000], [5]]],
  ['a symbol may be longer than a chunk', 'x: symbol', `a\n${'é'.repeat(1e5)}\n`, [['a'], ['é'.repeat(1e5)]]],
])('%s', (_name, columns, content, rows) => expect(load(content, '', columns).facts.rows('a')).toEqual(rows));

test.each(['utf8', 'utf16le'] as const)('a large file in %s keeps each value and line', (encoding) => {
  const rows = Array.from({ length: 20_000 }, (_, at) => [`${'😀x'.repeat(at % 5)}${at % 7001}`, at * 7919 - 50_000]);
  const { facts, originOf } = load(Buffer.from(`\uFEFF${rows.map((row) => row.join('\t')).join('\r\n')}`, encoding));
  const read = [...facts.entries('a')].map(({ values, origin }) => `${originOf(origin).line} ${values}`);
  expect(read).toEqual(rows.map((row, at) => `${at + 1} ${row}`));
});

test.each<[string, string | Buffer, RegExp, string?]>([
  ['too few fields', 'a\t1\nb\n', /^a.facts:2: The line has 1 field, but a takes 2/],
  ['too many fields', 'a\t1\nb\t2\tc\n', /^a.facts:2: .*columns="0:1"/],
  ['another delimiter', 'a,1\n', /^a.facts:1: .*delimiter=","/],
  ['an undeclared header', 'name\tsize\n', /^a.facts:1: .*headers=true/],
  ['several faults', 'a\t1\nb\t1.5\nc\t\nd\t-\n', /^a.facts:2: .*"1.5".*\na.facts:3: .*\na.facts:4: /],
  ['a number past 53 bits', 'a\t1\nb\t9007199254740993\n', /^a.facts:2: .*within ±9007199254740991/],
  ['Latin-1', Buffer.from('a\t1\né\t2\n', 'latin1'), /^a.facts:2: .*not valid UTF-8/],
  ['UTF-16 without a mark', Buffer.from(TEXT.slice(7), 'utf16le'), /^a.facts:1: .*no byte order mark/],
  ['half a UTF-16 character', Buffer.from([0xff, 0xfe, 0x61]), /^a.facts: .*not valid UTF-16/],
  ['CR alone between lines', 'a\t1\rb\t2\r', /^a.facts:1: .*carriage return/],
  ['an open quote', 'a,1\n"b,2\nc,3\n', /^a.facts:2: A quote is never closed/, 'rfc4180=true'],
])('a file with %s is refused', (...[, content, message, parameters]) => {
  expect(() => load(content, parameters)).toThrow(message);
});
