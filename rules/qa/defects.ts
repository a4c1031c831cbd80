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
const undismissed = relation('undismissed_finding', STATE, '{item} stands as {state}');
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
const nonBlockingIssue = relation('non_blocking_issue', STATE, '{item} is {state}, and not severe enough to block');

export default rules('defects', ({ Item, Topic, State, Verifier, _ }) => [
  maybeCritical(Item).if(about(Item, Topic), not(minor(Topic))),
  maybeCritical(Item).if(findingState(Item, _), not(about(Item, _))),
  gating(Item).if(serious(Item)),
  gating(Item).if(field(Item, 'severity', 'medium'), maybeCritical(Item)),

  defect(Item).if(findingState(Item, 'CONFIRMED'), gating(Item)),
  ...['AWAITING_VERIFIER', 'INCONCLUSIVE', 'SUSPECTED'].map((state) =>
    unverified(Item, state).if(findingState(Item, state), gating(Item)),
  ),
  downgraded(Item).if(findingState(Item, 'UNTESTED')),
  disputed(Item, State, Verifier).if(findingState(Item, 'DISPUTED'), verifiedAs(Item, State, Verifier)),

  undismissed(Item, State).if(
    findingState(Item, State),
    not(findingState(Item, 'REJECTED')),
    not(findingState(Item, 'STALE')),
  ),
  untracked(Item).if(undismissed(Item, _), field(Item, 'severity', 'low'), not(field(Item, 'tracked', _))),
  nonBlockingIssue(Item, State).if(undismissed(Item, State), not(gating(Item))),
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
  evidence: [{ relation: nonBlockingIssue }],
});
