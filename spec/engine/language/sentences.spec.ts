import { relation } from '../../../engine/language/builder';
import { Instant, Integer, Text } from '../../../engine/language/column-types';
import { printDeclaration, printFact } from '../../../engine/language/printer';
import { sayAbsence, sayFact } from '../../../engine/language/sentences';
import type { Pattern, Relation } from '../../../engine/language/syntax';

const columns = { test_id: Text, browser: Text, time: Instant, attempt: Integer };
const ran = relation('ran', columns, '{test_id} ran[ on {browser}] at {time}[, attempt {attempt}]');
const silent: Relation = { name: 'ran', columns: ran.columns };

test.each<[string, Pattern['values'], string]>([
  ['every hole is filled', ['T', 'webkit', 0, 0], 'T ran on webkit at 1970-01-01T00:00:00Z, attempt 0'],
  ['a part with an empty or unknown value is left out', ['T', '', 1], 'T ran at 1970-01-01T00:00:00.001Z'],
  ['an unknown value reads "any"', [], 'any test id ran at any time'],
  [
    'braces and brackets in a value stay text',
    ['{time} $&', '[{test_id}]'],
    '{time} $& ran on [{test_id}] at any time',
  ],
])('in a sentence, %s', (_name, values, sentence) => expect(sayFact({ relation: ran, values })).toBe(sentence));

test.each<[string, Relation, string]>([
  ['its own wording', relation('ran', columns, '', { absent: '{test_id} never ran' }), 'T never ran'],
  ['the sentence', ran, 'nothing shows that T ran at any time'],
  ['the pattern', silent, 'no ran("T", _, _, _)'],
])('an absence is told with %s', (_name, of, sentence) =>
  expect(sayAbsence({ relation: of, values: ['T'] })).toBe(sentence),
);

test('a relation without a sentence is told as Datalog', () => {
  expect(sayFact({ relation: silent, values: ['a"\n', '', 0, -1] })).toBe(
    String.raw`ran("a\"\n", "", "1970-01-01T00:00:00Z", -1)`,
  );
});

test('an instant beyond the calendar is printed as its number', () => {
  expect(printFact({ relation: ran, values: [undefined, undefined, 9e15] })).toBe('ran(_, _, 9000000000000000, _)');
});

test('a declaration is printed with its types', () => {
  expect(printDeclaration(ran)).toBe('.decl ran(test_id: symbol, browser: symbol, time: instant, attempt: number)');
});
