import { result, retryPolicy } from '../../facts/spine/relations';
import { Outcome, Run, Test } from '../../facts/spine/types';
import { gt, Integer, lt, ne, not, relation, rules } from '../shared/language';
import { CASE, THE_CASE } from './case';

const decidingRetry = relation(
  'deciding_retry',
  { run: Run, ...CASE, attempt: Integer },
  `{run} retried ${THE_CASE} as attempt {attempt}, and the last attempt decides`,
);
export const dropped = relation(
  'dropped',
  { run: Run, ...CASE, outcome: Outcome, attempt: Integer },
  `the {outcome} of ${THE_CASE} in {run}, attempt {attempt}, gives way to a later attempt`,
  { absent: 'no later attempt replaces that result of {test} in {run}' },
);
export const observed = relation(
  'observed',
  { run: Run, ...CASE, outcome: Outcome },
  `{run} observed a {outcome} of ${THE_CASE}`,
  { absent: `{run} observed no[ {outcome}] result of ${THE_CASE}` },
);
export const everObserved = relation('ever_observed', { test: Test }, 'some run has a pass or a fail of {test}', {
  absent: 'no run has a pass or a fail of {test}',
});

export default rules('observations', ({ Run, Test, Browser, Variant, Outcome, Attempt, Later }) => [
  observed(Run, Test, Browser, Variant, Outcome).if(
    result(Run, Test, Outcome, Browser, Variant, Attempt),
    ne(Outcome, 'skip'),
    not(dropped(Run, Test, Browser, Variant, Outcome, Attempt)),
  ),
  everObserved(Test).if(observed({ test: Test })),

  // A retry that was skipped shows nothing, so it replaces nothing.
  decidingRetry(Run, Test, Browser, Variant, Attempt).if(
    retryPolicy('last-attempt'),
    result(Run, Test, Outcome, Browser, Variant, Attempt),
    gt(Attempt, 0),
    ne(Outcome, 'skip'),
  ),
  dropped(Run, Test, Browser, Variant, Outcome, Attempt).if(
    result(Run, Test, Outcome, Browser, Variant, Attempt),
    decidingRetry(Run, Test, Browser, Variant, Later),
    lt(Attempt, Later),
  ),
]);
