import { assess } from '../../../rules/runtime/assess/assess';
import { findingIn, projectOf } from '../../oracle/judge';
import type { Release, Result, Run, Waiver } from '../../oracle/release';

const TIME = '2026-01-02T00:00:00Z';
const PASS: Result = { test: 'T', outcome: 'pass' };
const FAIL: Result = { test: 'T', outcome: 'fail' };
const run = (fields: Partial<Run> = {}): Run => ({ id: 'R', sha: 'new', time: TIME, results: [PASS], ...fields });

const BASE: Release = {
  version: 1,
  release: { id: 'REL', candidate: 'new' },
  obligations: [{ id: 'O', tests: ['T'] }],
  runs: [run()],
};
const findingOf = (id: string, edits: Partial<Release>) =>
  findingIn(assess({ project: projectOf({ ...BASE, ...edits }) }), id);

const onEnvironment = (properties: Record<string, string>): Partial<Release> => ({
  obligations: [{ id: 'O', tests: ['T'], environment: 'DEF' }],
  environment_definitions: [{ id: 'DEF', properties: { payment_mode: 'sandbox' } }],
  environments: [{ id: 'env', properties }],
  runs: [run({ environment: 'env' })],
});
const fixed = (fields: object): Partial<Release> => ({
  obligations: [{ id: 'V', applies_to: 'fixed-defects' }],
  defects: [{ id: 'D', status: 'fixed', ...fields }],
});

test.each<[string, string, Partial<Release>, string]>([
  [
    'a property that differs, leaving the id in lower case',
    'environment-mismatch:R',
    onEnvironment({ payment_mode: 'stub' }),
    'env has payment_mode stub; DEF requires sandbox. That keeps T from counting for O.',
  ],
  [
    'a property that is not recorded',
    'environment-mismatch:R',
    onEnvironment({ other: 'x' }),
    'env does not record payment_mode; DEF requires sandbox. That keeps T from counting for O.',
  ],
  [
    'a run that disagrees with its build',
    'unsupported-obligation:O',
    { builds: [{ id: 'B', sha: 'old' }], runs: [run({ build: 'B' })] },
    'O lacks a qualifying result of T. R is tied to no commit: it names new, but its build B built old.',
  ],
  [
    'only the latest of the runs on other commits',
    'unsupported-obligation:O',
    { runs: [run({ sha: 'old' }), run({ id: 'Q', sha: 'older', time: '2026-01-01T00:00:00Z' })] },
    'O lacks a qualifying result of T. R ran T on the commit old, from which O takes no evidence.',
  ],
  [
    'a skip',
    'unsupported-obligation:O',
    { runs: [run({ results: [{ test: 'T', outcome: 'skip' }] })] },
    'T never passed or failed in any run. R skipped T.',
  ],
  [
    'a missing fix commit',
    'unverified-defect:D',
    fixed({ verified_by: ['T'] }),
    'V requires that the fix of D be verified. D has no fix_sha.',
  ],
  [
    'a missing verifying test',
    'unverified-defect:D',
    fixed({ fix_sha: 'new' }),
    'V requires that the fix of D be verified. D names no test under verified_by.',
  ],
  [
    'the run that reopens a reconciled contradiction',
    'contradiction:T',
    {
      runs: [run(), run({ id: 'F1', results: [FAIL] }), run({ id: 'F2', results: [FAIL] })],
      reconciliations: [{ test: 'T', outcome: 'pass', runs: ['F1'], by: 'qa', at: TIME, reason: 'outage' }],
    },
    'T failed in F1 and F2. T passed in R. T has a reconciliation that does not settle it, as it does not name F2.',
  ],
  [
    'the waiver, whose braces stay text',
    'unsupported-obligation:O',
    {
      runs: [],
      waivers: [{ finding: 'unsupported-obligation:O', by: 'qa', reason: 'see {rule}', until: TIME }],
      release: { id: 'REL', candidate: 'new', time: TIME },
    },
    `T never passed or failed in any run. unsupported-obligation:O is waived by qa until ${TIME}: see {rule}.`,
  ],
])('a reason names %s', (_what, id, edits, reason) => {
  expect(findingOf(id, edits).reason).toBe(reason);
});

const FIXED = { fix_sha: 'fix', verified_by: ['T'] };
const root = (sha: string) => ({ sha, parents: [] });

