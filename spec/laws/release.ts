import { basename } from 'node:path';
import type { Dice } from '../oracle/dice';
import type { Release } from '../oracle/release';
import type { Case, Format, Report } from './formats/format';
import { day, Repository } from './repository';

const clone = new Repository(day(8));
export const OLDER = clone.commit('Start the shop', { 'shop.js': 'open\n' });
clone.now = day(10);
export const CANDIDATE = clone.commit('Take payments', { 'pay.js': 'pay\n' });
clone.git('tag', '--annotate', 'v1', '--message', 'The first release');
export const TAG = clone.git('rev-parse', 'v1');

export const gitSource = ({ folder }: Repository) => ({ kind: 'git', path: `../${basename(folder)}` });

/** A release as its team holds it, before it is written in a format. */
export interface Holdings {
  format: Format;
  project: Release & { sources: object[] };
  reports: Report[];
  /** GitHub Actions exports, by name. */
  exports: Record<string, object>;
  /** Whether a report that records no commit gets it from `sha_file`, not `sha`. */
  shaFile: boolean;
  /** Changes the text of a file once it is written. With no text, the file is gone. */
  damage?: (path: string, text: string) => string | undefined;
}

/** What a change needs of the release that it starts from. The rest is left to chance. */
export interface Needs {
  history?: 'git' | 'stated' | 'none';
  build?: boolean;
  environment?: boolean;
  retries?: 'contradiction' | 'last-attempt';
  evidence?: 'candidate' | 'history';
  /** What the format must be able to record. The release then has it, and an obligation requires it. */
  records?: 'browser' | 'artifact' | 'shard';
}

export const BUILD = 'GHA-9';

export const workflowRun = (more = {}) => ({
  ...{ id: 9, name: 'CI', run_attempt: 1, event: 'push', head_sha: CANDIDATE, run_started_at: day(11, 0) },
  ...{ status: 'completed', conclusion: 'success', ...more },
});
export const job = (id: number, name: string, more = {}) => ({
  ...{ id, name, run_id: 9, run_attempt: 1, head_sha: CANDIDATE },
  ...{ status: 'completed', conclusion: 'success', ...more },
});
export const jobs = (...list: object[]) => ({ total_count: list.length, jobs: list });

/** Obligations list these. TC-8 verifies a fix, and nothing asks for TC-9. */
export const LISTED = ['TC-1', 'TC-2', 'TC-3'];

