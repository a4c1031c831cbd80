import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { assess } from '../../rules/runtime/assess/assess';
import type { Assessment } from '../../rules/runtime/assessment';
import { EXAMPLE } from '../support/scratch';
import { byId, dropResults, editedCheckout, EXPECTED, resultIn } from './checkout';
import { ask, findingIn, judge, judgementOf } from './judge';

const INJECTED = Object.keys(EXPECTED.findings);

let assessment: Assessment;
beforeAll(() => (assessment = assess({ project: EXAMPLE })));

const finding = (id: string) => findingIn(assessment, id);
const ids = () => assessment.findings.map(({ finding_id }) => finding_id);
const statusOf = (obligation: string) => byId(assessment.obligations, obligation).status;
const findingsAbout = (subject: string) => ids().filter((id) => id.endsWith(`:${subject}`));

describe('the frozen fixture', () => {
  test('has the bytes that were frozen', () => {
    const digest = (name: string) =>
      createHash('sha256')
        .update(readFileSync(join(EXAMPLE, name)))
        .digest('hex');
    expect(Object.fromEntries(readdirSync(EXAMPLE).map((name) => [name, digest(name)]))).toEqual({
      'bgstm.yaml': '8d3db8823e24ed53b830b63aa28f78e55e903b6046f86b5df014c72e66d72072',
      'bugzilla.json': 'f94ed31b47161102c0fbc1e53c48c728b1e76f401edb4ee54e39a98c76c421e6',
      'github-actions.json': '7d346fdf70669a0534a427b5556ab16cb6712cee5f12abd4514426e2d9ca8277',
      'openproject.json': 'dff30794af7952d7db629bb33ad9f24a5d884207740e41bd2fbb3a34b9b977c4',
      'playwright.json': 'e3d2d905518aff3274fc42b149c458e3017644de8576fa0047add69e9ccadad1',
    });
  });

  test('gives exactly seven findings and INSUFFICIENT_EVIDENCE', () => {
    expect(assessment.findings).toHaveLength(7);
    expect(judgementOf(assessment)).toEqual(EXPECTED);
    expect(assessment.release).toMatchObject({ id: 'REL-001', candidate: 'sha-candidate-003' });
  });
});

