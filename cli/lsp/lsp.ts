import { refuse } from '../../engine/problems';
import { command } from '../command';
import { parseLimit } from '../flags/parse-limit';
import { RULE_FLAGS } from '../flags/project-flags';

const SECONDS = 30;
const MEBIBYTES = 2048;

export default command({
  flags: {
    project: { ...RULE_FLAGS.project, describe: 'Project file or its folder; by default the nearest above each file' },
    pack: { ...RULE_FLAGS.pack, describe: 'Evidence model of the rules; by default that of the nearest project' },
    rules: RULE_FLAGS.rules,
    'max-seconds': { type: 'string', describe: `Most time that one lint or count may take; ${SECONDS} by default` },
    'max-memory': { type: 'string', describe: `Most MiB that one lint or count may take; ${MEBIBYTES} by default` },
    stdio: { type: 'boolean', describe: 'Talk over standard input and output, as is done anyway' },
    // The protocol library reads this one from the command line itself.
    clientProcessId: { type: 'string', describe: 'End when the process with this id does' },
  },
  examples: [['bgstm lsp --stdio', 'What an editor runs for .dl files']],
  epilogue: "It runs a project's TypeScript rule modules, as check does.",
  run(options, { cwd, streams }) {
    const limits = {
      seconds: parseLimit(options['max-seconds'], '--max-seconds') ?? SECONDS,
      mebibytes: parseLimit(options['max-memory'], '--max-memory') ?? MEBIBYTES,
    };
    const { input, output } = streams?.() ?? {};
    if (!input || !output || input.isTTY) {
      refuse('This command talks to an editor, not a terminal.', 'Set your editor up as in docs/rules/editor.md.');
    }
    const { project, pack, rules = [] } = options;
    (require('./server') as typeof import('./server')).serve(input, output, { cwd, project, pack, rules }, limits);
    // The library ends the process, with the code that the protocol asks for.
    return new Promise<number>(() => undefined);
  },
});
