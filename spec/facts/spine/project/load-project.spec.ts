import { join } from 'node:path';
import { findProject } from '../../../../facts/spine/project/find-project';
import { loadProject } from '../../../../facts/spine/project/load-project';
import { EXAMPLE, scratch } from '../../../support/scratch';
import { type Files, HEAD, load, origins, refusal, tuples } from '../loading';

const FULL = 'abcdef1'.padEnd(40, '0');
const TWIN = 'abcdef1'.padEnd(40, '9');
const SOURCE = 'sources: [{ kind: facts, path: a.json }]\n';
const run = (results: string, id = 'X') => `{ id: ${id}, sha: c, time: 2026-01-01, results: [${results}] }`;
const PASS = '{ test: T, outcome: pass }';
const FAIL = '{ test: T, outcome: fail }';

describe('what a project states', () => {
  test.each<[string, string, string, unknown[][]]>([
    [
      'unquoted commits stay as typed',
      'commits: [{ sha: 1234567, parents: [12e4567, 0012345] }]',
      'parent',
      [
        ['1234567', '12e4567', 0],
        ['1234567', '0012345', 1],
      ],
    ],
    [
      'properties stay as typed',
      'environments: [{ id: 0x1F, properties: { version: 1.10, 007: True } }]',
      'environment_property',
      [
        ['0x1F', 'version', '1.10'],
        ['0x1F', '007', 'True'],
      ],
    ],
    [
      'aliases and merges are expanded',
      'builds: [&b { id: A, sha: 0012345 }, { <<: *b, id: B }]',
      'build',
      [
        ['A', '0012345'],
        ['B', '0012345'],
      ],
    ],
    [
      '__proto__ is an ordinary name',
      'environments: [{ id: __proto__, properties: { __proto__: 1 } }]',
      'environment_property',
      [['__proto__', '__proto__', '1']],
    ],
    [
      'a short hash matches the full one',
      `builds: [{ id: A, sha: ABCDEF1 }, { id: B, sha: ${FULL} }]`,
      'build',
      [
        ['A', FULL],
        ['B', FULL],
      ],
    ],
    [
      'six digits are a name',
      `builds: [{ id: A, sha: abcdef }, { id: B, sha: ${FULL} }]`,
      'build',
      [
        ['A', 'abcdef'],
        ['B', FULL],
      ],
    ],
    ['a blank list is an empty one', 'risks:\n  - id: K\n    obligations:\n', 'risk', [['K']]],
    ['a word may be in any case', 'risks: [{ id: K, severity: High }]', 'risk_severity', [['K', 'high']]],
    ['a result has defaults', `runs: [${run(PASS)}]`, 'result', [['X', 'T', 'pass', '', '', 0]]],
    ['retries have a default', '', 'retry_policy', [['contradiction']]],
    ['a policy replaces the default', 'policy: { retries: last-attempt }', 'retry_policy', [['last-attempt']]],
    [
      'evidence comes from the candidate unless a declaration says otherwise',
      'obligations: [{ id: A }, { id: B }, { id: B, evidence_from: history }, { id: C, applies_to: conflicts }]',
      'evidence_from',
      [
        ['A', 'candidate'],
        ['B', 'history'],
      ],
    ],
    [
      'one instant in two zones is one value',
      'changes: [{ id: C, requirements: [], time: 2026-01-01T02:00:00+02:00 }, { id: C, requirements: [], time: 2026-01-01 00:00 UTC }]',
      'change',
      [['C', Date.UTC(2026, 0, 1)]],
    ],
    [
      'a run may be repeated exactly',
      `runs: [${run(`${PASS}, ${FAIL}`)}, ${run(`${FAIL}, ${PASS}`)}]`,
      'run_commit',
      [['X', 'c']],
    ],
    [
      'a run keeps a sha that its build disputes',
      'builds: [{ id: B, sha: d }]\nruns: [{ id: X, sha: c, build: B, time: 2026-01-01, results: [] }]',
      'run_commit',
      [['X', 'c']],
    ],
  ])('%s', (_, yaml, relation, rows) => {
    expect(load(yaml).facts.rows(relation)).toEqual(rows);
  });

  test('options replace the candidate and give the time', () => {
    const { facts } = load(`builds: [{ id: B, sha: ${FULL} }]`, {}, { candidate: 'abcdef1', asOf: '2026-01-02' });
    expect([facts.rows('candidate'), facts.rows('as_of')]).toEqual([[[FULL]], [[Date.UTC(2026, 0, 2)]]]);
  });

  test("a waiver's id comes from its content, not its place", () => {
    const [a, b] = ['a:x:y', 'a:z'].map((id) => `{ finding: "${id}", by: me, reason: r, until: 2026-01-01 }`);
    expect(tuples(load(`waivers: [${a}, ${b}]`))).toEqual(tuples(load(`waivers: [${b}, ${a}, ${b}]`)));
    expect(load(`waivers: [${a}]`).facts.rows('waiver')[0].slice(1, 3)).toEqual(['a', 'x:y']);
  });

  test('tuples keep their origins', () => {
    const loaded = loadProject(join(EXAMPLE, 'bgstm.yaml'));
    expect(origins(loaded, 'obligation')[1]).toEqual({
      system: 'bgstm',
      object: 'QO-002',
      file: 'bgstm.yaml',
      line: 21,
      pointer: '/obligations/1',
    });
    expect(origins(loaded, 'artifact')).toEqual([
      { system: 'playwright', object: 'RUN-003', file: 'playwright.json', pointer: '/runs/2/results/9' },
    ]);
    expect(loaded.files).toHaveLength(5);
  });

  test('a glob reads each file, and never the project file', () => {
    const files = { 'b.yaml': 'version: 1\ntests: [{ id: B }]', 'a.yaml': 'version: 1\ntests: [{ id: A }]' };
    expect(load('sources: [{ kind: facts, path: "*.yaml" }]', files).facts.rows('test')).toEqual([['A'], ['B']]);
  });

  const text = '{\r\n"version": 1,\r\n"tests": [{ "id": "é" }]}';
  test.each([
    ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16LE', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ])('%s reads the same', (_, bytes) => {
    expect(load(SOURCE, { 'a.json': bytes }).facts.rows('test')).toEqual([['é']]);
  });

  test('a history of 30,000 commits needs no deep stack', () => {
    const commits = Array.from({ length: 30_000 }, (_, index) => ({ sha: `c${index}`, parents: [`c${index + 1}`] }));
    expect(load(SOURCE, { 'a.json': JSON.stringify({ version: 1, commits }) }).facts.size('parent')).toBe(30_000);
  });
});

