import { displayValue } from '../../engine/language/printer';
import { checkWordsGiven } from '../../engine/lint/values-never-given';
import { parseQuery } from '../../engine/parser/parse-query';
import { refuse } from '../../engine/problems';
import { releaseOf } from '../../rules/assess';
import { assumptionsOf } from '../../rules/assumptions';
import { derivationOf } from '../../rules/derivation';
import { command } from '../command';
import { EXTENT_FLAGS } from '../flags/extent-flags';
import { formatFlag } from '../flags/format-flag';
import { parseLimit } from '../flags/parse-limit';
import { ASSUMPTION_FLAGS, exitCodeOf, openProjectOf, PROJECT_FLAGS, projectArguments } from '../flags/project-flags';
import { ANSWER_FORMATS } from '../formats';
import { print } from '../io';
import { withAssumptionColumn, type AssumedAnswer } from '../mark-assumed';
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
    if (options.explain && options.format === 'csv') {
      refuse('CSV has no place for proofs.', 'Use --explain with --format text or json.');
    }
    const limit = parseLimit(options.limit, '--limit');
    const evaluation = openProjectOf(options, io, 'Evaluating');
    const { model, loaded } = evaluation;
    const query = parseQuery(options.query, model.program.relations);
    checkWordsGiven(query, model);
    const result = model.ask(query);
    const rows = result.rows.slice(0, limit);
    if (options.explain) io.monitor?.enter('Proving');
    const assumptions = assumptionsOf(evaluation);
    const answer: AssumedAnswer = {
      assumptions,
      release: releaseOf(evaluation),
      columns: result.columns.map(({ name }) => name),
      rows: rows.map((row) => row.map((value, at) => displayValue(value, result.columns[at].type.base))),
      omitted: result.rows.length - rows.length,
      derivations: options.explain
        ? rows.map((row) => derivationOf(result.prove(row, { unfold: options.unfold }), loaded.originOf))
        : undefined,
      projectArguments: projectArguments(options),
    };
    const { format } = options;
    const inCsv = assumptions && format === 'csv';
    if (inCsv) print(io.stderr, assumptionLines(assumptions, terminalOf(io.stderr, io.env)));
    const terminal = terminalOf(io.stdout, io.env);
    const lines = ANSWER_FORMATS[format]()(inCsv ? withAssumptionColumn(answer, assumptions) : answer, terminal);
    print(io.stdout, lines);
    return exitCodeOf(options);
  },
});
