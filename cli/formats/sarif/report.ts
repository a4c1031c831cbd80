import { createHash } from 'node:crypto';
import type { Invocation, Log, Notification, ReportingDescriptor, Result, Suppression } from 'sarif';
import type { Changes, Finding } from '../../../rules/runtime/assessment';
import type { FindingRule } from '../../../rules/shared/finding';
import { counted } from '../../text/layout';
import { safeJson } from '../../text/safe-text';
import type { Report } from '../documents';
import { caveatsOf, findingParagraphs, groundSentences, verdictSentence, waiverSentences } from '../report-words';
import { sarifLocations, sarifMessage } from './locations';

const SCHEMA = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';
const LEVELS = { blocking: 'error', warning: 'warning', note: 'note' } as const;
/** GitHub keeps no more than this of a run. */
const MOST_RESULTS = 5000;

export function sarifReport(report: Report): string[] {
  const { assessment, evaluation, baseline, all } = report;
  const { release, verdict, assumptions, overrides, quarantine, ejected } = assessment;
  const ordered = assessment.findings.toSorted((a, b) => urgencyOf(b) - urgencyOf(a));
  const findings = all ? ordered : ordered.slice(0, MOST_RESULTS);
  const omitted = ordered.length - findings.length;
  const locations = sarifLocations(findings, evaluation);
  const stateOf = baseline && baselineStates(baseline.changes);
  const rules = evaluation.findingRules.map(ruleOf);
  const results = findings.map((finding, at): Result => ({
    ruleId: finding.rule,
    ruleIndex: rules.findIndex(({ id }) => id === finding.rule),
    ...resultOf(finding, assumptions !== undefined),
    ...locations[at],
    baselineState: stateOf?.(finding),
  }));
  const { version } = require('bgstm/package.json') as { version: string };
  const log: Log = {
    $schema: SCHEMA,
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'bgstm', version, semanticVersion: version, rules } },
        invocations: [invocationOf(report, omitted)],
        properties: { release, verdict, assumptions, overrides, quarantine, ejected, omitted },
        results,
      },
    ],
  };
  return [safeJson(log)];
}

/** Findings come by severity already. */
function urgencyOf({ status, refutes }: Finding): number {
  return status === 'waived' ? -1 : Number(refutes);
}

function ruleOf({ name, claim, nextStep, evidence, severity, refutes, humanReview }: FindingRule): ReportingDescriptor {
  const steps = new Set([nextStep, ...evidence.map((each) => each.nextStep)].flatMap((step) => step ?? []));
  const explain = `"bgstm explain ${name}:SUBJECT" shows the proof of a finding.`;
  return {
    id: name,
    shortDescription: sarifMessage([name.replaceAll('-', ' ').replace(/^./, (initial) => initial.toUpperCase())]),
    fullDescription: sarifMessage([inGeneral(claim)]),
    help: sarifMessage([...Array.from(steps, (step) => `Next: ${inGeneral(step)}`), explain]),
    defaultConfiguration: { level: LEVELS[severity] },
    properties: { tags: ['release-evidence'], refutes: refutes ?? false, human_review_required: humanReview ?? false },
  };
}

/** `{test} is flaky` becomes `TEST is flaky.` */
function inGeneral(template: string): string {
  return template.replace(/\{(\w+)\}/g, (_, column: string) => column.toUpperCase()).replace(/\.?$/, '.');
}

function resultOf(finding: Finding, assumed: boolean): Result {
  const { finding_id, severity, refutes, human_review_required, quality_obligation_ids } = finding;
  const [claim, ...paragraphs] = findingParagraphs(finding);
  // Of the id alone, so that it outlasts moved lines and new words. `primaryLocationLineHash` is upload-sarif's to add.
  const fingerprint = createHash('sha256').update(finding_id).digest('hex').slice(0, 32);
  return {
    level: LEVELS[severity],
    message: sarifMessage([assumed ? `Under assumptions: ${claim}` : claim, ...paragraphs]),
    partialFingerprints: { 'bgstmFindingId/v1': fingerprint },
    suppressions: suppressionsOf(finding),
    properties: { finding_id, refutes, human_review_required, quality_obligation_ids },
  };
}

function suppressionsOf(finding: Finding): Suppression[] {
  return waiverSentences(finding).map((justification) => ({ kind: 'external', status: 'accepted', justification }));
}

function baselineStates({ appeared, changed }: Changes): (finding: Finding) => Result.baselineState {
  const fresh = new Set(appeared.map(({ finding_id }) => finding_id));
  const updated = new Set(changed.map(({ after }) => after.finding_id));
  return ({ finding_id }) => (fresh.has(finding_id) ? 'new' : updated.has(finding_id) ? 'updated' : 'unchanged');
}

function invocationOf(report: Report, omitted: number): Invocation {
  const { assessment, baseline } = report;
  const notes = [
    verdictSentence(assessment),
    ...groundSentences(report),
    ...(baseline?.gate ? [baseline.gate.summary] : []),
  ];
  const warnings = caveatsOf(assessment);
  if (omitted > 0) warnings.push(`Left out: ${counted(omitted, 'finding')} past the first ${MOST_RESULTS}. Add --all.`);
  const notify = (level: Notification.level) => (text: string) => ({ level, message: sarifMessage([text]) });
  return {
    executionSuccessful: true,
    toolExecutionNotifications: [...notes.map(notify('note')), ...warnings.map(notify('warning'))],
  };
}
