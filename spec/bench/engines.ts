import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { digestOf, type Digests } from './answers';
import { bgstm, node, outputOf, type Command } from './measure';
import type { Workload } from './workloads';

/** The command that runs a program file on the facts in a folder, and writes its outputs there. */
export type Engine = (program: string, folder: string) => Command;

/** The larger forms pass the default limits. */
const LIMITS = ['--max-tuples', '100000000', '--max-rounds', '10000000'];

const folders = (folder: string) => ['-F', folder, '-D', folder];
const binary = (file: string, args: readonly string[]): Command => ({ file, args, exitCodes: [0] });
const sha256 = (content: string | Buffer) => createHash('sha256').update(content).digest('hex');

export const current: Engine = (program, folder) => bgstm(['run', program, ...folders(folder), ...LIMITS]);

export function released(root: string): Engine {
  return (program, folder) =>
    node([join(root, 'dist', 'cli', 'main.js'), 'run', program, ...folders(folder), ...LIMITS]);
}

export function interpreted(souffle: string, ...options: string[]): Engine {
  return (program, folder) => binary(souffle, [...options, ...folders(folder), program]);
}

/** Compiling takes far longer than running, so each program is kept for later runs with the same Soufflé. */
export function compiled(souffle: string, cache = join(tmpdir(), `bgstm-souffle-${userInfo().uid}`)): Engine {
  return (program, folder) => {
    const kept = join(cache, sha256(sha256(readFileSync(souffle)) + readFileSync(program, 'utf8')));
    if (!existsSync(kept)) {
      const built = join(folder, 'compiled');
      outputOf(binary(souffle, ['-o', built, program]), folder);
      mkdirSync(cache, { recursive: true, mode: 0o700 });
      renameSync(built, kept);
    }
    return binary(kept, folders(folder));
  };
}

export function writeFacts({ facts }: Workload, folder: string): void {
  for (const [name, text] of Object.entries(facts)) writeFileSync(join(folder, `${name}.facts`), text);
}

/** Prints only the size of each answer. This is what is timed. */
export function counting(engine: Engine, workload: Workload, folder: string): Command {
  return engine(writeProgram(workload, 'printsize', folder), folder);
}

export function answersOf(engine: Engine, workload: Workload, folder: string): Digests {
  outputOf(engine(writeProgram(workload, 'output', folder), folder), folder);
  return new Map(
    workload.answers.map((relation) => {
      const path = join(folder, `${relation}.csv`);
      const digest = digestOf(readFileSync(path));
      // The next engine must write its own.
      rmSync(path);
      return [relation, digest];
    }),
  );
}

function writeProgram({ relations, facts, rules, answers }: Workload, directive: string, folder: string): string {
  const text = [
    ...Object.entries(relations).map(([relation, columns]) => `.decl ${relation}(${columns})`),
    ...Object.keys(facts).map((relation) => `.input ${relation}`),
    ...answers.map((relation) => `.${directive} ${relation}`),
    ...rules.map((rule) => `${rule}.`),
    '',
  ].join('\n');
  const path = join(folder, `${sha256(text)}.dl`);
  writeFileSync(path, text);
  return path;
}
