import { refuse } from '../../engine/problems';
import type { ParityOracle as Oracle } from '../../schemas/types';
import { conform } from '../files/conform';
import { requireTime } from '../files/parse-time';
import { readData } from '../files/read-data';

export type { Oracle };

export function readOracle(path: string, name: string): Oracle {
  const file = readData({ path, name });
  const { version, source, as_of, compared, mismatched } = conform<Oracle>(file, 'parity-oracle');
  if (mismatched > compared)
    refuse('"mismatched" is more than "compared".', 'Correct one.', file.locate(['mismatched']));
  return {
    version,
    source,
    as_of: new Date(requireTime(as_of, file.locate(['as_of']))).toISOString(),
    compared,
    mismatched,
  };
}