describe('injected failures', () => {
  test('F-001: a pass of TC-005 without its artifact leaves QO-003 insufficient', () => {
    const found = finding('insufficient-evidence:QO-003');
    expect(statusOf('QO-003')).toBe('insufficient');
    expect(found.quality_obligation_ids).toEqual(['QO-003']);
    expect(found.reason).toContain('no_order_created');
    expect(found.source_object_ids).toEqual(expect.arrayContaining(['QO-003', 'TC-005']));
    const absences = found.derivation.steps.filter(({ kind }) => kind === 'absent');
    expect(absences.map(({ sentence }) => sentence)).toContainEqual(expect.stringContaining('no_order_created'));
  });

  test('F-002: the pass of TC-007 in RUN-001 is stale because of CHG-002', () => {
    expect(ask(EXAMPLE, 'stale(R, "TC-007", O, C)')).toEqual([['RUN-001', 'QO-004', 'CHG-002']]);
    const found = finding('stale-execution:RUN-001');
    expect(found.quality_obligation_ids).toContain('QO-004');
    expect(found.reason).toContain('CHG-002');
    expect(found.source_object_ids).toEqual(expect.arrayContaining(['RUN-001', 'TC-007', 'CHG-002']));
  });

  test('F-003: RUN-002 does not count for QO-002, because it ran on ENV-002', () => {
    expect(ask(EXAMPLE, 'unqualified("RUN-002", T, "QO-002", Why)')).toEqual([
      ['TC-003', 'environment'],
      ['TC-004', 'environment'],
    ]);
    const found = finding('environment-mismatch:RUN-002');
    expect(found.quality_obligation_ids).toContain('QO-002');
    expect(found.source_object_ids).toEqual(expect.arrayContaining(['RUN-002', 'ENV-002', 'ENVDEF-001']));
  });

  test('F-004: BUG-001 has no verification on a build that contains its fix', () => {
    const found = finding('unverified-defect:BUG-001');
    expect(statusOf('QO-005')).toBe('unsupported');
    expect(found.quality_obligation_ids).toEqual(['QO-005']);
    expect(found.reason).toContain('sha-fix-bug-001');
    expect(found.source_systems).toContain('bugzilla');
  });

  test('F-005: TC-011 is an orphan, which is no test failure', () => {
    expect(findingsAbout('TC-011')).toEqual(['orphan-test:TC-011']);
    expect(finding('orphan-test:TC-011')).toMatchObject({
      severity: 'note',
      refutes: false,
      quality_obligation_ids: [],
    });
  });

  test('F-006: the links of REQ-001 were last confirmed before CHG-001', () => {
    expect(ask(EXAMPLE, 'outdated(R, T)')).toEqual([
      ['REQ-001', 'TC-001'],
      ['REQ-001', 'TC-002'],
    ]);
    const found = finding('outdated-trace:REQ-001');
    expect(found.reason).toContain('CHG-001');
    expect(found.source_revisions_or_timestamps.map(Date.parse)).toEqual(
      expect.arrayContaining(['2026-09-08T08:00:00Z', '2026-09-09T09:00:00Z'].map(Date.parse)),
    );
  });

  test('F-007: two qualifying observations of TC-004 contradict each other', () => {
    const found = finding('contradiction:TC-004');
    expect(statusOf('QO-002')).toBe('contradicted');
    expect(found.quality_obligation_ids).toContain('QO-002');
    expect(found.source_object_ids).toEqual(expect.arrayContaining(['RUN-003', 'RUN-003-OBS-2', 'BUG-002']));
    expect(found.source_object_ids).not.toContain('RUN-002');
  });
});

// Each control also takes its evidence away, to show that the silence is earned.
describe('controls', () => {
  test('C-001: TC-001 and TC-002 in RUN-003 support QO-001', () => {
    expect(statusOf('QO-001')).toBe('supported');
    expect(findingsAbout('QO-001')).toEqual([]);
    const without = judge(editedCheckout((checkout) => dropResults(checkout, 'RUN-003', 'TC-002')));
    expect(without.obligations['QO-001']).toBe('unsupported');
  });

  test('C-002: TC-007 in RUN-003 is current and supports QO-004', () => {
    expect(statusOf('QO-004')).toBe('supported');
    expect([...findingsAbout('QO-004'), ...findingsAbout('RUN-003')]).toEqual([]);
    const without = judge(editedCheckout((checkout) => dropResults(checkout, 'RUN-003', 'TC-007')));
    expect(without.obligations['QO-004']).toBe('unsupported');
  });

  test('C-003: BUG-002 is verified on the candidate', () => {
    expect(findingsAbout('BUG-002')).toEqual([]);
    const without = editedCheckout(
      (checkout) => dropResults(checkout, 'RUN-002', 'TC-004'),
      (checkout) => dropResults(checkout, 'RUN-003-OBS-2', 'TC-004'),
    );
    expect(judge(without).findings).toHaveProperty(['unverified-defect:BUG-002']);
  });

  test('C-004: BUG-004 is verified by TC-010 in RUN-003', () => {
    expect(findingsAbout('BUG-004')).toEqual([]);
    expect(statusOf('QO-006')).toBe('supported');
    const without = judge(editedCheckout((checkout) => dropResults(checkout, 'RUN-003', 'TC-010')));
    expect(without.findings).toHaveProperty(['unverified-defect:BUG-004']);
  });

  test('C-005: secondary evidence is not reported', () => {
    expect(['TC-006', 'TC-008', 'TC-009', 'TC-012'].flatMap(findingsAbout)).toEqual([]);
    const without = judge(editedCheckout(({ tests }) => delete byId(tests, 'TC-012').secondary));
    expect(without.findings).toHaveProperty(['orphan-test:TC-012']);
  });
});

