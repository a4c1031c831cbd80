import fc from 'fast-check';
import { wildcard } from '../../../../facts/spine/project/patterns';
import { load, refusal } from '../loading';

const obligation = (keys: string) => `obligations: [{ id: O, ${keys} }]\n`;
const rows = (yaml: string, relation: string, files = {}) => load(yaml, files).facts.rows(relation);

describe('a pattern', () => {
  test('matches as the regular expression that it stands for', () => {
    const text = (...letters: string[]) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 7 });
    const law = fc.property(text('a', 'b', '*', '*'), text('a', 'b', '\n'), (pattern, name) => {
      expect(wildcard(pattern)(name)).toBe(new RegExp(`^${pattern.replaceAll('*', '.*')}$`, 's').test(name));
    });
    fc.assert(law, { seed: 1, numRuns: 3000 });
  });

  test('has no special sign but the star, and ends on text that makes others backtrack', () => {
    expect(['test[1].(a)?', 'test1xa'].map(wildcard('test[1].(*)?'))).toEqual([true, false]);
    expect(wildcard(`${'*a'.repeat(200)}*b`)('a'.repeat(100_000))).toBe(false);
  });

  test('selects and excludes tests that ran or were expected', () => {
    const results = '[{ test: pay, outcome: pass }, { test: pay slowly, outcome: skip }, { test: x, outcome: pass }]';
    const run = `runs: [{ id: R, sha: c, time: 2026-01-01, results: ${results}, expected: [{ test: pay later }] }]`;
    const { facts } = load(obligation("matching: ['pay*', '!*slowly']") + run);
    expect(facts.rows('pattern_selects').map(([, , test]) => test)).toEqual(['pay', 'pay slowly', 'pay later']);
    expect(facts.rows('pattern_excludes')).toEqual([['O', '!*slowly', 'pay slowly']]);
  });

  test('matches the jobs of a build, and never the build as a whole', () => {
    const states = ['lint', 'test (20)', undefined].map((job) => ({ build: 'B', job, state: 'success' }));
    const builds = `builds: [{ id: B, sha: c }]\nbuild_states: ${JSON.stringify(states)}`;
    expect(rows(obligation("checks: ['*', 'test *', docs]") + builds, 'check_matches')).toEqual([
      ['*', 'lint'],
      ['*', 'test (20)'],
      ['test *', 'test (20)'],
    ]);
  });
});

test('a matrix has a cell for each combination, with numbers as they were typed', () => {
  expect(rows(obligation('matrix: { python: [3.10, 3, 3], os: [linux] }'), 'matrix_cell')).toEqual([
    ['O', 'os=linux, python=3.10', 'os', 'linux'],
    ['O', 'os=linux, python=3.10', 'python', '3.10'],
    ['O', 'os=linux, python=3', 'os', 'linux'],
    ['O', 'os=linux, python=3', 'python', '3'],
  ]);
});

test.each([
  ['', 100],
  [', at_least: 80', 80],
])('the share of changed lines with %j is %d', (keys, share) => {
  expect(rows(obligation(`applies_to: changed-lines${keys}`), 'required_share')).toEqual([['O', share]]);
});

const matrixOf = (properties: number) =>
  `matrix: { ${Array.from({ length: properties }, (_, at) => `p${at}: [a, b]`).join(', ')} }`;

test('a matrix may have 256 cells', () => {
  expect(new Set(rows(obligation(matrixOf(8)), 'matrix_cell').map(([, cell]) => cell)).size).toBe(256);
});

test.each([
  ['paths: [src]', '"paths" has no effect'],
  ['paths: [src], evidence_from: history', '"paths" has no effect'],
  ['paths: [src], applies_to: fixed-defects', '"paths" has no effect'],
  ['paths: [src], evidence_from: unchanged', 'Add the source { kind: git'],
  ['at_least: 80, tests: [T]', '"at_least" has no effect'],
  ['at_least: 101, applies_to: changed-lines', '100'],
  ['since: 2026-01-01, applies_to: changed-lines', 'under release'],
  ["matching: ['*'], applies_to: changed-lines", 'no tests of its own'],
  ['checks: [lint], applies_to: conflicts', 'no tests of its own'],
  ['matrix: { os: [linux] }, applies_to: fixed-defects', 'no tests of its own'],
  ["matching: ['!slow*']", 'Every pattern excludes'],
  ["checks: ['*', '!docs']", "A check can't be excluded"],
  ['matrix: { os: [] }', 'no value for "os"'],
  [matrixOf(9), 'more than 256 cells'],
  [matrixOf(200), 'more than 256 cells'],
])('%.60s is refused where it stands', (keys, words) => {
  const message = refusal(() => load(obligation(keys)));
  expect(message).toContain(words);
  expect(message).toContain('bgstm.yaml:3');
});

test('the keys of one obligation are held against each other across files', () => {
  const withOther = (keys: string, other: string) =>
    load(`${obligation(keys)}sources: [{ kind: facts, path: a.yaml }]`, {
      'a.yaml': `version: 1\n${obligation(other)}`,
    });
  expect(withOther('applies_to: changed-lines', 'at_least: 5').facts.rows('required_share')).toEqual([['O', 5]]);
  expect(refusal(() => withOther('applies_to: changed-lines', "matching: ['*']"))).toContain('declared twice');
});
