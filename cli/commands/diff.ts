import { refuse } from '../../engine/problems';
import { DEFAULT_PACK } from '../../rules/packs';
import { differenceOf } from '../../rules/runtime/compare/compare-facts';
import { readAssessment } from '../../rules/runtime/compare/read-assessment';
import { command } from '../command';
import { EXIT } from '../exit-codes';
import { formatFlag } from '../flags/format-flag';
import { DIFF_FORMATS } from '../formats/diff';
import { print } from '../io';
import { terminalOf } from '../text/terminal';

export default command({
  positionals: {
    old: { type: 'string', demandOption: true, describe: 'The earlier output of check --format json, or a bundle' },
    new: { type: 'string', demandOption: true, describe: 'The later one' },
  },
  flags: {
    format: formatFlag(Object.keys(DIFF_FORMATS)),
    all: { type: 'boolean', describe: 'Show every change and every fact behind it' },
  },
  examples: [
    ['bgstm diff old.json new.json', 'Show what moved, and the facts behind it'],
    ['bgstm diff old.json new.json --format markdown', 'The same, for a pull request'],
  ],
  epilogue: 'It exits with 0 whatever differs. To gate, use "bgstm check --baseline OLD --fail-on new".',
  run(options, io) {
    const [before, after] = [options.old, options.new].map((file) => readAssessment(file, io.cwd));
    const [then, now] = [before, after].map(({ pack = DEFAULT_PACK }) => pack);
    if (then !== now) {
      const message = `One assessment is by the pack ${then}, and the other by ${now}.`;
      refuse(message, 'Compare two assessments of one pack.');
    }
    const sides = { old: { file: options.old, assessment: before }, new: { file: options.new, assessment: after } };
    const diff = { ...sides, changes: differenceOf(before, after), all: options.all ?? false };
    print(io.stdout, DIFF_FORMATS[options.format]()(diff, terminalOf(io.stdout, io.env)));
    return EXIT.holds;
  },
});
