import { judge, type Judgement, projectOf } from './judge';
import { judgePlainly } from './plain/judge-plainly';
import type { Change, Commit, Obligation, Reconciliation, Release, Result, Run, Waiver } from './release';

export const day = (number: number) => `2026-03-${String(number).padStart(2, '0')}T12:00:00Z`;

const resultWith =
  (outcome: Result['outcome']) =>
  (test = 'T', more: Partial<Result> = {}): Result => ({ test, outcome, ...more });
export const pass = resultWith('pass');
export const fail = resultWith('fail');
export const skip = resultWith('skip');

/** On the candidate and on day 10, unless it says otherwise. */
export const run = (id: string, results: Result[], more: Partial<Run> = {}): Run => ({
  id,
  sha: 'c',
  time: day(10),
  results,
  ...more,
});

export const change = (sha: string | undefined, on = 5): Change => ({
  id: 'CH',
  requirements: ['Q'],
  sha,
  time: day(on),
});

/** `graph('a', 'b a', 'c b +x')` lists a, its child b, and b's child c, which picks x. `-x` reverts x. */
export function graph(...lines: string[]): Commit[] {
  return lines
    .map((line) => line.split(' '))
    .map(([sha, ...rest]) => ({
      sha,
      parents: rest.filter((name) => !/^[+-]/.test(name)),
      picks: rest.filter((name) => name.startsWith('+')).map((name) => name.slice(1)),
      reverts: rest.filter((name) => name.startsWith('-')).map((name) => name.slice(1)),
    }));
}

export const obliged = (more: Partial<Obligation>, ...others: Obligation[]) => ({
  obligations: [{ id: 'O', tests: ['T'], ...more }, ...others],
});

export function reconcile(
  outcome: 'pass' | 'fail',
  runs: string[],
  more: Partial<Reconciliation> = {},
): Reconciliation {
  return { test: 'T', outcome, runs, by: 'release lead', at: day(20), reason: 'Looked into', ...more };
}

export function waive(finding: string, more: Partial<Waiver> = {}): Waiver {
  return { finding, by: 'release lead', reason: 'Accepted', until: day(20), ...more };
}

/** A ready release: requirement Q calls for obligation O, whose test T passed in run R on the candidate, c. */
export const BASE: Release = {
  version: 1,
  release: { id: 'REL', candidate: 'c' },
  requirements: [{ id: 'Q', obligations: ['O'] }],
  obligations: [{ id: 'O', tests: ['T'] }],
  environment_definitions: [{ id: 'DEF', properties: { db: 'real', pay: 'sandbox' } }],
  environments: [
    { id: 'GOOD', properties: { db: 'real', pay: 'sandbox' } },
    { id: 'BAD', properties: { db: 'mock', pay: 'sandbox' } },
  ],
  commits: graph('a', 'b a', 'c b'),
  runs: [run('R', [pass()])],
};

/**
 * The lists that replace the base's, then what is expected: every finding, as its id and perhaps its grade, and
 * perhaps a verdict and statuses (`O is failed`).
 */
export type Case = [name: string, edits: Partial<Release> & { asOf?: string }, ...expected: string[]];

/** Holds the product to each case, and the plain reading to the product. */
export function testCases(topic: string, cases: Case[]): void {
  describe(topic, () => {
    for (const [name, { asOf, ...edits }, ...expected] of cases) {
      test(name, () => {
        const release = { ...BASE, ...edits };
        const judgement = judge(projectOf(release), asOf);
        expectToMeet(judgement, expected);
        expect(judgePlainly(release, asOf)).toEqual(judgement);
      });
    }
  });
}

function expectToMeet({ verdict, obligations, findings }: Judgement, expected: string[]): void {
  const ids = expected.filter((line) => line.includes(':')).map((line) => line.split(' ')[0]);
  expect(Object.keys(findings).sort()).toEqual(ids.sort());
  expect([
    verdict,
    ...Object.entries(obligations).map(([id, status]) => `${id} is ${status}`),
    ...Object.entries(findings).flatMap(([id, grade]) => [id, `${id} ${grade}`]),
  ]).toEqual(expect.arrayContaining(expected));
}
