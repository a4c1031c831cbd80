import { relation, rules } from '../../engine/language/builder';
import { symbolType } from '../../engine/language/column-types';
import { ne, not } from '../../engine/language/operators';
import { defect, obligationTest } from '../../facts/spine/relations';
import { openFinding, overridden, refutedBy, reported, verdict } from '../findings/relations';

const Objection = symbolType('Objection', ['a refutation', 'a gap in the evidence', 'a residual risk']);

export const objection = relation('objection', { objection: Objection }, '{objection} stands against the release', {
  absent: 'nothing amounts to {objection}',
});

const refutation = objection('a refutation');
const gap = objection('a gap in the evidence');
const residualRisk = objection('a residual risk');

export default rules('verdict', ({ Severity, _ }) => [
  refutation.if(refutedBy(_, _)),
  gap.if(openFinding(_, _, 'blocking')),
  gap.if(not(obligationTest(_, _))),
  residualRisk.if(reported(_, _, Severity), ne(Severity, 'note')),
  // What an override plays down is still a risk, so no override leads to READY.
  residualRisk.if(overridden(_, _, Severity, _), ne(Severity, 'note')),
  residualRisk.if(defect(_, 'open')),

  verdict('NOT_READY').if(refutation),
  verdict('INSUFFICIENT_EVIDENCE').if(gap, not(refutation)),
  verdict('READY_WITH_RESIDUAL_RISK').if(residualRisk, not(gap)),
  verdict('READY').if(not(gap), not(residualRisk)),
]);
