import { dirname } from 'node:path';
import { describeLocation, InputError, refuse } from '../../engine/problems';
import { findPack } from '../../rules/runtime/own-pack/find-pack';
import { failureLines } from '../../rules/runtime/test/failure-lines';
import { findSuite, openSuite } from '../../rules/runtime/test/open-suite';
import {
  isClean,
  runSuite,
  type ListedRule,
  type MutationReport,
  type SuiteReport,
} from '../../rules/runtime/test/run-suite';
import { command } from '../command';
import { EXIT } from '../exit-codes';
import { formatFlag } from '../flags/format-flag';
import { RULE_FLAGS } from '../flags/project-flags';
import { print, type Io } from '../io';
import { counted } from '../text/layout';
import { shownFile } from '../text/problems';
import { styleOf } from '../text/proof-tree';
import { safeJson, safeText } from '../text/safe-text';
import { withSourceLines } from '../text/source-line';
import { terminalOf, type Terminal } from '../text/terminal';

export default command({
  positionals: {
    paths: { type: 'string', array: true, describe: "Case files or folders; by default the project's *.cases.yaml" },
  },
  flags: {
    coverage: { type: 'boolean', describe: 'List the rules that fire in no case' },
    mutate: { type: 'boolean', describe: 'Drop each body literal in turn, and list the changes that no case notices' },
    module: { type: 'string', describe: 'Limit --coverage and --mutate to one rule module' },
    format: formatFlag(['text', 'json']),
    ...RULE_FLAGS,
    stock: { type: 'boolean', describe: "Test the pack's own rules" },
  },
  examples: [
    ['bgstm test', "Run the cases of the project's rules"],
    ['bgstm test --coverage --mutate', 'Also find what the cases leave untested'],
  ],
  epilogue: 'Exits with 0 when all is well, 1 when a case fails or a rule or change is listed, and 3 on bad input.',
  run({ paths, project, pack, rules, stock, coverage, mutate, module, format }, io) {
    if (module !== undefined && !coverage && !mutate) {
      refuse('--module limits only --coverage and --mutate.', 'Add one of them, or name case files to run fewer.');
    }
    const { cwd } = io;
    // A place in the project file is relative to its folder, and one in a case file to ours.
    const projectFolder = () => dirname(findPack(pack, cwd).find(project, cwd));
    const found = withSourceLines(projectFolder, () =>
      findSuite({ paths, project, pack, ruleFiles: rules, stock, cwd }),
    );
    return withSourceLines(
      () => cwd,
      () => show(runSuite(openSuite(found), { coverage, mutate, stock, module }), format, io),
    );
  },
});

function show(suite: SuiteReport, format: string, io: Io): number {
  const report = relativeTo(io.cwd, suite);
  const passed = isClean(report);
  if (format === 'json') print(io.stdout, [safeJson({ version: 1, passed, ...report })]);
  else print(io.stdout, testReportLines(report, terminalOf(io.stdout, io.env)));
  if (report.mutation?.stale.length) throw new InputError(report.mutation.stale);
  return passed ? EXIT.holds : EXIT.refuted;
}

function relativeTo(cwd: string, { cases, coverage, mutation }: SuiteReport): SuiteReport {
  const shown = <Listed extends ListedRule>(listed: Listed): Listed => {
    const { location } = listed;
    return { ...listed, location: location && { file: shownFile(location.file, cwd), line: location.line } };
  };
  return {
    cases,
    coverage: coverage && { ...coverage, unfired: coverage.unfired.map(shown) },
    mutation: mutation && { ...mutation, survivors: mutation.survivors.map(shown) },
  };
}

/** What is wrong, then the totals. */
function* testReportLines({ cases, coverage, mutation }: SuiteReport, terminal: Terminal): Iterable<string> {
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
