import fc from 'fast-check';
import { query } from 'jsonpath-rfc9535';
import { Selector } from '../../../facts/data/selector';
import { parseRows, strictRows } from '../../../facts/files/read-table';
import { openProject } from '../../../rules/runtime/assess/open-project';
import { scratch } from '../../support/scratch';

const RELEASE = { id: 'R', candidate: 'a'.repeat(40) };

/** The tuples of `r`, and where each came from. */
function read(columns: string, mapping: object, content: string | object, path = 'in.json', options = {}) {
  const sources = [{ kind: 'data', path, relations: { r: mapping }, ...options }];
  const cwd = scratch({
    'bgstm.json': { version: 1, release: RELEASE, rules: ['own.dl'], sources },
    'own.dl': `.decl r(${columns})\n.input r\n`,
    [path]: typeof content === 'string' ? content : JSON.stringify(content),
  });
  const { loaded } = openProject({ cwd });
  const entries = [...loaded.facts.entries('r')];
  return { rows: entries.map(({ values }) => values), origins: entries.map(({ origin }) => loaded.originOf(origin)) };
}

function refusal(...args: Parameters<typeof read>): string {
  try {
    return `no error: ${JSON.stringify(read(...args).rows)}`;
  } catch (error) {
    const { problems } = error as {
      problems: { message: string; remedy: string; location: Record<string, unknown> }[];
    };
    return problems
      .map(({ location: at, message, remedy }) => `${at.file}:${at.line ?? at.pointer}: ${message} ${remedy}`)
      .join('\n');
  }
}

const cell = (type: string, json: string, column = {}, options = {}): Parameters<typeof read> => [
  `v: ${type}`,
  { each: '$[*]', columns: { v: { path: '$.v', ...column } } },
  `[{"v": ${json}}]`,
  'in.json',
  options,
];

describe('levels and keys', () => {
  test('a column reaches an enclosing element, and the origin is the innermost one', () => {
    const result = (ruleId: string, uri?: string) => ({ ruleId, locations: uri && [{ uri }, { uri: 'other' }] });
    const runs = [
      { tool: 'a', results: [result('x', 'x.ts'), result('y')] },
      { tool: 'b', results: [] },
      { tool: 'c', results: [result('z', 'z.ts')] },
    ];
    const { rows, origins } = read(
      'version: symbol, run: number, tool: symbol, rule: symbol, file: symbol',
      {
        each: { log: '$', run: 'log.runs[*]', result: 'run.results[*]' },
        columns: {
          version: 'log.version',
          run: 'key(run)',
          tool: 'run.tool',
          rule: '$.ruleId',
          file: { path: 'result.locations[0].uri', default: '' },
        },
      },
      { version: '2.1.0', runs },
    );
    expect(rows).toEqual([
      ['2.1.0', 0, 'a', 'x', 'x.ts'],
      ['2.1.0', 0, 'a', 'y', ''],
      ['2.1.0', 2, 'c', 'z', 'z.ts'],
    ]);
    expect(origins[2]).toEqual({ system: 'data', object: 'r', file: 'in.json', pointer: '/runs/2/results/0' });
  });

  test.each(['$.*', '$[*]', '$[?@.n > 0]'])('%s gives the keys of a map', (each) => {
    const { rows, origins } = read(
      'file: symbol, n: number',
      { each, columns: { file: 'key($)', n: '$.n' } },
      { "src/it's\\a.ts": { n: 3 } },
    );
    expect([rows, origins[0].pointer]).toEqual([[["src/it's\\a.ts", 3]], "/src~1it's\\a.ts"]);
  });

  test('$ in a filter is the document', () => {
    const document = { least: 2, groups: [{ items: [{ n: 1 }, { n: 2 }] }] };
    expect(read('n: number', { each: '$.groups[*].items[?@.n >= $.least]' }, document).rows).toEqual([[2]]);
  });

  test.each([
    ['@.a && @.b && @.c', [1]],
    ['@.a == 1 && @.b == 1 && @.c == 1 && @.n < 9', [1]],
    ['@.a && @.b && @.c || @.n == 4', [1, 4]],
    ['!(@.a && @.b && @.c) && @.a', [2, 3]],
    ['@.a && (@.b || @.c) && @.n > 1', [2, 3]],
    ["@.tags[0] == 'x && y'", [1]],
    ['@.tags[-1] != $[0].tags[0]', [2, 3, 4]],
    ["@.a && @.b && match(@['tags'][0], 'x.*')", [1]],
    ["@.tags[?@ == 'z' && @ != ')' && @ != ','] && length(@.tags[0]) == 1", [2]],
    ['@["c"] && @["c"] != null', [1, 3]],
  ])('the filter %s', (filter, selected) => {
    const document = [
      { n: 1, a: 1, b: 1, c: 1, tags: ['x && y'] },
      { n: 2, a: 1, b: 1, tags: ['z'] },
      { n: 3, a: 1, c: 1 },
      { n: 4, c: null },
    ];
    expect(read('n: number', { each: `$[?${filter}]` }, document).rows.flat()).toEqual(selected);
  });

  test('paths select what the library selects', () => {
    const segment = fc.constantFrom(
      '.a',
      '.b',
      '[0]',
      '[-1]',
      '[*]',
      '.*',
      '..a',
      '..*',
      '[1:]',
      "['a','b']",
      '[?@.a]',
      '.length',
      "['0']",
    );
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom(1, 'x', null),
        fc.array(tie('value'), { maxLength: 3 }),
        fc.dictionary(fc.constantFrom('a', 'b', '0'), tie('value')),
      ),
    }));
    const agree = fc.property(value, fc.array(segment, { maxLength: 3 }), (document, segments) => {
      const path = `$${segments.join('')}`;
      const texts = (values: unknown[]) => values.map((each) => JSON.stringify(each)).sort();
      expect(texts(new Selector(path).select({ value: document }).map((node) => node.value))).toEqual(
        texts(query(document as never, path)),
      );
    });
    fc.assert(agree, { seed: 1, numRuns: 400 });
  });
});

