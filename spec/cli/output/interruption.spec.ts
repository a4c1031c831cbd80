import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXAMPLE, MAIN, scratch, scratchCopy } from '../../support/cli';

/** Runs the built command, which does `action` just before its first call of `fs[call]` on a descriptor or a draft. */
function interrupted(cwd: string, args: readonly string[], call: string, action: string) {
  const hook = `const fs = require('fs'), real = fs.${call};
    fs.${call} = (...args) => {
      if (typeof args[0] === 'number' || /-[0-9a-f]{12}$/.test(args[0])) { fs.${call} = real; ${action}; }
      return real(...args);
    };`;
  const file = join(scratch({ 'hook.js': hook }), 'hook.js');
  return spawnSync(process.execPath, ['-r', file, MAIN, ...args], { cwd, encoding: 'utf8' });
}

const hidden = (folder: string) => readdirSync(folder).filter((name) => name.startsWith('.'));
const waive = (by: string) => [
  ...['waive', 'insufficient-evidence:QO-003'],
  ...['--by', by, '--reason', 'Known', '--until', '2999-01-01'],
];
const REPORTS = ['check', '--output', 'a.html', '--output', 'b.json'];

test.each([
  ['SIGINT', 'fsyncSync', REPORTS],
  ['SIGTERM', 'renameSync', REPORTS],
  ['SIGHUP', 'fsyncSync', ['seal', '--output', 'a.json']],
  ['SIGINT', 'fsyncSync', waive('Ann')],
  ['SIGTERM', 'writeFileSync', ['run', 'a.dl', '-D', '.']],
])('%s at %s ends %j, and leaves no draft or lock', (signal, call, args) => {
  const cwd = scratchCopy(EXAMPLE);
  const program = join(scratch({ 'a.dl': '.decl p(x: number)\n.output p\np(1).' }), 'a.dl');
  const line = args.map((arg) => (arg === 'a.dl' ? program : arg));
  expect(interrupted(cwd, line, call, `process.kill(process.pid, '${signal}')`).signal).toBe(signal);
  expect(hidden(cwd)).toEqual([]);
});

test('a command that is killed while it makes a report leaves nothing', () => {
  const cwd = scratchCopy(EXAMPLE);
  const before = readdirSync(cwd);
  expect(interrupted(cwd, REPORTS, 'writeFileSync', "process.kill(process.pid, 'SIGKILL')").signal).toBe('SIGKILL');
  expect(readdirSync(cwd)).toEqual(before);
});

test.each(['writeFileSync', 'renameSync'])('a waiver that is paused at %s does not overwrite a later one', (call) => {
  const cwd = scratchCopy(EXAMPLE);
  const other = `for (const name of fs.readdirSync('.')) if (name.endsWith('.lock')) fs.utimesSync(name, 0, 0);
    require('child_process').execFileSync(process.execPath, ${JSON.stringify([MAIN, ...waive('Later')])})`;
  const { status, stderr } = interrupted(cwd, waive('Paused'), call, other);
  expect([status, stderr]).toEqual([3, expect.stringContaining('Another command took the file over')]);
  const records = readFileSync(join(cwd, 'bgstm.records.yaml'), 'utf8');
  expect([records.includes('Later'), records.includes('Paused'), hidden(cwd)]).toEqual([true, false, []]);
});
