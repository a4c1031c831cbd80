import { constants } from 'node:os';
import { relative } from 'node:path';
import { compareAssessments, type Comparable } from '../../rules/runtime/compare/compare';
import type { CheckOptions } from '../check/check-report';
import { isAssuming } from '../flags/project-flags';
import { print, type Io } from '../io';
import { changeLines } from '../text/changes';
import { listWithin } from '../text/layout';
import { safeText } from '../text/safe-text';
import { terminalOf } from '../text/terminal';
import { changedAmong, keyOf, lookAt, type Input } from './inputs';
import { runOnce, type Outcome } from './run-once';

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
