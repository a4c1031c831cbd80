// The entry of the processes that lint and count.
import { isMainThread, Worker, workerData } from 'node:worker_threads';
import { attempt } from '../attempt';
import type { CountJob, LintJob, Outcome } from './jobs';

type Request = { kind: 'lint'; job: LintJob } | { kind: 'count'; job: CountJob };

const POLL_MILLISECONDS = 100;

function outcomeOf({ kind, job }: Request): Outcome<unknown> {
  try {
    if (kind === 'lint') return { value: (require('./lint-job') as typeof import('./lint-job')).lint(job) };
    return { value: (require('./count-job') as typeof import('./count-job')).count(job) };
  } catch (error) {
    return { failure: (require('./setting') as typeof import('./setting')).reasonOf(error) };
  }
}

/** In a thread, as a rule may never yield. Tables lie outside V8's heap limit, and a killed server stops nobody. */
function guard({ server, bytes }: { server: number; bytes: number }): void {
  setInterval(() => {
    const isWanted = attempt(() => process.kill(server, 0));
    if (!isWanted || process.memoryUsage.rss() > bytes) process.kill(process.pid, 'SIGKILL');
  }, POLL_MILLISECONDS);
}

if (isMainThread) {
  new Worker(__filename, { workerData: { server: process.ppid, bytes: Number(process.argv[2]) * 2 ** 20 } }).unref();
  process.on('message', (request: Request) => process.send?.({ outcome: outcomeOf(request) }));
} else {
  guard(workerData);
}
