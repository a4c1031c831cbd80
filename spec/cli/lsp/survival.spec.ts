import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bgstm, scratch, writeFiles } from '../../support/cli';
import { exampleWithRules, RETEST_MODULE } from '../../support/user-rules';
import { startEditor, until } from './editor';

jest.setTimeout(120_000);

const TEXT = '.decl mine(test: Test)\n.output mine\nmine(T) :- retest(T).\nmine(T) :- tset(T).\n';
const LOOP = "require('node:fs').writeFileSync(__dirname + '/pid', String(process.pid)); for (;;);";
const NUMBERS = '.decl n(x: number)\n.output n\nn(0).\nn(X + 1) :- n(X)';

const withModule = (code) => exampleWithRules(['m.ts', 'a.dl'], { 'm.ts': `${RETEST_MODULE}${code}`, 'a.dl': TEXT });
const messages = (problems) => problems.map(({ message }) => message);
const UNKNOWN = expect.stringMatching(/^There is no relation tset/);

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // Where nothing adopts an orphan, it stays listed.
    return !existsSync('/proc') || !readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z');
  } catch {
    return false;
  }
}

test.each([
  ['exits', 'process.exit(7);', [], /exited with code 7/],
  ['fills the heap', 'const all = []; for (;;) all.push(new Array(1e6).fill(1));', ['--max-memory=400'], /400 MiB/],
  ['fills buffers', 'const all = []; for (;;) all.push(Buffer.alloc(1e7, 1));', ['--max-memory=400'], /400 MiB/],
])('a module that %s is left out until it is mended', async (_name, code, args, reason) => {
  const cwd = withModule(code);
  const editor = await startEditor(cwd, args);
  await editor.type('a.dl');
  expect(messages(await editor.problems('a.dl'))).toEqual([expect.stringMatching(reason), UNKNOWN]);
  writeFiles(cwd, { 'm.ts': RETEST_MODULE });
  await editor.save('a.dl', TEXT);
  expect(messages(await editor.problems('a.dl', (all) => all.length === 1))).toEqual([UNKNOWN]);
});

test('what a module prints reaches no stream', async () => {
  const editor = await startEditor(withModule("console.log('Content-Length: 1\\r\\n\\r\\n'); console.error('x');"));
  await editor.type('a.dl');
  expect([messages(await editor.problems('a.dl')), editor.noise]).toEqual([[UNKNOWN], []]);
});

test('a module that loops holds up no answer, and does not outlive a killed server', async () => {
  const cwd = withModule(LOOP);
  const editor = await startEditor(cwd, ['--max-seconds=600']);
  let latest = [];
  editor.connection.onNotification('textDocument/publishDiagnostics', ({ diagnostics }) => void (latest = diagnostics));
  await editor.type('a.dl');
  const pid = await until(() => existsSync(join(cwd, 'pid')) && Number(readFileSync(join(cwd, 'pid'), 'utf8')));
  await editor.type('a.dl', TEXT.replace('tset', 'later'));
  await until(() => messages(latest).some((each) => each.includes('no relation later')));
  expect(messages(latest)).toEqual([expect.stringContaining('without m.ts'), expect.stringContaining('later')]);
  expect(await editor.complete('a.dl', `${TEXT}‸`)).toContainEqual(expect.objectContaining({ label: 'stale' }));
  expect(isRunning(pid)).toBe(true);
  editor.child.kill('SIGKILL');
  await until(() => !isRunning(pid));
});

test('an endless rule is given up at the limit, while answers go on', async () => {
  const slow = `${NUMBERS}, X < 3000.\n.decl s‸um3(x: number)\n.output sum3\nsum3(A) :- n(A), n(B), n(C), n(D), A + B + C + D < 0.`;
  const editor = await startEditor(scratch(), ['--max-seconds=4']);
  await editor.save('a.dl', slow);
  expect((await editor.hover('a.dl', slow)).value).toMatch(/^sum3\(x: number\)\n\nIts tuples are being counted/);
  expect(await editor.define('a.dl', slow)).toMatchObject({ range: { start: { line: 4, character: 6 } } });
  expect(await editor.count('a.dl', slow)).toMatch(/^Not counted\. It took more than 4 seconds/);
});

test('a recursion without end is named, and counted once it has one', async () => {
  const editor = await startEditor(scratch(), ['--max-seconds=100']);
  await editor.save('a.dl', `${NUMBERS}.`);
  expect(await editor.count('a.dl', `${NUMBERS.replace('n(0)', '‸n(0)')}.`)).toMatch(/^Not counted\..*rounds/);
  await editor.save('a.dl', `${NUMBERS}, X < 9.`);
  expect(await editor.count('a.dl', `${NUMBERS.replace('n(0)', '‸n(0)')}, X < 9.`)).toMatch(/^10 tuples/);
});

test('a broken project, any cut of a text and a huge one are all answered', async () => {
  const editor = await startEditor(scratch({ 'bgstm.yaml': 'rules: [a.dl', 'a.dl': TEXT }));
  await editor.type('a.dl');
  expect(messages(await editor.problems('a.dl'))).toContainEqual(
    expect.stringMatching(/without the project's.*bgstm\.yaml/),
  );
  const text =
    '.type T = A | B\n.decl a(x: T) /* c */\n.finding "f"(evidence=a(list=x))\na(X) :- 1 = count : { b("\\"", (X)) }.';
  for (let at = 0; at <= text.length; at += 1) {
    const cut = `${text.slice(0, at)}‸`;
    expect(await editor.complete('a.dl', cut)).toEqual(expect.any(Array));
    await editor.define('a.dl', cut);
  }
  await editor.type('a.dl', '('.repeat(200_000));
  expect(await editor.problems('a.dl')).toContainEqual(expect.objectContaining({ code: 'load' }));
  await editor.type('a.dl', 'a(1).\n'.repeat(200_000));
  expect(messages(await editor.problems('a.dl'))).toEqual([expect.stringContaining('more than 1000000 characters')]);
});

test('the server ends with the process that --clientProcessId names', async () => {
  const client = spawn(process.execPath, ['-e', 'process.stdin.resume()']);
  const editor = await startEditor(scratch(), ['--clientProcessId', String(client.pid)]);
  client.kill();
  expect(await editor.exited).toBe(1);
});

test('a bad limit is refused', async () => {
  expect(await bgstm(['lsp', '--max-seconds', 'soon'])).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('soon'),
  });
});
