import { override } from '../../facts/overrides';
import { lt, ne, not, rules } from './language';
import {
  assessedAt,
  barredWaiver,
  covered,
  idleWaiver,
  lapsedWaiver,
  lowered,
  openFinding,
  outlasted,
  outranked,
  overridden,
  raised,
  refutedBy,
  refuting,
  reported,
  ruleSetting,
  SEVERITIES,
  undatedWaiver,
  unmatchedWaiver,
  waivable,
  waived,
  waiverGiven,
  waiverInForce,
} from './relations';

/** How a raised finding stands, in any pack. Reports and verdicts read `reported`, never `raised`. */
export default rules('reporting', ({ Rule, Subject, Severity, Setting, By, Until, Later, Now, Reason, Test, _ }) => [
  outranked(Rule, Subject, 'warning').if(raised(Rule, Subject, 'blocking')),
  outranked(Rule, Subject, 'note').if(raised(Rule, Subject, Severity), ne(Severity, 'note')),
  reported(Rule, Subject, Severity).if(
    raised(Rule, Subject, Severity),
    not(outranked(Rule, Subject, Severity)),
    not(overridden(Rule, Subject, _, _)),
    not(lowered(Rule, Subject, _, _)),
  ),

  // An override waives a whole rule for good, so it reaches no further than a waiver does.
  ruleSetting(Rule, Setting).if(override(Rule, Setting), waivable(Rule)),
  ...SEVERITIES.flatMap((severity) => [
    overridden(Rule, Subject, severity, Setting).if(
      ruleSetting(Rule, Setting),
      ne(Setting, severity),
      raised(Rule, Subject, severity),
      not(outranked(Rule, Subject, severity)),
    ),
    reported(Rule, Subject, severity).if(
      overridden(Rule, Subject, _, severity),
      ...(severity === 'blocking' ? [not(lowered(Rule, Subject, _, _))] : []),
    ),
  ]),

  // A quarantine lowers whatever would block, also by an override, and no further than to a warning.
  lowered(Rule, Subject, Test, Reason).if(
    covered(Rule, Subject, Test, Reason),
    raised(Rule, Subject, 'blocking'),
    not(overridden(Rule, Subject, _, _)),
  ),
  lowered(Rule, Subject, Test, Reason).if(
    covered(Rule, Subject, Test, Reason),
    overridden(Rule, Subject, _, 'blocking'),
  ),
  reported(Rule, Subject, 'warning').if(lowered(Rule, Subject, _, _)),

  waived(Rule, Subject, By, Until, Reason).if(
    waiverInForce(Rule, Subject, By, Until, Reason),
    waivable(Rule),
    reported(Rule, Subject, _),
  ),
  openFinding(Rule, Subject, Severity).if(reported(Rule, Subject, Severity), not(waived(Rule, Subject, _, _, _))),
  refutedBy(Rule, Subject).if(openFinding(Rule, Subject, 'blocking'), refuting(Rule)),

  // The rest only say why a waiver does nothing. Of a finding's renewed waivers, the last is enough for that.
  outlasted(Rule, Subject, Until).if(
    waiverGiven(Rule, Subject, _, Until),
    waiverGiven(Rule, Subject, _, Later),
    lt(Until, Later),
  ),
  idleWaiver(Rule, Subject, By, Until).if(
    waiverGiven(Rule, Subject, By, Until),
    openFinding(Rule, Subject, _),
    not(outlasted(Rule, Subject, Until)),
  ),
  lapsedWaiver(Rule, Subject, By, Until, Now).if(
    idleWaiver(Rule, Subject, By, Until),
    waivable(Rule),
    assessedAt(Now),
    lt(Until, Now),
  ),
  undatedWaiver(Rule, Subject, By, Until).if(idleWaiver(Rule, Subject, By, Until), waivable(Rule), not(assessedAt(_))),
  barredWaiver(Rule, Subject, By, Until).if(idleWaiver(Rule, Subject, By, Until), not(waivable(Rule))),
  unmatchedWaiver(Rule, Subject, By).if(waiverGiven(Rule, Subject, By, _), not(raised(Rule, Subject, _))),
]);
