import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { bgstm, ROOT, scratch, scratchCopy, spawnBgstm, writeFiles } from '../../../support/cli';
import { exampleWithRules } from '../../../support/user-rules';

const RELEASED = join(ROOT, 'spec', 'released', 'samples');
const OWN = `.decl stale(test: Test)
stale(Test) :- bgstm.stale(test: Test).
.finding "orphan-test"(subject=test, severity=warning, claim="{test} is old", evidence=stale)
`;

/** Runs a command on the project, and on its bundle in an empty folder. */
async function sealed(project: string, ...flags: string[]) {
  const cwd = scratch();
  expect((await bgstm(['seal', '--output', join(cwd, 'b.json'), ...flags], { cwd: project })).stderr).toBe('');
  const onBundle = (...args: string[]) => bgstm([...args, '--project', 'b.json'], { cwd });
  return { cwd, onBundle, onProject: (...args: string[]) => bgstm([...args, ...flags], { cwd: project }) };
}

test.each([
  ['check', '--format', 'json'],
  ['check', '--format', 'json', '--without', 'result("RUN-001")', '--assume', 'secondary("TC-011")'],
  ['query', 'stale(T), bgstm.stale(R, T)', '--format', 'json', '--explain'],
  ['explain', 'contradiction:TC-004', '--format', 'json'],
  ['explain', 'supported("QO-003")', '--format', 'json'],
])('%s %s %s gives on a bundle what it gave on the project', async (...args) => {
  const { onBundle, onProject } = await sealed(exampleWithRules(['own.dl'], { 'own.dl': OWN }));
  expect(await onBundle(...args)).toEqual(await onProject(...args));
});

test('a plan needs none of the reports', async () => {
  const { onBundle, onProject } = await sealed(scratchCopy(join(ROOT, 'facts', 'examples', 'checkout-exports')));
  const summaries = async (run) =>
    JSON.parse((await run('plan', '--format', 'json')).stdout).actions.map((each) => each.summary);
  expect(await summaries(onBundle)).toEqual(await summaries(onProject));
  expect(await summaries(onBundle)).not.toEqual([]);
});

test.each(['text', 'markdown', 'html', 'sarif', 'junit'])('a bundle is reported as %s', async (format) => {
  const { onBundle } = await sealed(exampleWithRules([], {}));
  expect(await onBundle('check', '--format', format)).toEqual({
    code: 2,
    stderr: '',
    stdout: expect.stringContaining('BUG-001'),
  });
});

test('a TypeScript rule is answered without its file, and no rule file is taken', async () => {
  const project = scratchCopy(join(RELEASED, 'project'));
  const cwd = scratch({ 'x.dl': '' });
  expect(spawnBgstm(['seal', '--output', join(cwd, 'b.json')], { cwd: project }).stderr).toBe('');
  rmSync(project, { recursive: true });
  expect((await bgstm(['query', 'retest', '--project', 'b.json'], { cwd })).stdout).toContain('TC-001');
  for (const args of [
    ['check', '--rules', 'x.dl'],
    ['check', '--candidate', 'c'],
    ['seal', '--output', 'c.json'],
    ['confirm', 'REQ-001', '--by', 'qa'],
  ]) {
    expect(await bgstm([...args, '--project', 'b.json'], { cwd })).toMatchObject({
      code: 3,
      stderr: expect.stringContaining('bundle'),
    });
  }
});

test('a changed bundle answers nothing, and diff compares sound ones', async () => {
  const { cwd, onBundle } = await sealed(exampleWithRules([], {}));
  expect((await bgstm(['diff', 'b.json', 'b.json'], { cwd })).code).toBe(0);
  expect((await onBundle('check', '--baseline', 'b.json', '--fail-on', 'new')).code).toBe(0);
  writeFiles(cwd, { 'b.json': readFileSync(join(cwd, 'b.json'), 'utf8').replaceAll('"fail"', '"pass"') });
  const refused = { code: 3, stdout: '', stderr: expect.stringContaining('does not verify') };
  expect(await onBundle('check')).toEqual(refused);
  expect(await bgstm(['diff', 'b.json', 'b.json'], { cwd })).toEqual(refused);
});

test.each(['project', 'spine', 'golden', 'readiness', 'qa'])(
  'the signed %s bundle of 0.1.0 is judged as it was',
  async (name) => {
    const file = join(RELEASED, 'bundles', `${name}.json`);
    const { assessment } = JSON.parse(
      Buffer.from(JSON.parse(readFileSync(file, 'utf8')).payload, 'base64').toString(),
    ).predicate;
    const gist = ({ verdict, obligations, findings }) => [
      verdict,
      obligations,
      findings.map((each) => [each.finding_id, each.status, each.reason, each.source_object_ids]),
    ];
    expect(gist(JSON.parse((await bgstm(['check', '--format', 'json', '--project', file])).stdout))).toEqual(
      gist(assessment),
    );
    for (const args of [
      ['check', '--all'],
      ['check', '--format', 'html'],
      ['check', '--format', 'sarif'],
      ['plan'],
      ['explain', 'verdict'],
    ]) {
      expect((await bgstm([...args, '--project', file])).stderr).toBe('');
    }
  },
);

test('a bundle of 0.1.0 is compared with a baseline, but not gated on one', async () => {
  const file = join(RELEASED, 'bundles', 'spine.json');
  const cwd = scratch({ 'b.json': (await bgstm(['check', '--format', 'json', '--project', file])).stdout });
  const compared = ['check', '--project', file, '--baseline', 'b.json'];
  expect(await bgstm(compared, { cwd })).toMatchObject({ code: 2, stderr: '' });
  expect(await bgstm([...compared, '--fail-on', 'new'], { cwd })).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('sealed with other stock rules'),
  });
});
