import type { Finding } from '../../../rules/runtime/assessment';
import type { Report } from '../documents';
import { kindOf, ofKind } from '../finding-kinds';
import { caveatsOf, findingParagraphs, groundSentences, verdictSentence } from '../report-words';

/** `error` is JUnit's word for a case that could not be decided: neither a pass nor a failure. */
export type Ending = 'pass' | 'failure' | 'error' | 'skipped';

export interface Case {
  readonly name: string;
  readonly ending: Ending;
  readonly type: string;
  readonly message: string;
  readonly details: readonly string[];
}

const VERDICT_ENDINGS = { holds: 'pass', refuted: 'failure', unknown: 'error' } as const;
const MOST_CITED = 20;

/** Suites by name. Only what stops the release is red, and only what real evidence supports is green. */
export function junitCases(report: Report): [suite: string, cases: Case[]][] {
  const { findings, assumptions } = report.assessment;
  const marked = (cases: Case[]) => (assumptions ? cases.map(underAssumptions) : cases);
  return [
    ['verdict', marked([verdictCase(report)])],
    ['obligations', marked(obligationCases(report))],
    ['findings', marked(findings.map(findingCase))],
  ];
}

function verdictCase(report: Report): Case {
  const { assessment, outcome, baseline } = report;
  return {
    name: 'verdict',
    ending: VERDICT_ENDINGS[outcome],
    type: assessment.verdict,
    message: verdictSentence(assessment),
    details: [...groundSentences(report), ...caveatsOf(assessment), ...(baseline?.gate ? [baseline.gate.summary] : [])],
  };
}

function obligationCases({ assessment, evaluation }: Report): Case[] {
  const blockers = new Map(assessment.obligations.map(({ id }): [string, Finding[]] => [id, []]));
  for (const finding of ofKind('blocking', assessment.findings)) {
    for (const id of finding.quality_obligation_ids) blockers.get(id)?.push(finding);
  }
  return assessment.obligations.map(({ id, status }) => {
    const findings = blockers.get(id) ?? [];
    const ending = evaluation.pack.statuses.get(status) === 'holds' ? 'pass' : endingOf(findings);
    const remark = ending === 'skipped' ? ' No open blocking finding bears on it.' : '';
    return {
      name: id,
      ending,
      type: status,
      message: `The status of ${id} is ${status}.${remark}`,
      details: cited(findings.map(({ finding_id, claim }) => `${finding_id}: ${claim}`)),
    };
  });
}

function findingCase(finding: Finding): Case {
  const kind = kindOf(finding);
  const [claim, ...paragraphs] = findingParagraphs(finding);
  return {
    name: finding.finding_id,
    ending: endingOf(ofKind('blocking', [finding])),
    type: kind,
    message: kind === 'blocking' ? claim : `${claim} (${kind})`,
    details: [...paragraphs, ...cited(finding.evidence_references.map((place) => `Source: ${place}`))],
  };
}

function endingOf(blockers: readonly Finding[]): Ending {
  if (blockers.length === 0) return 'skipped';
  return blockers.some(({ refutes }) => refutes) ? 'failure' : 'error';
}

function cited(lines: readonly string[]): readonly string[] {
  const rest = lines.length - MOST_CITED;
  return rest > 0 ? [...lines.slice(0, MOST_CITED), `${rest} more left out.`] : lines;
}

function underAssumptions(each: Case): Case {
  const ending = each.ending === 'pass' ? 'skipped' : each.ending;
  return { ...each, ending, message: `Under assumptions: ${each.message}` };
}
