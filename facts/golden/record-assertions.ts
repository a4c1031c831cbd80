import { refuse } from '../../engine/problems';
import type { GoldenManifestAssertion } from '../../schemas/types';
import type { Locate } from '../files/data-file';
import { ProblemList } from '../files/problem-list';
import { isNumber, jsonText, jsonType } from './json-value';
import type { Measured } from './record-evidence';
import { assertion, assertionLabel, assertionLevel, bound, numberOrder, operand, patternSearch } from './relations';
import type { RunFiles, AddFact } from './run-files';
import { patternSearcher } from './search-pattern';
import { OPERATORS } from './types';

interface Recording {
  readonly run: string;
  readonly measured: Measured;
  readonly state: AddFact;
  /** Within the assertion. */
  readonly locate: Locate;
}

export function recordAssertions({ id: run, manifest }: RunFiles, measured: Measured, state: AddFact): void {
  const problems = new ProblemList();
  const ids = new Set<string>();
  manifest.data.assertions?.forEach((declared, index) => {
    const locate: Locate = (path) => manifest.locate(['assertions', index, ...path]);
    if (ids.has(declared.id)) {
      const message = `The assertion id ${declared.id} is used twice.`;
      problems.add(() => ({ message, remedy: 'Give each assertion its own id.', location: locate(['id']) }));
    }
    ids.add(declared.id);
    problems.attempt(() => recordAssertion(declared, { run, measured, state, locate }));
  });
  problems.throwIfAny();
}

function recordAssertion(declared: GoldenManifestAssertion, recording: Recording): void {
  const { run, state, locate } = recording;
  const { id, role, field, claim_level = 'Observed' } = declared;
  const operators = OPERATORS.filter((each) => each in declared);
  if (operators.length !== 1) {
    const given = operators.length === 0 ? 'no operator' : `the operators ${operators.join(' and ')}`;
    refuse(`The assertion ${id} has ${given}.`, `Give it exactly one of ${OPERATORS.join(', ')}.`, locate([]));
  }
  const [operator] = operators;
  state(assertion, [run, id, role, field, operator], locate([]));
  state(assertionLabel, [run, id, `${run}/${id}`], locate(['id']));
  state(assertionLevel, [run, id, claim_level], locate(declared.claim_level ? ['claim_level'] : []));
  if (operator === 'range') return recordRange(declared, recording);
  for (const value of declared.in ?? declared.not_in ?? [declared[operator]]) {
    state(operand, [run, id, jsonType(value), jsonText(value)], locate([operator]));
  }
  recordSearch(declared, recording);
}

function recordRange(
  { id, field, range = {} }: GoldenManifestAssertion,
  { run, measured, state, locate }: Recording,
): void {
  if ((range.minimum ?? -Infinity) > (range.maximum ?? Infinity)) {
    refuse(`The range of ${id} has its minimum above its maximum.`, 'Swap them.', locate(['range']));
  }
  const seen = measured.get(field);
  for (const [side, limit] of Object.entries(range)) {
    state(bound, [run, id, side, jsonText(limit)], locate(['range', side]));
    if (!seen || !isNumber(seen.value)) continue;
    const order = seen.value < limit ? 'below' : seen.value > limit ? 'above' : 'at';
    state(numberOrder, [jsonText(seen.value), order, jsonText(limit)], seen.location);
  }
}

function recordSearch({ field, regex }: GoldenManifestAssertion, { measured, state, locate }: Recording): void {
  if (regex === undefined) return;
  const isFoundIn = patternSearcher(regex, locate(['regex']));
  const seen = measured.get(field);
  if (typeof seen?.value !== 'string') return;
  const result = isFoundIn(seen.value) ? 'is found' : 'is not found';
  state(patternSearch, [jsonText(regex), result, jsonText(seen.value)], seen.location);
}
