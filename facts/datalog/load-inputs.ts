import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Directive } from '../../engine/parser/parse-program';
import { refuse } from '../../engine/problems';
import { FactSet } from '../../engine/storage/fact-set';
import { type InputFile, inputFile } from '../files/find-files';
import { ProblemList } from '../files/problem-list';
import type { Origin } from '../origin';
import { OriginTable } from '../origin-table';
import { FactsReader } from './facts-reader';
import type { ByteSource } from './line-chunks';
import { SymbolCache } from './symbol-cache';

export interface LoadedInputs {
  readonly facts: FactSet;
  readonly originOf: (origin: number) => Origin;
}

/** Reads the file of each `.input` from `folder`. Files are named relative to `cwd`. */
export function loadInputs(inputs: readonly Directive[], cwd: string, folder: string): LoadedInputs {
  const facts = new FactSet();
  const origins = new OriginTable();
  const read = inputReader(facts, origins);
  const problems = new ProblemList();
  for (const input of inputs) problems.attempt(() => read(input, sourceOf(input, cwd, folder)));
  problems.throwIfAny();
  return { facts, originOf: (origin) => origins.originOf(origin) };
}

/** Adds the tuples of an `.input` to `facts`, each with its line as its origin. */
export function inputReader(facts: FactSet, origins: OriginTable): (input: Directive, source: ByteSource) => void {
  const symbols = new SymbolCache(facts.dictionary);
  return (input, source) => {
    const reader = new FactsReader(input, source, origins.next, facts, symbols);
    reader.read();
    const object = input.relation.name;
    origins.reserve(reader.line + 1, (line) => ({ system: 'datalog', object, file: source.name, line }));
  };
}

/** The file that an `.input` stands for, which may not exist. It is named relative to `root`. */
export function factsFile({ filename, relation }: Directive, root: string, folder: string): InputFile {
  return inputFile(root, resolve(root, folder, filename ?? `${relation.name}.facts`));
}

function sourceOf(input: Directive, cwd: string, folder: string): ByteSource {
  if (input.io === 'stdin') return { name: 'stdin' };
  const file = factsFile(input, cwd, folder);
  if (existsSync(file.path)) return file;
  const remedy = `Name its folder with -F, or create it. An empty file says that ${input.relation.name} has no facts.`;
  return refuse(`The facts file ${file.name} does not exist.`, remedy, input.location);
}
