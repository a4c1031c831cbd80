import { fork } from 'node:child_process';
import { constants } from 'node:os';
import { join, relative } from 'node:path';
import { compareAssessments, type Comparable } from '../../rules/runtime/compare/compare';
import type { CheckOptions } from '../check/check-report';
import { isAssuming } from '../flags/project-flags';
import { print, type Io, type Output } from '../io';
import { changeLines } from '../text/changes';
import { listWithin } from '../text/layout';
import { safeText } from '../text/safe-text';
import { terminalOf } from '../text/terminal';
import { changedAmong, keyOf, lookAt, type Input } from './inputs';

export interface Request {
  readonly options: CheckOptions;
  readonly screen: Pick<Output, 'isTTY' | 'columns'>;
}

export interface Outcome {
  /** Absent if the run failed. */
  readonly judged?: Comparable;
  /** The report, or the error. */
  readonly lines: readonly string[];
}

export type Message = { readonly input: Input } | { readonly outcome: Outcome };

/** Polling by path is blind to how an editor saves, and works on mounted and network folders. */
const POLL_MILLISECONDS = 250;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Checks until it is interrupted. The exit code is then the signal's, as a watch gives no verdict. */
export function watch(options: CheckOptions, io: Io): Promise<number> {
  const session = new Session(options, io);
  print(io.stdout, ['Checking…', '']);
  session.start();
  const timer = setInterval(() => session.poll(), POLL_MILLISECONDS);
  return new Promise((resolve) => {
    function end(signal: (typeof SIGNALS)[number]): void {
      clearInterval(timer);
      session.abandon();
      for (const each of SIGNALS) process.off(each, end);
      resolve(128 + constants.signals[signal]);
    }
    for (const signal of SIGNALS) process.on(signal, end);
  });
}

class Session {
  abandon = (): void => undefined;
  private inputs = new Map<string, Input>();
  private lastGood?: Comparable;

  constructor(
    private readonly options: CheckOptions,
    private readonly io: Io,
  ) {}

  start(): void {
    const read = new Map<string, Input>();
    this.abandon = runOnce(this.options, this.io, (message) => {
      if ('input' in message) {
        for (const inputs of [read, this.inputs]) inputs.set(keyOf(message.input), message.input);
        return;
      }
      // A failed run may have stopped short of the input that will mend it.
      if (message.outcome.judged) this.inputs = read;
      this.show(message.outcome);
    });
  }

  /** A change also ends a run in progress, so a rule that never finishes can be corrected. */
  poll(): void {
    const changed = changedAmong([...this.inputs.values()]);
    if (changed.length === 0) return;
    this.abandon();
    for (const input of changed) this.inputs.set(keyOf(input), lookAt(input));
    const { cwd, stdout, env } = this.io;
    const names = new Set(changed.map(({ path }) => safeText(relative(cwd, path) || '.')));
    print(stdout, ['', `Changed: ${listWithin([...names], terminalOf(stdout, env).width - 'Changed: '.length)}`]);
    this.start();
  }

  private show({ judged, lines }: Outcome): void {
    const { stdout, stderr, env } = this.io;
    if (judged && this.lastGood) {
      print(stdout, changeLines(compareAssessments(this.lastGood, judged), terminalOf(stdout, env), this.options.all));
    } else {
      print(judged ? stdout : stderr, lines);
    }
    this.lastGood = judged ?? this.lastGood;
    const assuming = isAssuming(this.options) ? ', under the assumptions' : '';
    print(stdout, ['', `Watching for changes${assuming}. Ctrl-C stops.`]);
  }
}

/** Starts a check in a process of its own, and returns the function that abandons it. */
function runOnce(options: CheckOptions, io: Io, listen: (message: Message) => void): () => void {
  const child = fork(join(__dirname, 'child.js'), {
    cwd: io.cwd,
    env: io.env,
    stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
  });
  let over = false;
  function pass(message: Message): void {
    if (over) return;
    over = 'outcome' in message;
    listen(message);
  }
  const fail = (cause: string) => pass({ outcome: { lines: [`error: The run ended without a result (${cause}).`] } });

  child.on('message', pass);
  child.on('error', (error) => fail(error.message));
  child.on('close', (code, signal) => {
    // Ctrl-C reaches the whole process group.
    if (signal !== 'SIGINT') fail(signal ?? `exit code ${code}`);
  });
  const { isTTY, columns } = io.stdout;
  child.send({ options, screen: { isTTY, columns } } satisfies Request);
  return () => {
    over = true;
    child.kill('SIGKILL');
  };
}
