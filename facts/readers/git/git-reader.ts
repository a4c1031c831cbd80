import { refuse } from '../../../engine/problems';
import type { InputFile } from '../../files/find-files';
import type { Entities } from '../../spine/document';
import type { Reader } from '../reader';
import { runGit } from './run-git';

type Commit = Entities['commits'];

const NOT_HISTORY = ['--exclude=refs/replace/*', '--exclude=refs/notes/*', '--exclude=refs/stash'];

export const gitReader: Reader = {
  late: true,
  read({ files, candidate: written, record, locate }) {
    if (files.length > 1) refuse('The path matches several files.', 'Name the folder of one clone.', locate(['path']));
    const [clone] = files;
    const candidate = written === undefined ? undefined : resolveRef(clone, written);
    const commits = readCommits(clone, candidate);
    record({ commits }, { system: 'git', exported: true, locate: () => ({ file: clone.name }) });

    const listed = new Set(commits.map(({ sha }) => sha));
    const shallow = commits.some(({ parents }) => parents.some((parent) => !listed.has(parent)));
    return {
      read: { commits: commits.length },
      unmapped: shallow ? ['The clone is shallow, so older history is unknown. "git fetch --unshallow" gets it.'] : [],
      extent: shallow ? 'partial' : 'complete',
      candidate,
    };
  },
};

function resolveRef(clone: InputFile, ref: string): string | undefined {
  if (/[\n\r\0]/.test(ref)) return undefined;
  const { output, warnings } = runGit(clone, ['cat-file', '--batch-check'], `${ref}^{commit}\n`);
  if (warnings.includes('is ambiguous')) {
    const remedy = 'Write more of the hash, or the whole ref, such as refs/tags/NAME.';
    refuse(`The candidate ${JSON.stringify(ref)} is ambiguous in this clone.`, remedy, { file: clone.name });
  }
  return /^([0-9a-f]+) commit \d+\n$/.exec(output.toString())?.[1];
}

/** `--header` prints each commit as stored, so one at a shallow boundary keeps its parents and is not taken for a root. */
function readCommits(clone: InputFile, candidate: string | undefined): Commit[] {
  const args = ['rev-list', '--header', '--encoding=none', ...NOT_HISTORY, '--all', '--stdin', '--'];
  const { output } = runGit(clone, args, candidate ? `${candidate}\n` : '');
  const commits: Commit[] = [];
  for (let start = 0, end = output.indexOf(0); end !== -1; start = end + 1, end = output.indexOf(0, start)) {
    commits.push(parseCommit(output.toString('latin1', start, end)));
  }
  return commits;
}

/** Lines of the message are indented, so none can pass for a header. */
function parseCommit(text: string): Commit {
  const hashes = (pattern: RegExp) => Array.from(text.matchAll(pattern), (match) => match[1]);
  return {
    sha: text.slice(0, text.indexOf('\n')),
    parents: hashes(/\nparent ([0-9a-f]+)/g),
    picks: hashes(/\n {4}\(cherry picked from commit ([0-9a-f]{7,64})\)/g),
  };
}
