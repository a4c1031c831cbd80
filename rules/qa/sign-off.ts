import { about, field, gap, Item, journey, Topic } from '../../facts/qa/relations';
import { ne, not, relation, rules, Text } from '../shared/language';
import type { Question } from '../shared/pack';
import { current } from './baselines';
import { itemStatus, notShown, topicStatus } from './coverage';
import { comparedVerdict } from './declared';
import { downgraded } from './defects';
import { findingState } from './verification';

const JOURNEYS = 'golden journeys';
/** The sentence of `untested_row` leaves an empty reason out. */
const NO_REASON_GIVEN = '';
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
const laneFallsShort = relation('lane_falls_short', { lane: Text }, 'something in the lane {lane} does not pass', {
  absent: 'nothing in the lane {lane} falls short',
});
const untestedBecause = relation(
  'untested_because',
  { topic: Topic, reason: Text },
  '{topic} was left untested[: {reason}]',
  {
    absent: 'nobody says why {topic} is untested',
  },
);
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

export default rules(
  'sign-off',
  ({ Topic, Priority, Status, Lane, Kind, Item, Worker, Reason, Severity, Actual, State, _ }) => [
    journeyRow(Topic, Priority, Status).if(journey(Topic, Priority), topicStatus(Topic, Status)),

    ...Object.entries(LANES).map(([kind, name]) => lane(name, kind)),
    lane(JOURNEYS, 'journey'),
    laneHas(Lane, Status).if(itemStatus(Item, Status), field(Item, 'kind', Kind), lane(Lane, Kind)),
    laneHas(JOURNEYS, Status).if(journeyRow({ result: Status })),
    laneFallsShort(Lane).if(laneHas(Lane, Status), ne(Status, 'PASS')),
    laneRow(Lane, 'FAIL').if(laneHas(Lane, 'FAIL')),
    laneRow(Lane, 'PASS').if(laneHas(Lane, 'PASS'), not(laneFallsShort(Lane))),
    laneRow(Lane, 'PARTIAL').if(laneHas(Lane, 'PASS'), laneFallsShort(Lane), not(laneHas(Lane, 'FAIL'))),
    laneRow(Lane, 'UNTESTED').if(lane(Lane, _), not(laneHas(Lane, 'PASS')), not(laneHas(Lane, 'FAIL'))),

    untestedBecause(Topic, Reason).if(gap(Item, Worker, Reason), current(Worker), about(Item, Topic)),
    untestedRow(Topic, Status, Reason).if(notShown(Topic, Status), untestedBecause(Topic, Reason)),
    untestedRow(Topic, Status, NO_REASON_GIVEN).if(notShown(Topic, Status), not(untestedBecause(Topic, _))),
    untestedRow(Item, 'UNTESTED', 'no observed reproduction').if(downgraded(Item)),

    findingRow(Item, Severity, Actual, State).if(
      findingState(Item, State),
      field(Item, 'severity', Severity),
      field(Item, 'actual', Actual),
    ),
  ],
);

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
