import { input } from '../../engine/language/builder';
import { Integer, symbolType, Text } from '../../engine/language/column-types';
import { Assertion, CaptureTime, ClaimLevel, Execution, Field, Json, JsonType, Operator, Role, Run } from './types';

const ASSERTION = { run: Run, assertion: Assertion };
const Side = symbolType('Side', ['minimum', 'maximum']);
const Order = symbolType('Order', ['below', 'at', 'above']);
const Search = symbolType('Search', ['is found', 'is not found']);

export const evidenceSet = input('evidence_set', { name: Text }, 'the evidence under review is {name}');
export const run = input('run', { run: Run, execution: Execution }, 'the execution of {run} is {execution}', {
  absent: 'there is no run {run}',
});
export const capturedAt = input('captured_at', { run: Run, time: CaptureTime }, '{run} was captured at {time}');
export const hypothesis = input('hypothesis', { run: Run, text: Text }, '{run} tests the hypothesis: {text}', {
  absent: '{run} states no hypothesis',
});
export const hypothesisLevel = input(
  'hypothesis_level',
  { run: Run, level: ClaimLevel },
  'the hypothesis of {run} is declared as {level}',
  { absent: 'the hypothesis of {run} is not declared as {level}' },
);
export const roleAware = input('role_aware', { run: Run }, '{run} asks for the role-aware fold', {
  absent: '{run} does not ask for the role-aware fold',
});
export const provenanceGap = input(
  'provenance_gap',
  { run: Run, key: Text, gap: symbolType('Gap', ['missing', 'a placeholder', 'malformed']) },
  '{key} in the manifest of {run} is {gap}',
);
export const commitLookup = input(
  'commit_lookup',
  { run: Run, commit: Text, lookup: symbolType('Lookup', ['in the clone', 'not in the clone', 'out of reach']) },
  'the source commit {commit} of {run} is {lookup}',
);
export const statesProvenance = input(
  'states_provenance',
  { run: Run, key: Text },
  'the manifest of {run} gives {key}',
  { absent: 'the manifest of {run} gives no provenance' },
);
export const digestListing = input(
  'digest_listing',
  { run: Run, listing: symbolType('Listing', ['historical', 'not historical']) },
  'by the list of retained digests, {run} is {listing}',
  { absent: 'no list of retained digests says that {run} is {listing}' },
);

export const assertion = input(
  'assertion',
  { ...ASSERTION, role: Role, field: Field, operator: Operator },
  'the {role} assertion {assertion} of {run} tests {field} with {operator}',
  { absent: '{run} has no[ {role}] assertion[ {assertion}]' },
);
export const assertionLabel = input(
  'assertion_label',
  { ...ASSERTION, label: Text },
  '{assertion} of {run} is shown as {label}',
);
export const assertionLevel = input(
  'assertion_level',
  { ...ASSERTION, level: ClaimLevel },
  '{assertion} of {run} is declared as {level}',
  { absent: '{assertion} of {run} is not declared as {level}' },
);
export const operand = input(
  'operand',
  { ...ASSERTION, type: JsonType, value: Json },
  '{assertion} of {run} names the {type} {value}',
  { absent: '{assertion} of {run} does not name {value}' },
);

export const evidenceFile = input(
  'evidence_file',
  { run: Run, names: symbolType('Naming', ['this run', 'no run']) },
  'the evidence of {run} names {names}',
  { absent: '{run} has no evidence that names {names}' },
);
export const observation = input(
  'observation',
  { run: Run, field: Field, type: JsonType, value: Json },
  '{run} recorded {field} as {value}, of the type {type}',
  { absent: '{run} recorded no value of {field}[ that is {value}]' },
);
export const ratio = input(
  'ratio',
  { run: Run, field: Field, value: Json },
  'the numerator of {field} in {run} over its denominator is {value}',
  { absent: '{field} in {run} is not a ratio that can be worked out' },
);
export const ratioPart = input(
  'ratio_part',
  { run: Run, field: Field, part: Text, sign: Integer },
  'the {part} of {field} in {run} is a number with the sign {sign}',
);
export const ratioShaped = input(
  'ratio_shaped',
  { run: Run, field: Field },
  '{field} in {run} has a numerator, a denominator and a ratio',
  { absent: '{field} in {run} is not written as a ratio' },
);
export const bound = input(
  'bound',
  { ...ASSERTION, side: Side, limit: Json },
  'the {side} of {assertion} of {run} is {limit}',
);
// The engine has only whole numbers and no patterns, so these two are measured as the files are read.
export const numberOrder = input(
  'number_order',
  { value: Json, order: Order, limit: Json },
  '{value} is {order} {limit}',
  {
    absent: '{value} is not known to be {order} {limit}',
  },
);
export const patternSearch = input(
  'pattern_search',
  { pattern: Json, result: Search, value: Json },
  'the pattern {pattern} {result} in {value}',
);

export const storedResult = input('stored_result', { run: Run }, '{run} has a result.json', {
  absent: '{run} has no result.json',
});
export const storedValue = input(
  'stored_value',
  { run: Run, key: Text, value: Text },
  'the result.json of {run} gives {key} as {value}',
  { absent: 'the result.json of {run} does not give that {key}' },
);
export const storedOutcome = input(
  'stored_outcome',
  { ...ASSERTION, value: Text },
  'the result.json of {run} gives {assertion} as {value}',
  { absent: 'the result.json of {run} does not give that outcome for {assertion}' },
);
