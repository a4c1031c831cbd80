import { refuse } from '../../engine/problems';
import { checkReport, summaryReport } from '../check/check-report';
import { destinationsOf, writeReports } from '../check/destinations';
import { command } from '../command';
import { EXIT } from '../exit-codes';
import { ASSUMPTION_FLAGS, exitCodeOf, PROJECT_FLAGS } from '../flags/project-flags';
import { REPORT_FORMATS } from '../formats';
import type { Report } from '../formats/documents';
import { print } from '../io';
import { terminalOf } from '../text/terminal';

export default command({
  flags: {
    format: {
      type: 'string',
      array: true,
      choices: Object.keys(REPORT_FORMATS),
      describe: 'Form of the output, text by default; repeatable',
    },
    output: { type: 'string', array: true, describe: 'File for a format, paired in order; repeatable' },
    baseline: { type: 'string', describe: 'Earlier JSON assessment to compare with' },
    'fail-on': {
      type: 'string',
      choices: ['verdict', 'new'],
      describe: 'What fails the gate: the verdict, by default, or only what is new since the baseline',
    },
    all: { type: 'boolean', describe: 'Fold nothing in text, and list more findings in Markdown and SARIF' },
    watch: { type: 'boolean', describe: 'Check again whenever a rule or source changes, and show the difference' },
    ...ASSUMPTION_FLAGS,
    ...PROJECT_FLAGS,
  },
  examples: [
    ['bgstm check', 'Judge the project in this folder or above'],
    ['bgstm check --candidate HEAD', 'Judge the commit that is checked out'],
    ['bgstm check --format json --exit-zero', 'Report with proofs, without gating'],
    ['bgstm check --output r.html --output r.sarif', 'Write two reports in one run'],
    ['bgstm check --baseline old.json --fail-on new', 'Gate only on what is new'],
    [`bgstm check --without 'result("nightly-7")'`, 'Show what changes without these facts'],
  ],
  epilogue: 'Exit codes: 0 ready, 1 not ready, 2 insufficient evidence, 3 bad input or usage, 4 a fault in bgstm.',
  run(options, io) {
    const { output, baseline } = options;
    const destinations = destinationsOf(options.format, output);
    const { format } = destinations[destinations.length - 1];
    const gating = options['fail-on'] === 'new';
    if (gating && baseline === undefined) {
      refuse('--fail-on new needs a baseline.', 'Add --baseline with a file that "bgstm check --format json" wrote.');
    }
    if (options.watch) {
      if (format !== 'text') refuse('--watch shows only text.', 'Leave out --format or --watch.');
      if (output || baseline) refuse('--watch takes no --output and no --baseline.', 'Leave out those, or --watch.');
      return (require('../watch/watch') as typeof import('../watch/watch')).watch(options, io);
    }
    const terminal = terminalOf(io.stdout, io.env);
    if (format === 'text' && !output && baseline === undefined) {
      const summary = summaryReport(options, io);
      print(io.stdout, textFormat().textReport(summary, terminal));
      return exitCodeOf(options, EXIT[summary.outcome]);
    }
    const report =
      baseline === undefined ? checkReport(options, io) : comparing().baselineReport(baseline, gating, options, io);
    if (output) writeReports(report, destinations, io);
    print(io.stdout, REPORT_FORMATS[format]()(report, terminal));
    return exitCodeOf(options, gateCode(report));
  },
});

const textFormat = () => require('../formats/text-report') as typeof import('../formats/text-report');
const comparing = () => require('../check/baseline-report') as typeof import('../check/baseline-report');

function gateCode({ outcome, baseline }: Report): number {
  if (!baseline?.gate) return EXIT[outcome];
  if (baseline.gate.passed) return EXIT.holds;
  return outcome === 'refuted' ? EXIT.refuted : EXIT.unknown;
}
