import {
  definition,
  environmentProperty,
  obligationEnvironment,
  requiredProperty,
  run,
  runEnvironment,
} from '../../facts/spine/relations';
import { Definition, Environment, Obligation, Property, Run } from '../../facts/spine/types';
import { ne, not, relation, rules, Text } from '../shared/language';

export const SHORTFALL = {
  run: Run,
  environment: Environment,
  definition: Definition,
  property: Property,
  required: Text,
};

export const propertyDiffers = relation(
  'property_differs',
  { ...SHORTFALL, actual: Text },
  '{environment} has {property} {actual}; {definition} requires {required}',
);
export const propertyUnrecorded = relation(
  'property_unrecorded',
  SHORTFALL,
  '{environment} does not record {property}; {definition} requires {required}',
);
export const fallsShort = relation(
  'falls_short',
  { run: Run, definition: Definition },
  '{run} did not run on an environment that meets {definition}',
);
export const wrongEnvironment = relation(
  'wrong_environment',
  { run: Run, obligation: Obligation },
  '{obligation} does not accept the environment of {run}',
  { absent: '{obligation} accepts the environment of {run}' },
);
export const setting = relation(
  'setting',
  { run: Run, environment: Environment },
  'the environment of {run} is compared with those of other runs[ as {environment}]',
);

/** Properties decide, never names or labels. */
export default rules('environments', ({ R, E, D, O, P, Required, Actual, _ }) => [
  propertyDiffers(R, E, D, P, Required, Actual).if(
    runEnvironment(R, E),
    environmentProperty(E, P, Actual),
    requiredProperty(D, P, Required),
    ne(Actual, Required),
  ),
  propertyUnrecorded(R, E, D, P, Required).if(
    runEnvironment(R, E),
    requiredProperty(D, P, Required),
    not(environmentProperty(E, P, _)),
  ),

  fallsShort(R, D).if(propertyDiffers({ run: R, definition: D })),
  fallsShort(R, D).if(propertyUnrecorded({ run: R, definition: D })),
  // lint-allow cross-product: a run that names no environment falls short of every definition.
  fallsShort(R, D).if(run(R, _), not(runEnvironment(R, _)), definition(D)),
  wrongEnvironment(R, O).if(obligationEnvironment(O, D), fallsShort(R, D)),

  // Runs that record no environment are taken to share one.
  setting(R, E).if(runEnvironment(R, E)),
  setting(R, '').if(run(R, _), not(runEnvironment(R, _))),
]);