/** A release that is plainly READY: each test passed on the candidate, in one of two reports. */
export function readyRelease(dice: Dice, format: Format, needs: Needs = {}): Holdings {
  const { history, build, environment, retries, evidence } = {
    history: dice.one(['git', 'stated', 'none']),
    build: dice.chance(0.3),
    environment: dice.chance(0.5),
    retries: dice.one(['contradiction', 'last-attempt', undefined]),
    evidence: dice.one(['candidate', 'history', undefined]),
    ...needs,
  };
  const has = (detail: Needs['records']) =>
    (dice.chance(0.5) || needs.records === detail) && format.records.includes(detail!);
  const browsers = has('browser') ? ['chromium', 'firefox'] : undefined;
  const artifact = has('artifact') ? 'receipt' : undefined;
  const sharded = has('shard');
  const casesOf = (test: string): Case[] =>
    (browsers ?? [undefined]).map((browser) => ({ test, name: 'works', state: 'pass', browser, artifact }));

  const tests = dice.shuffled([...LISTED, 'TC-8', 'TC-9']);
  const [cut, split] = [1 + dice.below(4), 1 + dice.below(2)];
  const tie = build ? dice.one([{ build: BUILD }, { build: BUILD, sha: CANDIDATE }]) : { sha: CANDIDATE };
  const where = { environment: environment ? 'staging' : undefined };
  const reports: Report[] = [tests.slice(0, cut), tests.slice(cut)].map((part, at) => ({
    ...{ file: `part-${at + 1}`, time: day(11), ...tie, ...where, cases: part.flatMap(casesOf) },
    shard: sharded ? { current: at + 1, total: 2 } : undefined,
  }));
  if (dice.chance(0.5)) {
    const cases = tests.flatMap(casesOf).map((each) => ({ ...each, state: dice.one(['pass', 'pass', 'fail']) }));
    reports.push({ file: 'older', time: day(9), sha: OLDER, ...where, cases });
  }

  const demands = { evidence_from: evidence, browsers, artifacts: artifact ? [artifact] : undefined };
  const definition = { environment: environment ? 'like-production' : undefined };
  const commits = [
    { sha: OLDER, parents: [] },
    { sha: CANDIDATE, parents: [OLDER] },
  ];
  const project: Holdings['project'] = {
    version: 1,
    release: { id: '1.0', candidate: history === 'git' ? dice.one([CANDIDATE, 'HEAD', 'v1']) : CANDIDATE },
    sources: history === 'git' ? [gitSource(clone)] : [],
    commits: history === 'stated' ? commits : undefined,
    policy: retries && { retries },
    requirements: [{ id: 'REQ-1', obligations: ['pay', 'ship'] }],
    changes: [{ id: 'CHG-1', requirements: ['REQ-1'], sha: CANDIDATE, time: day(10) }],
    obligations: [
      { id: 'pay', tests: LISTED.slice(0, split), ...demands, ...definition },
      { id: 'ship', tests: LISTED.slice(split), ...demands, ...definition },
      { id: 'fixes', applies_to: 'fixed-defects', ...definition },
      { id: 'conflicts', applies_to: 'conflicts' },
    ],
    defects: [{ id: 'BUG-1', status: 'fixed', severity: 'critical', fix_sha: CANDIDATE, verified_by: ['TC-8'] }],
    environment_definitions: [{ id: 'like-production', properties: { database: 'real' } }],
    environments: [
      { id: 'staging', properties: { database: 'real' } },
      { id: 'preview', properties: { database: 'real' } },
      { id: 'laptop', properties: { database: 'mock' } },
    ],
  };
  const exported: Holdings['exports'] = build ? { run: workflowRun(), jobs: jobs(job(1, 'test'), job(2, 'lint')) } : {};
  return { format, project, reports, exports: exported, shaFile: dice.chance(0.3) };
}

export const onCandidate = ({ reports }: Holdings) => reports.filter(({ file }) => file !== 'older');

export const reportOf = (release: Holdings, test: string) =>
  onCandidate(release).find(({ cases }) => cases.some((each) => each.test === test))!;

export const casesOf = (release: Holdings, test: string) =>
  reportOf(release, test).cases.filter((each) => each.test === test);

/** Adds a later report that is like the first in all but `more`. */
export function addReport({ reports }: Holdings, cases: Case[], more: Partial<Report> = {}): void {
  const [file, time] = [`extra-${reports.length}`, day(12, reports.length)];
  reports.push({ ...reports[0], file, time, shard: undefined, red: undefined, cases, ...more });
}

/** Reports that need the same options share a folder and a source, as a team's would. */
export function filesOf({ format, project, reports, exports, shaFile, damage }: Holdings): Record<string, string> {
  const files: Record<string, string> = {};
  const folders = new Map<string, string>();
  const sources = [...project.sources];
  for (const report of reports) {
    const unrecorded = (['sha', 'build', 'environment', 'time'] as const).filter(
      (key) => !format.records.includes(key),
    );
    const { sha, ...options } = Object.fromEntries(unrecorded.map((key) => [key, report[key]]));
    const key = JSON.stringify([sha, options]);
    const folder = folders.get(key) ?? `reports-${folders.size + 1}`;
    if (!folders.has(key)) {
      const commit = sha && shaFile ? { sha_file: `${folder}/commit.txt` } : { sha };
      if (commit.sha_file) files[commit.sha_file] = `${sha}\n`;
      sources.push({ ...format.source, path: `${folder}/*.${format.extension}`, ...commit, ...options });
      folders.set(key, folder);
    }
    files[`${folder}/${report.file}.${format.extension}`] = format.write(report);
  }
  for (const [name, content] of Object.entries(exports)) files[`github/${name}.json`] = JSON.stringify(content);
  if (Object.keys(exports).length) sources.push({ kind: 'github-actions', path: 'github/*.json' });
  files['bgstm.json'] = JSON.stringify({ ...project, sources });
  const damaged = Object.entries(files).map(([path, text]) => [path, damage ? damage(path, text) : text]);
  return Object.fromEntries(damaged.filter(([, text]) => text !== undefined));
}
