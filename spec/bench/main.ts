import { mkdtempSync, rmSync } from 'node:fs';
import { arch, availableParallelism, cpus, tmpdir, totalmem, type } from 'node:os';
import { join } from 'node:path';
import { BENCHMARKS } from './benchmarks';
import { versionOf } from './measure';
import { parseOptions, type Options } from './options';
import type { Bench, Row } from './row';
import { table, type Failure } from './table';

const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

function attempt(name: string, rowsOf: (bench: Bench) => Row[], bench: Omit<Bench, 'folder'>): (Row | Failure)[] {
  process.stderr.write(`Measuring ${name}\n`);
  const folder = mkdtempSync(join(tmpdir(), 'bgstm-bench-'));
  try {
    return rowsOf({ ...bench, folder });
  } catch (error) {
    return [{ work: name, error: messageOf(error) }];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function machine(): string {
  const memory = `${Math.round(totalmem() / 1e9)} GB`;
  return `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, ${memory}, ${type()} ${arch()}, Node ${process.version}`;
}

function run({ only, repeats, scale, cpu }: Options): number {
  const clingo = process.env.CLINGO || 'clingo';
  const peer = versionOf(clingo);
  const gnuTime = ['time', 'gtime'].find((file) => versionOf(file)?.includes('GNU'));
  if (cpu && !gnuTime) throw new Error('--cpu needs GNU time. Put it on the PATH as time or gtime.');
  const released = process.env.BGSTM_RELEASED || undefined;
  const bench = { repeats, scale, cpu, gnuTime, released, clingo: peer === undefined ? undefined : clingo };
  const rows = [...BENCHMARKS].flatMap(([name, rowsOf]) => (only.includes(name) ? attempt(name, rowsOf, bench) : []));
  process.stdout.write(
    `${table(rows, scale)}\n${machine()}, ${peer ?? 'no clingo'}. Repeats: ${repeats}.${cpu ? ' CPU time.' : ''}\n`,
  );
  return rows.some((row) => 'error' in row) ? 1 : 0;
}

try {
  process.exitCode = run(parseOptions(process.argv.slice(2)));
} catch (error) {
  process.stderr.write(`error: ${messageOf(error)}\n`);
  process.exitCode = 3;
}
