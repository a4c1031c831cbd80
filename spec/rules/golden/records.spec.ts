import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { appendFileSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { Assessment } from '../../../rules/runtime/assessment';
import { bgstm, scratch, writeFiles } from '../../support/cli';
import { describeWithSamples } from '../../support/shared-samples';

const A = '20260301T090000Z-aaaaaa';
const B = '20260302T090000Z-bbbbbb';
const LIST = 'evidence/retained-digests.json';
const RECORD = 'evidence/reproductions/again.json';
const fileOf = (run: string, name: string) => `evidence/runs/${run}/${name}`;

type Texts = Record<string, string>;

const digests = (files: Texts): Texts =>
  Object.fromEntries(
    Object.entries(files).map(([name, text]) => [name, createHash('sha256').update(text).digest('hex')]),
  );

function runFiles(id: string, manifest: object = {}, evidence: object = {}): Texts {
  const identity = { run_id: id, captured_at: '2026-03-01T09:00:00Z' };
  const execution = { ...identity, execution_status: 'COMPLETE' };
  const parts = {
    'manifest.json': JSON.stringify({
      ...execution,
      environment: { resource_group: `group-${id}`, app_name: `app-${id}` },
      assertions: [{ id: 'back', role: 'recovery', field: 'code', equals: 200 }],
      ...manifest,
    }),
    'evidence.json': JSON.stringify({ ...identity, observations: { code: 200 }, ...evidence }),
    'result.json': JSON.stringify({
      ...execution,
      evidence_identity: 'BOUND',
      hypothesis_status: 'SUPPORTED',
      assertion_outcomes: { back: 'SUPPORTED' },
    }),
  };
  const provenance = JSON.stringify({ scenario: 'outage', cleanup_verified: true, digests: digests(parts) });
  const all = Object.entries({ ...parts, 'provenance.json': provenance });
  return Object.fromEntries(all.map(([name, text]) => [fileOf(id, name), text]));
}

const listOf = (files: Texts, historical = false) => ({ version: 1, packages: { [A]: { historical, files } } });
const retained = (files = runFiles(A)) => ({ ...files, [LIST]: listOf(digests(files)) });

const check = (cwd: string, project: string, ...args: string[]) =>
  bgstm(['check', '--pack', 'golden', '--project', project, '--format', 'json', ...args], { cwd });

async function judged(cwd: string, project = 'evidence', ...args: string[]) {
  const { code, stdout, stderr } = await check(cwd, project, ...args);
  expect(stderr).toBe('');
  const { findings, obligations }: Assessment = JSON.parse(stdout);
  const rules = [...new Set(findings.map(({ rule }) => rule))];
  return { code, rules, rows: Object.fromEntries(obligations.map(({ id, status }) => [id, status])) };
}

const refusal = (text: string) => ({ code: 3, stdout: '', stderr: expect.stringContaining(text) });
const edit = (root: string) => appendFileSync(join(root, fileOf(A, 'evidence.json')), '\n');

describe.each(['evidence', `evidence/runs/${A}`])('the digests of %s', (project) => {
  it.each<[string, (root: string) => void, number, string[]]>([
    ['intact files hold', () => undefined, 0, []],
    ['a changed byte blocks', edit, 2, ['digest-mismatch']],
    [
      'an absent extra file is no failure, and does not decide a single run',
      (root) => rmSync(join(root, fileOf(A, 'provenance.json'))),
      project === 'evidence' ? 2 : 0,
      ['missing-retained-file'],
    ],
    [
      'an absent result is never a pass',
      (root) => rmSync(join(root, fileOf(A, 'result.json'))),
      2,
      ['missing-retained-file'],
    ],
    [
      'an unlisted file is a warning',
      (root) => writeFiles(root, { [fileOf(A, 'raw/log')]: 'x' }),
      0,
      ['unanchored-file'],
    ],
  ])('%s', async (_name, change, code, rules) => {
    const root = scratch(retained());
    change(root);
    expect(await judged(root, project)).toMatchObject({ code, rules });
  });
});

describe('a broken record says nothing about the hypothesis', () => {
  const observing = (code: unknown) => runFiles(A, {}, { observations: { code } });
  const [EVIDENCE, RESULT, MANIFEST] = ['evidence', 'result', 'manifest'].map((name) => fileOf(A, `${name}.json`));

  it.each<[string, Texts, Texts, string]>([
    ['an edited result of an inconclusive run', observing(null), { [RESULT]: '{}' }, 'INCONCLUSIVE'],
    ['evidence edited into a contradiction', observing(200), { [EVIDENCE]: observing(500)[EVIDENCE] }, 'INCONCLUSIVE'],
    ['evidence edited into support', observing(500), { [EVIDENCE]: observing(200)[EVIDENCE] }, 'INCONCLUSIVE'],
    [
      'a manifest edited to test nothing',
      observing(200),
      { [MANIFEST]: runFiles(A, { execution_status: 'BLOCKED' })[MANIFEST] },
      'INCONCLUSIVE',
    ],
    ['an edited result beside intact evidence that contradicts', observing(500), { [RESULT]: '{}' }, 'CONTRADICTED'],
  ])('%s', async (_name, files, edits, verdict) => {
    const { code, stdout } = await check(scratch({ ...retained(files), ...edits }), 'evidence');
    const assessment: Assessment = JSON.parse(stdout);
    expect([code, assessment.verdict]).toEqual([verdict === 'CONTRADICTED' ? 1 : 2, verdict]);
    expect(assessment.obligations.find(({ id }) => id === A)?.status).toBe(verdict);
  });
});

describe('the list of digests', () => {
  const digest = 'a'.repeat(64);

  it('holds a single run to its own files only', async () => {
    const root = scratch({ ...retained(), ...runFiles(B) });
    edit(root);
    expect(await judged(root, `evidence/runs/${B}`)).toMatchObject({ code: 0, rules: ['unanchored-file'] });
  });

  it('still applies to a renamed evidence folder', async () => {
    const root = scratch(retained());
    renameSync(join(root, 'evidence'), join(root, 'copy'));
    expect(await judged(root, 'copy')).toMatchObject({ code: 0, rules: [] });
  });

  it.each<[string, object, string]>([
    ['a path above the repository', listOf({ 'evidence/../../x': digest }), 'is not inside the repository'],
    ['an absolute path', listOf({ '/x': digest }), 'is not inside the repository'],
    ['a short digest', listOf({ x: 'abc' }), 'not a SHA-256 digest'],
    ['another version', { version: 2, packages: {} }, 'not version 1'],
    ['packages as a list', { version: 1, packages: [] }, 'is not an object'],
  ])('refuses %s', async (_name, list, text) => {
    expect(await check(scratch({ ...runFiles(A), [LIST]: list }), 'evidence')).toEqual(refusal(text));
  });

  it('does not follow a link out of the repository', async () => {
    const root = scratch({ ...runFiles(A), [LIST]: listOf({ 'labs/x': digest }) });
    symlinkSync(scratch({ x: 'elsewhere' }), join(root, 'labs'));
    expect(await check(root, 'evidence')).toEqual(refusal('out of the repository'));
  });
});

describe('--base', () => {
  function committed(): string {
    const root = scratch({ ...retained(), 'labs/one/golden/a "b".json': '{}', '.gitignore': '*.tmp' });
    const settings = ['-c', 'user.name=t', '-c', 'user.email=t@example.com', '-c', 'commit.gpgsign=false'];
    for (const args of [
      ['init', '-q'],
      ['add', '.'],
      ['commit', '-qm', 'Retain'],
    ]) {
      execFileSync('git', [...settings, ...args], { cwd: root });
    }
    return root;
  }
  const write = (files: Record<string, string | object>) => (root: string) => writeFiles(root, files);
  const rewritten = write(retained(runFiles(A, { notes: 'later' })));
  const both = ['rewritten-history', 'rewritten-digests'];

  it.each<[string, (root: string) => void, number, string[]]>([
    ['no change holds', () => undefined, 0, []],
    ['a new run is allowed', write(runFiles(B)), 0, ['unanchored-file']],
    ['an ignored file is allowed', write({ [fileOf(A, 'x.tmp')]: 'x' }), 0, ['unanchored-file']],
    ['a run rewritten with its digests blocks', rewritten, 2, both],
    ['a deleted list blocks', (root) => rmSync(join(root, LIST)), 2, ['rewritten-digests']],
    ['a changed flag blocks', write({ [LIST]: listOf(digests(runFiles(A)), true) }), 2, ['rewritten-digests']],
    ['a deleted lab blocks', (root) => rmSync(join(root, 'labs'), { recursive: true }), 2, ['rewritten-history']],
    [
      'a file added to an old run blocks',
      write({ [fileOf(A, 'x')]: 'x' }),
      2,
      ['rewritten-history', 'unanchored-file'],
    ],
  ])('%s', async (_name, change, code, rules) => {
    const root = committed();
    change(root);
    expect(await judged(root, 'evidence', '--base', 'HEAD')).toMatchObject({ code, rules });
  });

  it('sees in a single run what its digests alone cannot', async () => {
    const root = committed();
    rewritten(root);
    expect(await judged(root, `evidence/runs/${A}`)).toMatchObject({ code: 0 });
    expect(await judged(root, `evidence/runs/${A}`, '--base', 'HEAD')).toMatchObject({ code: 2, rules: both });
  });

  it('finds the clone when the evidence folder is reached through a link', async () => {
    const root = committed();
    rewritten(root);
    const elsewhere = scratch();
    symlinkSync(join(root, 'evidence'), join(elsewhere, 'linked'));
    expect(await judged(elsewhere, 'linked', '--base', 'HEAD')).toMatchObject({ code: 2, rules: both });
  });

  it.each(['nowhere', '--all', 'HEAD:evidence'])('refuses the ref %s', async (ref) => {
    expect(await check(committed(), 'evidence', `--base=${ref}`)).toEqual(refusal('names no commit'));
  });
});

describe('retention and provenance', () => {
  it.each([
    [{}, {}, 'trusted-current', 'unstated'],
    [{ evidence_trust: 'invalid' }, { capture_provenance: 'primary' }, 'invalid', 'primary'],
    [{ evidence_trust: 'unverified' }, { trust: 'Reported' }, 'unverified', 'reported'],
  ])('shows %j and %j apart, and still holds', async (manifest, evidence, retention, provenance) => {
    const rows = { [`${A} retention`]: retention, [`${A} provenance`]: provenance };
    expect(await judged(scratch(runFiles(A, manifest, evidence)))).toMatchObject({ code: 0, rows });
  });

  it('refuses a word of the other axis', async () => {
    const root = scratch(runFiles(A, {}, { capture_provenance: 'unverified' }));
    expect(await check(root, 'evidence')).toEqual(refusal('primary, derived, reported'));
  });
});

describe('a reproduction record', () => {
  const attestation = { reviewer_login: 'b', original_operator_login: 'a', pr_author_login: 'c' };
  const sound = {
    scenario: 'outage',
    commit: '0123456789'.repeat(4),
    attempted_at: '2026-03-04',
    reviewer: 'op-b',
    reviewer_kind: 'human',
    original_operator: 'op-a',
    original_operator_kind: 'human',
    original_run_id: A,
    replay_run_id: B,
    original_hypothesis_status: 'SUPPORTED',
    replay_hypothesis_status: 'SUPPORTED',
    consulted_source_to_fill_doc_gap: false,
    deviations: [],
    attestation,
  };
  const folder = (change: object = {}) =>
    scratch({ ...runFiles(A), ...runFiles(B), [RECORD]: { ...sound, ...change } });
  const open = ['not-reproduced'];
  const faulty = 'reproduction-record-error';

  it.each<[string, object, string, string[]]>([
    ['is at best unverified', {}, 'ATTESTATION_UNVERIFIED', open],
    ['with no replay', { replay_run_id: null }, 'NOT_ATTEMPTED', open],
    ['with no kinds', { reviewer_kind: undefined, original_operator_kind: undefined }, 'NOT_INDEPENDENT', open],
    ['with one operator in two spellings', { reviewer: ' OP-A' }, 'NOT_INDEPENDENT', open],
    ['with one login in two cases', { attestation: { ...attestation, pr_author_login: 'B' } }, 'NOT_INDEPENDENT', open],
    ['that misstates a run', { replay_hypothesis_status: 'CONTRADICTED' }, 'FAILED', [faulty]],
    ['for another scenario', { scenario: 'other' }, 'ATTESTATION_UNVERIFIED', [faulty, ...open]],
    ['dated after --as-of', { attempted_at: '2026-05-01' }, 'ATTESTATION_UNVERIFIED', [faulty, ...open]],
  ])('%s', async (_name, change, result, rules) => {
    const expected = { code: 2, rules, rows: { 'again reproduction': result } };
    expect(await judged(folder(change), 'evidence', '--as-of', '2026-04-01')).toMatchObject(expected);
  });

  it('refutes when the documentation failed', async () => {
    const root = folder({ deviations: [{ kind: 'incorrect-step' }] });
    expect(await judged(root)).toMatchObject({ code: 1, rows: { 'again documentation': 'FAILED' } });
  });

  it('is reproduced once a confirmation is assumed', async () => {
    const { rules, rows } = await judged(folder(), 'evidence', '--assume', 'attestation_confirmed("again")');
    expect([rules, rows['again reproduction']]).toEqual([[], 'REPRODUCED']);
  });

  it.each([
    [{ deviations: undefined }, 'deviations'],
    [{ attempted_at: 'soon' }, '/attempted_at'],
    [{ replay_hypothesis_status: 'FINE' }, '/replay_hypothesis_status'],
  ])('refuses %j', async (change, text) => {
    expect(await check(folder(change), 'evidence')).toEqual(refusal(text));
  });
});

describeWithSamples('the sample records', (samples) => {
  it('have their recorded results, and no changed file', async () => {
    const { rules, rows } = await judged(join(samples, 'packs', 'golden'));
    expect(rules).toContain('missing-retained-file');
    expect(rules).not.toContain('digest-mismatch');
    expect(rows).toMatchObject({
      'scenario-a reproduction': 'NOT_ATTEMPTED',
      'scenario-a documentation': 'NOT_ATTEMPTED',
      'scenario-a-second reproduction': 'NOT_INDEPENDENT',
      'scenario-a-second documentation': 'FAILED',
      'scenario-a-third reproduction': 'NOT_INDEPENDENT',
      'scenario-a-third documentation': 'REPRODUCED',
    });
  });
});