describe('what is refused', () => {
  const bomb = Array.from({ length: 12 }, (_, n) => `k${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`).join('\n');

  test.each<[string, string, string, Files?]>([
    [
      'an unknown key',
      'obligations:\n  - id: A\n    test: [T]',
      'bgstm.yaml:5:5: obligations[0] has the unknown key "test". Did you mean "tests"?',
    ],
    ['an unknown option', 'sources: [{ kind: playwright, path: a, test_id: x }]', 'Did you mean "test_ids"?'],
    ['an unknown kind', 'sources: [{ kind: playwrite, path: a }]', 'Did you mean "playwright"?'],
    ['a bare closed', 'defects: [{ id: D, status: Closed }]', 'ambiguous'],
    ['a newer version', SOURCE, 'Upgrade bgstm.', { 'a.json': '{ "version": 2, "novel": [] }' }],
    ['a repeated key', 'tests: []\ntests: []', 'bgstm.yaml:4:1: The key tests is given twice.'],
    [
      'a repeated JSON key',
      SOURCE,
      'a.json:2:1: The key tests is given twice.',
      { 'a.json': '{ "version": 1, "tests": [{ "id": ":" }],\n"tests": [] }' },
    ],
    ['a blank value', 'obligations:\n  - id: A\n    environment:', 'has no value'],
    [
      'a misspelt name',
      'obligations: [{ id: QO-1 }]\nrisks: [{ id: K, obligations: [Q0-1] }]',
      'bgstm.yaml:4:32: There is no obligation "Q0-1". Did you mean "QO-1"?',
    ],
    ['an undeclared build', 'runs: [{ id: X, build: B, time: 2026-01-01, results: [] }]', 'no build "B"'],
    [
      'an undeclared environment',
      'runs: [{ id: X, sha: c, environment: E, time: 2026-01-01, results: [] }]',
      'no environment "E"',
    ],
    ['a run with no commit', 'runs: [{ id: X, time: 2026-01-01, results: [] }]', 'Add "sha" or "build"'],
    [
      'a cause on a run that is complete',
      'runs: [{ id: X, sha: c, time: 2026-01-01, cause: crashed, results: [] }]',
      'Add complete: false',
    ],
    ['tests beside applies_to', 'obligations: [{ id: A, applies_to: conflicts, tests: [T] }]', 'no tests of its own'],
    [
      'tests and applies_to in two places',
      'obligations: [{ id: A, applies_to: conflicts }, { id: A, tests: [T] }]',
      'declared twice',
    ],
    ['one id with two values', 'builds: [{ id: B, sha: x }, { id: B, sha: y }]', 'different "sha" at bgstm.yaml:3:19'],
    [
      'a root that also has parents',
      'commits: [{ sha: x, parents: [] }, { sha: x, parents: [y] }]',
      'different "parents"',
    ],
    ['a run repeated with more', `runs: [${run(PASS)}, ${run(`${PASS}, ${FAIL}`)}]`, 'different results'],
    ['a run repeated with less', `runs: [${run(`${PASS}, ${FAIL}`)}, ${run(PASS)}]`, 'different results'],
    ['a cycle', 'commits: [{ sha: x, parents: [y] }, { sha: y, parents: [x] }]', 'cycle: x -> y -> x'],
    [
      'an ambiguous hash',
      `commits: [{ sha: ${FULL}, parents: [${TWIN}] }]\nbuilds: [{ id: B, sha: abcdef1 }]`,
      'abcdef1 is ambiguous',
    ],
    ['HEAD as the commit of a build', 'builds: [{ id: B, sha: HEAD }]', 'HEAD moves'],
    ['a time with no zone', 'requirements: [{ id: Q, modified_at: 2026-01-01T10:00:00 }]', 'has no zone'],
    ['a date that does not exist', 'requirements: [{ id: Q, modified_at: 2026-02-30 }]', 'is not a time'],
    ['an ambiguous date', 'requirements: [{ id: Q, modified_at: 03/04/2026 }]', 'day and month'],
    ['a glob that matches nothing', 'sources: [{ kind: facts, path: "x/*.json" }]', 'bgstm.yaml:3:26: No file matches'],
    ['a missing rule file', 'rules: [mine.ts]', 'No file matches "mine.ts"'],
    ['an empty file', SOURCE, 'a.json: The file is empty.', { 'a.json': '\n' }],
    ['a cut-off file', SOURCE, 'cut off', { 'a.json': '{ "version": 1, "tests": [{ "id": "A' }],
    [
      'bad JSON',
      SOURCE,
      'a.json:2:3: This is not valid JSON: comma expected.',
      { 'a.json': '{ "version": 1\n  "tests": [] }' },
    ],
    [
      'a hash as a JSON number',
      SOURCE,
      'Put it in quotes.',
      { 'a.json': '{ "version": 1, "builds": [{ "id": "B", "sha": 12e4567 }] }' },
    ],
    ['aliases that blow up', `k0: &a0 [x]\n${bomb}`, "can't be expanded"],
  ])('%s', (_, yaml, message, files = {}) => {
    expect(refusal(() => load(yaml, files))).toContain(message);
  });

  test('the problems of several files are reported together', () => {
    const files = { 'a.json': '{ "version": 1, "x": 1, "y": 1 }', 'b.json': '' };
    expect(refusal(() => load('sources: [{ kind: facts, path: "*.json" }]', files)).split('\n')).toHaveLength(3);
  });
});

