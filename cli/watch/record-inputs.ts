import childProcess, { type SpawnSyncOptions } from 'node:child_process';
import fs from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { keyOf, lookAt, type Input } from './inputs';

const OUR_CODE = join(__dirname, '..', '..') + sep;
const LIBRARY = /[\\/]node_modules([\\/]|$)/;

/**
 * From now on, tells of each input that this process looks at, with its state just before. Listening at Node's own
 * functions serves every pack and reader, sees what a rule module imports, and holds for a run that fails half way.
 */
export function recordInputs(tell: (input: Input) => void): void {
  const seen = new Set<string>();
  let looking = false;

  function note(kind: Input['kind'], given: unknown): void {
    if (looking || typeof given !== 'string') return;
    const input = { kind, path: resolve(given) };
    if (input.path.startsWith(OUR_CODE) || LIBRARY.test(input.path) || seen.has(keyOf(input))) return;
    seen.add(keyOf(input));
    looking = true;
    tell(lookAt(input));
    looking = false;
    // Node looks for an import out of our sight, so a missing one shows only in its folder.
    if (kind === 'file' && input.path.endsWith('.ts')) note('listing', dirname(input.path));
  }

  for (const name of ['existsSync', 'statSync', 'readFileSync', 'openSync'] as const) {
    before(fs, name, (path) => note('file', path));
  }
  before(fs, 'readdirSync', (path) => note('listing', path));
  before(childProcess, 'spawnSync', (program, _args, options) => {
    if (program === 'git') note('clone', (options as SpawnSyncOptions | undefined)?.cwd);
  });
}

function before<Owner extends object>(owner: Owner, name: keyof Owner, listen: (...args: unknown[]) => void): void {
  const original = owner[name] as (...args: unknown[]) => unknown;
  Reflect.set(owner, name, (...args: unknown[]) => {
    listen(...args);
    return original(...args);
  });
}
