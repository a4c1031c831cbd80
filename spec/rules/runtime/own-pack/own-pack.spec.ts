import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { bgstm, scratch, spawnBgstm, writeFiles } from '../../../support/cli';

const PACK = `import { definePack, input, Integer, Text } from 'bgstm';
const size = input('size', { file: Text, bytes: Integer }, '{file} has {bytes} bytes');
export default definePack({
  name: 'spine',
  inputs: [size],
  load({ files, read, add }) {
    for (const file of files('*.txt')) add(size, [file, read(file).length], { line: 1 });
  },
  data: [{ path: 'limit.json', relations: { limit: { each: '$', columns: { bytes: '$.bytes' } } } }],
  rules: ['*.dl'],
  verdicts: { holds: 'SMALL', refuted: 'LARGE' },
});`;

const RULES = `.decl limit(bytes: number)
.input limit
.decl exempt, large(file: symbol)
exempt("none").
large(File) :- size(File, Bytes), !exempt(File), Most = max Limit : limit(Limit), Bytes > Most.
obligation_status(File, "SMALL") :- size(File, _), !large(File).
.finding "large"(subject=file, severity=blocking, refutes=true, claim="{file} is large", evidence=large)`;

const CASES = `version: 1
cases: [{ name: large, given: 'size("a", 9). size("b", 1). limit(5).', findings: ['large:a'], verdict: LARGE }]`;

function project(files = {}) {
  const folder = scratch();
  writeFiles(folder, {
    'elsewhere/pack.ts': PACK,
    'elsewhere/size.dl': RULES,
    'elsewhere/size.cases.yaml': CASES,
    'app/a.txt': 'long enough',
    'app/b.txt': 'b',
    'app/limit.json': '{ "bytes": 5 }',
    ...files,
  });
  const cwd = join(folder, 'app');
  const run = (...args) => spawnBgstm([...args, '--pack', '../elsewhere'], { cwd });
  return { folder, cwd, run, without: (...args) => bgstm(args, { cwd }) };
}

test('a pack is judged, questioned, tested, linted and compared', async () => {
  const { cwd, run, without } = project();
  expect(run('check', '--output', 'old.json')).toMatchObject({ code: 1, stderr: '' });
  expect(JSON.parse(readFileSync(join(cwd, 'old.json'), 'utf8'))).toMatchObject({
    pack: 'own:spine',
    verdict: 'LARGE',
    obligations: [{ id: 'b.txt', status: 'SMALL' }],
    findings: [{ finding_id: 'large:a.txt' }],
  });
  expect(run('explain', 'large:a.txt').stdout).toMatch(/a\.txt:1[^]*limit\.json|limit\.json[^]*a\.txt:1/);
  expect(run('check', '--without', 'size("a.txt", _)').stdout).toMatch(/Verdict SMALL/);
  expect(run('test', '--coverage')).toMatchObject({ code: 0, stderr: '' });
  expect(run('lint')).toMatchObject({ code: 0, stdout: 'No problems in 2 files.\n' });
  expect(run('check', '--baseline', 'old.json', '--fail-on', 'new').code).toBe(0);
  writeFiles(cwd, { 'a.txt': 'a' });
  expect(run('check', '--output', 'new.json').code).toBe(0);
  expect((await without('diff', 'old.json', 'new.json')).stdout).toContain('large:a.txt');
});

test('its bundle holds no path, needs none of its code, and is never stock', async () => {
  const { folder, cwd, run, without } = project();
  expect(run('seal', '--output', 'b.json', '--as-of', '2026-01-01T00:00:00Z').stderr).toBe('');
  const text = readFileSync(join(cwd, 'b.json'), 'utf8');
  expect(text).not.toContain('elsewhere');
  rmSync(join(folder, 'elsewhere'), { recursive: true });

  const verified = await without('verify', 'b.json', '--format', 'json');
  expect(JSON.parse(verified.stdout)).toMatchObject({
    verified: true,
    notes: [],
    rules: { pack: 'own:spine', stock: false, released: false },
  });
  const required = await without('verify', 'b.json', '--require-stock', '--allow-own-rules');
  expect(required).toMatchObject({ code: 1, stdout: expect.stringContaining('no stock pack') });

  const opened = await without('check', '--project', 'b.json', '--format', 'json');
  expect(JSON.parse(opened.stdout)).toEqual(JSON.parse(text).predicate.assessment);
  for (const format of ['text', 'markdown', 'html', 'sarif', 'junit']) {
    const report = await without('check', '--project', 'b.json', '--format', format);
    expect([format, report]).toMatchObject([format, { code: 1, stdout: expect.stringContaining(' is large') }]);
  }
  writeFiles(cwd, { 'old.json': opened.stdout });
  expect((await without('check', '--project', 'b.json', '--baseline', 'old.json', '--fail-on', 'new')).code).toBe(0);
  expect((await without('query', 'verdict(V)', '--project', 'b.json', '--assume', 'exempt("a.txt")')).stdout).toContain(
    'SMALL',
  );
  expect((await without('check', '--project', 'b.json', '--pack', '../elsewhere')).stderr).toContain(
    'Leave out --pack',
  );
});

test.each([
  ['LARGE', 1],
  ['pending', 2],
])('an obligation that is %s keeps the verdict from holding, with no finding', (status, code) => {
  const { run } = project({ 'app/a.txt': 'a', 'elsewhere/more.dl': `obligation_status("x", "${status}").` });
  expect(run('check')).toMatchObject({ code, stdout: expect.stringContaining(`x is ${status}`) });
});

test.each([
  ['a misspelt key', 'verdicts:', 'verdict:', /no key verdict[^]*verdicts/],
  ['one word for two verdicts', "'SMALL'", "'LARGE'", /three different words/],
  ['an asynchronous loader', 'load(', 'async load(', /asynchronous/],
  ['a loader that throws', 'read(file).length', 'read(file).no.such', /pack\.ts:7:\d+: error: The loader failed/],
  ['a loader that does nothing', "files('*.txt')", '[]', /read no file and stated no fact/],
  ['a value of the wrong type', 'read(file).length', 'read(file)', /a\.txt:1.*bytes of size holds whole numbers/],
  ['a missing data file', 'limit.json', 'gone.json', /No file matches "gone.json"/],
  ['no export', 'export default ', '', /exports no pack/],
])('%s is refused', (_name, from, to, message) => {
  const { run } = project({ 'elsewhere/pack.ts': PACK.replace(from, to) });
  expect(run('check')).toMatchObject({ code: 3, stderr: expect.stringMatching(message) });
});
