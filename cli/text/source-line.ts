import { isAbsolute, resolve } from 'node:path';
import { InputError, type Location } from '../../engine/problems';
import { attempt } from '../attempt';

/** Only files that people type are quoted: a line of a tool's report may hold a secret. */
const TYPED_FILE = /\.(ts|dl|ya?ml)$|(^|[\\/])bgstm\.json$/;

/** The line that a location points at. A relative file can be found only with the folder that it is relative to. */
export function sourceLine({ file, line, text }: Location, folder?: string): string | undefined {
  if (text !== undefined || line === undefined || !TYPED_FILE.test(file)) return text;
  if (folder === undefined && !isAbsolute(file)) return undefined;
  const { readText } = require('../../facts/files/read-text') as typeof import('../../facts/files/read-text');
  return attempt(() => readText({ path: resolve(folder ?? '', file), name: file }))?.split('\n', line)[line - 1];
}

/** Does the work, and gives each of its problems the line that it points at. Files are named relative to the folder. */
export function withSourceLines<Result>(folder: () => string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError && error.problems.some(({ location }) => location))) throw error;
    const root = folder();
    throw new InputError(
      error.problems.map(({ location, ...problem }) => ({
        ...problem,
        location: location && { ...location, text: sourceLine(location, root) },
      })),
    );
  }
}
