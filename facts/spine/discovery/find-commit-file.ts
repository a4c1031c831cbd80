import { readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { type InputFile, inputFile } from '../../files/find-files';
import { ProblemList } from '../../files/problem-list';
import { commitIn } from '../readers/test-reports/commit-file';

export interface CommitFile {
  readonly name: string;
  readonly sha: string;
}

const NAME = /^(git[-_]?)?(commit|sha|commit[-_]?(sha|hash))(\.txt)?$/i;

/** The nearest file of a commit hash, beside a report or above it. One in the root is only for reports in the root. */
export function findCommitFile(root: string, report: InputFile): CommitFile | undefined {
  let folder = posix.dirname(report.name);
  do {
    const names = readdirSync(join(root, folder)).filter((name) => NAME.test(name));
    for (const file of names.sort().map((name) => inputFile(root, join(folder, name)))) {
      const sha = new ProblemList().attempt(() => commitIn(file));
      if (sha) return { name: file.name, sha };
    }
    folder = posix.dirname(folder);
  } while (folder !== '.');
  return undefined;
}
