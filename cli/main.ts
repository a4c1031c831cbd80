#!/usr/bin/env node
import Module from 'node:module';
import { EXIT } from './exit-codes';

const { argv, env, stdout, stderr } = process;

// A reader that leaves early, as `head` does, changes nothing about the verdict. Lost output does.
stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE' || process.exitCode === EXIT.badInput) return;
  stderr.write(`error: The output could not be written (${error.code}).\n`);
  process.exitCode = EXIT.badInput;
});
stderr.on('error', () => undefined);

// Node's own code for a crash is 1, which would read as a verdict.
process.on('uncaughtException', (error) => {
  stderr.write(`${error?.stack ?? error}\n`);
  process.exit(EXIT.fault);
});

// Node has a compile cache from 22.1 on, and this call from 22.8. It serves only what is loaded afterwards.
(Module as { enableCompileCache?(): unknown }).enableCompileCache?.();
const { run } = require('./run') as typeof import('./run');

const streams = () => ({ input: process.stdin, output: stdout });

const isDone = ({ writableLength, errored }: NodeJS.WriteStream) => writableLength === 0 && !errored;

void run(argv.slice(2), { cwd: process.cwd(), env, stdout, stderr, streams }).then((code) => {
  process.exitCode ??= code;
  // Pending output must drain, and a failed write be reported. Otherwise only V8's housekeeping is left to wait for.
  if (isDone(stdout) && isDone(stderr)) process.exit();
});
