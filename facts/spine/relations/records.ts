import { input } from '../../../engine/language/builder';
import { Instant, Text } from '../../../engine/language/column-types';
import { Browser, Outcome, Reconciliation, Run, Test, Waiver } from '../types';

/** An empty browser stands for every browser. */
export const reconciliation = input(
  'reconciliation',
  {
    reconciliation: Reconciliation,
    test: Test,
    browser: Browser,
    outcome: Outcome,
    by: Text,
    at: Instant,
    reason: Text,
  },
  '{by} reconciled {test}[ on {browser}] as {outcome} at {at}: {reason}',
);
export const overrules = input(
  'overrules',
  { reconciliation: Reconciliation, run: Run },
  '{reconciliation} overrules {run}',
);

/** The finding's id is split at its first colon into rule and subject. */
export const waiver = input(
  'waiver',
  { waiver: Waiver, rule: Text, subject: Text, until: Instant, by: Text, reason: Text },
  '{by} waived {rule}:{subject} until {until}: {reason}',
);
export const waiverTest = input('waiver_test', { waiver: Waiver, test: Test }, '{waiver} covers {test}');
