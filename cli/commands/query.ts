import { refuse } from '../../engine/problems';
import { command } from '../command';
import { answerQuery } from '../explain/answer-query';
import { askingArguments, BASELINE_FLAG, openToAsk } from '../explain/open-to-ask';
import { EXTENT_FLAGS } from '../flags/extent-flags';
import { formatFlag } from '../flags/format-flag';
import { parseLimit } from '../flags/parse-limit';
import { ASSUMPTION_FLAGS, exitCodeOf, PROJECT_FLAGS } from '../flags/project-flags';
import { ANSWER_FORMATS } from '../formats';
import { print } from '../io';
import { assumptionLines } from '../text/assumptions';
import { terminalOf } from '../text/terminal';

export default command({
  positionals: {
    query: { type: 'string', demandOption: true, describe: 'A relation, or premises joined by commas' },
  },
  flags: {
    format: formatFlag(Object.keys(ANSWER_FORMATS)),
    explain: { type: 'boolean', describe: 'Add the proof of each row' },
    unfold: EXTENT_FLAGS.unfold,
    limit: { type: 'string', describe: 'Show only the first so many rows' },
    baseline: BASELINE_FLAG,
    ...ASSUMPTION_FLAGS,
    ...PROJECT_FLAGS,
  },
  examples: [
    ["bgstm query 'stale(Run)'", 'Trailing columns may be left out'],
    ["bgstm query 'stale(test: T)' --explain", 'Name a column, and prove each row'],
    ["bgstm query 'unqualified(R), !stale(R)'", 'Join and negate'],
    ['bgstm query unqualified --format csv', 'Export a whole relation'],
  ],
  run(options, io) {
    const { query, format, explain, unfold } = options;
    if (explain && format === 'csv')
      refuse('CSV has no place for proofs.', 'Use --explain with --format text or json.');
    const limit = parseLimit(options.limit, '--limit');
    const evaluation = openToAsk(options, io, 'Evaluating');
    const answer = {
      ...answerQuery(evaluation, query, { limit, explain, unfold, monitor: io.monitor }),
      projectArguments: askingArguments(options),
    };
    if (answer.assumptions && format === 'csv') {
      print(io.stderr, assumptionLines(answer.assumptions, terminalOf(io.stderr, io.env)));
    }
    print(io.stdout, ANSWER_FORMATS[format]()(answer, terminalOf(io.stdout, io.env)));
    return exitCodeOf(options);
  },
});
