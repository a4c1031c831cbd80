import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

it('has the types that the schemas give', () => {
  const script = ['-r', 'ts-node/register/transpile-only', join(__dirname, 'write-types.ts'), '--check'];
  const { status, stderr } = spawnSync(process.execPath, script, { encoding: 'utf8' });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});
