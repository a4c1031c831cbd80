import { obligation } from '../../facts/spine/relations';
import { Obligation } from '../../facts/spine/types';
import { not, relation, rules } from '../shared/language';
import { obligationStatus } from '../shared/relations';
import { contradicted, unreconciled } from './contradiction';
import { unverifiedUnder } from './defect-verification';
import { plainFailure, upheldFailure } from './failures';
import { missingArtifact, missingBrowser } from './sufficiency';
import { listsNoTest, unproven } from './support';

const OBLIGATION = { obligation: Obligation };

export const failed = relation('failed', OBLIGATION, 'a test of {obligation} has failed', {
  absent: 'no test of {obligation} has failed',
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

export default rules('statuses', ({ O, _ }) => [
  failed(O).if(plainFailure({ obligation: O })),
  failed(O).if(upheldFailure({ obligation: O })),
  contested(O).if(contradicted({ obligation: O })),
  contested(O).if(unreconciled(O, _)),
  unsupported(O).if(listsNoTest(O)),
  unsupported(O).if(unproven(O, _)),
  unsupported(O).if(unverifiedUnder(_, O)),
  insufficient(O).if(missingBrowser(O, _)),
  insufficient(O).if(missingArtifact(O, _)),
  supported(O).if(obligation(O), not(failed(O)), not(contested(O)), not(unsupported(O)), not(insufficient(O))),

  // Several of the conditions can hold. The status is the first.
  obligationStatus(O, 'failed').if(failed(O)),
  obligationStatus(O, 'contradicted').if(contested(O), not(failed(O))),
  obligationStatus(O, 'unsupported').if(unsupported(O), not(failed(O)), not(contested(O))),
  obligationStatus(O, 'insufficient').if(insufficient(O), not(failed(O)), not(contested(O)), not(unsupported(O))),
  obligationStatus(O, 'supported').if(supported(O)),
]);
