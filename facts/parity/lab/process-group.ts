import type { ChildProcess } from 'node:child_process';
import type { Socket } from 'node:net';
import spawn from 'cross-spawn';

export type Env = Readonly<Record<string, string | undefined>>;

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const KEPT_OUTPUT = 1 << 16;
const HAS_GROUPS = process.platform !== 'win32';

/** Reads the list of running groups, a line at each change, and ends them once its input closes: we were killed. */
const GUARD = `
let ids = [];
const send = (signal) => ids.forEach((id) => { try { process.kill(id, signal); } catch {} });
require('node:readline').createInterface({ input: process.stdin })
  .on('line', (line) => (ids = JSON.parse(line)))
  .on('close', () => ids.length && (send('SIGTERM'), setTimeout(send, 3000, 'SIGKILL')));`;

const running = new Set<ProcessGroup>();
let guard: Socket | undefined;
let dying = false;

function tellGuard(): void {
  if (!guard) {
    const child = spawn(process.execPath, ['-e', GUARD], {
      detached: true,
      env: {},
      stdio: ['pipe', 'ignore', 'ignore'],
    });
    child.on('error', () => undefined).unref();
    guard = (child.stdin as Socket).on('error', () => undefined).unref();
  }
  guard.write(`${JSON.stringify([...running].map(({ id }) => id))}\n`);
}

/** A command that listens for the signal itself stops its labs in its own time. */
function onSignal(signal: NodeJS.Signals): void {
  if (dying || process.listenerCount(signal) > 1) return;
  dying = true;
  void Promise.all([...running].map((group) => group.stop())).then(() => {
    process.off(signal, onSignal).kill(process.pid, signal);
  });
}

/** A command, run with no shell and without the masking key, and all that it starts. None of it outlives this process. */
export class ProcessGroup {
  /** How the command ended, once it has: `exited with 0` if well. */
  outcome?: string;
  readonly exited: Promise<void>;
  /** True once no member holds its output open. */
  gone = false;
  readonly id?: number;
  private readonly child: ChildProcess;
  private readonly closed: Promise<void>;
  private tail = '';

  constructor(
    [program, ...args]: readonly string[],
    cwd: string,
    env: Env,
    private readonly graceMilliseconds: number,
  ) {
    const keyless = Object.entries(env).filter(([name]) => name.toUpperCase() !== 'BGSTM_PARITY_KEY');
    const child = (this.child = spawn(program, args, {
      cwd,
      env: Object.fromEntries(keyless),
      detached: HAS_GROUPS,
      stdio: ['ignore', 'pipe', 'pipe'],
    }));
    for (const stream of [child.stdout, child.stderr])
      stream?.setEncoding('utf8').on('data', (text) => this.keep(text));
    this.exited = new Promise((resolve) => {
      const ended = (outcome: string) => {
        // What we stop on our way out has not failed.
        if (dying) return;
        this.outcome ??= outcome;
        resolve();
      };
      child.on('error', ({ code }: NodeJS.ErrnoException) => ended(`could not be started (${code})`));
      child.on('exit', (code, signal) => ended(signal ? `was ended by ${signal}` : `exited with ${code}`));
    });
    this.closed = new Promise<void>((resolve) => child.on('close', resolve)).then(() => void (this.gone = true));
    if (child.pid === undefined) return;
    this.id = HAS_GROUPS ? -child.pid : child.pid;
    if (running.size === 0) for (const signal of SIGNALS) process.on(signal, onSignal);
    running.add(this);
    tellGuard();
  }

  /** The end of what it printed, in whole lines. It is unmasked. */
  get output(): string {
    return this.tail;
  }

  async stop(): Promise<void> {
    if (!running.has(this)) return;
    this.signal('SIGTERM');
    await within(this.graceMilliseconds, this.closed);
    this.signal('SIGKILL');
    await within(1000, this.closed);
    this.release();
  }

  /** Leaves alone whatever a finished command left running. */
  release(): void {
    for (const stream of [this.child.stdout, this.child.stderr]) (stream as Socket | null)?.unref();
    if (!running.delete(this)) return;
    tellGuard();
    if (running.size === 0) for (const signal of SIGNALS) process.off(signal, onSignal);
  }

  private signal(signal: NodeJS.Signals): void {
    try {
      if (this.id && running.has(this)) process.kill(this.id, signal);
    } catch {
      // The group is empty.
    }
  }

  /** Half a secret would pass the masker, so it is cut between lines. */
  private keep(text: string): void {
    this.tail += text;
    if (this.tail.length <= 2 * KEPT_OUTPUT) return;
    const cut = this.tail.indexOf('\n', this.tail.length - KEPT_OUTPUT);
    this.tail = cut < 0 ? '' : this.tail.slice(cut + 1);
  }
}

/** Waits for `work`, but no longer than that. */
export async function within(milliseconds: number, work: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  await Promise.race([work, new Promise((resolve) => (timer = setTimeout(resolve, milliseconds)))]);
  clearTimeout(timer);
}