describe('a list', () => {
  test.each([
    ['$.alerts[*]', { alerts: [] }],
    ['$.alerts.*', { alerts: {} }],
    ['$[*]', []],
    ['$.runs[*].results[*]', { runs: [] }],
    ['$.alerts[?@.open]', { alerts: [{ id: 'A' }] }],
    ['$.runs[?@.results].results[*]', { runs: [{}] }],
    ['$..alerts[*]', { a: { alerts: [] } }],
  ])('%s is empty in %j', (each, document) => expect(read('id: symbol', { each }, document).rows).toEqual([]));

  test.each([
    [
      '$.alerts[*]',
      { message: 'Bad credentials' },
      /in.json:: .* is absent: the document is a map with no "alerts", only message/,
    ],
    ['$.alrts[*]', { alerts: [] }, /Did you mean "?alerts/],
    ['$.alerts[*]', { alerts: null }, /absent: \/alerts is null/],
    ['$.alerts[*]', { alerts: 'none' }, /absent: \/alerts is "none"/],
    ['$.alerts', { alerts: null }, /absent: \/alerts is null/],
    ['$.alerts', { alerts: [] }, /selects a list, not its elements. Add \[\*\]/],
    ['$[*]', {}, /the document is a map/],
    ['$[?@.open]', { message: 'Not Found' }, /the document is a map of message/],
    ['$.runs[*].results[*]', { runs: [{ results: [] }, {}] }, /in.json:\/runs\/1: .* no "results"/],
    ['$.runs[?@.ok].reslts[*]', { runs: [{ ok: 1, results: [] }] }, /no "reslts"/],
    ['$..alerts[*]', { a: {} }, /no "alerts"/],
    ['$.*', { message: 'Not Found' }, /selects "Not Found"/],
  ])('%s is absent from %j, whatever the defaults', (each, document, says) => {
    expect(refusal('id: symbol', { each, columns: { id: { path: '$.id', default: '' } } }, document)).toMatch(says);
  });
});

describe('a value', () => {
  const NOON = Date.UTC(2026, 3, 3, 12);
  test.each<[string, string, unknown, object?, object?]>([
    ['symbol', '42', '42'],
    ['symbol', '12345678901234567890', '12345678901234567890'],
    ['symbol', '1.10', '1.10'],
    ['symbol', '2.0', '2.0'],
    ['symbol', 'false', 'false'],
    ['symbol', '""', '', { default: 'x' }],
    ['symbol', 'null', 'x', { default: 'x' }],
    ['Outcome', '"PASS"', 'pass'],
    ['number', '0', 0, { default: 5 }],
    ['number', '-0', 0],
    ['number', '"42"', 42],
    ['float', '"7.5"', 7.5],
    ['float', '7', 7],
    ['instant', '"2026-04-03T14:00:00+02:00"', NOON],
    ['instant', '"Fri, 03 Apr 2026 12:00:00 GMT"', NOON],
    ['instant', '"03/04/2026 14:00"', NOON, {}, { timezone: 'Europe/Berlin', date_order: 'day-first' }],
    ['instant', String(NOON / 1000), NOON, { unit: 'seconds' }],
    ['instant', `"${NOON}"`, NOON, { unit: 'milliseconds' }],
  ])('of a %s column: %s is %j', (type, json, value, column = {}, options = {}) => {
    expect(read(...cell(type, json, column, options)).rows).toEqual([[value]]);
  });

  test.each<[string, string, RegExp, object?]>([
    ['symbol', 'null', /^in.json:\/0\/v: \$.v is null here.*default/],
    ['symbol', '1', /^in.json:\/0: \$.w selects nothing/, { path: '$.w' }],
    ['symbol', '[1, 2]', /holds text, not a list/, { default: '' }],
    ['symbol', '[1, 2]', /selects 2 values/, { path: '$.v[*]' }],
    ['Outcome', '"green"', /one of "pass", "fail", "skip", not "green"/],
    ['number', '7.5', /Make the column a float/],
    ['number', 'true', /whole numbers, not true/],
    ['number', '""', /whole numbers, not ""/],
    ['number', '"1.000"', /separator of thousands/],
    ['number', '9007199254740993', /Make the column a symbol/],
    ['number', '1', /^bgstm.json.*Give a default/, { default: 'none' }],
    ['float', '"7,5"', /decimal point/],
    ['float', '1e999', /floats, not Infinity/],
    ['instant', '1775217600', /unit: seconds/],
    ['instant', '1775217600000', /Correct its "unit"/, { unit: 'seconds' }],
    ['instant', '"2026-04-03T12:00:00"', /no zone.*"timezone"/],
    ['instant', '"03/04/2026"', /ambiguous.*"date_order"/],
  ])('of a %s column: %s is refused as %s', (type, json, says, column = {}) => {
    expect(refusal(...cell(type, json, column))).toMatch(says);
  });

  test('that is wrong in every row is told three times', () => {
    const lines = refusal('id: symbol', { each: '$[*]' }, Array(50).fill({ ID: 1 })).split('\n');
    expect([lines.length, lines[3]]).toEqual([4, expect.stringContaining('47 more')]);
  });
});

describe('formats', () => {
  test.each([
    ['in.jsonl', '$[*]', '{"id":"007","n":1}\r\n\r\n{"id":"B","n":2}\r\n', 3],
    ['in.ndjson', '$', '{"id":"007","n":1}\n{"id":"B","n":2}', 2],
    ['in.jsonl', '$[?@.n]', '{"id":"007","n":1}\n{"start":true}\n{"id":"B","n":2}\n', 3],
    ['in.json', '$[*]', '[{"id":"007","n":1}]\n[{"id":"B","n":2}]', 2],
    ['in.yml', '$[*]', '- id: 007\n  n: 1\n- id: B\n  n: 2\n', 3],
    ['in.csv', undefined, '\uFEFFAlerts\r\nN;Other;ID\r\n1;"a\r\nb";007\r\n2;;"B"\r\n', 5],
  ])('%s by %s', (path, each, text, line) => {
    const { rows, origins } = read('id: symbol, n: number', { each }, text, path);
    expect([rows, origins[1].line]).toEqual([
      [
        ['007', 1],
        ['B', 2],
      ],
      line,
    ]);
  });

  test('a table may be empty, but needs its headers and cells', () => {
    const mapping = { columns: { id: 'Alert key', n: '$.n' } };
    const of = (text: string): Parameters<typeof read> => ['id: symbol, n: number', mapping, text, 'in.csv'];
    expect(read(...of('alert_key,n\n')).rows).toEqual([]);
    expect(refusal(...of('key,n\n'))).toMatch(/^in.csv:1: The table has no column headed "Alert key"/);
    expect(refusal(...of('Alert key,n,n\n'))).toMatch(/2 columns are headed "n"/);
    expect(refusal(...of('Alert key,n\nA,\n'))).toMatch(/^in.csv:2: The cell under "n" is empty/);
  });

  test('the strict reading of a table is that of the library', () => {
    const text = fc.string({ unit: fc.constantFrom('a', ',', '\t', '"', '""', '"a"', '\n', ' '), maxLength: 12 });
    const agree = fc.property(text, fc.constantFrom(',', '\t'), (table, separator) => {
      const strict = strictRows(table, separator, 1);
      fc.pre(strict !== undefined);
      expect(strict).toEqual(parseRows(table, separator, 1, 'in.csv'));
    });
    fc.assert(agree, { seed: 1, numRuns: 2000 });
  });
});

test.each([
  [{ each: '$[*]', columns: { id: '$.id', m: '$.n' } }, /columns\/m: r has no column m/],
  [{ each: '$[*]', columns: { id: '$.id' } }, /Nothing is mapped to the column n/],
  [{ each: '$[*]', columns: { id: 'id', n: '$.n' } }, /Write it like \$.id/],
  [{ each: '$[*]', columns: { id: '$.a-b', n: '$.n' } }, /is not a JSONPath/],
  [{ each: { a: '$[*]', b: '$.b[*]' } }, /each\/b: .*Write it like a.items/],
  [{}, /r has no "each"/],
])('the mapping %j is refused, even with no rows', (mapping, says) => {
  expect(refusal('id: symbol, n: number', mapping, [])).toMatch(says);
});
