import { InputError } from '../engine/problems';
import { EXIT } from './exit-codes';
import { print, type Io } from './io';
import { Monitor } from './monitor/monitor';
import { parseArguments } from './parse-arguments';
import { faultLines, problemLines } from './text/problems';
import { terminalOf } from './text/terminal';

/** Runs one command line and returns its exit code. It never throws. */
export async function run(argv: readonly string[], io: Io): Promise<number> {
  try {
    const request = parseArguments(argv, terminalOf(io.stdout, io.env).width);
    if ('command' in request) return await monitored(io, (watched) => request.command.run(request.options, watched));
    print(request.asked ? io.stdout : io.stderr, [request.help]);
    return request.asked ? EXIT.holds : EXIT.badInput;
  } catch (error) {
    const terminal = terminalOf(io.stderr, io.env);
    if (error instanceof InputError) {
      print(io.stderr, problemLines(error.problems, io.cwd, terminal));
      return EXIT.badInput;
    }
    print(io.stderr, faultLines(error, terminal));
    return EXIT.fault;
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
