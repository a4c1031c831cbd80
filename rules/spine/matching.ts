import {
  obligationPattern,
  obligationTest,
  patternExcludes,
  patternSelects,
  result,
} from '../../facts/spine/relations';
import { Obligation, Test } from '../../facts/spine/types';
import { ge, lt, not, relation, rules, Text } from '../shared/language';
import { observed } from './observations';
import { offered } from './unchanged';

const PATTERN = { obligation: Obligation, pattern: Text };

export const sought = relation('sought', { ...PATTERN, test: Test }, '{obligation} looks for {test} by {pattern}');
export const matched = relation(
  'matched',
  { ...PATTERN, test: Test },
  '{obligation} lists {test}, which matches {pattern} and ran',
  { absent: 'no pattern[ {pattern}] of {obligation} matches a test[ {test}] that ran' },
);
const excluding = relation('excluding', PATTERN, 'the pattern {pattern} of {obligation} begins with "!"', {
  absent: 'the pattern {pattern} of {obligation} does not begin with "!"',
});
export const unmatchedPattern = relation(
  'unmatched_pattern',
  PATTERN,
  'no test that matches {pattern} passed or failed in a run that counts for {obligation}',
  { absent: 'every pattern of {obligation} matches a test that ran' },
);
export const onlySkipped = relation('only_skipped', PATTERN, 'every test that matches {pattern} was skipped', {
  absent: 'no run that counts for {obligation} skipped a test that matches {pattern}',
});

/** A pattern lists the tests that passed or failed. One that is only skipped is not asked for, and supports nothing. */
export default rules('matching', ({ Obligation, Pattern, Test, Run, _ }) => [
  sought(Obligation, Pattern, Test).if(
    patternSelects(Obligation, Pattern, Test),
    not(patternExcludes(Obligation, _, Test)),
  ),
  matched(Obligation, Pattern, Test).if(
    sought(Obligation, Pattern, Test),
    observed({ run: Run, test: Test }),
    offered(Run, Obligation),
  ),
  obligationTest(Obligation, Test).if(matched(Obligation, _, Test)),

  // Text is ordered by its characters, and the one after "!" is the quotation mark.
  excluding(Obligation, Pattern).if(obligationPattern(Obligation, Pattern), ge(Pattern, '!'), lt(Pattern, '"')),
  unmatchedPattern(Obligation, Pattern).if(
    obligationPattern(Obligation, Pattern),
    not(excluding(Obligation, Pattern)),
    not(matched(Obligation, Pattern, _)),
  ),
  onlySkipped(Obligation, Pattern).if(
    unmatchedPattern(Obligation, Pattern),
    sought(Obligation, Pattern, Test),
    result({ run: Run, test: Test }),
    offered(Run, Obligation),
  ),
]);