test.each<[string, Partial<Release>, string]>([
  [
    'to merge a fix that the candidate lacks',
    { ...fixed(FIXED), commits: [root('new'), root('fix')] },
    'Merge fix, or record the commit that re-applies it under picks. Run T on the candidate.',
  ],
  [
    'for history only where that is missing',
    fixed(FIXED),
    'Supply the history from fix to the candidate. Run T on the candidate.',
  ],
  [
    'to look into a test that fails with the fix',
    { ...fixed({ ...FIXED, fix_sha: 'new' }), runs: [run({ results: [FAIL] })] },
    'Find out why T still fails. Run T on the candidate.',
  ],
  [
    'for another environment where that is the obstacle',
    {
      ...onEnvironment({ payment_mode: 'stub' }),
      ...fixed({ ...FIXED, fix_sha: 'new' }),
      obligations: [{ id: 'V', applies_to: 'fixed-defects', environment: 'DEF' }],
    },
    'Run T on the candidate. Use an environment that V accepts.',
  ],
])('an unverified defect asks %s', (_what, edits, nextStep) => {
  expect(findingOf('unverified-defect:D', edits).next_step).toBe(nextStep);
});

const waiver = (fields: Partial<Waiver>): Waiver => ({
  finding: 'unsupported-obligation:O',
  by: 'lead',
  reason: 'accepted',
  until: '2026-02-01',
  ...fields,
});
const NOON = { id: 'REL', candidate: 'new', time: '2026-01-02T12:00:00Z' };

test.each<[string, Partial<Release>, string]>([
  [
    'the instant at which a bare date lapsed',
    { release: NOON, waivers: [waiver({ until: '2026-01-02' })] },
    'The waiver by lead lapsed at 2026-01-02T00:00:00Z, before this assessment at 2026-01-02T12:00:00Z.',
  ],
  [
    'only the last of several that lapsed',
    { release: NOON, waivers: [waiver({ until: '2025-06-01', by: 'first' }), waiver({ until: '2025-12-01' })] },
    'The waiver by lead lapsed at 2025-12-01T00:00:00Z, before this assessment at 2026-01-02T12:00:00Z.',
  ],
  [
    'the test that it leaves out',
    { release: NOON, waivers: [waiver({ tests: ['U'] })] },
    'The waiver by lead until 2026-02-01T00:00:00Z does not hold, as it leaves out T.',
  ],
  [
    'the want of a time to judge it by',
    { waivers: [waiver({})] },
    'The waiver by lead until 2026-02-01T00:00:00Z does not hold, as the assessment has no time: give --as-of.',
  ],
])('a finding whose waiver does not hold opens with %s', (_what, edits, opening) => {
  expect(findingOf('unsupported-obligation:O', { ...edits, runs: [] })).toMatchObject({
    status: 'open',
    reason: `${opening} T never passed or failed in any run.`,
  });
});

test('a contradiction says that its waiver has no effect', () => {
  const edits = { runs: [run({ results: [PASS, FAIL] })], waivers: [waiver({ finding: 'contradiction:T' })] };
  expect(findingOf('contradiction:T', edits).reason).toMatch(
    /^The waiver by lead has no effect, as .* cannot be waived\./,
  );
});

test('a renewed waiver leaves no word of the one that lapsed', () => {
  const edits = { release: NOON, runs: [], waivers: [waiver({ until: '2025-06-01' }), waiver({})] };
  expect(findingOf('unsupported-obligation:O', edits).reason).not.toContain('lapsed');
});

test('a finding over many obligations stays short, and still lists them all', () => {
  const ids = Array.from({ length: 300 }, (_, at) => `${1000 + at}`);
  const found = findingOf('stale-execution:R', {
    obligations: ids.map((id) => ({ id: `O${id}`, tests: [`T${id}`] })),
    requirements: [{ id: 'REQ', obligations: ids.map((id) => `O${id}`) }],
    changes: [{ id: 'C', requirements: ['REQ'], time: '2026-02-01T00:00:00Z' }],
    runs: [run({ results: ids.map((id) => ({ ...PASS, test: `T${id}` })) })],
  });
  expect(found.reason.length).toBeLessThan(200);
  expect(found.quality_obligation_ids).toEqual(ids.map((id) => `O${id}`));
  expect([found.derivation.roots.length, found.derivation.omitted]).toEqual([20, 280]);
});

test('many failures do not crowd the one pass out of the proofs of a contradiction', () => {
  const failures = Array.from({ length: 30 }, (_, at) => run({ id: `F${at}`, results: [FAIL] }));
  const { roots, omitted } = findingOf('contradiction:T', { runs: [...failures, run()] }).derivation;
  expect(roots).toContain('contested_pass("T", "O", "", "", "R")');
  expect([roots.length, omitted]).toEqual([20, 11]);
});
