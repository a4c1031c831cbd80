import { assess } from '../../rules/runtime/assess/assess';
import type { Assessment } from '../../rules/runtime/assessment';
import { EXAMPLE, scratch } from '../support/scratch';
import {
  byId,
  type Checkout,
  checkoutDocuments,
  type Documents,
  dropResults,
  editedCheckout,
  EXPECTED,
  resultIn,
} from './checkout';
import { Dice } from './dice';
import { ask, judge, judgementOf } from './judge';

const ID = /\b(?:REL|REQ|RISK|QO|TC|ENVDEF|ENV|CHG|RUN|BUG|GHA)-\d+(?:-OBS-2)?|\bsha-[\w-]+/g;

const renamed = <T>(value: T, rename: (id: string) => string): T =>
  JSON.parse(JSON.stringify(value).replace(ID, rename));

function shuffledCheckout(documents: Documents, dice: Dice): string {
  const shuffle = (_: string, value: unknown) => (Array.isArray(value) ? dice.shuffled(value) : value);
  return scratch(JSON.parse(JSON.stringify(documents, shuffle)));
}

/** Moving an object within its file rightly moves the references to it. */
function withoutPlaces(assessment: Assessment): unknown {
  const places = ['line', 'pointer', 'evidence_references'];
  return JSON.parse(JSON.stringify(assessment, (key, value) => (places.includes(key) ? undefined : value)));
}

describe.each([1, 2, 3])('with seed %i', (seed) => {
  test('shuffling every list changes neither a word nor a proof', () => {
    const project = shuffledCheckout(checkoutDocuments(), new Dice(seed));
    expect(withoutPlaces(assess({ project }))).toEqual(withoutPlaces(assess({ project: EXAMPLE })));
  });

  test('renaming every id and shuffling every list changes nothing but the names', () => {
    const dice = new Dice(seed);
    const ids = dice.shuffled([...new Set(JSON.stringify(checkoutDocuments()).match(ID))]);
    const rename = (id: string) => `name${ids.indexOf(id)}x`;
    const assessment = assess({ project: shuffledCheckout(renamed(checkoutDocuments(), rename), dice) });
    const obligationsOf = ({ findings }: Assessment) =>
      new Map(findings.map((finding) => [finding.finding_id, new Set(finding.quality_obligation_ids)]));
    expect(judgementOf(assessment)).toEqual(renamed(EXPECTED, rename));
    expect(obligationsOf(assessment)).toEqual(obligationsOf(renamed(assess({ project: EXAMPLE }), rename)));
    expect(JSON.stringify(assessment).match(ID)).toBeNull();
  });
});

const MENDS: Record<string, (checkout: Checkout) => unknown> = {
  'insufficient-evidence:QO-003': (checkout) =>
    (resultIn(checkout, 'RUN-003', 'TC-005').artifacts = ['no_order_created']),
  'stale-execution:RUN-001': (checkout) => dropResults(checkout, 'RUN-001', 'TC-001', 'TC-002', 'TC-007', 'TC-010'),
  'environment-mismatch:RUN-002': ({ runs }) => (byId(runs, 'RUN-002').environment = 'ENV-001'),
  'unverified-defect:BUG-001': ({ commits }) =>
    commits.push({ sha: 'sha-candidate-003', parents: ['sha-fix-bug-001'] }),
  'orphan-test:TC-011': ({ links }) => links.push({ requirement: 'REQ-005', test: 'TC-011' }),
  'outdated-trace:REQ-001': ({ links }) => links.forEach((link) => (link.confirmed_at = '2026-09-10T08:00:00Z')),
  'contradiction:TC-004': ({ reconciliations }) =>
    reconciliations.push({
      test: 'TC-004',
      outcome: 'pass',
      runs: ['RUN-003'],
      by: 'release lead',
      at: '2026-09-10T13:00:00Z',
      reason: 'The runner lost its network',
    }),
};

const findingsBut = (mended: string) =>
  Object.fromEntries(Object.entries(EXPECTED.findings).filter(([id]) => id !== mended));

describe('mending', () => {
  test.each(Object.keys(EXPECTED.findings))('the fault behind %s removes that finding and no other', (id) => {
    expect(judge(editedCheckout(MENDS[id])).findings).toEqual(findingsBut(id));
  });

  test('every fault leaves only the risk of the open BUG-003', () => {
    const { verdict, findings, obligations } = judge(editedCheckout(...Object.values(MENDS)));
    expect({ verdict, findings }).toEqual({ verdict: 'READY_WITH_RESIDUAL_RISK', findings: {} });
    expect(Object.values(obligations)).toEqual(Array(7).fill('supported'));
  });

  test('every fault and closing BUG-003 gives READY', () => {
    const close = ({ defects }: Checkout) =>
      Object.assign(byId(defects, 'BUG-003'), { status: 'fixed', fix_sha: 'sha-candidate-003' });
    expect(judge(editedCheckout(...Object.values(MENDS), close)).verdict).toBe('READY');
  });
});

describe('environments', () => {
  test('giving ENV-002 the required properties removes F-003', () => {
    const project = editedCheckout(({ environments }) => {
      byId(environments, 'ENV-002').properties = { identity_mode: 'production-equivalent', payment_mode: 'sandbox' };
    });
    expect(judge(project).findings).toEqual(findingsBut('environment-mismatch:RUN-002'));
  });

  test('changing one property of ENV-001 unqualifies RUN-003', () => {
    const project = editedCheckout(({ environments }) => {
      byId(environments, 'ENV-001').properties = { identity_mode: 'production-equivalent', payment_mode: 'live' };
    });
    expect(ask(project, 'unqualified("RUN-003", _, O, "environment")').flat()).toEqual([
      'QO-001',
      'QO-002',
      'QO-003',
      'QO-004',
      'QO-006',
    ]);
    expect(ask(project, 'supported(O), obligation_test(O, _)')).toEqual([]);
    expect(judge(project).findings).toHaveProperty(['environment-mismatch:RUN-003']);
  });
});
