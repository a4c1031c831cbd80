import { isAbsolute, resolve } from 'node:path';
import { InputError, type Location } from '../../engine/problems';

/** Only files that people type are quoted: a line of a tool's report may hold a secret. */
const TYPED_FILE = /\.(ts|dl|ya?ml)$|(^|[\\/])bgstm\.json$/;

/** The line that a location points at. A relative file can be found only with the folder that it is relative to. */
export function sourceLine({ file, line, text }: Location, folder?: string): string | undefined {
  if (text !== undefined || line === undefined || !TYPED_FILE.test(file)) return text;
  if (folder === undefined && !isAbsolute(file)) return undefined;
  const { readText } = require('../../facts/files/read-text') as typeof import('../../facts/files/read-text');
  try {
    return readText({ path: resolve(folder ?? '', file), name: file }).split('\n', line)[line - 1];
  } catch {
    return undefined;
  }
}

export function withSourceLines({ problems }: InputError, folder: string): InputError {
  return new InputError(
    problems.map(({ location, ...problem }) => ({
      ...problem,
      location: location && { ...location, text: sourceLine(location, folder) },
    })),
  );
}