describe('acceptance', () => {
  test('A-001: all seven injected failures are detected, where six would do', () => {
    expect(ids()).toEqual(expect.arrayContaining(INJECTED));
  });

  test('A-002: there is no false positive, where two are allowed', () => {
    expect(ids().filter((id) => !INJECTED.includes(id))).toEqual([]);
  });

  test('A-003: every finding names its rule, its reason and the evidence behind it', () => {
    const text = expect.stringMatching(/\w/);
    const texts = expect.arrayContaining([text]);
    for (const found of INJECTED.map(finding)) {
      expect(found).toMatchObject({
        rule: found.finding_id.split(':')[0],
        claim: text,
        status: 'open',
        reason: text,
        next_step: text,
        confidence: 1,
        quality_obligation_ids: expect.any(Array),
        evidence_references: texts,
        source_systems: texts,
        source_object_ids: expect.arrayContaining([found.finding_id.split(':')[1]]),
        source_revisions_or_timestamps: texts,
        human_review_required: expect.any(Boolean),
      });
      const { roots, steps } = found.derivation;
      const premises = steps.flatMap((step) => step.premises ?? []);
      expect(roots).toEqual(texts);
      expect(steps.map(({ id }) => id)).toEqual(expect.arrayContaining([...roots, ...premises]));
      expect(steps.filter(({ kind, rule }) => kind === 'derived' && !rule)).toEqual([]);
      expect(steps.filter(({ kind, origin }) => kind === 'source' && !origin?.line && !origin?.pointer)).toEqual([]);
    }
  });

  test('A-004: staleness takes a comparison of times across systems, not a missing link', () => {
    const found = finding('stale-execution:RUN-001');
    expect(found.derivation.steps.map(({ kind }) => kind)).toContain('comparison');
    expect(found.source_systems).toEqual(expect.arrayContaining(['openproject', 'playwright']));
    const later = editedCheckout(({ runs }) => (byId(runs, 'RUN-001').time = '2026-09-10T00:00:00Z'));
    expect(judge(later).findings).not.toHaveProperty(['stale-execution:RUN-001']);
  });

  test('A-005: F-003 rests on the properties of the environment, not on outcomes or labels', () => {
    const { reason } = finding('environment-mismatch:RUN-002');
    for (const word of ['ENV-002', 'payment_mode', 'stub', 'ENVDEF-001', 'sandbox']) expect(reason).toContain(word);
    const failing = editedCheckout((checkout) => {
      byId(checkout.runs, 'RUN-002').results.forEach((result) => (result.outcome = 'fail'));
    });
    const relabelled = editedCheckout(({ environments }) => (byId(environments, 'ENV-002').definition = 'ENVDEF-001'));
    expect(judge(failing).findings).toHaveProperty(['environment-mismatch:RUN-002']);
    expect(judge(relabelled)).toEqual(EXPECTED);
  });

  test('A-006: F-007 stays unresolved and needs a person, whichever result came last', () => {
    expect(finding('contradiction:TC-004')).toMatchObject({ status: 'open', human_review_required: true });
    const swapped = editedCheckout((checkout) => {
      resultIn(checkout, 'RUN-003', 'TC-004').outcome = 'pass';
      resultIn(checkout, 'RUN-003-OBS-2', 'TC-004').outcome = 'fail';
    });
    expect(judge(swapped)).toEqual(EXPECTED);
  });

  test('A-009: the four systems stay the systems of record', () => {
    const origins = assessment.findings.flatMap(({ derivation }) =>
      derivation.steps.flatMap(({ origin }) => origin ?? []),
    );
    expect(new Set(origins.map(({ system, file }) => `${system} ${file}`))).toEqual(
      new Set([
        'bgstm bgstm.yaml',
        'bugzilla bugzilla.json',
        'github-actions github-actions.json',
        'openproject openproject.json',
        'playwright playwright.json',
      ]),
    );
    expect(new Set(assessment.findings.flatMap(({ source_systems }) => source_systems))).toEqual(
      new Set(origins.map(({ system }) => system)),
    );
  });
});
