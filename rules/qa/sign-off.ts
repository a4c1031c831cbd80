import { about, field, gap, Item, journey, Topic } from '../../facts/qa/relations';
import { ne, not, relation, rules, Text } from '../shared/language';
import type { Question } from '../shared/pack';
import { current } from './baselines';
import { itemStatus, notShown, topicStatus } from './coverage';
import { comparedVerdict } from './declared';
import { downgraded } from './defects';
import { findingState } from './verification';

const JOURNEYS = 'golden journeys';
const LANES = {
  cli: 'functional/config',
  api: 'functional/config',
  browser: 'design',
  reliability: 'reliability',
  docs: 'docs',
  security: 'security',
};

const lane = relation('lane', { lane: Text, kind: Text }, 'the lane {lane} takes {kind} evidence');
const laneHas = relation('lane_has', { lane: Text, status: Text }, 'something in the lane {lane} is {status}', {
  absent: 'nothing in the lane {lane} is {status}',
});
const laneShort = relation('lane_short', { lane: Text }, 'something in the lane {lane} does not pass', {
  absent: 'nothing in the lane {lane} falls short',
});
const explained = relation('explained', { topic: Topic, reason: Text }, '{topic} was left untested[: {reason}]', {
  absent: 'nobody says why {topic} is untested',
});
export const journeyRow = relation(
  'journey_row',
  { journey: Topic, priority: Text, result: Text },
  '{journey} ({priority}): {result}',
);
export const laneRow = relation('lane_row', { lane: Text, result: Text }, '{lane}: {result}');
export const untestedRow = relation(
  'untested_row',
  { coverage: Text, status: Text, reason: Text },
  '{coverage}: {status}[ ({reason})]',
);
export const findingRow = relation(
  'finding_row',
  { finding: Item, severity: Text, actual: Text, state: Text },
  '{finding} ({severity}) is {state}: {actual}',
);

export default rules('sign-off', ({ T, P, S, L, K, I, W, Why, Severity, Actual, _ }) => [
  journeyRow(T, P, S).if(journey(T, P), topicStatus(T, S)),

  ...Object.entries(LANES).map(([kind, name]) => lane(name, kind)),
  lane(JOURNEYS, 'journey'),
  laneHas(L, S).if(itemStatus(I, S), field(I, 'kind', K), lane(L, K)),
  laneHas(JOURNEYS, S).if(journeyRow(_, _, S)),
  laneShort(L).if(laneHas(L, S), ne(S, 'PASS')),
  laneRow(L, 'FAIL').if(laneHas(L, 'FAIL')),
  laneRow(L, 'PASS').if(laneHas(L, 'PASS'), not(laneShort(L))),
  laneRow(L, 'PARTIAL').if(laneHas(L, 'PASS'), laneShort(L), not(laneHas(L, 'FAIL'))),
  laneRow(L, 'UNTESTED').if(lane(L, _), not(laneHas(L, 'PASS')), not(laneHas(L, 'FAIL'))),

  explained(T, Why).if(gap(I, W, Why), current(W), about(I, T)),
  untestedRow(T, S, Why).if(notShown(T, S), explained(T, Why)),
  untestedRow(T, S, '').if(notShown(T, S), not(explained(T, _))),
  untestedRow(I, 'UNTESTED', 'no observed reproduction').if(downgraded(I)),

  findingRow(I, Severity, Actual, S).if(findingState(I, S), field(I, 'severity', Severity), field(I, 'actual', Actual)),
]);

export const QUESTIONS: readonly Question[] = [
  { words: 'How did each journey do?', relation: journeyRow, none: 'No journey is listed' },
  { words: 'How did each lane do?', relation: laneRow, none: 'There are no lanes' },
  { words: 'What is untested?', relation: untestedRow, none: 'Nothing that is listed or mentioned' },
  {
    words: 'What did the workers find?',
    relation: findingRow,
    none: 'No worker gives a finding with a severity and an actual result',
  },
  { words: 'Does the sign-off agree?', relation: comparedVerdict, none: 'No sign-off is given' },
];
