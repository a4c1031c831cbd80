import { obligation } from '../../facts/spine/relations';
import { Obligation } from '../../facts/spine/types';
import { not, relation, rules } from '../shared/language';
import { obligationStatus } from '../shared/relations';
import { disagreeingCheck, failedCheck, missingCheck, missingCheckInCell } from './checks';
import { contradicted, unreconciled } from './contradiction';
import { unverifiedUnder } from './defect-verification';
import { plainFailure, upheldFailure } from './failures';
import { unmatchedPattern } from './matching';
import { emptyCell, missingInCell } from './matrix';
import { brokenScan, missingScan, openAlert, scanElsewhere, scanNowhere, unplacedAlert } from './scans';
import { missingArtifact, missingBrowser } from './sufficiency';
import { listsNoTest, unproven } from './support';

const OBLIGATION = { obligation: Obligation };

export const failed = relation('failed', OBLIGATION, 'a test, check or scan of {obligation} has failed', {
  absent: 'no test, check or scan of {obligation} has failed',
});
export const contested = relation('contested', OBLIGATION, '{obligation} has a contradiction to resolve', {
  absent: '{obligation} has no contradiction to resolve',
});
export const unsupported = relation('unsupported', OBLIGATION, 'evidence for {obligation} is missing', {
  absent: 'no test or verification that {obligation} calls for is missing',
});
export const insufficient = relation('insufficient', OBLIGATION, '{obligation} lacks a browser or an artifact', {
  absent: '{obligation} lacks no browser and no artifact',
});
export const supported = relation('supported', OBLIGATION, '{obligation} is supported', {
  absent: '{obligation} is not supported',
});

export default rules('statuses', ({ Obligation, _ }) => [
  failed(Obligation).if(plainFailure({ obligation: Obligation })),
  failed(Obligation).if(upheldFailure({ obligation: Obligation })),
  failed(Obligation).if(failedCheck({ obligation: Obligation })),
  failed(Obligation).if(openAlert({ obligation: Obligation })),
  contested(Obligation).if(disagreeingCheck({ obligation: Obligation })),
  contested(Obligation).if(contradicted({ obligation: Obligation })),
  contested(Obligation).if(unreconciled(Obligation, _)),
  unsupported(Obligation).if(listsNoTest(Obligation)),
  unsupported(Obligation).if(unproven(Obligation, _)),
  unsupported(Obligation).if(unmatchedPattern(Obligation, _)),
  unsupported(Obligation).if(emptyCell(Obligation, _)),
  unsupported(Obligation).if(missingInCell(Obligation, _, _)),
  unsupported(Obligation).if(missingCheck(Obligation, _)),
  unsupported(Obligation).if(missingCheckInCell(Obligation, _, _)),
  unsupported(Obligation).if(missingScan({ obligation: Obligation })),
  unsupported(Obligation).if(brokenScan({ obligation: Obligation })),
  unsupported(Obligation).if(scanElsewhere({ obligation: Obligation })),
  unsupported(Obligation).if(scanNowhere({ obligation: Obligation })),
  unsupported(Obligation).if(unplacedAlert({ obligation: Obligation })),
  unsupported(Obligation).if(unverifiedUnder(_, Obligation)),
  insufficient(Obligation).if(missingBrowser(Obligation, _)),
  insufficient(Obligation).if(missingArtifact(Obligation, _)),
  supported(Obligation).if(
    obligation(Obligation),
    not(failed(Obligation)),
    not(contested(Obligation)),
    not(unsupported(Obligation)),
    not(insufficient(Obligation)),
  ),

  // Several of the conditions can hold. The status is the first.
  obligationStatus(Obligation, 'failed').if(failed(Obligation)),
  obligationStatus(Obligation, 'contradicted').if(contested(Obligation), not(failed(Obligation))),
  obligationStatus(Obligation, 'unsupported').if(
    unsupported(Obligation),
    not(failed(Obligation)),
    not(contested(Obligation)),
  ),
  obligationStatus(Obligation, 'insufficient').if(
    insufficient(Obligation),
    not(failed(Obligation)),
    not(contested(Obligation)),
    not(unsupported(Obligation)),
  ),
  obligationStatus(Obligation, 'supported').if(supported(Obligation)),
]);
