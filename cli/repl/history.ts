import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { attempt } from '../attempt';
import type { Io } from '../io';

export const HISTORY_SIZE = 1000;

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
