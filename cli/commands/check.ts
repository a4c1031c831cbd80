import { refuse } from '../../engine/problems';
import { checkReport } from '../check-report';
import { command } from '../command';
import { EXIT } from '../exit-codes';
import { formatFlag, REPORT_FORMATS } from '../formats';
import { print } from '../io';
import { ASSUMPTION_FLAGS, exitCodeOf, PROJECT_FLAGS } from '../project-flags';
import { terminalOf } from '../text/terminal';

export default command({
  flags: {
    format: formatFlag(REPORT_FORMATS),
    all: { type: 'boolean', describe: 'Show every obligation and finding in full in the text report' },
    watch: { type: 'boolean', describe: 'Check again whenever a rule or source changes, and show the difference' },
    ...ASSUMPTION_FLAGS,
    ...PROJECT_FLAGS,
  },
  examples: [
    ['bgstm check', 'Judge the project in this folder or above'],
    ['bgstm check --candidate HEAD', 'Judge the commit that is checked out'],
    ['bgstm check --format json --exit-zero', 'Report with proofs, without gating'],
    [`bgstm check --without 'result("nightly-7")'`, 'Show what changes without these facts'],
  ],
  epilogue: 'Exit codes: 0 ready, 1 not ready, 2 insufficient evidence, 3 bad input or usage, 4 a fault in bgstm.',
  run(options, io) {
    if (options.watch) {
      if (options.format !== 'text') refuse('--watch shows only text.', 'Leave out --format or --watch.');
      return (require('../watch/watch') as typeof import('../watch/watch')).watch(options, io);
    }
    const report = checkReport(options, io);
    print(io.stdout, REPORT_FORMATS[options.format]()(report, terminalOf(io.stdout, io.env)));
    return exitCodeOf(options, EXIT[report.outcome]);
  },
});
