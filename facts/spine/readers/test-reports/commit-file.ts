import { type Location, refuse } from '../../../../engine/problems';
import type { InputFile } from '../../../files/find-files';
import { readText } from '../../../files/read-text';
import { isHash } from '../../commit-names';
import type { Source } from '../reader';
import type { ReportOptions } from './report-part';

type CommitOptions = Pick<ReportOptions, 'sha' | 'sha_file'>;

export const WRITE_A_COMMIT_FILE =
  'A "sha_file" names a file that is written with the reports, as by: git rev-parse HEAD > reports/commit.txt';

const LONGEST_HASH = 64;

export function commitIn(file: InputFile): string {
  const text = readText(file).trim();
  if (isHash(text) && text.length <= LONGEST_HASH) return text.toLowerCase();
  const remedy = 'Write it with "git rev-parse HEAD" where the tests run.';
  return refuse('The file must hold one commit hash, and nothing else.', remedy, { file: file.name });
}

/** The source as if its `sha` were what `sha_file` holds. That file is no report, whatever `path` matches. */
export function withCommitFile<Options extends CommitOptions>(source: Source<Options>): Source<Options> {
  const { options, locate } = source;
  if (options.sha_file === undefined) return source;
  if (options.sha !== undefined) {
    refuse('The source has both "sha" and "sha_file".', 'Remove one.', locate(['sha_file']));
  }
  const [first, ...others] = source.find(options.sha_file, 'sha_file');
  const sha = commitIn(first);
  const other = others.find((file) => commitIn(file) !== sha);
  if (other) {
    const remedy = 'Give the reports of each commit a source of their own.';
    refuse(`This is not the commit that ${first.name} holds.`, remedy, { file: other.name });
  }
  const taken = new Set([first, ...others].map(({ path }) => path));
  const files = source.files.filter(({ path }) => !taken.has(path));
  if (files.length === 0) {
    refuse('The path matches only the file that "sha_file" names.', 'Produce the report first.', locate(['path']));
  }
  return { ...source, files, options: { ...options, sha } };
}

/** A typed `sha` overrules a report. A file does not, since the report may be left from an earlier run. */
export function testedCommit(
  { sha, sha_file }: CommitOptions,
  recorded: string | undefined,
  location: Location,
): string | undefined {
  if (sha === undefined || recorded === undefined || sha_file === undefined) return sha ?? recorded;
  const own = recorded.toLowerCase();
  if (sha.startsWith(own)) return sha;
  if (own.startsWith(sha)) return recorded;
  const remedy = 'Remove reports that are left from an earlier run, or remove "sha_file".';
  return refuse(`The report is of commit ${recorded}, but ${sha_file} holds ${sha}.`, remedy, location);
}
