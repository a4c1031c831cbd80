import { relation, rules } from '../../engine/language/builder';
import { Integer, symbolType } from '../../engine/language/column-types';
import { ge, gt, le, lt, minus, not, times } from '../../engine/language/operators';
import { detected, incomparable } from './comparability';
import { figure } from './relations';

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

/** Time alone gives support, so these are shown beside the result. */
export const CAUTIONS = [fewerProblems, materialIncrease];

export default rules('thresholds', ({ U, A, N, _ }) => [
  // total_minutes includes reporting_minutes, so nothing is added to it.
  saved(minus(U, A), U).if(
    not(incomparable()),
    figure('unassisted', 'total_minutes', U),
    figure('assisted', 'total_minutes', A),
  ),
  gained(minus(A, U)).if(not(incomparable()), detected('unassisted', U), detected('assisted', A)),
  added(minus(A, U)).if(
    not(incomparable()),
    figure('unassisted', 'false_positives', U),
    figure('assisted', 'false_positives', A),
  ),

  // A record lists only problems that its author held to be material, so one more false one is material.
  materialIncrease().if(added(N), gt(N, 0)),
  fewerProblems().if(gained(N), lt(N, 0)),

  met('time').if(saved(N, U), le(times(U, PERCENT_LESS_TIME), times(N, 100))),
  met('problems').if(gained(N), ge(N, MORE_PROBLEMS), not(materialIncrease())),

  result('INCONCLUSIVE').if(incomparable()),
  result('SUPPORTED').if(met(_)),
  result('NOT_SUPPORTED').if(not(incomparable()), not(met(_))),
]);
