import { planOf } from '../../rules/runtime/plan/plan';
import { command } from '../command';
import { formatFlag } from '../flags/format-flag';
import { ASSUMPTION_FLAGS, exitCodeOf, openProjectOf, PROJECT_FLAGS, projectArguments } from '../flags/project-flags';
import { PLAN_FORMATS } from '../formats/plan';
import { print } from '../io';
import { terminalOf } from '../text/terminal';

export default command({
  flags: {
    format: formatFlag(Object.keys(PLAN_FORMATS)),
    all: { type: 'boolean', describe: 'List every action, test and finding, however many there are' },
    ...ASSUMPTION_FLAGS,
    ...PROJECT_FLAGS,
  },
  examples: [
    ['bgstm plan', 'Show what to do next, and the verdict that would follow'],
    ['bgstm plan --format json', 'The same, for a program'],
  ],
  epilogue: 'It exits 0 whatever the verdict, or 2 under --assume or --without. Only "bgstm check" gates.',
  run(options, io) {
    const document = {
      plan: planOf(openProjectOf(options, io)),
      all: options.all ?? false,
      // A record is never made on assumed facts.
      projectArguments: projectArguments({ ...options, assume: undefined, without: undefined }),
    };
    print(io.stdout, PLAN_FORMATS[options.format]()(document, terminalOf(io.stdout, io.env)));
    return exitCodeOf(options);
  },
});
