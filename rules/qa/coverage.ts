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
const currentCall = relation(
  'current_call',
  { item: Item, worker: Worker, call: Text },
  '{worker} marks {item} {call} on the baseline under test',
);
export const itemStatus = relation('item_status', { item: Item, status: Text }, '{item} counts as {status}');
const callsTopic = relation(
  'calls_topic',
  { worker: Worker, topic: Topic, call: Text },
  '{worker} has a {call} for {topic}',
  {
    absent: '{worker} has no {call} for {topic}',
  },
);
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
const couldHaveStatus = relation('could_have_status', STATUS, 'there is ground to call {obligation} {status}');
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

export default rules(
  'coverage',
  ({ Item, Worker, Call, Topic, Passer, Failer, Status, EarlierStatus, Rank, EarlierRank, _ }) => [
    currentCall(Item, Worker, Call).if(check(Item, Worker), current(Worker), call(Item, Call), not(unclearCall(Item))),
    itemStatus(Item, Call).if(currentCall(Item, _, Call), ne(Call, 'PASS')),
    itemStatus(Item, 'PASS').if(
      currentCall(Item, Worker, 'PASS'),
      states(Worker, 'STATUS', 'COMPLETE'),
      passCounts(Item),
    ),
    itemStatus(Item, 'UNCHECKED').if(currentCall(Item, _, 'PASS'), not(passCounts(Item))),
    itemStatus(Item, 'UNCHECKED').if(check(Item, Worker), current(Worker), unclearCall(Item)),
    itemStatus(Item, 'UNTESTED').if(currentCall(Item, Worker, 'PASS'), not(states(Worker, 'STATUS', 'COMPLETE'))),
    itemStatus(Item, 'UNTESTED').if(gap(Item, Worker, _), current(Worker)),
    itemStatus(Item, 'UNTESTED').if(downgraded(Item)),
    itemStatus(Item, 'BLOCKED').if(currentCall(Item, Worker, 'PASS'), states(Worker, 'STATUS', 'BLOCKED')),
    itemStatus(Item, 'BLOCKED').if(gap(Item, Worker, _), current(Worker), states(Worker, 'STATUS', 'BLOCKED')),
    itemStatus(Item, 'FAIL').if(defect(Item)),

    callsTopic(Worker, Topic, Call).if(currentCall(Item, Worker, Call), about(Item, Topic)),
    disagreement(Topic, Passer, Failer).if(
      callsTopic(Passer, Topic, 'PASS'),
      callsTopic(Failer, Topic, 'FAIL'),
      not(callsTopic(Passer, Topic, 'FAIL')),
    ),

    couldHaveStatus(Topic, 'CONTRADICTED').if(disagreement({ obligation: Topic })),
    couldHaveStatus(Topic, Status).if(itemStatus(Item, Status), about(Item, Topic)),
    couldHaveStatus(Topic, 'STALE').if(check(Item, Worker), about(Item, Topic), not(current(Worker))),
    couldHaveStatus(Topic, 'NOT_RUN').if(listed(Topic)),
    ...STATUSES.map((status, rank) => statusRank(status, rank + 1)),
    statusOutranked(Topic, Status).if(
      couldHaveStatus(Topic, Status),
      statusRank(Status, Rank),
      couldHaveStatus(Topic, EarlierStatus),
      statusRank(EarlierStatus, EarlierRank),
      lt(EarlierRank, Rank),
    ),
    topicStatus(Topic, Status).if(couldHaveStatus(Topic, Status), not(statusOutranked(Topic, Status))),
    obligationStatus(Topic, Status).if(topicStatus(Topic, Status)),

    notShown(Topic, Status).if(
      topicStatus(Topic, Status),
      ne(Status, 'PASS'),
      ne(Status, 'FAIL'),
      ne(Status, 'CONTRADICTED'),
    ),
    requiredGap(Topic, Status).if(notShown(Topic, Status), required(Topic)),
    failure(Topic, Item).if(topicStatus(Topic, 'FAIL'), about(Item, Topic), currentCall(Item, _, 'FAIL')),
    criticalFailure(Topic, Item).if(failure(Topic, Item), not(minor(Topic))),
  ],
);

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
