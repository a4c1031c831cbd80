import { win32 } from 'node:path';
import { runGit } from '../../git/run-git';
import { groupBy } from '../../lists';
import type { CrossReference, ReadProject } from '../cross-reference';
import { build, commit, reportedTest, runBuild, runCommit, testFile } from '../relations';
import { FileFinder, type Fit, plainPath, settle } from '../test-sources/file-finder';
import { goTestFinder } from '../test-sources/go-tests';

/** A test as one run reports it. */
interface Reported {
  readonly run: string;
  readonly test: string;
  readonly suite: string;
  readonly title: string;
  readonly path: string;
  readonly line: number;
  readonly origin: number;
  readonly onCandidate: boolean;
}

interface Placed extends Reported {
  readonly file?: string;
}

/** Records the file of the repository in which each test is written. */
export const placeTests: CrossReference = (project) => {
  const reported = reportedTests(project);
  if (reported.length === 0) return;
  const place = placer(project);
  const placed = [...groupBy(reported, ({ run }) => run).values()].flatMap(place);
  for (const all of groupBy(placed, ({ test }) => test).values()) {
    const inFiles = all.filter(({ file }) => file !== undefined);
    const current = inFiles.filter(({ onCandidate }) => onCandidate);
    const byFile = groupBy(current.length > 0 ? current : inFiles, ({ file = '' }) => file);
    for (const [file, tests] of byFile) {
      const { test, line, origin } = tests.reduce((first, each) => (each.line < first.line ? each : first));
      project.state(testFile, [test, file, line], () => project.originOf(origin));
    }
  }
};

function reportedTests({ facts, candidate }: ReadProject): Reported[] {
  if (facts.size(reportedTest.name) === 0) return [];
  const naming = (rows: unknown[][], names: ReadonlySet<unknown>) =>
    rows.flatMap(([id, named]) => (names.has(named) ? [id] : []));
  const builds = new Set(naming(facts.rows(build.name), new Set([candidate])));
  const current = new Set([
    ...naming(facts.rows(runCommit.name), new Set([candidate])),
    ...naming(facts.rows(runBuild.name), builds),
  ]);
  return Array.from(facts.entries(reportedTest.name), ({ values, origin }) => {
    const [run, test, suite, title, path] = values.map(String);
    return { run, test, suite, title, path, line: Number(values[5]), origin, onCandidate: current.has(run) };
  });
}

/** Places the tests of one run. */
function placer({ clone, range, candidate, root, facts }: ReadProject): (tests: readonly Reported[]) => Placed[] {
  const ownRoot = `${plainPath((clone?.path ?? root).replaceAll('\\', '/'))}/`;
  if (!clone || !facts.rows(commit.name).some(([sha]) => sha === candidate)) {
    return (tests) => tests.map((test) => ({ ...test, file: withoutRoot(test.path, ownRoot) }));
  }
  const listing = runGit(clone, ['ls-tree', '-rz', '--name-only', '--full-tree', candidate]).output;
  const now = listing.toString().split('\0');
  const net = range?.net ?? [];
  const added = new Set(
    net.flatMap(({ file, change, renamedFrom }) => (change === 'added' || renamedFrom ? file : [])),
  );
  const before = [
    ...now.filter((file) => !added.has(file)),
    ...net.flatMap((each) => each.renamedFrom ?? (each.change === 'deleted' ? each.file : [])),
  ];
  const between = [...(range?.changes.values() ?? [])].flat().map(({ file }) => file);
  const finders = { current: [new FileFinder(now)], earlier: [new FileFinder(before), new FileFinder(between)] };

  const isGo = (files: readonly string[]) => files.some((file) => file.endsWith('_test.go'));
  const inGo = isGo(now) ? goTestFinder(clone, candidate) : undefined;
  const inGoBefore = range && isGo(before) ? goTestFinder(clone, range.since) : undefined;

  return (tests) => {
    const [{ onCandidate }] = tests;
    const nameOf = ({ path, suite }: Reported) => (path ? `path ${path}` : `suite ${suite}`);
    const fits = new Map<string, Fit[]>();
    for (const [name, [{ path, suite }]] of groupBy(tests, nameOf)) {
      const found = finders[onCandidate ? 'current' : 'earlier'].map((finder) =>
        path ? finder.ofPath(path) : [...finder.ofPath(suite), ...finder.ofClass(suite)],
      );
      fits.set(name, found.find(({ length }) => length > 0) ?? []);
    }
    const files = settle(fits, ['', ownRoot]);
    return tests.map((test) => {
      const file = files.get(nameOf(test));
      if (file !== undefined) return { ...test, file };
      const earlier = onCandidate ? undefined : inGoBefore?.(test.suite, test.title);
      return { ...test, ...(earlier ?? inGo?.(test.suite, test.title)) };
    });
  };
}

/** With no clone to look in, a path is taken as it is, if it lies in the project. */
function withoutRoot(written: string, root: string): string | undefined {
  if (written === '') return undefined;
  const path = plainPath(written);
  if (!win32.isAbsolute(path)) return path;
  return path.startsWith(root) ? path.slice(root.length) : undefined;
}
