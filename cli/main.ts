#!/usr/bin/env node
// V8 aborts a process whose heap is full, so only another process can explain that. Starting one would slow a small
// check by a fifth. So a command begins here, and begins again under supervision if it turns out to be large.
import { statSync } from 'node:fs';
import { getHeapStatistics } from 'node:v8';
import { addFootprint, isOutgrown, limitFootprint, stayInProcess } from '../engine/storage/footprint';
import { askedPaths } from '../facts/files/find-files';
import { attempt } from './attempt';
import type { Output } from './io';
import { finish, runHere } from './process';

/** In less, loading the compiler for a TypeScript rule could be too much. */
const ROOMY_HEAP = 512 * 2 ** 20;

/** The footprint does not tell in time how large these will grow. */
const OPEN_ENDED = ['repl', 'verify'];

/** Without proofs, the tables of `run` stay outside the heap. */
const RUN_WEIGHTS = { table: 2 };

/** What has been printed can't be taken back, and an attempt that is given up prints nothing. */
function final(output: NodeJS.WriteStream & { fd: number }): Output {
  const { isTTY, columns, fd } = output;
  function write(text: string): void {
    if (isOutgrown()) return;
    stayInProcess();
    output.write(text);
  }
  return { isTTY, columns, fd, write };
}

/** A plain program's facts are read a block at a time, so only the program, which is asked for first, is weighed. */
function weighFiles(isPlainProgram: boolean): void {
  const weighed = new Set<unknown>();
  askedPaths.subscribe((path) => {
    if (isPlainProgram && weighed.size > 0) return;
    const stats = weighed.has(path) ? undefined : attempt(() => statSync(String(path), { throwIfNoEntry: false }));
    weighed.add(path);
    if (stats?.isFile()) addFootprint('file', stats.size);
  });
}

async function main(args: readonly string[]): Promise<number> {
  const { stdout, stderr } = process;
  const streams = () => ({ input: process.stdin, output: stdout });
  // Capture runs another program, which must run once, and with the real standard error. The language server leaves
  // all large work to processes of its own.
  if (args[0] === 'capture' || args[0] === 'lsp') return runHere({ stdout, stderr, streams });

  const heap = getHeapStatistics().heap_size_limit;
  const isOpenEnded = OPEN_ENDED.includes(args[0]) || args.some((word) => /^--(watch|explain)\b/.test(word));
  if (heap >= ROOMY_HEAP && !isOpenEnded) {
    limitFootprint(heap, args[0] === 'run' ? RUN_WEIGHTS : {});
    weighFiles(args[0] === 'run');
    const code = await runHere({ stdout: final(stdout), stderr: final(stderr), streams });
    if (!isOutgrown()) return code;
  }
  return (require('./memory/supervise') as typeof import('./memory/supervise')).supervise(args);
}

void main(process.argv.slice(2)).then(finish);
