import { ne, not, relation, rules, Text } from '../shared/language';
import { ejectedModule, openFinding, refutedBy, verdict } from '../shared/relations';
import { decided } from './order';
import { HOLDS, outcome } from './outcome';

const outOfReach = relation('out_of_reach', { status: Text }, 'changed rules cannot give {status}', {
  absent: 'no changed rule bars {status}',
});

// The pack's findings agree with the order and the outcome, so only a project's own can make the verdict worse.
export default rules('verdict', ({ Status, _ }) => [
  verdict('NOT_READY').if(decided(_, _, _), refutedBy(_, _)),
  verdict('BLOCKED_BY_ENVIRONMENT').if(decided(_, 'BLOCKED_BY_ENVIRONMENT', _), not(refutedBy(_, _))),
  verdict('INSUFFICIENT_EVIDENCE').if(
    decided(_, Status, _),
    ne(Status, 'BLOCKED_BY_ENVIRONMENT'),
    openFinding({ severity: 'blocking' }),
    not(refutedBy(_, _)),
  ),
  verdict(Status).if(decided(_, Status, _), not(openFinding({ severity: 'blocking' })), not(outOfReach(Status))),
  outOfReach('READY').if(ejectedModule(_)),
  verdict('READY_WITH_RESIDUAL_RISK').if(
    decided(_, Status, _),
    outOfReach(Status),
    not(openFinding({ severity: 'blocking' })),
  ),

  // One rule for each, so that asking why a manifest lacks a status does not lead here.
  ...HOLDS.map((hold) => verdict(hold).if(outcome(hold, _))),
  verdict('HOLD_BY_RULE').if(outcome('PROCEED', _), openFinding({ severity: 'blocking' })),
  verdict('PROCEED').if(outcome('PROCEED', _), not(openFinding({ severity: 'blocking' }))),
]);
