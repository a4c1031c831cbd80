import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { createInterface } from 'node:readline';
import { runInNewContext } from 'node:vm';
import { refuse } from '../../engine/problems';
import { releaseOf } from '../../rules/runtime/assess/assess';
import { attempt } from '../attempt';
import { EXIT } from '../exit-codes';
import { print, type Io, type Streams } from '../io';
import { reportError } from '../report-error';
import { describeRelease } from '../text/phrases';
import { terminalOf } from '../text/terminal';
import { complete } from './complete';
import { isUnfinished } from './entry';
import { commandIn, respond } from './respond';
import type { Session } from './session';

const HISTORY_SIZE = 1000;

/** Lines typed in earlier sessions. It is a convenience, so a folder that can't be used is passed over. */
export class History {
  private readonly file?: string;

  constructor({ XDG_STATE_HOME, LOCALAPPDATA, HOME }: Io['env']) {
    const folders = [XDG_STATE_HOME, LOCALAPPDATA, HOME && join(HOME, '.local', 'state')];
    const state = folders.find((folder) => folder && isAbsolute(folder));
    this.file = state && join(state, 'bgstm', 'repl-history');
  }

  /** Newest first. */
  read(): string[] {
    const lines = this.withFile((file) => readFileSync(file, 'utf8').split(/\r?\n/).filter(Boolean)) ?? [];
    const kept = lines.filter((line, at) => line !== lines[at - 1]).slice(-HISTORY_SIZE);
    if (lines.length > 2 * HISTORY_SIZE) this.withFile((file) => writeFileSync(file, `${kept.join('\n')}\n`));
    return kept.reverse();
  }

  /** Appends, so that sessions side by side lose nothing of each other's. */
  add(line: string): void {
    this.withFile((file) => {
      mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
      appendFileSync(file, `${line}\n`, { mode: 0o600 });
    });
  }

  private withFile<Result>(use: (file: string) => Result): Result | undefined {
    const { file } = this;
    return file ? attempt(() => use(file)) : undefined;
  }
}

/** Gathers lines into entries and answers each. It never throws. */
class Dialogue {
  /** The lines of an entry that is not finished. */
  pending: string[] = [];
  hasQuit = false;
  /** The gravest outcome so far. */
  code: number = EXIT.holds;

  constructor(
    private readonly session: Session,
    private readonly io: Io,
  ) {}

  /** An empty line ends an entry, finished or not. */
  take(line: string): void {
    if (this.pending.length > 0 && commandIn(line)?.name === 'quit') this.flush();
    this.pending.push(line.replace(/^\uFEFF/, ''));
    const text = this.pending.join('\n');
    if (line.trim() === '' || commandIn(text) || !isUnfinished(text)) this.flush();
  }

  flush(): void {
    const { session, io } = this;
    const text = this.pending.splice(0).join('\n').trimEnd();
    try {
      print(io.stdout, respond(text, { session, cwd: io.cwd, terminal: terminalOf(io.stdout, io.env) }));
      this.hasQuit = commandIn(text)?.name === 'quit';
    } catch (error) {
      this.code = Math.max(this.code, reportError(error, io));
    }
  }
}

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
