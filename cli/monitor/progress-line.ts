import { writeSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { attempt } from '../attempt';

/** Who has the line. Only one thread writes at a time, and nothing is drawn once it is stopped. */
const STATE = { blank: 0, drawing: 1, drawn: 2, stopped: 3 } as const;
const ERASE = '\r\u001b[K';
const TICK_MILLISECONDS = 1000;

interface Screen {
  readonly fd: number;
  readonly columns?: number;
}

interface Ticker extends Screen {
  readonly state: Int32Array;
  readonly states: typeof STATE;
  readonly erase: string;
  readonly label: string;
  readonly start: bigint;
  readonly interval: number;
}

/**
 * A label and the seconds that have passed, from the first second on. A thread of its own draws it, since the main
 * one can spend many seconds inside a single call. A command never fails for want of it.
 */
export class ProgressLine {
  private readonly state = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  private readonly worker?: Worker;

  constructor(
    private readonly screen: Screen,
    label: string,
    interval = TICK_MILLISECONDS,
  ) {
    const start = process.hrtime.bigint();
    this.worker = startTicker({ ...screen, state: this.state, states: STATE, erase: ERASE, label, start, interval });
  }

  show(label: string): void {
    this.worker?.postMessage(label);
  }

  /** Erases the line, for good. */
  stop(): void {
    Atomics.wait(this.state, 0, STATE.drawing, TICK_MILLISECONDS);
    const last = Atomics.exchange(this.state, 0, STATE.stopped);
    if (last === STATE.stopped) return;
    // The thread may have begun to draw since the wait. It gives notice when it is done.
    if (last === STATE.drawing) Atomics.wait(this.state, 0, STATE.stopped, TICK_MILLISECONDS);
    if (last !== STATE.blank) attempt(() => writeSync(this.screen.fd, ERASE));
    void this.worker?.terminate();
  }
}

function startTicker(workerData: Ticker): Worker | undefined {
  const source = `(${tick})(require('node:worker_threads'), require('node:fs'))`;
  // With no flags or environment, the thread repeats none of the preloading of the process.
  const options = { eval: true, workerData, execArgv: [], env: {}, stdout: true, stderr: true };
  const worker = attempt(() => new Worker(source, options));
  worker?.on('error', () => undefined).unref();
  return worker;
}

/** Runs in the thread, from its source text, so it may use nothing else of this file. */
function tick(threads: typeof import('node:worker_threads'), fs: typeof import('node:fs')): void {
  const { fd, columns, state, states, erase, start, interval, label: first }: Ticker = threads.workerData;
  let label = first;
  threads.parentPort?.on('message', (next: string) => (label = next));
  let shown = '';
  setInterval(() => {
    const elapsed = Number(process.hrtime.bigint() - start) / 1e6;
    // A line that wraps can't be erased.
    const text = `${label}... ${Math.floor(elapsed / 1000)} s`.slice(0, (columns || Infinity) - 1);
    if (elapsed < interval || text === shown) return;
    const expected = shown ? states.drawn : states.blank;
    if (Atomics.compareExchange(state, 0, expected, states.drawing) !== expected) return;
    try {
      fs.writeSync(fd, erase + (shown = text));
    } finally {
      Atomics.compareExchange(state, 0, states.drawing, states.drawn);
      Atomics.notify(state, 0);
    }
  }, interval / 10);
}
