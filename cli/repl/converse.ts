import { createInterface } from 'node:readline';
import { runInNewContext } from 'node:vm';
import { refuse } from '../../engine/problems';
import { releaseOf } from '../../rules/runtime/assess/assess';
import { EXIT } from '../exit-codes';
import { print, type Io, type Streams } from '../io';
import { describeRelease } from '../text/phrases';
import { complete } from './complete';
import { Dialogue } from './dialogue';
import { History, HISTORY_SIZE } from './history';
import type { Session } from './session';

const PROMPT = 'bgstm> ';
const CONTINUED = '  ...> ';

/** Answers the input until it ends, and gives the exit code. */
export function converse(session: Session, io: Io): Promise<number> {
  const streams =
    io.streams?.() ?? refuse('There is no input to read.', 'Run bgstm repl in a terminal, or pipe to it.');
  // Any write ends the progress line, which would otherwise run while the session waits.
  io.stderr.write('');
  return streams.input.isTTY && io.stdout.isTTY ? atTerminal(session, streams, io) : fromScript(session, streams, io);
}

async function fromScript(session: Session, { input }: Streams, io: Io): Promise<number> {
  const dialogue = new Dialogue(session, io);
  for await (const line of createInterface({ input, crlfDelay: Infinity })) {
    dialogue.take(line);
    if (dialogue.hasQuit) break;
  }
  dialogue.flush();
  input.destroy();
  return dialogue.code;
}

async function atTerminal(session: Session, { input, output }: Streams, io: Io): Promise<number> {
  const dialogue = new Dialogue(session, io);
  const history = new History(io.env);
  print(io.stdout, [`Release ${describeRelease(releaseOf(session.evaluation))}. Type help, or press Tab to complete.`]);
  const reader = createInterface({
    input,
    output,
    history: history.read(),
    historySize: HISTORY_SIZE,
    completer: (line: string) => complete([...dialogue.pending, line].join('\n'), session),
  });
  const prompt = () => {
    reader.setPrompt(dialogue.pending.length > 0 ? CONTINUED : PROMPT);
    reader.prompt();
  };
  reader.on('SIGINT', () => {
    const wasIdle = dialogue.pending.splice(0).length === 0 && reader.line === '';
    reader.write('', { ctrl: true, name: 'e' });
    reader.write('', { ctrl: true, name: 'u' });
    print(io.stdout, [wasIdle ? '(To leave, type quit or press Ctrl-D.)' : '^C']);
    prompt();
  });
  reader.on('SIGCONT', prompt);
  prompt();
  for await (const line of reader) {
    if (line.trim()) history.add(line);
    if (!interruptibly(input, () => dialogue.take(line))) {
      print(io.stdout, ['', 'Interrupted.']);
      dialogue.pending = [];
      session.discardTables();
    }
    if (dialogue.hasQuit) break;
    if (!input.isPaused()) prompt();
  }
  reader.close();
  if (!dialogue.hasQuit) io.stdout.write('\n');
  return EXIT.holds;
}

/** Whether the work ran to its end. Ctrl-C is a signal only outside raw mode. */
function interruptibly(input: Streams['input'], work: () => void): boolean {
  const wasRaw = input.isRaw ?? false;
  input.setRawMode?.(false);
  try {
    runInNewContext('work()', { work }, { breakOnSigint: true });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_INTERRUPTED') return false;
    throw error;
  } finally {
    input.setRawMode?.(wasRaw);
  }
}
