import { arch, availableParallelism, cpus, totalmem, type } from 'node:os';
import { resolve } from 'node:path';
import { BENCHMARKS } from './benchmarks';
import { versionOf } from './measure';
import { parseOptions, type Options } from './options';
import { attempt, messageOf } from './row';
import { table } from './table';

function machine(): string {
  const memory = `${Math.round(totalmem() / 1e9)} GB`;
  return `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, ${memory}, ${type()} ${arch()}, Node ${process.version}`;
}

function describeSouffle(path: string): string {
  const banner = versionOf(path);
  if (banner === undefined) throw new Error(`SOUFFLE names ${path}, which does not run. Give the path of the binary.`);
  return `Soufflé ${/^Version: (\S+)/m.exec(banner)?.[1] ?? 'without a version number'}`;
}

function run({ only, workloads, repeats, scale, cpu }: Options): number {
  const souffle = process.env.SOUFFLE ? resolve(process.env.SOUFFLE) : undefined;
  const peer = souffle ? describeSouffle(souffle) : 'no Soufflé';
  const gnuTime = ['time', 'gtime'].find((file) => versionOf(file)?.includes('GNU'));
  if (cpu && !gnuTime) throw new Error('--cpu needs GNU time. Put it on the PATH as time or gtime.');
  const released = process.env.BGSTM_RELEASED || undefined;
  const bench = { workloads, repeats, scale, cpu, gnuTime, released, souffle };
  const rows = [...BENCHMARKS].flatMap(([name, benchmark]) => {
    if (!only.includes(name)) return [];
    process.stderr.write(`Measuring ${name}\n`);
    return attempt(name, benchmark, bench);
  });
  process.stdout.write(
    `${table(rows, scale)}\n${machine()}, ${peer}. Repeats: ${repeats}.${cpu ? ' CPU time.' : ''}\n`,
  );
  return rows.some((row) => 'error' in row) ? 1 : 0;
}

try {
  process.exitCode = run(parseOptions(process.argv.slice(2)));
} catch (error) {
  process.stderr.write(`error: ${messageOf(error)}\n`);
  process.exitCode = 3;
}
