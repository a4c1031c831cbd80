import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { outcomes, TESTS_PER_OBLIGATION, type Outcome } from './outcomes';
import { seededRandom, times } from './random';

export interface Shape {
  readonly commits: number;
  readonly runs: number;
  readonly obligations: number;
  readonly changes: number;
  readonly defects: number;
  readonly evidenceFrom: 'candidate' | 'history';
  /** How many files hold the runs. With none, they stand in the project file. */
  readonly runFiles: number;
}

export interface Run {
  readonly commit: number;
  readonly environment: 'ci' | 'dev';
  readonly outcomes: readonly Outcome[];
}

/** Everything is numbered. A commit descends from all with lower numbers, and the last is the candidate. */
export interface Release {
  readonly shape: Shape;
  readonly runs: readonly Run[];
  readonly changes: readonly { commit: number; obligation: number }[];
  readonly defects: readonly { commit: number; test: number }[];
}

const CANDIDATE_RUNS = 4;

export const shaOf = (commit: number) => createHash('sha1').update(`commit ${commit}`).digest('hex');
export const testId = (test: number) => `test-${test}`;
const timeOf = (commit: number) => new Date(Date.UTC(2026, 0, 1, 0, commit)).toISOString();

export function generateRelease(shape: Shape): Release {
  const { commits, runs, obligations } = shape;
  // The outcomes have a seed of their own, so that changes and fixes keep their places whatever the number of runs.
  const random = seededRandom(4);
  return {
    shape,
    runs: outcomes(runs, obligations, seededRandom(5)).map((row, run) => ({
      commit: run >= runs - CANDIDATE_RUNS ? commits - 1 : Math.floor(((run + 0.5) * commits) / runs),
      environment: run % 4 === 3 ? 'dev' : 'ci',
      outcomes: row,
    })),
    changes: times(shape.changes, () => ({ commit: random.below(commits), obligation: random.below(obligations) })),
    // The first fix is the root commit, so that one proof spans the whole history.
    defects: times(shape.defects, (defect) => ({
      commit: defect === 0 ? 0 : random.below(commits),
      test: random.below(obligations * TESTS_PER_OBLIGATION),
    })),
  };
}

/** Writes compact JSON, and returns the project file's path. */
export function writeRelease(release: Release, folder: string, name = 'release'): string {
  const { runs, runFiles } = release.shape;
  const write = (file: string, content: object) => {
    writeFileSync(join(folder, file), JSON.stringify({ version: 1, ...content }));
    return join(folder, file);
  };
  const runsBetween = (from: number, to: number) =>
    release.runs.slice(from, to).map((run, index) => runRecord(run, from + index));
  if (runFiles === 0) return write(`${name}.json`, { ...declarations(release), runs: runsBetween(0, runs) });

  const perFile = Math.ceil(runs / runFiles);
  for (let file = 0; file < runFiles; file++) {
    write(`${name}-runs-${file}.json`, { system: 'ci', runs: runsBetween(file * perFile, (file + 1) * perFile) });
  }
  return write(`${name}.json`, { ...declarations(release), sources: [{ kind: 'facts', path: `${name}-runs-*.json` }] });
}

function runRecord(run: Run, id: number): object {
  return {
    id: `run-${id}`,
    sha: shaOf(run.commit),
    environment: run.environment,
    time: timeOf(run.commit + 1),
    results: run.outcomes.map((outcome, test) => ({ test: testId(test), outcome })),
  };
}

/** Every tenth commit merges a branch of four. */
function parentsOf(commit: number): number[] {
  if (commit === 0) return [];
  return commit % 10 === 0 ? [commit - 5, commit - 1] : [commit - 1];
}

function declarations({ shape, changes, defects }: Release): object {
  const shas = times(shape.commits, shaOf);
  return {
    release: { id: 'release', candidate: shas.at(-1) },
    commits: shas.map((sha, commit) => ({ sha, parents: parentsOf(commit).map((parent) => shas[parent]) })),
    environment_definitions: [{ id: 'real', properties: { services: 'real' } }],
    environments: [
      { id: 'ci', properties: { services: 'real' } },
      { id: 'dev', properties: { services: 'mock' } },
    ],
    requirements: times(shape.obligations, (id) => ({ id: `requirement-${id}`, obligations: [`obligation-${id}`] })),
    obligations: [
      ...times(shape.obligations, (id) => ({
        id: `obligation-${id}`,
        tests: times(TESTS_PER_OBLIGATION, (test) => testId(id * TESTS_PER_OBLIGATION + test)),
        environment: 'real',
        evidence_from: shape.evidenceFrom,
      })),
      { id: 'fixes', applies_to: 'fixed-defects' },
    ],
    changes: changes.map(({ commit, obligation }, id) => ({
      id: `change-${id}`,
      requirements: [`requirement-${obligation}`],
      sha: shas[commit],
      time: timeOf(commit),
    })),
    defects: defects.map(({ commit, test }, id) => ({
      id: `defect-${id}`,
      status: 'fixed',
      fix_sha: shas[commit],
      verified_by: [testId(test)],
    })),
  };
}
