import { fork, type ChildProcess } from 'node:child_process';
import { counted } from '../text/layout';
import type { Jobs, Outcome } from './jobs';

export interface Limits {
  readonly seconds: number;
  readonly mebibytes: number;
}

/** A longer timer would fire at once. */
const LONGEST_TIMER = 2 ** 31 - 1;

interface Task<Kind extends keyof Jobs> {
  readonly job: Parameters<Jobs[Kind]>[0];
  readonly settle: (outcome?: Outcome<ReturnType<Jobs[Kind]>>) => void;
}

/** Does one job at a time in another process, which is killed at a limit and started again for the next job. */
export class Worker<Kind extends keyof Jobs> {
  private readonly waiting = new Map<string, Task<Kind>>();
  private running?: Task<Kind> & { readonly timer: NodeJS.Timeout };
  private child?: ChildProcess;

  constructor(
    private readonly kind: Kind,
    private readonly limits: Limits,
  ) {
    process.on('exit', () => this.child?.kill('SIGKILL'));
  }

  /** There is no outcome if the job is interrupted, or a later one with its key takes its place in the queue. */
  run(key: string, job: Task<Kind>['job']): Promise<Outcome<ReturnType<Jobs[Kind]>> | undefined> {
    return new Promise((settle) => {
      this.waiting.get(key)?.settle();
      this.waiting.set(key, { job, settle });
      this.next();
    });
  }

  interrupt(): void {
    if (this.running) this.kill();
  }

  private next(): void {
    const [first] = this.waiting;
    if (this.running || !first) return;
    const [key, task] = first;
    const { seconds } = this.limits;
    const failure = `It took more than ${counted(seconds, 'second')}, the limit that --max-seconds sets.`;
    this.waiting.delete(key);
    this.running = { ...task, timer: setTimeout(() => this.kill(failure), Math.min(1000 * seconds, LONGEST_TIMER)) };
    // A process that is gone tells so by its exit.
    (this.child ??= this.start()).send({ kind: this.kind, job: task.job }, () => undefined);
  }

  private start(): ChildProcess {
    const { mebibytes } = this.limits;
    // What a module prints must not reach the protocol's streams.
    const child = fork(require.resolve('./worker-main'), [String(mebibytes)], {
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      execArgv: [`--max-old-space-size=${mebibytes}`],
    });
    const lose = (failure: string) => child === this.child && this.kill(failure);
    child.on('message', (message) => {
      const { outcome } = Object(message) as { outcome?: Outcome<ReturnType<Jobs[Kind]>> };
      if (child === this.child && outcome) this.finish(outcome);
    });
    child.on('error', ({ message }) => lose(`Its process failed: ${message}.`));
    child.on('exit', (code) =>
      lose(
        code === null
          ? `Its process was killed, as it is past ${mebibytes} MiB, the limit that --max-memory sets.`
          : `Its process exited with code ${code}.`,
      ),
    );
    return child;
  }

  private kill(failure?: string): void {
    this.child?.kill('SIGKILL');
    this.child = undefined;
    this.finish(failure === undefined ? undefined : { failure });
  }

  private finish(outcome?: Outcome<ReturnType<Jobs[Kind]>>): void {
    clearTimeout(this.running?.timer);
    this.running?.settle(outcome);
    this.running = undefined;
    this.next();
  }
}

/** The result, or nothing if it takes longer. The work goes on. */
export function within<Result>(milliseconds: number, work: Promise<Result>): Promise<Result | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(undefined), milliseconds);
    void work.then(resolve).finally(() => clearTimeout(timer));
  });
}
