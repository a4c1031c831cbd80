import type { Finding } from '../../rules/runtime/assessment';
import { theRest } from '../text/layout';
import { escapeMarkup, safeText } from '../text/safe-text';
import type { Report } from './documents';
import { kindOf, ofKind } from './finding-kinds';
import { caveatsOf, findingParagraphs, groundSentences, verdictSentence } from './report-words';

/** `error` is JUnit's word for a case that could not be decided: neither a pass nor a failure. */
type Ending = 'pass' | 'failure' | 'error' | 'skipped';

interface Case {
  readonly name: string;
  readonly ending: Ending;
  readonly type: string;
  readonly message: string;
  readonly details: readonly string[];
}

const VERDICT_ENDINGS = { holds: 'pass', refuted: 'failure', unknown: 'error' } as const;
const MOST_CITED = 20;

type Attributes = Readonly<Record<string, string | number>>;

/** What XML forbids even as a reference, besides the controls that `safeText` spells out. */
const NOT_XML = /[\p{Cs}\ufffe\uffff]/gu;

export function* junitReport(report: Report): Iterable<string> {
  const suites = junitCases(report).filter(([, cases]) => cases.length > 0);
  const name = `bgstm ${report.assessment.release.id}`;
  yield '<?xml version="1.0" encoding="UTF-8"?>';
  yield openTag('testsuites', { name, ...countsOf(suites.flatMap(([, cases]) => cases)) });
  for (const [suite, cases] of suites) {
    const classname = `bgstm.${suite}`;
    yield `  ${openTag('testsuite', { name: classname, ...countsOf(cases), time: 0 })}`;
    for (const each of cases) yield* caseLines(each, classname);
    yield '  </testsuite>';
  }
  yield '</testsuites>';
}

function* caseLines({ name, ending, type, message, details }: Case, classname: string): Iterable<string> {
  const body = [message, ...details].map(xmlText).join('\n');
  yield `    ${openTag('testcase', { name, classname, time: 0 })}`;
  if (ending === 'skipped') yield `      ${openTag('skipped', { message })}</skipped>`;
  if (ending === 'skipped' || ending === 'pass') yield `      <system-out>${body}</system-out>`;
  else yield `      ${openTag(ending, { message, type })}${body}</${ending}>`;
  yield '    </testcase>';
}

function countsOf(cases: readonly Case[]): Attributes {
  const count = (ending: Ending) => cases.filter((each) => each.ending === ending).length;
  return { tests: cases.length, failures: count('failure'), errors: count('error'), skipped: count('skipped') };
}

function openTag(name: string, attributes: Attributes): string {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${xmlText(String(value))}"`);
  return `<${name}${pairs.join('')}>`;
}

function xmlText(text: string): string {
  return escapeMarkup(safeText(text).replace(NOT_XML, (unit) => `\\u${unit.charCodeAt(0).toString(16)}`));
}

/** Suites by name. Only what stops the release is red, and only what real evidence supports is green. */
function junitCases(report: Report): [suite: string, cases: Case[]][] {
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
  return [...lines.slice(0, MOST_CITED), ...theRest(lines.length, MOST_CITED, (more) => `${more} left out.`)];
}

function underAssumptions(each: Case): Case {
  const ending = each.ending === 'pass' ? 'skipped' : each.ending;
  return { ...each, ending, message: `Under assumptions: ${each.message}` };
}
