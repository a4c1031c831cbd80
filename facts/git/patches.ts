import { createHash } from 'node:crypto';
import { addFootprint, checkFootprint } from '../../engine/storage/footprint';
import type { InputFile } from '../files/find-files';
import type { ChangedLine, FileChange } from './range';
import { runGit } from './run-git';
import type { Commit } from './stored-commits';

/** What a commit does to one file, as digests that leave out line numbers. */
export interface FilePatch {
  readonly file: string;
  /** Of the changed lines in order, with the line on either side: the same edit in the same place. */
  readonly patch: string;
  /** Of the lines lost and gained, wherever they stand. */
  readonly edit: string;
  /** The `edit` of a patch that undoes this one. */
  readonly inverse: string;
}

type Compared = Pick<Commit, 'sha' | 'parents'>;

/** Every setting that bears on the output is pinned, and none may start a program. */
const DIFF = [
  ...['-c', 'core.quotePath=false', '-c', 'core.fsmonitor=false', '-c', 'diff.suppressBlankEmpty=false'],
  ...['diff-tree', '--stdin', '-r', '--root', '--always', '--no-relative', '--no-color'],
  ...['--no-ext-diff', '--no-textconv', '--ignore-submodules=none'],
];
const PATCH = [
  ...['--patch', '--text', '--full-index', '--no-prefix', '--unified=1', '--inter-hunk-context=0'],
  ...['--diff-algorithm=myers', '--no-indent-heuristic', '--submodule=short'],
];
const RENAMES = ['--find-renames=50%', '-l1000'];
const FILE_HEADER = 'diff --git ';
const ESCAPED: Readonly<Record<string, string>> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };

/** What the commits of one clone do. Git is asked about each commit once. */
export class Diffs {
  private readonly touched = new Map<string, string[]>();
  private readonly printed = new Map<string, string[][]>();
  private readonly digested = new Map<string, FilePatch[]>();

  constructor(private readonly clone: InputFile) {}

  /** This compares trees only, so it costs far less than patches. */
  files(commits: readonly Commit[]): Map<string, string[]> {
    const unread = commits.filter(({ sha }) => !this.touched.has(sha));
    const paths = (lines: string[]) => lines.map((line) => pathOf(line.slice(line.indexOf('\t') + 1)));
    for (const [sha, files] of diffs(this.clone, unread, ['--no-renames', '--raw'], paths))
      this.touched.set(sha, files);
    return new Map(commits.map(({ sha }) => [sha, this.touched.get(sha)!]));
  }

  patches(commits: readonly Commit[]): Map<string, FilePatch[]> {
    const undigested = commits.filter(({ sha }) => !this.digested.has(sha));
    const unread = undigested.filter(({ sha }) => !this.printed.has(sha));
    const read = diffs(this.clone, unread, ['--no-renames', ...PATCH], (lines) => byFile(lines).map(filePatch));
    for (const { sha } of undigested) this.digested.set(sha, read.get(sha) ?? this.printed.get(sha)!.map(filePatch));
    return new Map(commits.map(({ sha }) => [sha, this.digested.get(sha)!]));
  }

  /** Line by line, and with renames. */
  changes(commits: readonly Commit[]): Map<string, FileChange[]> {
    const changes = new Map<string, FileChange[]>();
    for (const [sha, printed] of diffs(this.clone, commits, [...RENAMES, ...PATCH], byFile)) {
      const own = printed.map(fileChange);
      changes.set(sha, own);
      this.touched.set(
        sha,
        own.flatMap(({ file, renamedFrom }) => (renamedFrom ? [file, renamedFrom] : file)),
      );
      if (!own.some(({ renamedFrom }) => renamedFrom)) this.printed.set(sha, printed);
    }
    return changes;
  }

  between(before: string, after: string): FileChange[] {
    const parse = (lines: string[]) => byFile(lines).map(fileChange);
    return diffs(this.clone, [{ sha: after, parents: [before] }], [...RENAMES, ...PATCH], parse).get(after)!;
  }
}

function byFile(lines: readonly string[]): string[][] {
  const starts = lines.flatMap((line, at) => (line.startsWith(FILE_HEADER) ? [at] : []));
  return starts.map((start, at) => lines.slice(start, starts[at + 1]));
}

