import { EXIT } from '../exit-codes';
import { print, type Io } from '../io';
import { reportError } from '../report-error';
import { terminalOf } from '../text/terminal';
import { isUnfinished } from './entry';
import { commandIn, respond } from './respond';
import type { Session } from './session';

/** Gathers lines into entries and answers each. It never throws. */
export class Dialogue {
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
