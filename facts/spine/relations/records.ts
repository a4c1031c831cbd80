import { input } from '../../../engine/language/builder';
import { Instant, Integer, Text } from '../../../engine/language/column-types';
import { Browser, Outcome, Reconciliation, Run, Test, Variant, Waiver } from '../types';

/** An empty browser stands for every browser, unless the record names a variant: see `omits_browser`. */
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
export const overrulesReport = input(
  'overrules_report',
  { reconciliation: Reconciliation, report: Text },
  '{reconciliation} overrules the report {report}',
);
/** A reconciliation that has none is about every variant. */
export const reconciledVariant = input(
  'reconciled_variant',
  { reconciliation: Reconciliation, variant: Variant },
  '{reconciliation} is about one case only[, {variant}]',
  { absent: 'the reconciliation names no variant' },
);
export const omitsBrowser = input(
  'omits_browser',
  { reconciliation: Reconciliation },
  '{reconciliation} leaves the browser open',
);

/** The finding's id is split at its first colon into rule and subject. */
export const waiver = input(
  'waiver',
  { waiver: Waiver, rule: Text, subject: Text, until: Instant, by: Text, reason: Text },
  '{by} waived {rule}:{subject} until {until}: {reason}',
);
export const waiverTest = input('waiver_test', { waiver: Waiver, test: Test }, '{waiver} covers {test}');
/** An entry of `concerns` covers every combination of its values. A field that it leaves out has the empty value. */
export const waiverConcern = input(
  'waiver_concern',
  { waiver: Waiver, entry: Integer, field: Text, value: Text },
  'entry {entry} of {waiver} lists the {field} "{value}"',
  { absent: 'the waiver lists no concerns' },
);
