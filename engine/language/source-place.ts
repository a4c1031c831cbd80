import { existsSync, readFileSync } from 'node:fs';
import { SourceMap, type SourceMapping } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import type { Location } from '../problems';

/** How a stack names a module that the command line took from its cache. */
const CACHED = 'bgstm:';
const BUILT = join(__dirname, '..', '..');

const maps = new Map<string, SourceMap | undefined>();

/** The place in the TypeScript that a place in our built code came from. Any other place is returned as it is. */
export function sourcePlace(frameFile: string, line: number, column: number): Location {
  const file = frameFile.startsWith(CACHED) ? join(BUILT, '..', frameFile.slice(CACHED.length)) : frameFile;
  const entry = file.startsWith(BUILT) ? mapOf(file)?.findEntry(line - 1, column - 1) : undefined;
  if (!entry || !('originalSource' in entry)) return { file, line, column };
  const { originalSource, originalLine, originalColumn } = entry as SourceMapping;
  return { file: resolve(dirname(file), originalSource), line: originalLine + 1, column: originalColumn + 1 };
}

function mapOf(file: string): SourceMap | undefined {
  if (!maps.has(file)) {
    const path = `${file}.map`;
    maps.set(file, existsSync(path) ? new SourceMap(JSON.parse(readFileSync(path, 'utf8'))) : undefined);
  }
  return maps.get(file);
}
