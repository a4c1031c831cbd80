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

export default rules(
  'environment',
  ({ Run, Test, Obligation, Demanded, Environment, Property, Required, Actual, _ }) => [
    mismatched(Run, Test, Obligation, Demanded).if(
      unqualified(Run, Test, Obligation, 'environment'),
      obligationEnvironment(Obligation, Demanded),
      not(unqualified(Run, Test, Obligation, 'stale')),
      not(unqualified(Run, Test, Obligation, 'build')),
    ),

    mismatchedProperty(Run, Environment, Demanded, Property, Required, Actual).if(
      propertyDiffers(Run, Environment, Demanded, Property, Required, Actual),
      mismatched({ run: Run, definition: Demanded }),
    ),
    mismatchedUnrecorded(Run, Environment, Demanded, Property, Required).if(
      propertyUnrecorded(Run, Environment, Demanded, Property, Required),
      mismatched({ run: Run, definition: Demanded }),
    ),
    mismatchedNowhere(Run, Demanded).if(not(runEnvironment(Run, _)), mismatched({ run: Run, definition: Demanded })),
  ],
);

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
