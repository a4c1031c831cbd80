import { Repository } from '../../laws/repository';
import { bgstm, scratch, writeFiles } from '../../support/cli';

const SHA = 'a'.repeat(40);
const GAP = ['INSUFFICIENT_EVIDENCE', 'insufficient-scan:O'];
const REFUTED = ['NOT_READY', 'open-alert:Lint'];

const at = (uri: string, startLine = 1, more = {}) => ({
  locations: [{ physicalLocation: { artifactLocation: { uri, ...more }, region: { startLine } } }],
});
const error = (line = 3, more = {}) => ({
  ruleId: 'eval',
  level: 'error',
  message: { text: 'Harmful.' },
  ...at('src/a%20b.js', line),
  ...more,
});
const log = (results: unknown, more = {}) =>
  JSON.stringify({ version: '2.1.0', runs: [{ tool: { driver: { name: 'Lint' } }, results, ...more }] });
const of = (revisionId: string) => ({ versionControlProvenance: [{ revisionId }] });

const document = (source: object = { sha: SHA }, scan = {}) => ({
  version: 1,
  release: { id: 'R', candidate: SHA, time: '2026-03-01' },
  obligations: [{ id: 'O', scan }],
  sources: [{ kind: 'sarif', path: '*.sarif', ...source }],
});
const project = (sarif: string, source?: object, scan?: object) =>
  scratch({ 'bgstm.json': document(source, scan), 'a.sarif': sarif });

async function json(cwd: string, ...args: string[]) {
  const { stdout, stderr } = await bgstm([...args, '--format', 'json'], { cwd });
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}

async function check(cwd: string): Promise<string[]> {
  const { verdict, findings } = await json(cwd, 'check');
  const open = findings.filter(({ status }: { status: string }) => status === 'open');
  return [verdict, ...open.map(({ finding_id }: { finding_id: string }) => finding_id)];
}

const noticed = {
  executionSuccessful: true,
  toolConfigurationNotifications: [{ level: 'error', message: { text: 'x' } }],
};

test.each([
  ['no result', log([]), ['READY']],
  ['an error', log([error()]), REFUTED],
  ['a suppressed error', log([error(3, { suppressions: [{ kind: 'inSource' }] })]), ['READY', 'suppressed-alert:Lint']],
  ['one under review', log([error(3, { suppressions: [{ status: 'underReview' }] })]), REFUTED],
  ['one under review in a draft of SARIF', log([error(3, { suppressions: [{ state: 'underReview' }] })]), REFUTED],
  ['absent results', log(undefined), GAP],
  ['null results', log(null), GAP],
  ['results in another file', log([], { externalPropertyFileReferences: { results: [{ guid: 'x' }] } }), GAP],
  ['a failed invocation', log([], { invocations: [{ executionSuccessful: false }] }), GAP],
  ['an error notification', log([], { invocations: [noticed] }), GAP],
  ['no run', '{"runs":null}', [...GAP, 'incomplete-source:sarif:*.sarif']],
  ['a thousand alerts', log(Array.from({ length: 1000 }, (_, n) => error(n, { ruleId: `CVE-${n}` }))), REFUTED],
])('a file with %s', async (_name, sarif, expected) => {
  expect(await check(project(sarif))).toEqual(expected);
});

test('an error body is refused', async () => {
  expect(await bgstm(['check'], { cwd: project('{"message":"Not Found"}') })).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('a.sarif: error: This is not SARIF'),
  });
});

const scored = (level: string, score: string) => log([error(3, { level, properties: { 'security-severity': score } })]);

test.each([
  [{}, scored('warning', '9.8'), REFUTED],
  [{}, scored('error', '6.9'), ['READY']],
  [{ level: 'error' }, scored('warning', '9.8'), ['READY']],
  [{ level: 'error' }, scored('error', '6.9'), REFUTED],
  [{ level: 'error', security_severity: 9 }, scored('warning', '9.8'), REFUTED],
])('a score decides, unless only a level is asked for: %j, case %#', async (scan, sarif, expected) => {
  expect(await check(project(sarif, undefined, scan))).toEqual(expected);
});

