import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Command {
  readonly file: string;
  readonly args: readonly string[];
  readonly cwd?: string;
  readonly env?: Readonly<Record<string, string>>;
  readonly exitCodes: readonly number[];
  /** The process and its children are stopped after so long, by GNU `timeout`. */
  readonly limitSeconds?: number;
  /** Throws if the output is wrong. It runs after the clock has stopped. */
  readonly verify?: (output: string) => void;
}

export interface Measurement {
  readonly seconds: number;
  /** Absent without GNU time. */
  readonly peakBytes?: number;
  /** It reached its limit, so it would have taken longer. */
  readonly stopped?: boolean;
}

export interface Setting {
  readonly folder: string;
  readonly repeats: number;
  readonly gnuTime?: string;
  /** User and system time in place of wall time. It needs GNU time. */
  readonly cpu?: boolean;
}

export const ROOT = join(__dirname, '..', '..');

const TIMED_OUT = 124;

export function node(args: readonly string[], exitCodes = [0]): Command {
  return { file: process.execPath, args, exitCodes };
}

export function bgstm(args: readonly string[], exitCodes = [0]): Command {
  return node([join(ROOT, 'dist', 'cli', 'main.js'), ...args], exitCodes);
}

/** What `FILE --version` prints, if there is such a program. */
export function versionOf(file: string): string | undefined {
  const { status, stdout } = spawnSync(file, ['--version'], { encoding: 'utf8' });
  return status === 0 ? stdout : undefined;
}

export function outputOf(command: Command, folder: string): string {
  return execute(command, folder).output;
}

/** The commands take turns, so that a slow spell of the machine falls on all of them. */
export function measure(commands: readonly Command[], setting: Setting): Measurement[] {
  const samples = commands.map((): Measurement[] => []);
  for (let round = 0; round < setting.repeats; round++) {
    commands.forEach((command, index) => samples[index].push(sample(command, setting)));
  }
  return samples.map(summarize);
}

export function summarize(samples: readonly Measurement[]): Measurement {
  const sorted = samples.map(({ seconds }) => seconds).sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  const seconds = (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
  return { seconds, peakBytes: highestPeak(samples), stopped: samples.some(({ stopped }) => stopped) };
}

export function highestPeak(samples: readonly Measurement[]): number | undefined {
  return samples.reduce((peak, { peakBytes = 0 }) => Math.max(peak, peakBytes), 0) || undefined;
}

function sample(command: Command, { folder, gnuTime, cpu }: Setting): Measurement {
  const report = join(folder, 'peak.txt');
  const [file, ...args] = [
    ...(gnuTime ? [gnuTime, '--quiet', '--format=%M %U %S', `--output=${report}`] : []),
    ...(command.limitSeconds ? ['timeout', String(command.limitSeconds)] : []),
    command.file,
    ...command.args,
  ];
  const { seconds, stopped } = execute({ ...command, file, args }, folder);
  if (gnuTime === undefined) return { seconds, stopped };
  const [kibibytes, user, system] = readFileSync(report, 'utf8').split(' ').map(Number);
  return { seconds: cpu ? user + system : seconds, peakBytes: kibibytes * 1024, stopped };
}

function execute(command: Command, folder: string): { seconds: number; output: string; stopped?: boolean } {
  const { file, args, cwd, exitCodes, verify } = command;
  const path = join(folder, 'output.txt');
  const stdout = openSync(path, 'w');
  // Without NODE_OPTIONS, every process has Node's default heap. Extra certificates would slow the start of each.
  const env = { ...process.env, ...command.env, NODE_OPTIONS: undefined, NODE_EXTRA_CA_CERTS: undefined };
  const start = performance.now();
  const { status, signal, stderr, error } = spawnSync(file, args, { cwd, env, stdio: ['ignore', stdout, 'pipe'] });
  const seconds = (performance.now() - start) / 1000;
  closeSync(stdout);
  if (error) throw error;
  if (command.limitSeconds && status === TIMED_OUT) return { seconds, output: '', stopped: true };
  if (status === null || !exitCodes.includes(status)) {
    throw new Error(`a process ended with ${status ?? signal}: ${String(stderr).trim().slice(0, 200)}`);
  }
  const output = readFileSync(path, 'utf8');
  verify?.(output);
  return { seconds, output };
}
