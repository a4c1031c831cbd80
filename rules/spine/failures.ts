import { Obligation, Run } from '../../facts/spine/types';
import { finding, not, relation, rules, Text } from '../shared/language';
import { CASE, THE_CASE } from './case';
import { failedCheck } from './checks';
import { inCell } from './environments';
import { current, outlived, RENAMED } from './qualification';
import { opposed, settled } from './reconciliation';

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
const failedIn = relation(
  'failed_in_cell',
  { obligation: Obligation, run: Run, cell: Text },
  '{run} has a failure in the cell {cell} of {obligation}',
);

export default rules('failures', ({ Obligation, Test, Browser, Variant, Run, Cell }) => [
  plainFailure(Obligation, Test, Browser, Variant, Run).if(
    current(Obligation, Test, Browser, Variant, 'fail', Run),
    not(opposed(Obligation, Test, Browser, Variant, 'fail', Run)),
  ),
  upheldFailure(Obligation, Test, Browser, Variant, Run).if(
    opposed(Obligation, Test, Browser, Variant, 'fail', Run),
    settled(Obligation, Test, Browser, Variant, 'fail'),
  ),
  ...[plainFailure, upheldFailure].map((failure) =>
    failedIn(Obligation, Run, Cell).if(failure({ obligation: Obligation, run: Run }), inCell(Run, Obligation, Cell)),
  ),
]);

const nextStep = 'fix what makes the tests of {obligation} fail, and test the new candidate';

export const failedObligation = finding('failed-obligation', {
  subject: 'obligation',
  severity: 'blocking',
  refutes: true,
  claim: '{obligation} has failed',
  evidence: [
    { relation: plainFailure, reason: `${THE_CASE} failed in {run}`, nextStep, list: ['run'] },
    { relation: upheldFailure, nextStep, list: ['run'] },
    { relation: failedIn, reason: 'it fails in the cell {cell}' },
    {
      relation: failedCheck,
      nextStep: 'fix what makes {job} fail, and run it on the new candidate',
      list: ['witness'],
    },
    { relation: outlived, nextStep: RENAMED, list: ['run'] },
  ],
});
