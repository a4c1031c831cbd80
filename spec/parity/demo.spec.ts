import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bgstm, scratch, spawnNode } from '../support/cli';
import { install } from '../support/installed';

test('the demo of an installed package shows all three verdicts, and leaves nothing behind', () => {
  const [cwd, temporary] = [scratch(), scratch()];
  const main = join(install().folder, 'dist', 'cli', 'main.js');
  const { code, stdout, stderr } = spawnNode([main, 'parity', 'demo'], { cwd, env: { TMPDIR: temporary } });
  expect([code, stderr]).toEqual([0, '']);
  expect(stdout).toContain('$ bgstm parity verify list-products\nPARITY\nexit 0\n');
  expect(stdout).toContain('DIVERGED\n  GET /orders/2\n  $.shipping: legacy 0, candidate 5\nexit 1\n');
  expect(stdout).toMatch(/verify refund\nUNVERIFIABLE\n +no_fixture: /);
  const left = [...readdirSync(cwd), ...readdirSync(temporary)];
  expect(left.filter((name) => name !== 'node-compile-cache')).toEqual([]);
});

test('--copy writes the example with ports of its own, and writes over nothing', async () => {
  const cwd = scratch({ 'file.txt': 'kept' });
  expect((await bgstm(['parity', 'demo', '--copy', 'a/shop'], { cwd })).code).toBe(0);
  const written = readFileSync(join(cwd, 'a/shop/parity.yaml'), 'utf8');
  expect(written).toMatch(/127\.0\.0\.1:(?!4001\b)(\d+)\n +start: \[node, legacy\.cjs, '\1'\]/);
  for (const taken of ['a/shop', 'file.txt']) {
    const { code, stderr } = await bgstm(['parity', 'demo', '--copy', taken], { cwd });
    expect([code, stderr]).toEqual([3, expect.stringContaining('Name a new folder.')]);
  }
  expect(readFileSync(join(cwd, 'a/shop/parity.yaml'), 'utf8')).toBe(written);
});
