import { existsSync, readFileSync } from 'node:fs';
import { SourceMap, type SourceMapping } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import type { Location } from '../problems';

const BUILT = join(__dirname, '..', '..');

const maps = new Map<string, SourceMap | undefined>();

/** The place in the TypeScript that a place in our built code came from. Any other place is returned as it is. */
export function sourcePlace(file: string, line: number, column: number): Location {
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
