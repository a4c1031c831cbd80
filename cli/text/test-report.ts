import { describeLocation } from '../../engine/problems';
import { failureLines } from '../../rules/runtime/test/failure-lines';
import type { ListedRule, MutationReport, SuiteReport } from '../../rules/runtime/test/run-suite';
import { counted } from './layout';
import { styleOf } from './proof-tree';
import { safeText } from './safe-text';
import type { Terminal } from './terminal';

/** What is wrong, then the totals. */
export function* testReportLines({ cases, coverage, mutation }: SuiteReport, terminal: Terminal): Iterable<string> {
  const { colors } = terminal;
  const failed = cases.filter(({ failures }) => failures.length > 0);
  for (const { name, failures } of failed) {
    yield `${colors.red('FAIL')} ${colors.bold(safeText(name))}`;
    for (const failure of failures) {
      for (const line of failureLines(failure, styleOf(terminal))) yield line && `  ${line}`;
    }
    yield '';
  }
  const listed = (label: string, { rule, text, location }: ListedRule, change = '') => [
    `${colors.yellow(label)} ${colors.bold(safeText(rule + change))}`,
    `  ${safeText(location ? `${describeLocation(location)}: ${text}` : text)}`,
    '',
  ];
  for (const rule of coverage?.unfired ?? []) yield* listed('NEVER FIRED', rule);
  for (const rule of mutation?.survivors ?? []) yield* listed('SURVIVED', rule, ` without ${rule.without}`);

  yield `${counted(cases.length, 'case')}: ${cases.length - failed.length} passed, ${failed.length} failed.`;
  if (coverage) {
    const { rules, unfired } = coverage;
    yield `${counted(rules, 'rule')}: ${rules - unfired.length} fired, ${unfired.length} never fired.`;
  }
  if (mutation) yield* mutationTotals(mutation);
  if ((coverage || mutation) && failed.length > 0) yield 'Only the cases that pass were measured.';
}

function* mutationTotals({ mutants, noticed, explained, survivors, unbound }: MutationReport): Iterable<string> {
  yield `${counted(mutants, 'change')}: ${noticed} noticed, ${explained} explained, ${survivors.length} survived.`;
  if (unbound > 0) yield `Not tried: ${counted(unbound, 'change')} that would leave a variable unbound.`;
}
