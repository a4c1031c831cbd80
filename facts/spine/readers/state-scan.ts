import type { Relation, Value } from '../../../engine/language/syntax';
import type { CaptureScan } from '../../../schemas/types';
import { contentDigest } from '../../content-digest';
import type { ScannedCommit } from '../cross-reference';
import * as spine from '../relations';
import type { Source } from './reader';

interface Found {
  readonly system: string;
  readonly file: string;
  /** To the scan. Its alerts stand under `list`. */
  readonly pointer: string;
  readonly list: string;
  /** The SARIF file, as the scanner wrote it. */
  readonly report: string;
  /** The capture that saw it written. */
  readonly run?: string;
}

/** States all of a scan but its commit, which it returns, since a short hash takes the other sources to complete. */
export function stateScan(source: Pick<Source<unknown>, 'state'>, scan: CaptureScan, found: Found): ScannedCommit[] {
  const { tool, category, commit, invocations, notifications, listed, alerts } = scan;
  const { system, file, pointer, list, report, run } = found;
  const id = `${tool}-${contentDigest([run, category, commit, invocations, notifications, listed, alerts], 8)}`;
  const originAt = (within: string) => () => ({ system, object: id, file, pointer: pointer + within });
  const state = (relation: Relation, within: string, ...values: Value[]) =>
    source.state(relation, [id, ...values], originAt(within));

  state(spine.scan, '/tool', tool, category, report);
  if (run) state(spine.scanRun, '', run);
  invocations.forEach((successful, at) => state(spine.scanInvocation, `/invocations/${at}`, successful));
  for (const { level, message } of notifications) state(spine.scanNotification, '/invocations', level, message);
  if (listed) state(spine.scanResults, `/${list}`, alerts.length);
  alerts.forEach((alert, at) => {
    const { rule, level, kind, line, message, baseline_state = '', security_severity, suppressions = [] } = alert;
    const place = `/${list}/${at}`;
    state(spine.scanAlert, place, alert.id, rule, level, kind, alert.file, line, message, baseline_state);
    if (security_severity !== undefined) state(spine.alertSecuritySeverity, place, alert.id, security_severity);
    suppressions.forEach(({ kind = '', status = '', justification = '' }, index) =>
      state(spine.alertSuppression, `${place}/suppressions/${index}`, alert.id, kind, status, justification),
    );
  });
  return commit === undefined ? [] : [{ scan: id, name: commit, origin: originAt('') }];
}
