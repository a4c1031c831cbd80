import { constants } from 'node:os';
import { isatty } from 'node:tty';
import spawn from 'cross-spawn';
import { refuse } from '../../engine/problems';
import { beginCapture, type Captured, type Exit } from '../../facts/spine/capture/begin-capture';
import { command } from '../command';
import { type Io, print } from '../io';
import { ENDING_SIGNALS, signalsHeard } from '../output/hold-signals';
import { safeText } from '../text/safe-text';

const USAGE = 'bgstm capture [options] -- COMMAND...';

const PASSED_ON: readonly NodeJS.Signals[] = [...ENDING_SIGNALS, 'SIGQUIT'];
/** A terminal sends these to the command as well, and a runner that gets a second one writes no report. */
const TYPED: readonly NodeJS.Signals[] = ['SIGINT', 'SIGQUIT'];

export default command({
  usage: USAGE,
  flags: {
    name: { type: 'string', describe: 'What the check is called; by default the program and its first argument' },
    report: { type: 'string', array: true, describe: 'A path or glob of reports that the command must write' },
    property: { type: 'string', array: true, describe: 'KEY=VALUE of the environment, beside os and arch' },
  },
  examples: [
    ['bgstm capture -- npm test', 'Run the tests, and store their reports'],
    ['bgstm capture --name lint -- npm run lint', 'Store a check that writes no report'],
    ['bgstm capture --property node=22 -- npm test', 'Store one cell of a matrix'],
  ],
  epilogue: 'Exits as the command does, or with 3 if that could not be started or stored.',
  async run({ name, report: reports = [], property = [], '--': words = [] }, io) {
    if (!words[0]) refuse('There is no command to run.', `Write: ${USAGE}`);
    const properties = propertiesOf(property);
    // This ends the progress line, which would be drawn over the command's output.
    io.stderr.write('');
    const capture = beginCapture({ command: words, cwd: io.cwd, env: io.env, name, reports, properties });
    const exit = await runCommand(words, io).catch((error: NodeJS.ErrnoException) => {
      capture.withdraw();
      return refuseStart(words[0], error);
    });
    const remark = remarkOn(capture.finish(exit), name !== undefined);
    if (remark) print(io.stderr, [safeText(`bgstm: ${remark}`)]);
    return exit.exit_code ?? endAs(exit.signal as NodeJS.Signals);
  },
});

function propertiesOf(pairs: readonly string[]): Record<string, string> {
  const properties = new Map<string, string>();
  for (const pair of pairs) {
    const [, key, value] =
      /^\s*([^=]*[^=\s])\s*=\s*(.*\S)\s*$/.exec(pair) ??
      refuse(`--property can't be ${JSON.stringify(pair)}.`, 'Give it a key and a value, as in node=22.');
    if ((properties.get(key) ?? value) !== value) refuse(`--property gives ${key} two values.`, 'Give it one.');
    properties.set(key, value);
  }
  return Object.fromEntries(properties);
}

/** Its listeners stay, so that no signal comes between the end of the command and its record. */
function runCommand([program, ...args]: readonly string[], { cwd, env }: Io): Promise<Exit> {
  return new Promise((resolve, reject) => {
    let interrupted: NodeJS.Signals | undefined;
    for (const signal of PASSED_ON) {
      process.on(signal, () => {
        interrupted = signal;
        if (!(TYPED.includes(signal) && isatty(0))) child.kill(signal);
      });
    }
    const child = spawn(program, args, { cwd, env, stdio: 'inherit' });
    child.on('error', reject);
    child.on('exit', (code, signal) => {
      // A signal to the whole group may be heard just after the command has died of it.
      void signalsHeard().then(() =>
        resolve({ exit_code: code ?? undefined, signal: signal ?? undefined, interrupted }),
      );
    });
  });
}

function refuseStart(program: string, { code }: NodeJS.ErrnoException): never {
  const remedy = /\s|=/.test(program)
    ? 'No shell reads it: give each word apart, or put "sh -c" before it.'
    : 'Check its spelling, that it is on the PATH, and that it may be executed.';
  // What follows "=" or a space may be a secret.
  return refuse(
    `The command ${JSON.stringify(program.replace(/([\s=]).*/s, '$1…'))} can't be started (${code}).`,
    remedy,
  );
}

/** A shell stops its script only for a command that died of the signal. The others would dump our own core. */
function endAs(signal: NodeJS.Signals): number {
  if (signal === 'SIGKILL' || ENDING_SIGNALS.includes(signal)) {
    process.removeAllListeners(signal).kill(process.pid, signal);
  }
  return 128 + constants.signals[signal];
}

/** The one thing that most keeps the capture from being evidence. */
function remarkOn({ record: { before, ending }, foreign }: Captured, isNamed: boolean): string | undefined {
  const [dirty] = [...before.dirty, ...ending.after.dirty];
  const broken = ending.files.find(({ unreadable }) => unreadable);
  if (dirty) return `${dirty} differs from the commit, so this run counts for none. Commit or restore it.`;
  if (ending.after.commit !== before.commit)
    return 'HEAD moved while the command ran, so this run counts for no commit.';
  if (broken) return `${broken.path} can't be read. ${broken.unreadable}`;
  if (ending.unmatched.length > 0) return `The command wrote no report that matches ${ending.unmatched[0]}.`;
  if (ending.interrupted || ending.files.some(({ reports, scans }) => reports ?? scans)) return undefined;
  if (foreign) return `${foreign.path} is ${foreign.format}, which is not read. Have the runner write JUnit XML.`;
  if (isNamed) return undefined;
  return 'The command wrote no test report. Have it write JUnit XML or another format that bgstm reads (docs/sources/test-reports.md); if it runs no tests, give it a --name.';
}
