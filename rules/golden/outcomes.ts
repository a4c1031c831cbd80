import {
  assertion,
  assertionLevel,
  bound,
  evidenceFile,
  numberOrder,
  observation,
  operand,
  patternSearch,
  ratio,
  ratioPart,
  ratioShaped,
} from '../../facts/golden/relations';
import { Assertion, Field, Json, JsonType, Operator, Run } from '../../facts/golden/types';
import { ne, not, relation, rules, Text } from '../shared/language';
import { assertionOutcome } from './status';

const ASSERTION = { run: Run, assertion: Assertion };
const UNAVAILABLE = '"unavailable"';

export const reading = relation(
  'reading',
  { run: Run, field: Field, type: JsonType, value: Json },
  '{field} in {run} reads as the {type} {value}',
  { absent: '{run} has no usable value of {field}' },
);
const applied = relation(
  'applied',
  { ...ASSERTION, operator: Operator, type: JsonType, value: Json },
  '{assertion} of {run} applies {operator} to the {type} {value}',
);
const operandType = relation(
  'operand_type',
  { ...ASSERTION, type: JsonType },
  '{assertion} of {run} expects the type {type}',
);
const mixedOperands = relation(
  'mixed_operands',
  ASSERTION,
  'the values of {assertion} of {run} are not scalars of one type',
  {
    absent: 'the values of {assertion} of {run} are scalars of one type',
  },
);
const comparable = relation(
  'comparable',
  { ...ASSERTION, operator: Operator, value: Json },
  '{value} has the type that {assertion} of {run} compares by {operator}',
);
const uncomparedBound = relation(
  'uncompared_bound',
  ASSERTION,
  'a bound of {assertion} of {run} is not compared with the value',
  {
    absent: 'every bound of {assertion} of {run} is compared with the value',
  },
);
export const met = relation('met', ASSERTION, 'the evidence meets {assertion} of {run}', {
  absent: 'the evidence does not meet {assertion} of {run}',
});
export const violated = relation('violated', { ...ASSERTION, value: Json }, '{value} violates {assertion} of {run}', {
  absent: 'no value violates {assertion} of {run}',
});
const upheld = relation('upheld', ASSERTION, '{assertion} of {run} is met, and may be claimed', {
  absent: '{assertion} of {run} is not both met and open to be claimed',
});
export const undecided = relation(
  'undecided',
  { ...ASSERTION, field: Field, why: Text },
  '{assertion} of {run} is undecided, because {field} {why}',
);

