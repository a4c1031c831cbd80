import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv/dist/2020';
import type { Result } from 'sarif';
import { linesInJson } from '../../../cli/formats/sarif/lines';
import { sarifLocations } from '../../../cli/formats/sarif/locations';
import { assessEvaluation } from '../../../rules/runtime/assess/assess';
import { openProject } from '../../../rules/runtime/assess/open-project';
import { EXAMPLE, ROOT, scratch, scratchCopy, writeFiles } from '../../support/cli';
import { numbered, project, projectFiles, report, resultsOf, WAIVED, waivedExample } from './projects';

const placesOf = ({ locations = [], relatedLocations = [] }: Partial<Result>) =>
  [...locations, ...relatedLocations].map(
    ({ physicalLocation: at }) => `${at?.artifactLocation?.uri}:${at?.region?.startLine}`,
  );
const byId = (sarif: string) =>
  Object.fromEntries(resultsOf(sarif).map((each) => [String(each.properties?.finding_id), each]));

describe('against the SARIF schema', () => {
  // The SDK ships the schema but does not export it.
  const file = join(ROOT, 'node_modules/@microsoft/sarif-multitool-ts/assets/sarif-2.1.0.schema.json');
  const schema = () => JSON.parse(readFileSync(file, 'utf8'));

  test('logs with exports, waivers, a baseline, assumptions or no results are valid', async () => {
    const validate = new Ajv({ strict: false, validateFormats: false, unicodeRegExp: false }).compile(schema());
    const logs = [
      await report('sarif', join(ROOT, 'facts/examples/checkout-exports')),
      await report('sarif', await waivedExample(), '--baseline', 'old.json', '--fail-on', 'new'),
      await report('sarif', EXAMPLE, '--without', 'result("RUN-002")'),
      await report('sarif', project({ ids: ['A'], outcome: 'pass' })),
    ];
    for (const log of logs) expect(validate(JSON.parse(log)) || validate.errors).toBe(true);
    expect(validate(JSON.parse(logs[0].replace('"level": "error"', '"level": "blocking"')))).toBe(false);
  });
});

test('each finding is a result of its rule, at its level', async () => {
  const sarif = await report('sarif');
  const { rules } = JSON.parse(sarif).runs[0].tool.driver;
  const results = resultsOf(sarif);
  expect(results.map(({ level }) => level).join(' ')).toBe('error error error warning note note note');
  expect(results.map(({ ruleIndex = -1 }) => rules[ruleIndex].id)).toEqual(results.map(({ ruleId }) => ruleId));
  expect(results.filter(({ baselineState }) => baselineState)).toEqual([]);
});

test('lines that move change the locations and not the fingerprints', async () => {
  const cwd = scratchCopy(EXAMPLE);
  const before = byId(await report('sarif', cwd));
  const text = readFileSync(join(cwd, 'bugzilla.json'), 'utf8');
  const line = text.split('\n').findIndex((each) => each.includes('"BUG-001"')) + 1;
  writeFiles(cwd, { 'bugzilla.json': `\uFEFF\n\n${text}`.replaceAll('\n', '\r\n') });
  const after = byId(await report('sarif', cwd));
  expect([before, after].map((each) => placesOf(each[WAIVED])[0])).toEqual(
    [line, line + 2].map((at) => `bugzilla.json:${at}`),
  );
  const prints = (results: typeof before) =>
    Object.values(results).map((each) => JSON.stringify(each.partialFingerprints));
  expect(prints(after).join()).not.toContain('primaryLocationLineHash');
  expect(prints(after)).toEqual(prints(before));
  expect(new Set(prints(after)).size).toBe(7);
});

test('a waiver is a suppression, and a baseline gives each result a state', async () => {
  const results = byId(await report('sarif', await waivedExample(), '--baseline', 'old.json'));
  const justification = expect.stringMatching(/waived by Release lead until .*: Retested/);
  expect(results).toMatchObject({
    [WAIVED]: { baselineState: 'updated', suppressions: [{ kind: 'external', status: 'accepted', justification }] },
    'contradiction:TC-004': { baselineState: 'new', suppressions: [] },
    'insufficient-evidence:QO-003': { baselineState: 'unchanged' },
  });
});

test('paths are encoded, and start at the top of the repository', async () => {
  const top = scratch({ '.git': 'gitdir: elsewhere' });
  writeFiles(join(top, 'my app'), projectFiles({ ids: ['A'], outcome: 'fail', source: 'é #1%.json' }));
  const [result] = resultsOf(await report('sarif', top, '--project', 'my app', '--candidate', 'c1'));
  const files = new Set(placesOf(result).map((place) => place.split(':')[0]));
  expect(files).toEqual(new Set(['my%20app/bgstm.yaml', 'my%20app/%C3%A9%20%231%25.json']));
});

test.each(['.', '--candidate', '--assume', 'command line'])('a fact from %j is in no file', (file) => {
  const evaluation = openProject({ project: project({ ids: ['A'], outcome: 'fail' }) });
  const { files } = evaluation.loaded;
  const loaded = {
    ...evaluation.loaded,
    files: ['.', ...files],
    originOf: () => ({ system: 'git', object: 'A', file }),
  };
  const { findings } = assessEvaluation({ ...evaluation, loaded });
  expect(sarifLocations(findings, { ...evaluation, loaded }).map(placesOf)).toEqual([['bgstm.yaml:1']]);
});

test('a log holds as many results as GitHub keeps, and counts the rest', async () => {
  const { 'facts.json': orphans } = projectFiles({ ids: numbered(5002), outcome: 'pass' });
  const cwd = scratch({ ...projectFiles({ ids: ['A', 'T0'] }), 'facts.json': orphans });
  const [run] = JSON.parse(await report('sarif', cwd)).runs;
  expect([run.results.length, run.properties.omitted, run.results[0].level]).toEqual([5000, 2, 'error']);
}, 30_000);

test.each([
  ['a member, at its key', '{\n"a":\n1,\n"b":\n2}', { pointer: '/b' }, 4],
  ['an element after nested and empty ones', '[[1,\n2],{},[],\n{"a":1}]', { pointer: '/3' }, 3],
  ['a member after brackets in strings', '{"a":"}\\",[",\n"b":1}', { pointer: '/b' }, 2],
  ['a key with escapes', '{\n"\\u0061/~":1}', { pointer: '/a~1~0' }, 2],
  ['a key named __proto__', '{\n"__proto__":[\n1]}', { pointer: '/__proto__/0' }, 3],
  ['a namesake at another depth', '{"b":1,"a":{\n"b":2}}', { pointer: '/b' }, 1],
  ['what is not there, at the nearest thing around it', '{\n"a":{\n"b":1}}', { pointer: '/a/c/0' }, 2],
  ['a member of the second value of a file', '{\n"a":1}\n{\n"a":1}', { line: 3, pointer: '/a' }, 4],
  ['a member of the first value of a file', '{\n"a":1}\n{\n"a":1}', { line: 1, pointer: '/a' }, 2],
])('finds the line of %s', (_, text, place, line) => {
  expect(linesInJson(text, [place])).toEqual([line]);
});
