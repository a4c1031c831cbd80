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

export default rules(
  'comparability',
  ({
    Side,
    Field,
    Mode,
    UnassistedDigest,
    AssistedDigest,
    UnassistedRole,
    AssistedRole,
    Start,
    End,
    Span,
    Total,
    Reporting,
    Identified,
    FalsePositives,
    Real,
    _,
  }) => [
    otherFacts().if(
      wording('unassisted', 'facts_digest', UnassistedDigest),
      wording('assisted', 'facts_digest', AssistedDigest),
      ne(UnassistedDigest, AssistedDigest),
    ),
    sameMode(Mode).if(wording('unassisted', 'mode', Mode), wording('assisted', 'mode', Mode)),
    wrongMode('unassisted', 'assisted').if(wording('unassisted', 'mode', 'assisted'), not(sameMode(_))),
    wrongMode('assisted', 'unassisted').if(wording('assisted', 'mode', 'unassisted'), not(sameMode(_))),
    blank(Side, Field).if(expected(Side, Field), not(wording(Side, Field, _)), not(figure(Side, Field, _))),
    otherRole().if(
      wording('unassisted', 'participant_role', UnassistedRole),
      wording('assisted', 'participant_role', AssistedRole),
      ne(UnassistedRole, AssistedRole),
    ),

    span(Side, minus(End, Start)).if(figure(Side, 'start_time', Start), figure(Side, 'end_time', End)),
    endsBeforeStart(Side).if(span(Side, Span), lt(Span, 0)),
    timesDisagree(Side).if(
      span(Side, Span),
      figure(Side, 'total_minutes', Total),
      gt(minus(Span, Total), SLACK_MILLISECONDS),
    ),
    timesDisagree(Side).if(
      span(Side, Span),
      ge(Span, 0),
      figure(Side, 'total_minutes', Total),
      gt(minus(Total, Span), SLACK_MILLISECONDS),
    ),
    noTime(Side).if(figure(Side, 'total_minutes', 0)),
    reportingExceedsTotal(Side).if(
      figure(Side, 'reporting_minutes', Reporting),
      figure(Side, 'total_minutes', Total),
      gt(Reporting, Total),
    ),

    falseExceedsFindings(Side).if(
      figure(Side, 'findings_identified', Identified),
      figure(Side, 'false_positives', FalsePositives),
      gt(FalsePositives, Identified),
    ),
    detected(Side, Real).if(
      figure(Side, 'findings_identified', Identified),
      figure(Side, 'false_positives', FalsePositives),
      ge(Identified, FalsePositives),
      eq(Real, minus(Identified, FalsePositives)),
    ),

    ...OBSTACLES.map((obstacle) =>
      incomparable().if(
        atomOf(
          obstacle,
          obstacle.columns.map(() => _),
        ),
      ),
    ),
  ],
);
