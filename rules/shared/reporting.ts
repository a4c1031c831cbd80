import { override } from '../../facts/overrides';
import { lt, ne, not, rules } from './language';
import {
  assessedAt,
  barredWaiver,
  idleWaiver,
  lapsedWaiver,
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
export default rules('reporting', ({ Rule, S, Severity, To, By, Until, Later, Now, Why, _ }) => [
  outranked(Rule, S, 'warning').if(raised(Rule, S, 'blocking')),
  outranked(Rule, S, 'note').if(raised(Rule, S, Severity), ne(Severity, 'note')),
  reported(Rule, S, Severity).if(
    raised(Rule, S, Severity),
    not(outranked(Rule, S, Severity)),
    not(overridden(Rule, S, _, _)),
  ),

  // An override waives a whole rule for good, so it reaches no further than a waiver does.
  ruleSetting(Rule, To).if(override(Rule, To), waivable(Rule)),
  ...SEVERITIES.flatMap((severity) => [
    overridden(Rule, S, severity, To).if(
      ruleSetting(Rule, To),
      ne(To, severity),
      raised(Rule, S, severity),
      not(outranked(Rule, S, severity)),
    ),
    reported(Rule, S, severity).if(overridden(Rule, S, _, severity)),
  ]),

  waived(Rule, S, By, Until, Why).if(waiverInForce(Rule, S, By, Until, Why), waivable(Rule), reported(Rule, S, _)),
  openFinding(Rule, S, Severity).if(reported(Rule, S, Severity), not(waived(Rule, S, _, _, _))),
  refutedBy(Rule, S).if(openFinding(Rule, S, 'blocking'), refuting(Rule)),

  // The rest only say why a waiver does nothing. Of a finding's renewed waivers, the last is enough for that.
  outlasted(Rule, S, Until).if(waiverGiven(Rule, S, _, Until), waiverGiven(Rule, S, _, Later), lt(Until, Later)),
  idleWaiver(Rule, S, By, Until).if(
    waiverGiven(Rule, S, By, Until),
    openFinding(Rule, S, _),
    not(outlasted(Rule, S, Until)),
  ),
  lapsedWaiver(Rule, S, By, Until, Now).if(
    idleWaiver(Rule, S, By, Until),
    waivable(Rule),
    assessedAt(Now),
    lt(Until, Now),
  ),
  undatedWaiver(Rule, S, By, Until).if(idleWaiver(Rule, S, By, Until), waivable(Rule), not(assessedAt(_))),
  barredWaiver(Rule, S, By, Until).if(idleWaiver(Rule, S, By, Until), not(waivable(Rule))),
  unmatchedWaiver(Rule, S, By).if(waiverGiven(Rule, S, By, _), not(raised(Rule, S, _))),
]);
