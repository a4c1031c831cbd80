import { input } from '../../../engine/language/builder';
import { Float, Integer, Text } from '../../../engine/language/column-types';
import { Alert, AlertLevel, Commit, File, Obligation, Run, Scan } from '../types';

const ALERT = { scan: Scan, alert: Alert };

/** One of the `runs` of a SARIF file. */
export const scan = input(
  'scan',
  { scan: Scan, tool: Text, category: Text, report: Text },
  '{scan} is a scan by {tool}[ of {category}][, in {report}]',
);
export const scanCommit = input('scan_commit', { scan: Scan, commit: Commit }, '{scan} is said to be of {commit}', {
  absent: '{scan} names no commit',
});
export const scanRun = input('scan_run', { scan: Scan, run: Run }, '{scan} was written during {run}', {
  absent: 'no capture holds {scan}',
});
/** `successful` is `true`, `false` or `unstated`. */
export const scanInvocation = input(
  'scan_invocation',
  { scan: Scan, successful: Text },
  'in {scan}, executionSuccessful is {successful}',
);
export const scanNotification = input(
  'scan_notification',
  { scan: Scan, level: AlertLevel, message: Text },
  'the scanner of {scan} gives notice at the level {level}: {message}',
);
export const scanResults = input('scan_results', { scan: Scan, count: Integer }, '{scan} lists {count} results', {
  absent: '{scan} has no list of results',
});
/** The id of an alert is the same in every scan that has it. The line is 0 where there is none. */
export const scanAlert = input(
  'scan_alert',
  {
    ...ALERT,
    rule: Text,
    level: AlertLevel,
    kind: Text,
    file: File,
    line: Integer,
    message: Text,
    baseline_state: Text,
  },
  '{scan} reports {rule} at the level {level}[ in {file}], line {line}[: {message}]',
);
export const alertSecuritySeverity = input(
  'alert_security_severity',
  { ...ALERT, score: Float },
  '{alert} has the security severity {score} in {scan}',
  { absent: '{alert} has no security severity in {scan}' },
);
export const alertSuppression = input(
  'alert_suppression',
  { ...ALERT, kind: Text, status: Text, justification: Text },
  '{scan} has a suppression of {alert}[ of the kind {kind}][ that is {status}][: {justification}]',
);

/** The pattern `*` asks for a scan by any tool. */
export const obligationScan = input(
  'obligation_scan',
  { obligation: Obligation, pattern: Text, level: AlertLevel },
  '{obligation} asks for a scan by {pattern} with no open alert from the level {level}',
);
export const obligationSecuritySeverity = input(
  'obligation_security_severity',
  { obligation: Obligation, score: Float },
  '{obligation} allows no open alert from the security severity {score}',
  { absent: '{obligation} does not go by security severity' },
);
export const toolMatches = input('tool_matches', { pattern: Text, tool: Text }, '{pattern} matches the tool {tool}');