export default rules(
  'outcomes',
  ({ Run, Assertion, Field, Type, OtherType, Value, Operator, Limit, Pattern, Role, _ }) => [
    reading(Run, Field, Type, Value).if(
      observation(Run, Field, Type, Value),
      ne(Type, 'null'),
      ne(Value, UNAVAILABLE),
      not(ratioShaped(Run, Field)),
    ),
    reading(Run, Field, 'number', Value).if(
      ratio(Run, Field, Value),
      ratioPart(Run, Field, 'denominator', 1),
      ratioPart(Run, Field, 'per_file_limit', 1),
    ),
    applied(Run, Assertion, Operator, Type, Value).if(
      assertion(Run, Assertion, _, Field, Operator),
      reading(Run, Field, Type, Value),
    ),

    operandType(Run, Assertion, Type).if(operand(Run, Assertion, Type, _)),
    mixedOperands(Run, Assertion).if(
      operandType(Run, Assertion, Type),
      operandType(Run, Assertion, OtherType),
      ne(Type, OtherType),
    ),
    ...['array', 'object'].map((type) => mixedOperands(Run, Assertion).if(operandType(Run, Assertion, type))),
    comparable(Run, Assertion, 'equals', Value).if(
      applied(Run, Assertion, 'equals', Type, Value),
      operandType(Run, Assertion, Type),
    ),
    ...['in', 'not_in'].map((operator) =>
      comparable(Run, Assertion, operator, Value).if(
        applied(Run, Assertion, operator, Type, Value),
        operandType(Run, Assertion, Type),
        not(mixedOperands(Run, Assertion)),
      ),
    ),

    met(Run, Assertion).if(
      applied({ run: Run, assertion: Assertion, operator: 'exists' }),
      operand(Run, Assertion, _, 'true'),
    ),
    // A field is seen to be absent only where something was collected.
    met(Run, Assertion).if(
      assertion(Run, Assertion, _, Field, 'exists'),
      operand(Run, Assertion, _, 'false'),
      evidenceFile(Run, _),
      not(observation({ run: Run, field: Field })),
    ),
    violated(Run, Assertion, Value).if(
      applied(Run, Assertion, 'exists', _, Value),
      operand(Run, Assertion, _, 'false'),
    ),

    ...['equals', 'in'].flatMap((operator) => [
      met(Run, Assertion).if(comparable(Run, Assertion, operator, Value), operand(Run, Assertion, _, Value)),
      violated(Run, Assertion, Value).if(
        comparable(Run, Assertion, operator, Value),
        not(operand(Run, Assertion, _, Value)),
      ),
    ]),
    met(Run, Assertion).if(comparable(Run, Assertion, 'not_in', Value), not(operand(Run, Assertion, _, Value))),
    violated(Run, Assertion, Value).if(comparable(Run, Assertion, 'not_in', Value), operand(Run, Assertion, _, Value)),

    violated(Run, Assertion, Value).if(
      applied(Run, Assertion, 'range', _, Value),
      bound(Run, Assertion, 'minimum', Limit),
      numberOrder(Value, 'below', Limit),
    ),
    violated(Run, Assertion, Value).if(
      applied(Run, Assertion, 'range', _, Value),
      bound(Run, Assertion, 'maximum', Limit),
      numberOrder(Value, 'above', Limit),
    ),
    uncomparedBound(Run, Assertion).if(
      applied(Run, Assertion, 'range', _, Value),
      bound(Run, Assertion, _, Limit),
      not(numberOrder(Value, _, Limit)),
    ),
    met(Run, Assertion).if(
      applied(Run, Assertion, 'range', 'number', _),
      not(violated(Run, Assertion, _)),
      not(uncomparedBound(Run, Assertion)),
    ),

    met(Run, Assertion).if(
      applied(Run, Assertion, 'regex', _, Value),
      operand(Run, Assertion, _, Pattern),
      patternSearch(Pattern, 'is found', Value),
    ),
    violated(Run, Assertion, Value).if(
      applied(Run, Assertion, 'regex', _, Value),
      operand(Run, Assertion, _, Pattern),
      patternSearch(Pattern, 'is not found', Value),
    ),

    upheld(Run, Assertion).if(met(Run, Assertion), not(assertionLevel(Run, Assertion, 'Not Proven'))),
    assertionOutcome(Run, Assertion, Role, 'SUPPORTED').if(
      assertion({ run: Run, assertion: Assertion, role: Role }),
      upheld(Run, Assertion),
      not(violated(Run, Assertion, _)),
    ),
    assertionOutcome(Run, Assertion, Role, 'CONTRADICTED').if(
      assertion({ run: Run, assertion: Assertion, role: Role }),
      violated(Run, Assertion, _),
    ),
    assertionOutcome(Run, Assertion, Role, 'INCONCLUSIVE').if(
      assertion({ run: Run, assertion: Assertion, role: Role }),
      not(upheld(Run, Assertion)),
      not(violated(Run, Assertion, _)),
    ),

    undecided(Run, Assertion, Field, 'was not recorded').if(
      assertion(Run, Assertion, _, Field, _),
      not(observation({ run: Run, field: Field })),
      not(met(Run, Assertion)),
    ),
    undecided(Run, Assertion, Field, 'is null, unavailable or a ratio that cannot be worked out').if(
      assertion(Run, Assertion, _, Field, _),
      observation({ run: Run, field: Field }),
      not(reading({ run: Run, field: Field })),
    ),
    undecided(Run, Assertion, Field, 'cannot be compared with what the assertion expects').if(
      assertion(Run, Assertion, _, Field, _),
      reading({ run: Run, field: Field }),
      not(met(Run, Assertion)),
      not(violated(Run, Assertion, _)),
    ),
    undecided(Run, Assertion, Field, 'meets it, but it is declared as Not Proven').if(
      assertion(Run, Assertion, _, Field, _),
      met(Run, Assertion),
      not(upheld(Run, Assertion)),
    ),
  ],
);