function fileChange(lines: readonly string[]): FileChange {
  const firstHunk = lines.findIndex((line) => line.startsWith('@@'));
  const heading = firstHunk === -1 ? lines : lines.slice(0, firstHunk);
  const said = (words: string) => heading.find((line) => line.startsWith(words))?.slice(words.length);
  const [from, to] = [said('rename from '), said('rename to ')];
  const added: ChangedLine[] = [];
  const removed: ChangedLine[] = [];
  let [before, after] = [0, 0];
  const isBinary = lines.some((line) => line.includes('\0'));
  for (const line of isBinary ? [] : lines.slice(heading.length)) {
    if (line[0] === '+') added.push({ line: after++, text: textOf(line) });
    else if (line[0] === '-') removed.push({ line: before++, text: textOf(line) });
    else if (line[0] === ' ') [before, after] = [before + 1, after + 1];
    else if (line[0] === '@') [before, after] = /-(\d+)\S* \+(\d+)/.exec(line)!.slice(1).map(Number);
  }
  return {
    file: to === undefined ? fileOf(lines[0]) : pathOf(to),
    change: said('new file') ? 'added' : said('deleted file') ? 'deleted' : 'modified',
    ...(from !== undefined && { renamedFrom: pathOf(from) }),
    added,
    removed,
  };
}

function textOf(line: string): string {
  const bytes = line.slice(1, line.endsWith('\r') ? -1 : undefined);
  return /[\x80-\xff]/.test(bytes) ? Buffer.from(bytes, 'latin1').toString() : bytes;
}

function fileOf(header: string): string {
  const twice = header.slice(FILE_HEADER.length);
  return pathOf(twice.slice(0, twice.length >> 1));
}

/** Compares each commit with its first parent, in one process. Lines are Latin-1, so that any bytes survive. */
function diffs<T>(
  clone: InputFile,
  commits: readonly Compared[],
  format: readonly string[],
  parse: (lines: string[]) => T,
): Map<string, T> {
  if (commits.length === 0) return new Map();
  const asked = commits.map(({ sha, parents }) => `${[sha, ...parents.slice(0, 1)].join(' ')}\n`).join('');
  const { output } = runGit(clone, [...DIFF, ...format], asked);
  let start = 0;
  return new Map(
    commits.map(({ sha }, at) => {
      // Each commit begins with a line of its hash alone, and every line of a diff has a prefix.
      const end = at + 1 < commits.length ? output.indexOf(`\n${commits[at + 1].sha}\n`, start) + 1 : output.length;
      const lines = output.toString('latin1', start, end).split('\n').slice(1, -1);
      start = end;
      addFootprint('patchLine', lines.length);
      checkFootprint();
      return [sha, parse(lines)];
    }),
  );
}

function filePatch([header, ...lines]: readonly string[]): FilePatch {
  const file = fileOf(header);
  const firstHunk = lines.findIndex((line) => line.startsWith('@@'));
  const heading = (firstHunk === -1 ? lines : lines.slice(0, firstHunk)).join('\n');
  const body = firstHunk === -1 ? [] : lines.slice(firstHunk).filter((line) => /^[ +-]/.test(line));

  // Git may align a patch and its inverse differently, so a line that is both lost and gained cancels out.
  const balance = new Map<string, number>();
  for (const line of body) {
    if (line[0] !== ' ') balance.set(line.slice(1), (balance.get(line.slice(1)) ?? 0) + (line[0] === '+' ? 1 : -1));
  }
  const side = (sign: number) =>
    [...balance].flatMap(([line, count]) => (count * sign > 0 ? [`${count * sign} ${line}`] : [])).sort();
  const [lost, gained] = [side(-1), side(1)];
  // Where lines only move, or only the mode changes, the file before and after is all that tells patches apart.
  const [before, after] =
    lost.length + gained.length > 0
      ? [lost.join('\n'), gained.join('\n')]
      : (/^index (\w+)\.\.(\w+)/m.exec(heading) ?? /^old mode (\d+)\nnew mode (\d+)/m.exec(heading) ?? []).slice(1);
  const edit = digest(file, before, after);
  return {
    file,
    patch: body.length > 0 ? digest(file, body.join('\n')) : edit,
    edit,
    inverse: digest(file, after, before),
  };
}

function digest(...parts: string[]): string {
  return createHash('sha256').update(parts.join('\n\0\n')).digest('hex').slice(0, 16);
}

/** Git puts a path with a quote or a control character in quotes, with C's escapes. */
function pathOf(printed: string): string {
  const unescape = (_: string, code: string) =>
    code.length === 3 ? String.fromCharCode(parseInt(code, 8)) : (ESCAPED[code] ?? code);
  const bytes = printed.startsWith('"') ? printed.slice(1, -1).replace(/\\([0-7]{3}|.)/g, unescape) : printed;
  return Buffer.from(bytes, 'latin1').toString();
}
