import { realpathSync } from 'node:fs';
import picomatch from 'picomatch';
import type { Value } from '../../../engine/language/syntax';
import { type Location, refuse } from '../../../engine/problems';
import { type InputFile, inputFile } from '../../files/find-files';
import { ProblemList } from '../../files/problem-list';
import { findCommits } from '../../git/find-commits';
import { isFullHash } from '../commit-names';
import type { ReadProject } from '../cross-reference';
import { RECORDS_NAME } from '../records/find-records';
import * as spine from '../relations';
import { changersOf, eachDiffering, topFolder, trackedFiles } from './compare-commits';
import { OWN_FOLDER } from './project-file';

/** A glob becomes a regular expression, whose time grows with the length of a name to the power of its wildcards. */
const MOST = { inPath: 6, inName: 3, characters: 1000 };

type Matcher = (file: string) => boolean;

interface Scope {
  readonly obligation: string;
  readonly origin: number;
  readonly unchanged: boolean;
  readonly globs: readonly { readonly pattern: string; readonly matches: Matcher; readonly location: Location }[];
  readonly holds: Matcher;
}

/** `stated` holds the `evidence_from` or `applies_to` tuple of each obligation that depends on files. */
export function matchPaths(project: ReadProject, stated: readonly { values: Value[]; origin: number }[]): void {
  const { facts, clone, candidate } = project;
  const isRecord = ownRecords(project);
  const scopes = stated.map(({ values, origin }) => scopeOf(project, values, origin, isRecord));
  const changed = facts.rows(spine.changedFile.name).map(([file]) => String(file));
  for (const { obligation, origin, unchanged, holds } of scopes) {
    if (unchanged) facts.add(spine.samePaths, [obligation, candidate], origin);
    else for (const file of changed.filter(holds)) facts.add(spine.onPaths, [obligation, file], origin);
  }

  const [glob] = scopes.flatMap(({ globs }) => globs);
  if (!clone) {
    if (glob) refuse('"paths" needs the files of a clone.', 'Add the source { kind: git, path: . }.', glob.location);
    return;
  }
  const carrying = scopes.filter(({ unchanged }) => unchanged);
  const tested = [spine.runCommit, spine.build, spine.scanCommit].flatMap(({ name }) =>
    facts.rows(name).map(([, sha]) => String(sha)),
  );
  const names = [...new Set([candidate, ...(carrying.length > 0 ? tested.filter(isFullHash).sort() : [])])];
  if (names.length === 1 && !glob) return;
  const { hashes } = findCommits(clone, names);
  // Of a commit that the clone lacks, nothing is stated, and so nothing is carried over.
  if (hashes[0] !== candidate) return;
  const others = names.filter((name, at) => at > 0 && hashes[at] === name);
  const differing = compare(project, clone, carrying, others);
  if (glob) refuseIdleGlobs(scopes, [...trackedFiles(clone, candidate), ...changed, ...differing]);
}

function scopeOf({ facts, originOf }: ReadProject, [id, kind]: Value[], origin: number, isRecord: Matcher): Scope {
  const written = [...facts.entries(spine.obligationPath.name)].filter(({ values }) => values[0] === id);
  const globs = written.map((each) => {
    const pattern = String(each.values[1]);
    const { file, line, pointer } = originOf(each.origin);
    const location = { file, line, pointer };
    return { pattern, location, matches: globMatcher(pattern.replace(/^!/, ''), location) };
  });
  const excluding = globs.filter(({ pattern }) => pattern.startsWith('!'));
  const selecting = globs.filter((glob) => !excluding.includes(glob));
  const holds = (file: string) =>
    (selecting.length === 0 || selecting.some(({ matches }) => matches(file))) &&
    !excluding.some(({ matches }) => matches(file)) &&
    !isRecord(file);
  return { obligation: String(id), origin, unchanged: kind === 'unchanged', globs, holds };
}

/** What names a folder takes in all beneath it. Parentheses are plain text, as in `app/(shop)`. */
function globMatcher(pattern: string, location: Location): Matcher {
  const wildcardsIn = (text: string) => text.match(/\*+|\{/g)?.length ?? 0;
  const isTangled =
    wildcardsIn(pattern) > MOST.inPath || pattern.split(/[/\\]/).some((name) => wildcardsIn(name) > MOST.inName);
  if (isTangled || pattern.length > MOST.characters) {
    const message = `A path may have at most ${MOST.inPath} wildcards, ${MOST.inName} in one name, and ${MOST.characters} characters.`;
    refuse(message, 'Write it as several simpler ones.', location);
  }
  const path = pattern.replaceAll('\\', '/').replace(/^\.?\/+|^\.$|(?<!\/)\/+$/g, '') || '**';
  const glob = path.replace(/[()|+"]/g, '\\$&');
  const matches = picomatch([glob, `${glob}/**`], {
    dot: true,
    nonegate: true,
    noextglob: true,
    windows: false,
    flags: 's',
  });
  return (file) => file === path || file.startsWith(`${path}/`) || matches(file);
}

/** Or else the commit that records a waiver would void the evidence that it is about. */
function ownRecords({ clone, records }: ReadProject): Matcher {
  const given = clone && records && inputFile(topFolder(clone), realpathSync(records.path)).name;
  return (file) => file === given || `/${file}`.endsWith(`/${RECORDS_NAME}`) || `/${file}`.includes(`/${OWN_FOLDER}/`);
}

/** Paths that hold nothing never differ. A file that is gone from the candidate shows that its glob is no typo. */
function refuseIdleGlobs(scopes: readonly Scope[], files: readonly string[]): void {
  const problems = new ProblemList();
  for (const { obligation, globs, holds } of scopes) {
    const idle = globs.filter(({ pattern, matches }) => !pattern.startsWith('!') && !files.some(matches));
    for (const { pattern, location } of idle) {
      problems.add(() => ({
        message: `The path ${JSON.stringify(pattern)} of ${obligation} matches no tracked file.`,
        remedy: 'Correct it or remove it. Paths start at the root of the repository, and **/ stands for any folders.',
        location,
      }));
    }
    if (globs.length === 0 || idle.length > 0 || files.some(holds)) continue;
    problems.add(() => ({
      message: `The paths of ${obligation} leave no tracked file.`,
      remedy: 'Exclude less. An exclusion holds wherever it stands in the list.',
      location: globs[0].location,
    }));
  }
  problems.throwIfAny();
}

/** States how each commit stands to the candidate, and returns all the files that differ. */
function compare(
  { candidate, state }: ReadProject,
  clone: InputFile,
  scopes: readonly Scope[],
  commits: readonly string[],
): Set<string> {
  const inGit = (object: string) => () => ({ system: 'git', object, file: clone.name });
  const differing = new Set<string>();
  const differences: { obligation: string; commit: string; file: string }[] = [];
  for (const [commit, files] of eachDiffering(clone, candidate, commits)) {
    for (const file of files) differing.add(file);
    for (const { obligation, holds } of scopes) {
      const file = files.find(holds);
      if (file === undefined) state(spine.samePaths, [obligation, commit], inGit(commit));
      else differences.push({ obligation, commit, file });
    }
  }
  changersOf(clone, candidate, differences).forEach((changer, at) => {
    const { obligation, commit, file } = differences[at];
    state(spine.pathDiffers, [obligation, commit, file, changer], inGit(changer));
  });
  return differing;
}
