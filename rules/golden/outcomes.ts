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
const unevenList = relation(
  'uneven_list',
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
const unmeasured = relation('unmeasured', ASSERTION, 'a bound of {assertion} of {run} is not compared with the value', {
  absent: 'every bound of {assertion} of {run} is compared with the value',
});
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

export default rules('outcomes', ({ R, A, F, T, U, V, Op, Limit, Pattern, Role, _ }) => [
  reading(R, F, T, V).if(observation(R, F, T, V), ne(T, 'null'), ne(V, UNAVAILABLE), not(ratioShaped(R, F))),
  reading(R, F, 'number', V).if(
    ratio(R, F, V),
    ratioPart(R, F, 'denominator', 1),
    ratioPart(R, F, 'per_file_limit', 1),
  ),
  applied(R, A, Op, T, V).if(assertion(R, A, _, F, Op), reading(R, F, T, V)),

  operandType(R, A, T).if(operand(R, A, T, _)),
  unevenList(R, A).if(operandType(R, A, T), operandType(R, A, U), ne(T, U)),
  ...['array', 'object'].map((type) => unevenList(R, A).if(operandType(R, A, type))),
  comparable(R, A, 'equals', V).if(applied(R, A, 'equals', T, V), operandType(R, A, T)),
  ...['in', 'not_in'].map((operator) =>
    comparable(R, A, operator, V).if(applied(R, A, operator, T, V), operandType(R, A, T), not(unevenList(R, A))),
  ),

  met(R, A).if(applied(R, A, 'exists', _, _), operand(R, A, _, 'true')),
  // A field is seen to be absent only where something was collected.
  met(R, A).if(
    assertion(R, A, _, F, 'exists'),
    operand(R, A, _, 'false'),
    evidenceFile(R, _),
    not(observation(R, F, _, _)),
  ),
  violated(R, A, V).if(applied(R, A, 'exists', _, V), operand(R, A, _, 'false')),

  ...['equals', 'in'].flatMap((operator) => [
    met(R, A).if(comparable(R, A, operator, V), operand(R, A, _, V)),
    violated(R, A, V).if(comparable(R, A, operator, V), not(operand(R, A, _, V))),
  ]),
  met(R, A).if(comparable(R, A, 'not_in', V), not(operand(R, A, _, V))),
  violated(R, A, V).if(comparable(R, A, 'not_in', V), operand(R, A, _, V)),

  violated(R, A, V).if(applied(R, A, 'range', _, V), bound(R, A, 'minimum', Limit), numberOrder(V, 'below', Limit)),
  violated(R, A, V).if(applied(R, A, 'range', _, V), bound(R, A, 'maximum', Limit), numberOrder(V, 'above', Limit)),
  unmeasured(R, A).if(applied(R, A, 'range', _, V), bound(R, A, _, Limit), not(numberOrder(V, _, Limit))),
  met(R, A).if(applied(R, A, 'range', 'number', _), not(violated(R, A, _)), not(unmeasured(R, A))),

  met(R, A).if(applied(R, A, 'regex', _, V), operand(R, A, _, Pattern), patternSearch(Pattern, 'is found', V)),
  violated(R, A, V).if(
    applied(R, A, 'regex', _, V),
    operand(R, A, _, Pattern),
    patternSearch(Pattern, 'is not found', V),
  ),

  upheld(R, A).if(met(R, A), not(assertionLevel(R, A, 'Not Proven'))),
  assertionOutcome(R, A, Role, 'SUPPORTED').if(assertion(R, A, Role, _, _), upheld(R, A), not(violated(R, A, _))),
  assertionOutcome(R, A, Role, 'CONTRADICTED').if(assertion(R, A, Role, _, _), violated(R, A, _)),
  assertionOutcome(R, A, Role, 'INCONCLUSIVE').if(
    assertion(R, A, Role, _, _),
    not(upheld(R, A)),
    not(violated(R, A, _)),
  ),

  undecided(R, A, F, 'was not recorded').if(assertion(R, A, _, F, _), not(observation(R, F, _, _)), not(met(R, A))),
  undecided(R, A, F, 'is null, unavailable or a ratio that cannot be worked out').if(
    assertion(R, A, _, F, _),
    observation(R, F, _, _),
    not(reading(R, F, _, _)),
  ),
  undecided(R, A, F, 'cannot be compared with what the assertion expects').if(
    assertion(R, A, _, F, _),
    reading(R, F, _, _),
    not(met(R, A)),
    not(violated(R, A, _)),
  ),
  undecided(R, A, F, 'meets it, but it is declared as Not Proven').if(
    assertion(R, A, _, F, _),
    met(R, A),
    not(upheld(R, A)),
  ),
]);
