import { about, field, Item, Worker } from '../../facts/qa/relations';
import { finding, not, relation, rules, Text } from '../shared/language';
import { minor } from './scope';
import { findingState, serious, verifiedAs } from './verification';

const ITEM = { item: Item };
const STATE = { item: Item, state: Text };
const maybeCritical = relation('maybe_critical', ITEM, '{item} is not shown to be off the critical path');
export const gating = relation('gating', ITEM, '{item} is severe enough to block', {
  absent: '{item} is not severe enough to block',
});
const standing = relation('standing_finding', STATE, '{item} stands as {state}');
export const defect = relation('defect', ITEM, '{item} is confirmed, and severe enough to block');
const unverified = relation(
  'unverified',
  STATE,
  '{item} is {state}: nobody but its reporter has confirmed or rejected it',
);
export const downgraded = relation(
  'downgraded',
  ITEM,
  '{item} is High or Critical, and has no evidence fields that show an observed reproduction',
);
const disputed = relation(
  'disputed',
  { ...STATE, verifier: Worker },
  '{verifier} finds {item} {state}, and another answer differs',
);
const untracked = relation('untracked', ITEM, '{item} is Low and names no ticket');
const known = relation('known', STATE, '{item} is {state}, and not severe enough to block');

export default rules('defects', ({ I, T, S, W, _ }) => [
  maybeCritical(I).if(about(I, T), not(minor(T))),
  maybeCritical(I).if(findingState(I, _), not(about(I, _))),
  gating(I).if(serious(I)),
  gating(I).if(field(I, 'severity', 'medium'), maybeCritical(I)),

  defect(I).if(findingState(I, 'CONFIRMED'), gating(I)),
  ...['AWAITING_VERIFIER', 'INCONCLUSIVE', 'SUSPECTED'].map((state) =>
    unverified(I, state).if(findingState(I, state), gating(I)),
  ),
  downgraded(I).if(findingState(I, 'UNTESTED')),
  disputed(I, S, W).if(findingState(I, 'DISPUTED'), verifiedAs(I, S, W)),

  standing(I, S).if(findingState(I, S), not(findingState(I, 'REJECTED')), not(findingState(I, 'STALE'))),
  untracked(I).if(standing(I, _), field(I, 'severity', 'low'), not(field(I, 'tracked', _))),
  known(I, S).if(standing(I, S), not(gating(I))),
]);

const BLOCKER = { subject: 'item', severity: 'blocking' } as const;

export const confirmedDefect = finding('confirmed-defect', {
  ...BLOCKER,
  refutes: true,
  claim: '{item} is a confirmed defect',
  nextStep: 'fix it, and test the new baseline',
  evidence: [{ relation: defect }],
});
export const awaitingVerifier = finding('awaiting-verifier', {
  ...BLOCKER,
  claim: '{item} awaits a verifier',
  nextStep: 'have someone other than the reporter reproduce {item}',
  evidence: [{ relation: unverified }],
});
export const downgradedFinding = finding('downgraded-finding', {
  ...BLOCKER,
  claim: '{item} is downgraded to untested',
  nextStep: 'reproduce it, and add its kind and the fields of that kind, or have a verifier answer it',
  evidence: [{ relation: downgraded }],
});
export const disputedFinding = finding('disputed-finding', {
  ...BLOCKER,
  waivable: false,
  humanReview: true,
  claim: 'verifiers disagree about {item}',
  nextStep: 'find out why, and withdraw the wrong answer',
  evidence: [{ relation: disputed }],
});
export const untrackedFinding = finding('untracked-finding', {
  ...BLOCKER,
  claim: '{item} is not tracked',
  nextStep: 'file it, and give the ticket as its tracked field',
  evidence: [{ relation: untracked }],
});
export const knownIssue = finding('known-issue', {
  subject: 'item',
  severity: 'warning',
  claim: '{item} is a known issue',
  nextStep: 'list it in the sign-off',
  evidence: [{ relation: known }],
});
