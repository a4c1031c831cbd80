import {
  definition,
  environmentProperty,
  matrixCell,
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
  { absent: '{run} is not compared as a run on {environment}' },
);
const missesCell = relation(
  'misses_cell',
  { environment: Environment, obligation: Obligation, cell: Text },
  '{environment} lacks a property of the cell {cell} of {obligation}',
  { absent: '{environment} has every property of the cell {cell} of {obligation}' },
);
export const inCell = relation(
  'in_cell',
  { run: Run, obligation: Obligation, cell: Text },
  '{run} ran in the cell {cell} of {obligation}',
  { absent: '{run} ran in no cell[ {cell}] of {obligation}' },
);

/** Properties decide, never names or labels. */
export default rules(
  'environments',
  ({ Run, Environment, Definition, Obligation, Property, Required, Actual, Cell, Shared, _ }) => [
    propertyDiffers(Run, Environment, Definition, Property, Required, Actual).if(
      runEnvironment(Run, Environment),
      environmentProperty(Environment, Property, Actual),
      requiredProperty(Definition, Property, Required),
      ne(Actual, Required),
    ),
    propertyUnrecorded(Run, Environment, Definition, Property, Required).if(
      runEnvironment(Run, Environment),
      requiredProperty(Definition, Property, Required),
      not(environmentProperty(Environment, Property, _)),
    ),

    fallsShort(Run, Definition).if(propertyDiffers({ run: Run, definition: Definition })),
    fallsShort(Run, Definition).if(propertyUnrecorded({ run: Run, definition: Definition })),
    // lint-allow cross-product: a run that names no environment falls short of every definition.
    fallsShort(Run, Definition).if(run(Run, _), not(runEnvironment(Run, _)), definition(Definition)),
    wrongEnvironment(Run, Obligation).if(obligationEnvironment(Obligation, Definition), fallsShort(Run, Definition)),

    missesCell(Environment, Obligation, Cell).if(
      environmentProperty(Environment, Shared, Actual),
      matrixCell(Obligation, Cell, Shared, Actual),
      matrixCell(Obligation, Cell, Property, Required),
      not(environmentProperty(Environment, Property, Required)),
    ),
    inCell(Run, Obligation, Cell).if(
      runEnvironment(Run, Environment),
      environmentProperty(Environment, Property, Required),
      matrixCell(Obligation, Cell, Property, Required),
      not(missesCell(Environment, Obligation, Cell)),
    ),
    wrongEnvironment(Run, Obligation).if(
      matrixCell({ obligation: Obligation }),
      run(Run, _),
      not(inCell(Run, Obligation, _)),
    ),

    // Runs that record no environment are taken to share one.
    setting(Run, Environment).if(runEnvironment(Run, Environment)),
    setting(Run, '').if(run(Run, _), not(runEnvironment(Run, _))),
  ],
);
