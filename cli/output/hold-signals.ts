export const ENDING_SIGNALS: readonly NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** Node hears of a signal only when it polls, which it has done for certain by the second turn of its loop. */
export function signalsHeard(): Promise<void> {
  return new Promise((resolve) => setImmediate(() => setImmediate(resolve)));
}

let holds = 0;
let held: NodeJS.Signals | undefined;
const keep = (signal: NodeJS.Signals) => (held = signal);

/** Lets the synchronous work that follows, and `rest`, run to their end. A signal meanwhile ends the process then. */
export function holdSignals(rest?: Promise<unknown>): void {
  if (holds++ === 0) for (const signal of ENDING_SIGNALS) process.on(signal, keep);
  void (rest?.then(signalsHeard) ?? signalsHeard()).then(() => {
    if (--holds > 0) return;
    for (const signal of ENDING_SIGNALS) process.off(signal, keep);
    if (held) process.kill(process.pid, held);
  });
}
