import { safeText } from '../../text/safe-text';
import type { Report } from '../documents';
import { escapeMarkup } from '../escape-markup';
import { junitCases, type Case, type Ending } from './cases';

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