test('init finds a scan, and its errors are not passed over', async () => {
  const cwd = scratch({ 'lint.sarif': log([error()]) });
  await bgstm(['init'], { cwd });
  expect(await check(cwd)).toContain('unjudged-alert:Lint');
});

const submodule = { revisionId: 'b'.repeat(40), mappedTo: { uri: 'vendor/' } };

test.each([
  ['the candidate', of(SHA.toUpperCase()), REFUTED],
  ['the candidate, in short', of('aaaaaaa'), REFUTED],
  ['the candidate and a submodule', { versionControlProvenance: [submodule, { revisionId: SHA }] }, REFUTED],
  ['another commit', of('b'.repeat(40)), GAP],
  ['a branch', of('main'), [...GAP, 'unplaced-alert:Lint']],
  ['no commit', {}, [...GAP, 'unplaced-alert:Lint']],
])('an alert in a scan of %s', async (_name, more, expected) => {
  expect(await check(project(log([error()], more), {}))).toEqual(expected);
});

test('levels, rules, messages and files are resolved as the standard says', async () => {
  const rule = (id: string, level: string, more = {}) => ({ id, defaultConfiguration: { level }, ...more });
  const messageStrings = { m: { text: '{0} is unsafe.' } };
  const tool = {
    driver: { name: 'Lint', rules: [rule('A', 'error', { messageStrings }), rule('B', 'note')] },
    extensions: [{ name: 'pack', rules: [rule('C', 'note', { properties: { 'security-severity': '8.8' } })] }],
  };
  const ruleConfigurationOverrides = [{ descriptor: { index: 1 }, configuration: { level: 'error' } }];
  const results = [
    { ruleIndex: 0, message: { id: 'm', arguments: ['x'] }, ...at('a.js', 1, { uriBaseId: 'SRC' }) },
    { ruleId: 'A/sub' },
    { ruleId: 'B' },
    { rule: { index: 0, toolComponent: { index: 0 } } },
    { ruleId: 'D' },
    { ruleId: 'E', kind: 'review' },
  ];
  const originalUriBaseIds = { SRC: { uri: 'src/', uriBaseId: 'ROOT' }, ROOT: { uri: 'file:///build/' } };
  const invocations = [{ executionSuccessful: true, ruleConfigurationOverrides }];
  const cwd = project(log(results, { tool, invocations, originalUriBaseIds }));
  const { rows } = await json(cwd, 'query', 'scan_alert(rule: R, level: L, file: F, message: M)');
  expect(rows.map((row: object) => Object.values(row).join(' ').trim()).sort()).toEqual([
    'A error src/a.js x is unsafe.',
    'A/sub error',
    'B error',
    'C note',
    'D warning',
    'E none',
  ]);
  expect((await json(cwd, 'query', 'alert_security_severity(score: S)')).rows).toEqual([{ S: 8.8 }]);
});

test('tools are matched by pattern in any case, and the plan asks for the one that is missing', async () => {
  const cwd = project(log([]), undefined, { tools: ['lin*', 'CodeQL'] });
  expect(await check(cwd)).toEqual(GAP);
  expect(await json(cwd, 'plan')).toMatchObject({
    actions: [{ kind: 'scan', tools: ['CodeQL'], clears: ['insufficient-scan:O'] }],
    verdict_after: 'READY',
  });
});

