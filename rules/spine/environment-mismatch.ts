import { obligationEnvironment, runEnvironment } from '../../facts/spine/relations';
import { Definition, Obligation, Run, Test } from '../../facts/spine/types';
import { finding, not, relation, rules, Text } from '../shared/language';
import { propertyDiffers, propertyUnrecorded, SHORTFALL } from './environments';
import { unqualified } from './qualification';

const mismatched = relation(
  'mismatched',
  { run: Run, test: Test, obligation: Obligation, definition: Definition },
  'only its environment keeps {test} in {run} from counting for {obligation}',
);
const mismatchedProperty = relation(
  'mismatched_property',
  { ...SHORTFALL, actual: Text },
  '{run} is set aside because {environment} has {property} {actual}',
);
const mismatchedUnrecorded = relation(
  'mismatched_unrecorded',
  SHORTFALL,
  '{run} is set aside because {environment} does not record {property}',
);
const mismatchedNowhere = relation(
  'mismatched_nowhere',
  { run: Run, definition: Definition },
  '{run} records no environment, so it cannot be shown to meet {definition}',
);

export default rules('environment', ({ R, T, O, D, E, P, Required, Actual, _ }) => [
  mismatched(R, T, O, D).if(
    unqualified(R, T, O, 'environment'),
    obligationEnvironment(O, D),
    not(unqualified(R, T, O, 'stale')),
    not(unqualified(R, T, O, 'build')),
  ),

  mismatchedProperty(R, E, D, P, Required, Actual).if(
    propertyDiffers(R, E, D, P, Required, Actual),
    mismatched(R, _, _, D),
  ),
  mismatchedUnrecorded(R, E, D, P, Required).if(propertyUnrecorded(R, E, D, P, Required), mismatched(R, _, _, D)),
  mismatchedNowhere(R, D).if(not(runEnvironment(R, _)), mismatched(R, _, _, D)),
]);

export const environmentMismatch = finding('environment-mismatch', {
  subject: 'run',
  severity: 'note',
  claim: '{run} has results from the wrong environment, which are set aside',
  evidence: [
    { relation: mismatchedProperty, reason: propertyDiffers.sentence },
    {
      relation: mismatchedUnrecorded,
      reason: propertyUnrecorded.sentence,
      nextStep: 'record {property} for {environment}',
    },
    { relation: mismatchedNowhere, nextStep: 'record the environment of {run}', list: ['definition'] },
    {
      relation: mismatched,
      reason: 'that keeps {test} from counting for {obligation}',
      nextStep: 'rely on a run on an environment that meets {definition}',
      list: ['test', 'obligation'],
    },
  ],
});
