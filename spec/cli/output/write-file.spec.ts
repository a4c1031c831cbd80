import { chmodSync, lstatSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { updateFile, writeFile } from '../../../cli/output/write-file';
import { InputError } from '../../../engine/problems';
import { scratch } from '../../support/scratch';

test.each([0o600, 0o666])('a file keeps its mode %d, and nothing is left beside it', (mode) => {
  const folder = scratch({ a: 'old' });
  const path = join(folder, 'a');
  chmodSync(path, mode);
  writeFile(path, 'new');
  expect([readFileSync(path, 'utf8'), statSync(path).mode & 0o777, readdirSync(folder)]).toEqual(['new', mode, ['a']]);
});

test.each([
  ['a file', { 'real/a': 'old' }],
  ['a file that is not there yet', {}],
])('a link to %s stays a link', (_, files) => {
  const folder = scratch(files);
  symlinkSync('real/a', join(folder, 'link'));
  writeFile(join(folder, 'link'), 'new');
  expect(lstatSync(join(folder, 'link')).isSymbolicLink()).toBe(true);
  expect(readFileSync(join(folder, 'real/a'), 'utf8')).toBe('new');
});

test.each([
  ['a folder', 'folder'],
  ['a path through a file', 'folder/a/b'],
  ['a link to itself', 'loop'],
])('%s is bad input', (_, name) => {
  const folder = scratch({ 'folder/a': 'old' });
  symlinkSync('loop', join(folder, 'loop'));
  expect(() => writeFile(join(folder, name), 'new')).toThrow(InputError);
});

test('an update that fails leaves the file, and no lock', async () => {
  const folder = scratch({ a: 'old' });
  const failing = updateFile(join(folder, 'a'), () => {
    throw new Error('no');
  });
  await expect(failing).rejects.toThrow('no');
  expect([readFileSync(join(folder, 'a'), 'utf8'), readdirSync(folder)]).toEqual(['old', ['a']]);
});

test('an update waits for the one that holds the file', async () => {
  const folder = scratch({ a: 'old' });
  const lock = join(folder, '.a.lock');
  mkdirSync(lock);
  const waiting = updateFile(join(folder, 'a'), () => 'new');
  await new Promise((resolve) => setTimeout(resolve, 100));
  expect(readFileSync(join(folder, 'a'), 'utf8')).toBe('old');
  // As a killed command leaves it.
  utimesSync(lock, 0, 0);
  await waiting;
  expect([readFileSync(join(folder, 'a'), 'utf8'), readdirSync(folder)]).toEqual(['new', ['a']]);
});
