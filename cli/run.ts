import { EXIT } from './exit-codes';
import { print, type Io } from './io';
import { Monitor } from './monitor/monitor';
import { parseArguments } from './parse-arguments';
import { reportError } from './report-error';
import { terminalOf } from './text/terminal';

/** Runs one command line and returns its exit code. It never throws. */
export async function run(argv: readonly string[], io: Io): Promise<number> {
  try {
    const request = parseArguments(argv, terminalOf(io.stdout, io.env).width);
    if ('command' in request) return await monitored(io, (watched) => request.command.run(request.options, watched));
    print(request.asked ? io.stdout : io.stderr, [request.help]);
    return request.asked ? EXIT.holds : EXIT.badInput;
  } catch (error) {
    return reportError(error, io);
  }
}

async function monitored(io: Io, work: (io: Io) => number | Promise<number>): Promise<number> {
  const monitor = new Monitor(io);
  try {
    return await work(monitor.io);
  } finally {
    monitor.finish();
  }
}
