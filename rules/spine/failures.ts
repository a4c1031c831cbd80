import { Obligation, Run } from '../../facts/spine/types';
import { finding, not, relation, rules } from '../shared/language';
import { CASE, THE_CASE } from './case';
import { current, outlived, RENAMED } from './qualification';
import { conflict, settled } from './reconciliation';

const FAILURE = { obligation: Obligation, ...CASE, run: Run };

export const plainFailure = relation(
  'plain_failure',
  FAILURE,
  `${THE_CASE} failed in {run}, and no qualifying result says otherwise`,
);
export const upheldFailure = relation(
  'upheld_failure',
  FAILURE,
  `${THE_CASE} failed in {run}, and a reconciliation upholds the failure`,
);

export default rules('failures', ({ Obligation, Test, Browser, Variant, Run }) => [
  plainFailure(Obligation, Test, Browser, Variant, Run).if(
    current(Obligation, Test, Browser, Variant, 'fail', Run),
    not(conflict(Obligation, Test, Browser, Variant)),
  ),
  upheldFailure(Obligation, Test, Browser, Variant, Run).if(
    current(Obligation, Test, Browser, Variant, 'fail', Run),
    settled(Obligation, Test, Browser, Variant, 'fail'),
  ),
]);

export const failedObligation = finding('failed-obligation', {
  subject: 'obligation',
  severity: 'blocking',
  refutes: true,
  claim: '{obligation} has failed',
  nextStep: 'fix what makes the tests of {obligation} fail, and test the new candidate',
  evidence: [
    { relation: plainFailure, reason: `${THE_CASE} failed in {run}`, list: ['run'] },
    { relation: upheldFailure, list: ['run'] },
    { relation: outlived, nextStep: RENAMED, list: ['run'] },
  ],
});
