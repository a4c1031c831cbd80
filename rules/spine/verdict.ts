import { defect, obligationCheck, obligationScan, obligationTest } from '../../facts/spine/relations';
import { Defect, Obligation, Test } from '../../facts/spine/types';
import { ne, not, relation, rules, symbolType, Text } from '../shared/language';
import { ejectedModule, openFinding, overridden, refutedBy, reported, verdict } from '../shared/relations';
import { unmatchedPattern } from './matching';
import { gravelyOpen } from './open-defects';
import { settledAcross } from './reconciliation';

const Objection = symbolType('Objection', ['a refutation', 'a gap in the evidence', 'a residual risk']);

const objection = relation('objection', { objection: Objection }, '{objection} stands against the release', {
  absent: 'nothing amounts to {objection}',
});
const awaitsTests = relation(
  'awaits_tests',
  { obligation: Obligation },
  'a pattern of {obligation} blocks the release',
  {
    absent: 'no pattern that matches nothing blocks the release',
  },
);
// lint-allow never-used: the text report shows it.
export const nothingRequired = relation(
  'nothing_required',
  { scope: Text },
  'no obligation lists a test, so no evidence can support the {scope}',
);
// lint-allow never-used: the text report shows it.
export const residualDefect = relation('residual_defect', { defect: Defect }, 'the defect {defect} is still open');
// lint-allow never-used: the text report shows it.
export const residualReconciliation = relation(
  'residual_reconciliation',
  { test: Test },
  'a failure of {test} is reconciled with a pass in another environment',
);

const refutation = objection('a refutation');
const gap = objection('a gap in the evidence');
const residualRisk = objection('a residual risk');

export default rules('verdict', ({ Severity, Defect, Test, Obligation, _ }) => [
  refutation.if(refutedBy(_, _)),
  gap.if(openFinding({ severity: 'blocking' })),
  gap.if(not(obligationTest(_, _)), not(obligationCheck(_, _)), not(obligationScan({}))),
  residualRisk.if(reported({ severity: Severity }), ne(Severity, 'note')),
  // What an override plays down is still a risk, so no override leads to READY.
  residualRisk.if(overridden({ severity: Severity }), ne(Severity, 'note')),
  residualRisk.if(defect(_, 'open')),
  residualRisk.if(settledAcross({})),
  residualRisk.if(ejectedModule(_)),

  verdict('NOT_READY').if(refutation),
  verdict('INSUFFICIENT_EVIDENCE').if(gap, not(refutation)),
  verdict('READY_WITH_RESIDUAL_RISK').if(residualRisk, not(gap)),
  verdict('READY').if(not(gap), not(residualRisk)),

  // The grounds above that raise no finding, and would otherwise leave a verdict unexplained.
  awaitsTests(Obligation).if(
    unmatchedPattern(Obligation, _),
    openFinding('unsupported-obligation', Obligation, 'blocking'),
  ),
  nothingRequired('release').if(
    not(obligationTest(_, _)),
    not(obligationCheck(_, _)),
    not(obligationScan({})),
    not(awaitsTests(_)),
  ),
  residualDefect(Defect).if(defect(Defect, 'open'), not(gravelyOpen(Defect, _)), not(gap)),
  residualReconciliation(Test).if(settledAcross({ test: Test }), not(gap)),
]);