describe('finding the project', () => {
  const pointing = JSON.stringify({ bgstm: { project: 'qa' } });

  test.each<[string, Files, string | undefined, string]>([
    ['looks upward', { 'bgstm.yml': HEAD, 'a/package.json': '{}' }, undefined, 'bgstm.yml'],
    ['follows package.json', { 'package.json': pointing, 'qa/bgstm.json': '', 'a/x': '' }, undefined, 'qa/bgstm.json'],
    ['takes a folder', { 'a/b/bgstm.yaml': HEAD }, 'b', 'a/b/bgstm.yaml'],
    ['takes a file of any name', { 'a/next.yaml': HEAD }, 'next.yaml', 'a/next.yaml'],
  ])('%s', (_, files, given, found) => {
    const root = scratch(files);
    expect(findProject(given, join(root, 'a'))).toBe(join(root, found));
  });

  test.each<[string, Files, string]>([
    ['two project files', { 'bgstm.yaml': HEAD, 'bgstm.json': '' }, 'Remove one'],
    ['a folder without one', { x: '' }, 'There is no project file'],
  ])('refuses %s', (_, files, message) => {
    expect(refusal(() => findProject('.', scratch(files)))).toContain(message);
  });
});

test.each([
  ['takes the spelling of the results', ['firefox', 'webkit'], 'firefox'],
  ['keeps a spelling that results have', ['firefox', 'Firefox'], 'Firefox'],
  ['does not choose between two spellings', ['firefox', 'FIREFOX'], 'Firefox'],
  ['keeps a browser that no result has', ['webkit'], 'Firefox'],
])('a reconciliation on Firefox %s', (_, browsers, wanted) => {
  const results = browsers.map((browser) => `{ test: T, outcome: fail, browser: ${browser} }`).join();
  const record = '{ test: T, browser: Firefox, outcome: pass, runs: [X], by: Lead, at: 2026-01-02, reason: why }';
  const { facts } = load(`runs: [${run(results)}]\nreconciliations: [${record}]`);
  expect(facts.rows('reconciliation').map(([, , browser]) => browser)).toEqual([wanted]);
});