test('a waiver and a baseline outlast moved lines, and cover no further alert', async () => {
  const cwd = project(log([error(3)]));
  await bgstm(['check', '--output', 'base.json'], { cwd });
  const gate = async () => (await bgstm(['check', '--baseline', 'base.json', '--fail-on', 'new'], { cwd })).code;
  writeFiles(cwd, { 'a.sarif': log([error(7)]) });
  expect(await gate()).toBe(0);
  writeFiles(cwd, { 'a.sarif': log([error(7), error(9)]) });
  expect(await gate()).toBe(1);

  await bgstm(['waive', 'open-alert:Lint', '--until', '2030-01-01', '--by', 'lead', '--reason', 'known'], { cwd });
  writeFiles(cwd, { 'a.sarif': log([error(1), error(2)]) });
  expect(await check(cwd)).toEqual(['READY_WITH_RESIDUAL_RISK']);
  for (const results of [[error(1), error(2), error(3)], [error(1, { ruleId: 'other' })]]) {
    writeFiles(cwd, { 'a.sarif': log(results) });
    expect(await check(cwd)).toEqual(REFUTED);
  }
});

test('to allow a level that the baseline barred is new', async () => {
  const cwd = project(log([error(3, { level: 'warning' })]), undefined, { level: 'warning' });
  await bgstm(['check', '--output', 'base.json'], { cwd });
  const gate = async (level: string) => {
    writeFiles(cwd, { 'bgstm.json': JSON.stringify(document(undefined, { level })) });
    return (await bgstm(['check', '--baseline', 'base.json', '--fail-on', 'new'], { cwd })).code === 0;
  };
  expect([await gate('note'), await gate('error')]).toEqual([true, false]);
});

test('our report puts alerts on their lines, is no scan itself, and the decision can be sealed', async () => {
  const cwd = project(log([error(3), error(8)]));
  const { stdout } = await bgstm(['check', '--format', 'sarif'], { cwd });
  const [{ locations, relatedLocations }] = JSON.parse(stdout).runs[0].results;
  const line = (startLine: number) => ({
    physicalLocation: { artifactLocation: { uri: 'src/a%20b.js' }, region: { startLine } },
  });
  expect([locations[0], relatedLocations[0]]).toMatchObject([line(3), line(8)]);
  await bgstm(['seal', '--output', 'bundle.json'], { cwd });
  expect(await json(cwd, 'verify', 'bundle.json', '--require-stock')).toMatchObject({ verified: true });
  expect(await check(project(stdout))).toEqual(GAP);
});

describe('in a repository', () => {
  function started(obligation: object, source: object) {
    const repository = new Repository();
    const sources = [{ kind: 'git', path: '.' }, source];
    const obligations = [{ id: 'O', scan: {}, ...obligation }];
    const text = JSON.stringify({ version: 1, release: { id: 'R', candidate: 'HEAD' }, obligations, sources });
    return { repository, first: repository.commit('Start', { 'bgstm.json': text, 'src/a.js': '1' }) };
  }

  test('a scan counts while the files on its paths are unchanged', async () => {
    const { repository, first } = started(
      { evidence_from: 'unchanged', paths: ['src'] },
      { kind: 'sarif', path: 'a.sarif' },
    );
    repository.commit('Docs', { 'README.md': 'x' });
    writeFiles(repository.folder, { 'a.sarif': log([], of(first.slice(0, 8))) });
    expect(await check(repository.folder)).toEqual(['READY']);
    repository.commit('Code', { 'src/a.js': '2' });
    expect(await check(repository.folder)).toEqual(GAP);
  });

  test('a capture witnesses a scan, whose alerts explain its exit code', async () => {
    const { repository } = started({}, { kind: 'captures' });
    const cwd = repository.folder;
    const capture = (sarif: string, code: number) => {
      const script = `fs.writeFileSync('out.sarif', ${JSON.stringify(sarif)}); process.exit(${code})`;
      return bgstm(['capture', '--', process.execPath, '-e', script], { cwd });
    };
    expect(await capture(log([]), 0)).toMatchObject({ code: 0, stderr: '' });
    expect((await json(cwd, 'sources')).sources[1].read).toMatchObject({ scans: 1 });
    expect(await check(cwd)).toEqual(['READY']);
    await capture(log([error(3, at(`file://${cwd}/src/a.js`))]), 1);
    expect(await check(cwd)).toEqual(REFUTED);
    expect((await json(cwd, 'query', 'open_alert(file: F)')).rows).toEqual([{ F: 'src/a.js' }]);
  });
});
