import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { bgstm, scratch, spawnBgstm, writeFiles } from '../../support/cli';

const FINDING = '.finding "policy"(subject=id, severity=blocking, claim="{id} is open", evidence=alert)\n';
const policy = (input = '.input alert') => `/// {id} is open\n.decl alert(id: symbol)\n${input}\n${FINDING}`;
const data = (name = 'alert') => [{ kind: 'data', path: 'scan.json', relations: { [name]: { each: '$.alerts[*]' } } }];
const SCAN = { 'scan.json': { alerts: [{ id: 'A1' }] } };

function project(files: object, sources: object[] = [], rules = ['rules/policy.dl']): string {
  const document = { version: 1, release: { id: 'R', candidate: 'a'.repeat(40) }, rules, sources };
  return scratch({ 'bgstm.json': document, 'rules/policy.dl': policy(), ...files });
}

async function said(cwd: string, ...args: string[]): Promise<string> {
  const { stdout, stderr } = await bgstm(args, { cwd });
  return stdout + stderr;
}

describe.each([
  ['a data source', () => project(SCAN, data()), 'scan.json', 'scan.json#/alerts/0'],
  ['a facts file', () => project({ 'rules/alert.facts': 'A1\n' }), 'rules/alert.facts', 'rules/alert.facts:1'],
])('the tuples of %s', (_name, make, file, place) => {
  test('end a proof, can be left out, and are counted', async () => {
    const cwd = make();
    expect(await said(cwd, 'explain', 'policy:A1')).toContain(place);
    expect(await said(cwd, 'query', 'alert(Id)', '--without', 'alert("A1")')).not.toMatch(/^A1/m);
    const { sources } = JSON.parse(await said(cwd, 'sources', '--format', 'json'));
    expect(sources).toMatchObject([{ files: [file], read: { alert: 1 } }]);
  });

  test('are sealed with their origins', async () => {
    const cwd = make();
    await said(cwd, 'seal', '--output', 'sealed.json');
    rmSync(join(cwd, file));
    expect((await bgstm(['verify', 'sealed.json'], { cwd })).stderr).toBe('');
    expect(await said(cwd, 'explain', 'policy:A1', '--project', 'sealed.json')).toContain(place);
  });

  test('are not seen by rule cases or lint, which need no file', async () => {
    const cwd = make();
    rmSync(join(cwd, file));
    writeFiles(cwd, {
      'a.yaml': 'version: 1\ncases:\n  - name: one\n    given: alert("B").\n    expect: [alert("B")]\n',
    });
    expect(await bgstm(['test', 'a.yaml'], { cwd })).toMatchObject({ code: 0, stderr: '' });
    expect(await said(cwd, 'lint')).toMatch(/no problems/i);
  });
});

describe('an input with no source or file', () => {
  test.each([
    ['alone', policy()],
    ['that a rule only extends', `${policy()}alert("A2") :- alert("A1").\n`],
  ])('is refused %s', async (_name, text) => {
    const result = await bgstm(['check'], { cwd: project({ 'rules/policy.dl': text }) });
    expect(result).toMatchObject({
      code: 3,
      stderr: expect.stringMatching(/Nothing fills the input alert[^]*rules\/alert.facts/),
    });
  });

  test.each([
    ['its own facts', { 'rules/policy.dl': `${policy()}alert("A1").\n` }, [], '1 row'],
    ['an assumption', {}, ['--assume', 'alert("A1")'], '1 row'],
    ['an empty file', { 'rules/alert.facts': '' }, [], /no rows|0 rows/i],
    [
      'no rule that reads it',
      { 'rules/policy.dl': '.decl alert(id: symbol)\n.input alert, result\n' },
      [],
      /no rows|0 rows/i,
    ],
  ])('works with %s', async (_name, files, flags, says) => {
    expect(await said(project(files), 'query', 'alert(Id)', ...flags)).toMatch(says);
  });
});

test.each([
  ['an unknown relation', SCAN, data('alerts'), /No rule module declares the input alerts[^]*alert/],
  ['a derived relation', { ...SCAN, 'rules/policy.dl': policy('') }, data(), /alert is not an input/],
  ['a stock relation', SCAN, data('requirement'), /requirement is a stock relation/],
  [
    'a stock relation, by .input',
    { 'rules/policy.dl': '.input result', 'rules/result.facts': '' },
    [],
    /result is a stock relation/,
  ],
  [
    'a lost filename',
    { ...SCAN, 'rules/policy.dl': policy('.input alert(filename="a.txt")') },
    data(),
    /rules\/a.txt does not exist/,
  ],
  ['standard input', { 'rules/policy.dl': policy('.input alert(IO=stdin)') }, [], /can't read standard input/],
  [
    'a word that its type lacks',
    { 'rules/policy.dl': '.decl o(o: Outcome)\n.input o', 'rules/o.facts': 'pass\nFail\n' },
    [],
    /o.facts:2.*"Fail"/,
  ],
])('filling is refused for %s', async (_name, files, sources, says) => {
  expect(await bgstm(['check'], { cwd: project(files, sources) })).toMatchObject({
    code: 3,
    stderr: expect.stringMatching(says),
  });
});

test('an input that hides a stock relation is filled, and the stock one is not', async () => {
  const cwd = project(
    { ...SCAN, 'rules/policy.dl': '.decl candidate(id: symbol)\n.input candidate' },
    data('candidate'),
  );
  expect(await said(cwd, 'query', 'candidate(Id), !bgstm.candidate(Id)')).toMatch(/^A1$/m);
});

test("TypeScript's input(…) takes a data source and its file", () => {
  const module = `import { input, rules, Text } from 'bgstm';
export const alert = input('alert', { id: Text }, '{id} is open');
export const own = rules('own', () => [alert('A3')]);`;
  const cwd = project({ ...SCAN, 'rules/own.ts': module, 'rules/alert.facts': 'A2\n' }, data(), ['rules/own.ts']);
  expect(spawnBgstm(['query', 'alert(Id)'], { cwd })).toMatchObject({
    stderr: '',
    stdout: expect.stringContaining('A1\nA2\nA3'),
  });
});
