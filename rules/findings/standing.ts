import { rules } from '../../engine/language/builder';
import { ne, not } from '../../engine/language/operators';
import {
  openFinding,
  outranked,
  raised,
  refutedBy,
  refuting,
  reported,
  waivable,
  waived,
  waiverInForce,
} from './relations';

/** How a raised finding stands, in any pack. Reports and verdicts read `reported`, never `raised`. */
export default rules('standing', ({ Rule, S, Severity, By, Until, Why, _ }) => [
  outranked(Rule, S, 'warning').if(raised(Rule, S, 'blocking')),
  outranked(Rule, S, 'note').if(raised(Rule, S, Severity), ne(Severity, 'note')),
  reported(Rule, S, Severity).if(raised(Rule, S, Severity), not(outranked(Rule, S, Severity))),

  waived(Rule, S, By, Until, Why).if(waiverInForce(Rule, S, By, Until, Why), waivable(Rule), reported(Rule, S, _)),
  openFinding(Rule, S, Severity).if(reported(Rule, S, Severity), not(waived(Rule, S, _, _, _))),
  refutedBy(Rule, S).if(openFinding(Rule, S, 'blocking'), refuting(Rule)),
]);
