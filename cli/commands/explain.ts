import { releaseOf } from '../../rules/runtime/assess/assess';
import { assumptionsOf } from '../../rules/runtime/what-if/assumptions';
import { command } from '../command';
import { explainTarget } from '../explain/explain-target';
import { askingArguments, BASELINE_FLAG, openToAsk } from '../explain/open-to-ask';
import { EXTENT_FLAGS, extentOf } from '../flags/extent-flags';
import { formatFlag } from '../flags/format-flag';
import { ASSUMPTION_FLAGS, exitCodeOf, PROJECT_FLAGS } from '../flags/project-flags';
import { EXPLANATION_FORMATS } from '../formats';
import { print } from '../io';
import { terminalOf } from '../text/terminal';

export default command({
  positionals: {
    target: { type: 'string', demandOption: true, describe: 'A finding id, or a fact in which _ matches anything' },
  },
  flags: {
    format: formatFlag(Object.keys(EXPLANATION_FORMATS)),
    ...EXTENT_FLAGS,
    baseline: BASELINE_FLAG,
    ...ASSUMPTION_FLAGS,
    ...PROJECT_FLAGS,
  },
  examples: [
    ['bgstm explain RULE:SUBJECT', 'Prove a finding that check reported'],
    [`bgstm explain 'stale("nightly-7")'`, 'Prove the facts that match, or say why none does'],
    ['bgstm explain stale --format json', 'Give the proofs as data'],
  ],
  run(options, io) {
    const extent = extentOf(options);
    const evaluation = openToAsk(options, io);
    const subject = explainTarget(evaluation, options.target, extent);
    const explanation = {
      release: releaseOf(evaluation),
      assumptions: assumptionsOf(evaluation),
      projectArguments: askingArguments(options),
      ...subject,
    };
    print(io.stdout, EXPLANATION_FORMATS[options.format]()(explanation, terminalOf(io.stdout, io.env)));
    return exitCodeOf(options);
  },
});
