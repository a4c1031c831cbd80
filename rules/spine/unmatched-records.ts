import { confirmation } from '../../facts/spine/records/relations';
import { link, overrules, reconciliation, run } from '../../facts/spine/relations';
import { Browser, Requirement, Run, Test } from '../../facts/spine/types';
import { not, relation, rules, Text } from '../shared/language';
import { addresses } from './reconciliation';

// lint-allow never-used: the text report shows it.
export const unmatchedReconciliation = relation(
  'unmatched_reconciliation',
  { test: Test, browser: Browser, by: Text },
  'the reconciliation of {test}[ on {browser}] by {by} matches no conflicting results',
);
// lint-allow never-used: the text report shows it.
export const unmatchedRun = relation(
  'unmatched_run',
  { test: Test, run: Run, by: Text },
  'the reconciliation of {test} by {by} names the run {run}, which no source holds',
);
// lint-allow never-used: the text report shows it.
export const unmatchedConfirmation = relation(
  'unmatched_confirmation',
  { requirement: Requirement, test: Test, by: Text },
  'the confirmation by {by} matches no link from {requirement} to {test}',
);

/** A record outlives what it is about, so one that matches nothing is neither an error nor a finding. */
export default rules('unmatched-records', ({ X, Req, T, B, R, By, _ }) => [
  unmatchedReconciliation(T, B, By).if(reconciliation(X, T, B, _, By, _, _), not(addresses({ reconciliation: X }))),
  unmatchedRun(T, R, By).if(
    reconciliation(X, T, _, _, By, _, _),
    addresses({ reconciliation: X }),
    overrules(X, R),
    not(run(R, _)),
  ),
  unmatchedConfirmation(Req, T, By).if(confirmation(Req, T, _, By, _), not(link(Req, T))),
]);
