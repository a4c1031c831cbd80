import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { join, relative, sep } from 'node:path';
import type { Script } from 'node:vm';
import {
  CACHE_FILE,
  compile,
  ENTRY,
  load,
  ROOT,
  RUNTIME,
  type CacheIndex,
  type Modules,
  type Span,
} from './module-cache';
import { replaceFile } from './replace-file';

/** What these load and call is cached. Node loads the rest when it is needed, as usual. */
const REHEARSALS = [
  ['check', '--exit-zero'],
  ['check', '--exit-zero', '--format', 'json'],
  ['check', '--exit-zero', '--project', 'facts/examples/checkout-exports'],
  ['query', 'verdict(Verdict)', '--explain'],
  ['explain', 'verdict("READY")'],
];

interface Recorded {
  readonly source: string;
  readonly script: Script;
  readonly requires: Record<string, string>;
}

/** The last step of the build. */
export async function writeCache(): Promise<void> {
  rmSync(CACHE_FILE, { force: true });
  // What the build has loaded already would go unrecorded.
  for (const file of Object.keys(require.cache)) delete require.cache[file];

  const recorded = new Map<string, Recorded>();
  const { run } = load(recorder(recorded), ENTRY) as typeof import('../run');
  const io = { cwd: ROOT, env: {}, stdout: { write: () => true }, stderr: process.stderr };
  for (const argv of REHEARSALS) {
    if ((await run(argv, io)) !== 0) throw new Error(`"bgstm ${argv.join(' ')}" fails on the example.`);
  }
  replaceFile(`${CACHE_FILE}.LICENSES.txt`, licences([...recorded.keys()]));
  replaceFile(CACHE_FILE, serialize(recorded));
}

function recorder(recorded: Map<string, Recorded>): Modules {
  return {
    resolve(from, request) {
      if (isBuiltin(request)) return undefined;
      const name = relative(ROOT, createRequire(join(ROOT, from)).resolve(request)).replaceAll(sep, '/');
      recorded.get(from)!.requires[request] = name;
      return name;
    },
    script(name) {
      const text = readFileSync(join(ROOT, name), 'utf8');
      const body = name.endsWith('.json') ? `module.exports = JSON.parse(${JSON.stringify(text)});` : text;
      const source = `(function (exports, require, module, __filename, __dirname) {\n${body}\n})`;
      const script = compile(name, source);
      recorded.set(name, { source, script, requires: {} });
      return script;
    },
  };
}

function serialize(recorded: ReadonlyMap<string, Recorded>): Buffer {
  const chunks: Buffer[] = [];
  let bytes = 0;
  const append = (chunk: Buffer): Span => {
    chunks.push(chunk);
    return [bytes, (bytes += chunk.length)];
  };
  const modules: CacheIndex['modules'] = {};
  for (const [name, { source, script, requires }] of recorded) {
    modules[name] = { source: append(Buffer.from(source)), bytecode: append(script.createCachedData()), requires };
  }
  const index: CacheIndex = { runtime: RUNTIME, bytes, modules };
  return Buffer.concat([Buffer.from(`${JSON.stringify(index)}\n`), ...chunks]);
}

/** The cache holds copies of libraries, so their notices go with it. */
function licences(names: readonly string[]): string {
  const libraries = new Set(names.flatMap((name) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(name) ?? []));
  const notices = [...libraries].flatMap((library) =>
    readdirSync(join(ROOT, library))
      .filter((file) => /^licen[cs]e/i.test(file))
      .map((file) => `${library}\n\n${readFileSync(join(ROOT, library, file), 'utf8')}`),
  );
  return notices.join('\n\n');
}
