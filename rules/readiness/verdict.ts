import { ne, not, rules } from '../shared/language';
import { openFinding, refutedBy, verdict } from '../shared/relations';
import { decided } from './order';
import { HOLDS, outcome } from './outcome';

// The pack's findings agree with the order and the outcome, so only a project's own can make the verdict worse.
export default rules('verdict', ({ S, _ }) => [
  verdict('NOT_READY').if(decided(_, _, _), refutedBy(_, _)),
  verdict('BLOCKED_BY_ENVIRONMENT').if(decided(_, 'BLOCKED_BY_ENVIRONMENT', _), not(refutedBy(_, _))),
  verdict('INSUFFICIENT_EVIDENCE').if(
    decided(_, S, _),
    ne(S, 'BLOCKED_BY_ENVIRONMENT'),
    openFinding(_, _, 'blocking'),
    not(refutedBy(_, _)),
  ),
  verdict(S).if(decided(_, S, _), not(openFinding(_, _, 'blocking'))),

  // One rule for each, so that asking why a manifest lacks a status does not lead here.
  ...HOLDS.map((hold) => verdict(hold).if(outcome(hold, _))),
  verdict('HOLD_BY_RULE').if(outcome('PROCEED', _), openFinding(_, _, 'blocking')),
  verdict('PROCEED').if(outcome('PROCEED', _), not(openFinding(_, _, 'blocking'))),
]);
