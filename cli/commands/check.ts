import { assessEvaluation, outcomeOf } from '../../rules/assess';
import { command } from '../command';
import { EXIT } from '../exit-codes';
import { formatFlag, REPORT_FORMATS } from '../formats';
import { print } from '../io';
import { openProjectOf, PROJECT_FLAGS, projectArguments } from '../project-flags';
import { terminalOf } from '../text/terminal';

export default command({
  flags: {
    format: formatFlag(REPORT_FORMATS),
    all: { type: 'boolean', describe: 'Show every obligation and finding in full in the text report' },
    'exit-zero': { type: 'boolean', describe: 'Exit 0 whatever the verdict; errors still exit 3 or 4' },
    ...PROJECT_FLAGS,
  },
  examples: [
    ['bgstm check', 'Judge the project in this folder or above'],
    ['bgstm check --candidate HEAD', 'Judge the commit that is checked out'],
    ['bgstm check --format json --exit-zero', 'Report with proofs, without gating'],
  ],
  epilogue: 'Exit codes: 0 ready, 1 not ready, 2 insufficient evidence, 3 bad input or usage, 4 a fault in bgstm.',
  run(options, io) {
    const evaluation = openProjectOf(options, io);
    const assessment = assessEvaluation(evaluation);
    const outcome = outcomeOf(evaluation.pack, assessment.verdict);
    const report = { assessment, outcome, all: options.all ?? false, projectArguments: projectArguments(options) };
    print(io.stdout, REPORT_FORMATS[options.format]()(report, terminalOf(io.stdout, io.env)));
    return options['exit-zero'] ? 0 : EXIT[outcome];
  },
});
