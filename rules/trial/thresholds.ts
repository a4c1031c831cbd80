import { figure, Side } from '../../facts/trial/relations';
import { ge, gt, Integer, le, lt, minus, ne, not, plus, relation, rules, symbolType, times } from '../shared/language';
import { detected, incomparable } from './comparability';

const PERCENT_LESS_TIME = 25;
const MORE_PROBLEMS = 2;

export const THRESHOLDS = {
  time: `at least ${PERCENT_LESS_TIME}% less assessment and reporting time`,
  problems: `at least ${MORE_PROBLEMS} more material problems, without a material increase in false positives`,
} as const;

export const RESULTS = ['SUPPORTED', 'NOT_SUPPORTED', 'INCONCLUSIVE'] as const;

export const result = relation('result', { result: symbolType('Result', RESULTS) }, 'the result is {result}');
export const met = relation(
  'met',
  { threshold: symbolType('Threshold', Object.keys(THRESHOLDS)) },
  'the threshold for {threshold} is met',
);
export const saved = relation(
  'saved',
  { milliseconds: Integer, of: Integer },
  'assistance saved {milliseconds} ms of {of}',
);
export const gained = relation('gained', { count: Integer }, 'assistance found {count} more real problems');
export const added = relation('added', { count: Integer }, 'assistance added {count} false positives');

const materialIncrease = relation('material_increase', {}, 'the assisted record has more false positives');
const fewerProblems = relation('fewer_problems', {}, 'the assisted record has fewer real problems');
const markedAgainst = relation(
  'marked_against',
  { side: Side, count: Integer },
  'the {side} record was marked against {count} real problems',
);
const otherKey = relation(
  'other_key',
  { unassisted: Integer, assisted: Integer },
  'the records were not marked alike: real problems found and missed come to {unassisted} unassisted and {assisted} assisted',
);

/** None of these takes support away, so they are shown beside the result. */
export const CAUTIONS = [fewerProblems, materialIncrease, otherKey];

export default rules('thresholds', ({ Side, Unassisted, Assisted, Added, Gained, Detected, Saved, Missed, _ }) => [
  // total_minutes includes reporting_minutes, so nothing is added to it.
  saved(minus(Unassisted, Assisted), Unassisted).if(
    not(incomparable()),
    figure('unassisted', 'total_minutes', Unassisted),
    figure('assisted', 'total_minutes', Assisted),
  ),
  gained(minus(Assisted, Unassisted)).if(
    not(incomparable()),
    detected('unassisted', Unassisted),
    detected('assisted', Assisted),
  ),
  added(minus(Assisted, Unassisted)).if(
    not(incomparable()),
    figure('unassisted', 'false_positives', Unassisted),
    figure('assisted', 'false_positives', Assisted),
  ),

  // A record lists only problems that its author held to be material, so one more false one is material.
  materialIncrease().if(added(Added), gt(Added, 0)),
  fewerProblems().if(gained(Gained), lt(Gained, 0)),
  // A participant can find a real problem that the marker's list lacks, so this makes no records incomparable.
  markedAgainst(Side, plus(Detected, Missed)).if(
    not(incomparable()),
    detected(Side, Detected),
    figure(Side, 'false_negatives', Missed),
  ),
  otherKey(Unassisted, Assisted).if(
    markedAgainst('unassisted', Unassisted),
    markedAgainst('assisted', Assisted),
    ne(Unassisted, Assisted),
  ),

  met('time').if(saved(Saved, Unassisted), le(times(Unassisted, PERCENT_LESS_TIME), times(Saved, 100))),
  met('problems').if(gained(Gained), ge(Gained, MORE_PROBLEMS), not(materialIncrease())),

  result('INCONCLUSIVE').if(incomparable()),
  result('SUPPORTED').if(met(_)),
  result('NOT_SUPPORTED').if(not(incomparable()), not(met(_))),
]);
