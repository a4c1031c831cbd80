import { posix } from 'node:path';
import { findFiles, type InputFile } from '../../files/find-files';
import { ProblemList } from '../../files/problem-list';
import { groupBy } from '../../lists';
import { type Probe, takesShaFile } from './probe-report';
import type { Commit } from './repository';
import type { SourceEntry } from './try-sources';

/** Holds nothing that a glob would take for a wildcard. */
const PLAIN = /^[\p{L}\p{N} _./-]+$/u;

export interface FoundSource {
  readonly entry: SourceEntry;
  readonly files: readonly string[];
  /** What was assumed, by the option that pins it. */
  readonly assumptions: Readonly<Partial<Record<keyof SourceEntry, string>>>;
}

/** Stands for the code in a folder that has no commit. No later commit can be taken for it. */
export const UNVERSIONED = 'unversioned';
/** Stands for a commit that can't be guessed. It is never the candidate. */
const UNKNOWN = 'unknown-commit';

const RECORD_A_COMMIT = new Map([
  ['playwright', ' Or turn on captureGitInfo in the Playwright config, and remove sha.'],
]);

/** One source for the reports of each kind that need the same assumptions. */
export function reportSources(root: string, probes: readonly Probe[], head: Commit | undefined): FoundSource[] {
  const lists = probes.filter(({ isList }) => isList);
  const list = lists.length === 1 && probes.some(({ kind, isList }) => kind === 'playwright' && !isList) && lists[0];
  const reports = probes.filter((probe) => probe !== list);

  const keyOf = (probe: Probe) => JSON.stringify([probe.kind, probe.needs, isOutdated(probe, head), probe.shaFile]);
  const placeOf = ({ kind, file }: Probe) => `${kind}:${posix.dirname(file.name)}`;
  // A file that can't be read stays, beside its neighbours: leaving it out could hide a failure.
  const neighbours = new Map(reports.filter(({ needs }) => needs).map((probe) => [placeOf(probe), probe]));
  const modelOf = (probe: Probe) => (probe.needs ? probe : (neighbours.get(placeOf(probe)) ?? probe));

  return [...groupBy(reports, (probe) => keyOf(modelOf(probe))).values()].map((group) => {
    const files = group.map(({ file }) => file);
    const model = modelOf(group[0]);
    const pins = pinsFor(model, group, head);
    if (list && model.kind === 'playwright') {
      pins.push(['expect', list.file.name, `${list.file.name} ran no test, so it is taken to list those that should.`]);
    }
    return {
      entry: {
        kind: model.kind,
        path: pathPatterns(root, files),
        ...Object.fromEntries(pins.map(([option, value]) => [option, value])),
      },
      files: files.map(({ name }) => name),
      assumptions: Object.fromEntries(pins.map(([option, , why]) => [option, why])),
    };
  });
}

type Pin = readonly [option: keyof SourceEntry, value: string, why: string];

function pinsFor(model: Probe, group: readonly Probe[], head: Commit | undefined): Pin[] {
  const writtenAt = group.reduce((latest, probe) => Math.max(latest, probe.writtenAt), 0);
  return (model.needs ?? []).map((need): Pin => {
    if (need === 'sha') return commitPin(model, head);
    if (need === 'timezone') return [need, 'UTC', 'Its times have no zone, and are taken as UTC.'];
    return [need, isoSeconds(writtenAt), 'It records no time, so it is taken to have run when it was last written.'];
  });
}

function commitPin(probe: Probe, head: Commit | undefined): Pin {
  const { kind, file, sha, shaFile } = probe;
  // A report from before a commit is not of that commit, whatever lies beside it.
  if (shaFile && sha && !(head?.sha.startsWith(sha) && isOutdated(probe, head))) {
    const why = `It records no commit, so it is taken to be of the one in ${shaFile}.`;
    return ['sha_file', shaFile, `${why} Clear the old reports and write that file each time the tests run.`];
  }
  const suggested = shaFile ?? posix.join(posix.dirname(file.name), 'commit.txt');
  const byFile = ` Or replace sha with "sha_file: ${suggested}", and write the output of "git rev-parse HEAD" there with the reports.`;
  const better = (takesShaFile(kind) ? byFile : '') + (RECORD_A_COMMIT.get(kind) ?? '');
  if (!head) {
    const why = `It records no commit and the folder has none, so it is taken to be of the code called "${UNVERSIONED}".`;
    return ['sha', UNVERSIONED, `${why} It counts for no commit until sha names one.`];
  }
  if (isOutdated(probe, head)) {
    const why = 'It records no commit and is older than HEAD, so it does not count for HEAD.';
    return ['sha', UNKNOWN, `${why} Run the tests again, then set sha to ${head.sha}.${better}`];
  }
  const why = `It records no commit, so it is taken to be of ${head.sha.slice(0, 7)}, which was HEAD at init.`;
  return ['sha', head.sha, `${why} It counts for no other code: set sha each time the tests run.${better}`];
}

function isOutdated({ needs, startedBy }: Probe, head: Commit | undefined): boolean {
  return head !== undefined && needs !== undefined && needs.includes('sha') && startedBy < head.time;
}

export function isoSeconds(time: number): string {
  return new Date(time).toISOString().replace(/\.\d+/, '');
}

/** A `path` for just these files. It has a glob where one fits, so that a later shard, page or test class is read too. */
export function pathPatterns(root: string, files: readonly InputFile[]): string | string[] {
  const series = groupBy(
    files.map(({ name }) => name),
    (name) => `${posix.dirname(name)}/${posix.extname(name)}`,
  );
  const patterns = [...series.values()].flatMap((names) => globFor(root, names) ?? names);
  return patterns.length === 1 ? patterns[0] : patterns;
}

function globFor(root: string, names: readonly string[]): string | undefined {
  const { dir, ext } = posix.parse(names[0]);
  const bases = names.map((name) => posix.basename(name));
  const stem = /^[a-z]+[-_.]?/i.exec(bases[0])?.[0] ?? '';
  if (names.length === 1 && stem !== 'TEST-') return undefined;
  const prefix = bases.every((base) => base.startsWith(stem)) ? stem : '';
  // The root is where people add other files, such as package.json.
  if (dir + prefix === '' || !PLAIN.test(dir + prefix)) return undefined;
  const glob = posix.join(dir, `${prefix}*${ext}`);
  const matched = new ProblemList().attempt(() => findFiles(root, glob)) ?? [];
  const wanted = new Set(names);
  return matched.length === wanted.size && matched.every(({ name }) => wanted.has(name)) ? glob : undefined;
}
