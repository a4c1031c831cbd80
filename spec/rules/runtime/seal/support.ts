import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Bundle } from '../../../../rules/runtime/seal/bundle';
import type { Verification } from '../../../../rules/runtime/seal/verify';
import { bgstm, scratch } from '../../../support/cli';

export type Editable<T> = { -readonly [Key in keyof T]: Editable<T[Key]> };
export type Draft = Editable<Bundle>;

export async function sealed(cwd: string, ...flags: string[]): Promise<string> {
  const file = join(scratch(), 'bundle.json');
  expect(await bgstm(['seal', '--output', file, ...flags], { cwd })).toMatchObject({ code: 0, stderr: '' });
  return readFileSync(file, 'utf8');
}

/** In a folder that holds nothing else. */
export function verifyText(bundle: string | object, ...flags: string[]) {
  return bgstm(['verify', 'bundle.json', ...flags], { cwd: scratch({ 'bundle.json': bundle }) });
}

export async function verified(bundle: string | object, ...flags: string[]) {
  const { code, stdout, stderr } = await verifyText(bundle, '--format', 'json', ...flags);
  expect(stderr).toBe('');
  const verification: Verification = JSON.parse(stdout);
  return { code, ...verification, told: verification.problems.map(({ message }) => message).join('\n') };
}
