import { confirmation } from '../../facts/spine/records/relations';
import { link, overrules, reconciliation, run } from '../../facts/spine/relations';
import { Browser, Requirement, Run, Test } from '../../facts/spine/types';
import { not, relation, rules, Text } from '../shared/language';
import { addresses, followsReport } from './reconciliation';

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
export default rules('unmatched-records', ({ Reconciliation, Requirement, Test, Browser, Run, By, _ }) => [
  unmatchedReconciliation(Test, Browser, By).if(
    reconciliation({ reconciliation: Reconciliation, test: Test, browser: Browser, by: By }),
    not(addresses({ reconciliation: Reconciliation })),
  ),
  unmatchedRun(Test, Run, By).if(
    reconciliation({ reconciliation: Reconciliation, test: Test, by: By }),
    addresses({ reconciliation: Reconciliation }),
    overrules(Reconciliation, Run),
    not(run(Run, _)),
    not(followsReport({ reconciliation: Reconciliation })),
  ),
  unmatchedConfirmation(Requirement, Test, By).if(
    confirmation(Requirement, Test, _, By, _),
    not(link(Requirement, Test)),
  ),
]);
