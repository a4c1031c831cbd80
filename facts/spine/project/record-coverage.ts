import type { Relation, Value } from '../../../engine/language/syntax';
import type { InputFile } from '../../files/find-files';
import type { FileChange } from '../../git/range';
import { runGit } from '../../git/run-git';
import { groupBy } from '../../lists';
import type { Coverage } from '../coverage/coverage';
import { inertLines, isSource, isTest, kindOf, placeOf } from '../coverage/source-code';
import type { CrossReference, ReadProject } from '../cross-reference';
import * as spine from '../relations';
import { differingFiles } from './compare-commits';

type State = (relation: Relation, ...values: Value[]) => void;

/** Records the coverage of the runs that bear on the candidate, line by line only where a file changed. */
export const recordCoverage: CrossReference = (project) => {
  const { coverage = [], facts, candidate, range, clone } = project;
  const commits = new Set([candidate, ...facts.rows(spine.samePaths.name).map(([, commit]) => commit)]);
  const commitOf = new Map(facts.rows(spine.runCommit.name).map(([run, commit]) => [run, String(commit)]));
  const bearing = coverage.flatMap((part) => {
    const commit = commitOf.get(part.run);
    return commit !== undefined && commits.has(commit) ? { ...part, commit } : [];
  });
  if (bearing.length === 0) return;

  const measured = new Set(bearing.flatMap((part) => part.coverage.files.map(({ file }) => file)));
  const kinds = new Set([...measured].map(kindOf));
  const changes = (range?.net ?? []).filter(({ added }) => added.length > 0);
  const programs = changes.filter(({ file }) => !isTest(file) && (measured.has(file) || isSource(file, kinds)));
  if (clone && programs.length > 0) recordPrograms(project, clone, programs);

  const carried = [...new Set(bearing.map(({ commit }) => commit))].filter((commit) => commit !== candidate);
  const differing = clone && carried.length > 0 ? differingFiles(clone, candidate, carried) : undefined;
  for (const [run, parts] of groupBy(bearing, ({ run }) => run)) {
    const [{ commit, location }] = parts;
    const differs = new Set(differing?.get(commit));
    const changed = new Set(changes.map(({ file }) => file).filter((file) => !differs.has(file)));
    for (const file of commit === candidate ? [] : changed) {
      project.state(spine.sameFile, [commit, file], () => ({ system: 'git', object: commit, file }));
    }
    const origin = { system: 'captures', object: run, ...location };
    const state: State = (relation, ...values) => project.state(relation, [run, ...values], () => origin);
    const reports = parts.map((part) => part.coverage);
    recordRun(reports, changed, commit === candidate, state);
  }
};

/** Of a run on another commit, only the changed files are worth a fact. */
function recordRun(reports: readonly Coverage[], changed: ReadonlySet<string>, isWhole: boolean, state: State): void {
  const measured = groupBy(
    reports.flatMap(({ files }) => files),
    ({ file }) => file,
  );
  const neighbours = new Map<string, string>();
  const surroundings = (file: string) => `${placeOf(file)}\0${kindOf(file)}`;
  for (const [file, entries] of measured) {
    const executed = new Set(entries.flatMap((entry) => entry.executed));
    const missed = new Set(entries.flatMap((entry) => entry.missed).filter((line) => !executed.has(line)));
    if (isWhole || changed.has(file)) state(spine.measuredFile, file, executed.size, executed.size + missed.size);
    if (!isTest(file) && !neighbours.has(surroundings(file))) neighbours.set(surroundings(file), file);
    if (!changed.has(file)) continue;
    for (const line of executed) state(spine.coveredLine, file, line);
    for (const line of missed) state(spine.missedLine, file, line);
  }
  for (const file of changed) {
    const neighbour = neighbours.get(surroundings(file));
    if (neighbour !== undefined && !measured.has(file)) state(spine.measuredNear, file, neighbour);
  }
  for (const { path, fits } of reports.flatMap(({ ambiguous }) => ambiguous)) {
    for (const file of fits) if (changed.has(file)) state(spine.ambiguousPath, path, file);
  }
}

function recordPrograms({ candidate, state }: ReadProject, clone: InputFile, programs: readonly FileChange[]): void {
  const texts = textsAt(clone, candidate, programs);
  for (const { file, added } of programs) {
    const origin = { system: 'git', object: candidate, file };
    state(spine.programFile, [file], () => origin);
    const isInert = inertLines(file, texts.get(file) ?? '');
    for (const { line } of added) {
      if (texts.has(file) && isInert[line - 1]) state(spine.inertLine, [file, line], () => ({ ...origin, line }));
    }
  }
}

/** A patch alone does not show that a line lies within a comment. */
function textsAt(clone: InputFile, commit: string, changes: readonly FileChange[]): Map<string, string> {
  // git reads a name to a line.
  const files = changes.map(({ file }) => file).filter((file) => !/[\n\r]/.test(file));
  const { output } = runGit(clone, ['cat-file', '--batch'], files.map((file) => `${commit}:${file}\n`).join(''));
  const texts = new Map<string, string>();
  let at = 0;
  for (const file of files) {
    const start = output.indexOf('\n', at) + 1;
    const size = /^\w+ \w+ (\d+)\n$/.exec(output.toString('latin1', at, start))?.[1];
    at = size === undefined ? start : start + Number(size) + 1;
    if (size !== undefined) texts.set(file, output.toString('utf8', start, at - 1));
  }
  return texts;
}
