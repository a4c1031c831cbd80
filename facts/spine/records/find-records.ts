import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { refuse } from '../../../engine/problems';
import { type InputFile, inputFile } from '../../files/find-files';
import type { LoadOptions } from '../../loaded-facts';

export const RECORDS_NAME = 'bgstm.records.yaml';

/** The records file to read, if any. Only the default one may be absent, so that a mistyped path fails a gate. */
export function findRecords(root: string, given: LoadOptions['records']): InputFile | undefined {
  if (given === false) return undefined;
  const file = inputFile(root, given ?? RECORDS_NAME);
  if (existsSync(file.path)) {
    if (!statSync(file.path).isDirectory()) return file;
    refuse('This is a folder.', `Name a records file, such as ${RECORDS_NAME} inside it.`, { file: file.name });
  }
  // A link whose target is gone is still listed.
  if (given === undefined && !readdirSync(root).includes(RECORDS_NAME)) return undefined;
  return refuse(
    `The records file ${JSON.stringify(file.path)} does not exist.`,
    'Correct the path. To start with no records, write a file that holds "version: 1".',
  );
}

/** Knows the default file and the given one, by whatever path they are reached. */
export function recordsMatcher(root: string, given: LoadOptions['records']): (file: InputFile) => boolean {
  const paths = [RECORDS_NAME, given || RECORDS_NAME].map((name) => inputFile(root, name).path);
  const real = paths.filter((path) => existsSync(path)).map((path) => realpathSync(path));
  return ({ path }) => real.length > 0 && real.includes(realpathSync(path));
}
