import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { bgstm, MAIN, ROOT, scratch, spawnBgstm, spawnNode } from '../support/cli';

const obligations = Array.from({ length: 1000 }, (_, at) => ({ id: `O-${at}`, tests: [`T-${at}`] }));
const large = () => scratch({ 'bgstm.json': { version: 1, release: { id: 'R', candidate: 'c' }, obligations } });

test('output far larger than a pipe holds arrives whole', async () => {
  const cwd = large();
  const result = spawnBgstm(['check', '--format', 'json'], { cwd });
  expect(result.stdout.length).toBeGreaterThan(1_000_000);
  expect(result).toEqual(await bgstm(['check', '--format', 'json'], { cwd }));
});

test("a closed pipe is quiet and keeps the verdict's exit code", async () => {
  const child = spawn(process.execPath, [MAIN, 'check', '--format', 'json'], { cwd: large() });
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr += chunk));
  child.stdout.once('data', () => child.stdout.destroy());
  const [code] = await once(child, 'close');
  expect({ code, stderr }).toEqual({ code: 2, stderr: '' });
});

(existsSync('/dev/full') ? test : test.skip)('output that a full disk loses is an error, and no verdict', () => {
  const full = openSync('/dev/full', 'w');
  const { status, stderr } = spawnSync(process.execPath, [MAIN, 'check'], { cwd: ROOT, stdio: [null, full, 'pipe'] });
  closeSync(full);
  expect([status, String(stderr)]).toEqual([3, 'error: The output could not be written (ENOSPC).\n']);
});

test('messages are English in any locale', () => {
  const { stderr } = spawnBgstm(['check', '--nonsense'], { env: { LC_ALL: 'de_DE.UTF-8', LANG: 'de_DE.UTF-8' } });
  expect(stderr).toContain('Unknown argument: nonsense.');
});

test.each([
  ['--help', /rules|ajv|yaml|ts-node/],
  ['check', /ts-node|typescript|datalogui|commands.query/],
])('%s loads nothing that it does not need', (argument, unneeded) => {
  const hook = scratch({
    'hook.js': "process.on('exit', () => console.error(Object.keys(require.cache).join('\\n')));",
  });
  const loaded = spawnNode(['-r', join(hook, 'hook.js'), MAIN, argument])
    .stderr.replaceAll(ROOT, '')
    .split('\n');
  expect(loaded).toContain('/dist/cli/run.js');
  expect(loaded.filter((file) => unneeded.test(file))).toEqual([]);
});
