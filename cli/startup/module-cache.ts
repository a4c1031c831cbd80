// Finding, reading and compiling the 250 modules of a check takes longer than the check. So the build keeps them in
// one file, with V8's bytecode. This file imports nothing of ours, because it runs before the cache does.
import { readFileSync, statSync } from 'node:fs';
import Module, { createRequire } from 'node:module';
import { dirname, join, sep } from 'node:path';
import { Script } from 'node:vm';

export const ROOT = join(__dirname, '..', '..', '..');
export const CACHE_FILE = join(ROOT, 'dist', 'modules.cache');
/** Modules are named by their path from the root, with forward slashes. */
export const ENTRY = 'dist/cli/run.js';
/** V8 itself does not tell all releases of Node apart. */
export const RUNTIME = `${process.version} ${process.platform} ${process.arch}`;

export interface Modules {
  /** The name of the module that a `require` means, or nothing to leave it to Node. */
  resolve(from: string, request: string): string | undefined;
  script(name: string): Script;
}

export type Span = readonly [start: number, end: number];

/** The file is this as one line of JSON, and then the bytes that the spans point into. */
export interface CacheIndex {
  readonly runtime: string;
  readonly bytes: number;
  readonly modules: Record<string, { source: Span; bytecode: Span; requires: Record<string, string> }>;
}

/** Bytecode keeps the name that it was compiled under, so that is no path. See engine/language/source-place.ts. */
export function compile(name: string, source: string, cachedData?: Buffer): Script {
  return new Script(source, { filename: `bgstm:${name}`, lineOffset: -1, cachedData });
}

/** Shares `require.cache` with Node, so a module has one instance whoever loads it first. */
export function load(modules: Modules, name: string): unknown {
  const filename = ROOT + sep + name.replaceAll('/', sep);
  const known = require.cache[filename];
  if (known) return known.exports;

  const loading = (require.cache[filename] = Object.assign(new Module(filename), { filename }));
  try {
    const body = modules.script(name).runInThisContext();
    body.call(
      loading.exports,
      loading.exports,
      requireFor(modules, name, filename),
      loading,
      filename,
      dirname(filename),
    );
  } catch (error) {
    delete require.cache[filename];
    throw error;
  }
  loading.loaded = true;
  return loading.exports;
}

function requireFor(modules: Modules, from: string, filename: string): (request: string) => unknown {
  let nodes: NodeJS.Require | undefined;
  const native = () => (nodes ??= createRequire(filename));
  const cached = (request: string): unknown => {
    if (request.startsWith('node:')) return require(request);
    const name = modules.resolve(from, request);
    return name === undefined ? native()(request) : load(modules, name);
  };
  const resolve = (request: string, options?: { paths?: string[] }) => native().resolve(request, options);
  return Object.assign(cached, { resolve, cache: require.cache, main: require.main });
}

/** Nothing, if the cache is absent, damaged or out of date. Bytecode that does not fit is compiled anew. */
export function readCache(): Modules | undefined {
  try {
    // After a bare `tsc`. The package ships no build information.
    const compiled = statSync(join(ROOT, 'dist', 'build.tsbuildinfo'), { throwIfNoEntry: false });
    if (compiled && compiled.mtimeMs > statSync(CACHE_FILE).mtimeMs) return undefined;

    const file = readFileSync(CACHE_FILE);
    const start = file.indexOf('\n') + 1;
    const { runtime, bytes, modules }: CacheIndex = JSON.parse(file.toString('utf8', 0, start));
    const data = file.subarray(start);
    if (data.length !== bytes) return undefined;
    return {
      resolve(from, request) {
        const { requires } = modules[from];
        return Object.hasOwn(requires, request) ? requires[request] : undefined;
      },
      script(name) {
        const { source, bytecode } = modules[name];
        return compile(
          name,
          data.toString('utf8', ...source),
          runtime === RUNTIME ? data.subarray(...bytecode) : undefined,
        );
      },
    };
  } catch {
    return undefined;
  }
}
