import { about, call, check, gap, Item, states, Topic, Worker } from '../../facts/qa/relations';
import { finding, Integer, lt, ne, not, relation, rules, Text } from '../shared/language';
import { obligationStatus } from '../shared/relations';
import { current } from './baselines';
import { defect, downgraded } from './defects';
import { passCounts } from './evidence';
import { listed, minor, required } from './scope';
import { unclearCall } from './shape';

/** The first that applies is the status of a topic. */
const STATUSES = ['CONTRADICTED', 'FAIL', 'BLOCKED', 'UNTESTED', 'UNCHECKED', 'PASS', 'STALE', 'NOT_RUN'];

const STATUS = { obligation: Topic, status: Text };
const made = relation(
  'made',
  { item: Item, worker: Worker, call: Text },
  '{worker} marks {item} {call} on the baseline under test',
);
export const itemStatus = relation('item_status', { item: Item, status: Text }, '{item} counts as {status}');
const says = relation('says', { worker: Worker, topic: Topic, call: Text }, '{worker} has a {call} for {topic}', {
  absent: '{worker} has no {call} for {topic}',
});
const disagreement = relation(
  'disagreement',
  { obligation: Topic, passer: Worker, failer: Worker },
  '{passer} passes {obligation} and {failer} fails it',
);
const statusRank = relation(
  'status_rank',
  { status: Text, rank: Integer },
  '{status} is number {rank} in the order of statuses',
);
const ground = relation('ground', STATUS, 'there is ground to call {obligation} {status}');
const statusOutranked = relation(
  'status_outranked',
  STATUS,
  'an earlier status than {status} applies to {obligation}',
  { absent: 'no earlier status than {status} applies to {obligation}' },
);
export const topicStatus = relation('topic_status', STATUS, '{obligation} is {status}');
export const notShown = relation(
  'not_shown',
  STATUS,
  '{obligation} is {status}, which is neither a pass nor a failure',
);
const requiredGap = relation('required_gap', STATUS, '{obligation} must pass, and is {status}');
const failure = relation('failure', { obligation: Topic, item: Item }, '{item} fails {obligation}');
const criticalFailure = relation(
  'critical_failure',
  { obligation: Topic, item: Item },
  '{item} fails {obligation}, which is not listed as off the critical path',
);

export default rules('coverage', ({ I, W, C, T, S, Other, N, M, _ }) => [
  made(I, W, C).if(check(I, W), current(W), call(I, C), not(unclearCall(I))),
  itemStatus(I, C).if(made(I, _, C), ne(C, 'PASS')),
  itemStatus(I, 'PASS').if(made(I, W, 'PASS'), states(W, 'STATUS', 'COMPLETE'), passCounts(I)),
  itemStatus(I, 'UNCHECKED').if(made(I, _, 'PASS'), not(passCounts(I))),
  itemStatus(I, 'UNCHECKED').if(check(I, W), current(W), unclearCall(I)),
  itemStatus(I, 'UNTESTED').if(made(I, W, 'PASS'), not(states(W, 'STATUS', 'COMPLETE'))),
  itemStatus(I, 'UNTESTED').if(gap(I, W, _), current(W)),
  itemStatus(I, 'UNTESTED').if(downgraded(I)),
  itemStatus(I, 'BLOCKED').if(made(I, W, 'PASS'), states(W, 'STATUS', 'BLOCKED')),
  itemStatus(I, 'BLOCKED').if(gap(I, W, _), current(W), states(W, 'STATUS', 'BLOCKED')),
  itemStatus(I, 'FAIL').if(defect(I)),

  says(W, T, C).if(made(I, W, C), about(I, T)),
  disagreement(T, W, Other).if(says(W, T, 'PASS'), says(Other, T, 'FAIL'), not(says(W, T, 'FAIL'))),

  ground(T, 'CONTRADICTED').if(disagreement(T, _, _)),
  ground(T, S).if(itemStatus(I, S), about(I, T)),
  ground(T, 'STALE').if(check(I, W), about(I, T), not(current(W))),
  ground(T, 'NOT_RUN').if(listed(T)),
  ...STATUSES.map((status, rank) => statusRank(status, rank + 1)),
  statusOutranked(T, S).if(ground(T, S), statusRank(S, N), ground(T, Other), statusRank(Other, M), lt(M, N)),
  topicStatus(T, S).if(ground(T, S), not(statusOutranked(T, S))),
  obligationStatus(T, S).if(topicStatus(T, S)),

  notShown(T, S).if(topicStatus(T, S), ne(S, 'PASS'), ne(S, 'FAIL'), ne(S, 'CONTRADICTED')),
  requiredGap(T, S).if(notShown(T, S), required(T)),
  failure(T, I).if(topicStatus(T, 'FAIL'), about(I, T), made(I, _, 'FAIL')),
  criticalFailure(T, I).if(failure(T, I), not(minor(T))),
]);

export const failedCheck = finding('failed-check', {
  subject: 'obligation',
  severity: 'blocking',
  refutes: true,
  claim: '{obligation} fails',
  nextStep: 'fix it, and test the new baseline',
  evidence: [
    { relation: failure, severity: 'warning', list: ['item'] },
    { relation: criticalFailure, reason: 'it is not listed as off the critical path' },
  ],
});
export const contradiction = finding('contradiction', {
  subject: 'obligation',
  severity: 'blocking',
  waivable: false,
  humanReview: true,
  claim: 'workers disagree about {obligation}',
  nextStep: 'find out why, and replace the wrong result',
  evidence: [{ relation: disagreement }],
});
export const untestedCoverage = finding('untested-coverage', {
  subject: 'obligation',
  severity: 'warning',
  claim: '{obligation} is not shown to pass',
  nextStep: 'check it on this baseline, in a COMPLETE result, with a clear call and any evidence fields that it needs',
  evidence: [{ relation: notShown }, { relation: requiredGap, severity: 'blocking', reason: 'it is required' }],
});
