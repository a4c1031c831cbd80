import { issuesIn } from '../../git/messages';
import { groupBy } from '../../lists';
import type { CrossReference, ReadProject } from '../cross-reference';
import { build, defect, mentions, namesDefect, runBuild, runCommit, testFile, testTitle } from '../relations';
import { runPlacer } from './place-runs';
import { recordTitleChanges } from '../test-sources/title-changes';
import { stemOf } from '../test-sources/title-index';
import { type TestOfRun, testsOfRuns } from './tests-of-runs';

/** Records the file of the repository in which each test is written, and what the range did to its title. */
export const placeTests: CrossReference = (project) => {
  const { range, clone, candidate } = project;
  const current = runsOn(candidate, project);
  const place = runPlacer(project);
  const onRelease = range ? runsOn(range.since, project) : new Set();
  const tests = testsOfRuns(project, (run) => `${current.has(run)} ${onRelease.has(run)}`);
  const ofLayouts = [...groupBy(tests, ({ layout }) => String(layout)).values()];
  const turns = new Map([...new Set(tests.map(({ run }) => run))].map((run, turn) => [run, turn]));
  const placed = ofLayouts
    .flatMap((alike) => place(alike, current.has(alike[0].run)))
    .sort((a, b) => (turns.get(a.run) ?? 0) - (turns.get(b.run) ?? 0));
  recordFiles(placed, current, project);
  if (!range || !clone) return;

  const keyOf = ({ test, suite, title, file }: TestOfRun) => JSON.stringify([test, suite, title, file]);
  const distinct = Array.from(groupBy(placed, keyOf).values(), ([first]) => first);
  for (const { test, suite, title, origin } of distinct) {
    project.state(testTitle, [test, suite, title, stemOf(title)], () => project.originOf(origin));
  }
  recordNamedDefects(distinct, project);
  const released = new Set(placed.flatMap(({ run, test }) => (onRelease.has(run) ? test : [])));
  recordTitleChanges(distinct, released, range, candidate, (relation, values, commit) =>
    project.state(relation, values, () => ({ system: 'git', object: commit, file: clone.name })),
  );
};

/** Where the candidate's own runs place a test, its earlier files and lines are of no use. */
function recordFiles(placed: readonly TestOfRun[], current: ReadonlySet<string>, project: ReadProject): void {
  const inFiles = placed.filter(({ file }) => file !== undefined);
  for (const all of groupBy(inFiles, ({ test }) => test).values()) {
    const now = all.filter(({ run }) => current.has(run));
    for (const [file, tests] of groupBy(now.length > 0 ? now : all, ({ file = '' }) => file)) {
      const [{ test, line, origin }] = tests.sort((a, b) => (a.line || Infinity) - (b.line || Infinity));
      project.state(testFile, [test, file, line], () => project.originOf(origin));
    }
  }
}

function recordNamedDefects(tests: readonly TestOfRun[], { facts, state, originOf }: ReadProject): void {
  const namesIn = (text: string) => [text, ...issuesIn(text)];
  const defects = groupBy(
    facts.rows(defect.name).map(([id]) => String(id)),
    (id) => issuesIn(id).at(-1) ?? id,
  );
  if (defects.size === 0) return;
  const look = (test: string, text: string, origin: number) => {
    for (const name of namesIn(text)) {
      // Two trackers may each have a defect of that number.
      const [only, other] = defects.get(name) ?? [];
      if (only && !other) state(namesDefect, [test, only], () => originOf(origin));
    }
  };
  for (const { test, suite, title, origin } of tests) look(test, `${suite} ${title}`, origin);
  for (const { values, origin } of facts.entries(mentions.name)) look(String(values[0]), String(values[1]), origin);
}

/** The runs that name the commit, or whose build does. Whether they tested it is for the rules to say. */
function runsOn(commit: string, { facts }: ReadProject): Set<string> {
  const naming = (relation: string, names: ReadonlySet<unknown>) =>
    facts.rows(relation).flatMap(([id, named]) => (names.has(named) ? String(id) : []));
  const commits = new Set([commit]);
  return new Set([...naming(runCommit.name, commits), ...naming(runBuild.name, new Set(naming(build.name, commits)))]);
}
