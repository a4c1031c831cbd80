import { type Difference, visitDifferences } from '../../../facts/parity/compare/differences';
import { foldedPath } from '../../../facts/parity/compare/paths';

const answer = (body, headers = [['Content-Type', 'application/json']], more = {}) => ({
  response: { status: 200, headers, body: typeof body === 'string' ? { text: body } : body },
  ...more,
});
const differencesOf = (legacy, candidate) => {
  const differences: Difference[] = [];
  visitDifferences(legacy, candidate, (difference) => differences.push(difference));
  return differences;
};
const found = (legacy, candidate) => differencesOf(legacy, candidate).map(({ path, kind }) => `${path} ${kind}`);
const nested = (depth, text) => `${'['.repeat(depth)}${text}${']'.repeat(depth)}`;
const masked = (sign, digit) => `"{{card${sign}${digit.repeat(32)}}}"`;

test.each([
  ['key order and spacing', '{"a":1,"b":[2]}', '{ "b": [ 2 ],\n "a": 1 }', []],
  ['escapes', '{"\\u00e9":"\\/"}', '{"é":"/"}', []],
  ['big integers', '[9007199254740993]', '[9007199254740992]', ['$[0] value']],
  ['the spelling of a number', '[1.0,1e2,0]', '[1,100,-0]', ['$[0] value', '$[1] value', '$[2] value']],
  ['array order', '[1,2]', '[2,1]', ['$[0] value', '$[1] value']],
  ['types', '{"a":1,"b":null,"c":[]}', '{"a":"1","b":false,"c":{}}', ['$.a type', '$.b type', '$.c type']],
  ['null against nothing', '{"a":null}', '{"b":null}', ['$.a missing', '$.b extra']],
  ['lengths', '{"a":[1],"b":[]}', '{"a":[],"b":[1]}', ['$.a[0] missing', '$.b[0] extra']],
  ['odd names', '{"__proto__":1,"0":1,"a.b":1}', '{}', ['$.__proto__ missing', '$["0"] missing', '$["a.b"] missing']],
  ['a repeated key', '{"a":1}', '{"a":1,"a":1}', ['$.a duplicate-key']],
  ['a repeated key with another last value', '{"a":1}', '{"a":1,"a":2}', ['$.a duplicate-key', '$.a value']],
  ['a hidden value of a repeated key', '{"a":1,"a":3}', '{"a":2,"a":3}', ['$.a duplicate-key']],
  ['a key that both repeat alike', '{"a":1,"a":3}', '{"a":1, "a":3}', []],
  ['JSON against invalid JSON', '{"a":1}', '{"a":1,}', ['$ type']],
  ['a comment', '{"a":1}', '{"a":1} // ok', ['$ type']],
  ['two invalid texts', '{a}', '{a} ', ['$ value']],
  ['no body', '{}', undefined, ['$ missing']],
  ['an empty body', '', undefined, []],
  ['bytes', { base64: 'AAE=' }, { base64: 'AAI=' }, ['$ value']],
  ['bytes against text', { base64: 'AAE=' }, 'AAE=', ['$ type']],
  [
    'masked numbers',
    `[${masked('#', 'a')},${masked('#', 'a')}]`,
    `[5,${masked(':', 'a')}]`,
    ['$[0] value', '$[1] type'],
  ],
  ['nesting at the limit', nested(500, '1'), nested(500, ' 1'), []],
  ['nesting past the limit', nested(50_000, '1'), nested(50_000, ' 1'), ['$ value']],
])('bodies: %s', (_name, legacy, candidate, expected) => {
  expect(found(answer(legacy), answer(candidate))).toEqual(expected);
});

test('plain text is compared whole, even where it would parse as JSON', () => {
  const plain = [['Content-Type', 'text/plain']];
  expect(found(answer('12', plain), answer('12\n', plain))).toEqual(['$ value']);
});

test('the values of a header are a list, and the order and case of names mean nothing', () => {
  const legacy = answer('', [
    ['Set-Cookie', 'a=1'],
    ['set-cookie', 'b=2'],
    ['Vary', 'x'],
    ['Date', 'then'],
  ]);
  const candidate = answer('', [
    ['date', 'now'],
    ['VARY', 'x'],
    ['Set-Cookie', 'b=2'],
  ]);
  expect(differencesOf(legacy, candidate)).toEqual([
    { part: 'header', path: 'set-cookie', kind: 'value', legacy: 'a=1', candidate: 'b=2' },
    { part: 'header', path: 'set-cookie', kind: 'missing', legacy: 'b=2' },
    { part: 'header', path: 'date', kind: 'value', legacy: 'then', candidate: 'now' },
  ]);
});

test('the candidate must deliver each row once, even if the legacy side does not', () => {
  const effect = (id, deliveries) => answer('', [], { effects: [{ tap: 'out', json: `{"id":${id}}`, deliveries }] });
  expect(found(effect(1, [2, 1, 0]), effect(2, [2, 0, 1]))).toEqual([
    '$.id value',
    'deliveries[0] extra',
    'deliveries[1] missing',
  ]);
  expect(found(effect(1, [1]), answer('', []))).toEqual(['$ missing']);
});

test('only indexes are folded', () => {
  expect(foldedPath('$[0].a["[1]\\"[2]"][34]')).toBe('$[*].a["[1]\\"[2]"][*]');
});
