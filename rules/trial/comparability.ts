import { expected, FieldName, figure, Side, wording } from '../../facts/trial/relations';
import { atomOf, eq, ge, gt, Integer, lt, minus, ne, not, relation, rules, Text } from '../shared/language';

/** People note times to the minute. */
const SLACK_MILLISECONDS = 60_000;

const side = { side: Side };

const blank = relation('blank', { ...side, field: FieldName }, '{field} is blank or missing in the {side} record');
const sameMode = relation('same_mode', { mode: Text }, 'both records have the mode {mode}');
const wrongMode = relation(
  'wrong_mode',
  { ...side, mode: Text },
  'the record given as {side} has the mode {mode}; give the unassisted one first',
);
const otherFacts = relation('other_facts', {}, 'the records are about different facts: their facts_digest differs');
const otherRole = relation('other_role', {}, 'the participants have different roles');
const endsBeforeStart = relation('ends_before_start', side, 'end_time is before start_time in the {side} record');
const timesDisagree = relation(
  'times_disagree',
  side,
  'total_minutes is more than a minute off the span from start_time to end_time in the {side} record',
);
const noTime = relation('no_time', side, 'total_minutes is 0 in the {side} record');
const reportingExceedsTotal = relation(
  'reporting_exceeds_total',
  side,
  'reporting_minutes is more than total_minutes, which includes it, in the {side} record',
);
const falseExceedsFindings = relation(
  'false_exceeds_findings',
  side,
  'false_positives is more than findings_identified, which includes them, in the {side} record',
);

/** Each is a reason why two records can't be compared. In the order in which they are reported. */
export const OBSTACLES = [
  otherFacts,
  sameMode,
  wrongMode,
  blank,
  otherRole,
  endsBeforeStart,
  timesDisagree,
  noTime,
  reportingExceedsTotal,
  falseExceedsFindings,
];

export const incomparable = relation('incomparable', {}, 'the records are not comparable');
export const detected = relation(
  'detected',
  { ...side, count: Integer },
  'the {side} record reports {count} real problems',
);
const span = relation('span', { ...side, milliseconds: Integer }, 'the {side} work spans {milliseconds} ms');

export default rules('comparability', ({ S, F, M, A, B, N, T, _ }) => [
  otherFacts().if(wording('unassisted', 'facts_digest', A), wording('assisted', 'facts_digest', B), ne(A, B)),
  sameMode(M).if(wording('unassisted', 'mode', M), wording('assisted', 'mode', M)),
  wrongMode('unassisted', 'assisted').if(wording('unassisted', 'mode', 'assisted'), not(sameMode(_))),
  wrongMode('assisted', 'unassisted').if(wording('assisted', 'mode', 'unassisted'), not(sameMode(_))),
  blank(S, F).if(expected(S, F), not(wording(S, F, _)), not(figure(S, F, _))),
  otherRole().if(wording('unassisted', 'participant_role', A), wording('assisted', 'participant_role', B), ne(A, B)),

  span(S, minus(B, A)).if(figure(S, 'start_time', A), figure(S, 'end_time', B)),
  endsBeforeStart(S).if(span(S, N), lt(N, 0)),
  timesDisagree(S).if(span(S, N), figure(S, 'total_minutes', T), gt(minus(N, T), SLACK_MILLISECONDS)),
  timesDisagree(S).if(span(S, N), ge(N, 0), figure(S, 'total_minutes', T), gt(minus(T, N), SLACK_MILLISECONDS)),
  noTime(S).if(figure(S, 'total_minutes', 0)),
  reportingExceedsTotal(S).if(figure(S, 'reporting_minutes', N), figure(S, 'total_minutes', T), gt(N, T)),

  falseExceedsFindings(S).if(figure(S, 'findings_identified', A), figure(S, 'false_positives', B), gt(B, A)),
  detected(S, N).if(figure(S, 'findings_identified', A), figure(S, 'false_positives', B), ge(A, B), eq(N, minus(A, B))),

  ...OBSTACLES.map((obstacle) =>
    incomparable().if(
      atomOf(
        obstacle,
        obstacle.columns.map(() => _),
      ),
    ),
  ),
]);
