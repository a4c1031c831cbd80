import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Directive } from '../../engine/parser/parse-program';
import { InputError, refuse, type Problem } from '../../engine/problems';
import { FactSet } from '../../engine/storage/fact-set';
import { inputFile } from '../files/find-files';
import type { Origin } from '../origin';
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
  const symbols = new SymbolCache(facts.dictionary);
  const problems: Problem[] = [];
  const files: { base: number; file: string; object: string }[] = [];
  let base = 0;
  for (const input of inputs) {
    try {
      const source = sourceOf(input, cwd, folder);
      const reader = new FactsReader(input, source, base, facts, symbols);
      reader.read();
      files.unshift({ base, file: source.name, object: input.relation.name });
      base += reader.line;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(...error.problems);
    }
  }
  if (problems.length > 0) throw new InputError(problems);

  const originOf = (origin: number): Origin => {
    const { base, file, object } = files.find((each) => each.base < origin)!;
    return { system: 'datalog', object, file, line: origin - base };
  };
  return { facts, originOf };
}

function sourceOf({ io, filename, relation, location }: Directive, cwd: string, folder: string): ByteSource {
  if (io === 'stdin') return { name: 'stdin' };
  const file = inputFile(cwd, resolve(cwd, folder, filename ?? `${relation.name}.facts`));
  if (existsSync(file.path)) return file;
  const remedy = `Name its folder with -F, or create it. An empty file says that ${relation.name} has no facts.`;
  return refuse(`The facts file ${file.name} does not exist.`, remedy, location);
}
