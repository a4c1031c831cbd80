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
    Session,
    Field,
    Mode,
    Unassisted,
    Start,
    Identified,
    Assisted,
    End,
    Mistaken,
    Span,
    Reporting,
    Genuine,
    Total,
    _,
  }) => [
    otherFacts().if(
      wording('unassisted', 'facts_digest', Unassisted),
      wording('assisted', 'facts_digest', Assisted),
      ne(Unassisted, Assisted),
    ),
    sameMode(Mode).if(wording('unassisted', 'mode', Mode), wording('assisted', 'mode', Mode)),
    wrongMode('unassisted', 'assisted').if(wording('unassisted', 'mode', 'assisted'), not(sameMode(_))),
    wrongMode('assisted', 'unassisted').if(wording('assisted', 'mode', 'unassisted'), not(sameMode(_))),
    blank(Session, Field).if(expected(Session, Field), not(wording(Session, Field, _)), not(figure(Session, Field, _))),
    otherRole().if(
      wording('unassisted', 'participant_role', Unassisted),
      wording('assisted', 'participant_role', Assisted),
      ne(Unassisted, Assisted),
    ),

    span(Session, minus(End, Start)).if(figure(Session, 'start_time', Start), figure(Session, 'end_time', End)),
    endsBeforeStart(Session).if(span(Session, Span), lt(Span, 0)),
    timesDisagree(Session).if(
      span(Session, Span),
      figure(Session, 'total_minutes', Total),
      gt(minus(Span, Total), SLACK_MILLISECONDS),
    ),
    timesDisagree(Session).if(
      span(Session, Span),
      ge(Span, 0),
      figure(Session, 'total_minutes', Total),
      gt(minus(Total, Span), SLACK_MILLISECONDS),
    ),
    noTime(Session).if(figure(Session, 'total_minutes', 0)),
    reportingExceedsTotal(Session).if(
      figure(Session, 'reporting_minutes', Reporting),
      figure(Session, 'total_minutes', Total),
      gt(Reporting, Total),
    ),

    falseExceedsFindings(Session).if(
      figure(Session, 'findings_identified', Identified),
      figure(Session, 'false_positives', Mistaken),
      gt(Mistaken, Identified),
    ),
    detected(Session, Genuine).if(
      figure(Session, 'findings_identified', Identified),
      figure(Session, 'false_positives', Mistaken),
      ge(Identified, Mistaken),
      eq(Genuine, minus(Identified, Mistaken)),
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
