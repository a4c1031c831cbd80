import { resolve } from 'node:path';
import type { Capture } from '../../../schemas/types';
import { conform } from '../../files/conform';
import type { InputFile } from '../../files/find-files';
import { ProblemList } from '../../files/problem-list';
import { readRecord } from '../../store/store';
import { repositoryRoot } from '../readers/captures/folder';

/** Where the reports and coverage lie that these captures took. A record that can't be read is its reader's to report. */
export function capturedFiles(root: string, records: readonly InputFile[]): string[] {
  const home = repositoryRoot(root) ?? root;
  return records.flatMap((record) => {
    const capture = new ProblemList().attempt(() => conform<Capture>(readRecord(record, 'capture again'), 'capture'));
    return capture?.ending?.files.map(({ path }) => resolve(home, path)) ?? [];
  });
}
