import { win32 } from 'node:path';
import type { ReportedCase } from '../test-reports/case-list';
import { type Attempt, type Ending, DID_NOT_RUN } from '../test-reports/case-record';
import { firstLine } from '../test-reports/report-part';
import { caseName, findTestIds } from '../test-reports/test-ids';
import { tracesOf } from '../test-reports/traces';

export interface Scenario {
  readonly uri: string;
  /** The names of its feature and rule. */
  readonly groups: readonly string[];
  readonly name: string;
  /** What tells it from the other examples of its outline. */
  readonly example?: string;
  readonly line?: number;
  readonly tags: readonly string[];
}

/** Of a step or a hook. The status is in lower case. */
export interface StepResult {
  readonly status: string;
  readonly message?: string;
}

/** By the status of the first step that did not pass. */
const CAUSES = new Map([
  ['pending', 'a step is pending'],
  ['undefined', 'a step is undefined'],
  ['skipped', 'its steps were skipped'],
]);

export const JVM_DRY_RUN = 'Cucumber-JVM shows every scenario of a dry run as a pass.';

export function unitOf(uri: string): string {
  return win32.basename(pathOf(uri));
}

/** Cucumber-JVM writes a scheme before the path. */
function pathOf(uri: string): string {
  return uri.replace(/^(classpath:|file:(\/\/)?)/, '').replaceAll('\\', '/');
}

export function caseOf(scenario: Scenario, attempts: readonly Attempt[], pattern: RegExp): ReportedCase {
  const { uri, groups, name, example, line, tags } = scenario;
  return {
    name: caseName([unitOf(uri), ...groups, example === undefined ? name : `${name} [${example}]`]),
    ids: findTestIds(pattern, [...groups, name, ...tags]),
    traces: tracesOf([], tags),
    attempts,
    stopped: attempts.at(-1)?.cause === DID_NOT_RUN,
    title: name,
    suite: caseName(groups),
    file: pathOf(uri),
    line,
    testFile: pathOf(uri),
  };
}

/** From every step and hook that was planned. `hasSteps` is false if there are only hooks, which verify nothing. */
export function endingOf(results: readonly (StepResult | undefined)[], hasSteps: boolean): Ending {
  const failed = results.find((result) => result?.status === 'failed' || result?.status === 'ambiguous');
  if (failed) {
    const unsaid = failed.status === 'ambiguous' ? 'A step matches several definitions' : '';
    return { outcome: 'fail', message: firstLine(failed.message ?? unsaid) };
  }
  const other = results.findIndex((result) => result?.status !== 'passed');
  if (other !== -1) return { outcome: 'skip', cause: CAUSES.get(results[other]?.status ?? '') ?? DID_NOT_RUN };
  return hasSteps ? { outcome: 'pass' } : { outcome: 'skip', cause: 'it has no steps' };
}
