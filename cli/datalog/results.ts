import { resolve } from 'node:path';
import type { Database } from '../../engine/evaluation/database';
import type { Directive, ParsedProgram } from '../../engine/parser/parse-program';
import { refuse } from '../../engine/problems';
import { headerOf, outputText } from '../../facts/datalog/output-text';
import type { Lines } from '../io';
import { safeText } from '../text/safe-text';

const ABOVE_NAME = '-'.repeat(15);
const AROUND_ROWS = '='.repeat(15);

/** The outputs that go to files, by path. */
export function filesOf(outputs: readonly Directive[], folder: string): Map<string, Directive> {
  const files = new Map<string, Directive>();
  for (const output of withoutRepeats(outputs).filter(({ io }) => io === 'file')) {
    const name = output.filename ?? `${output.relation.name}.csv`;
    const path = resolve(folder, name);
    if (files.has(path)) refuse(`Two outputs go to ${name}.`, 'Give one another filename.', output.location);
    files.set(path, output);
  }
  return files;
}

/** No file is touched until every one of them has been derived and written out. */
export function writeOutputs(files: ReadonlyMap<string, Directive>, database: Database): void {
  if (files.size === 0) return;
  const { streamFiles } = require('../output/write-file') as typeof import('../output/write-file');
  streamFiles(
    Array.from(files, ([path, output]) => {
      const text = outputText(output, database);
      return { path, lines: () => joined([output.headers ? [headerOf(output)] : [], text]) };
    }),
  );
}

/** Derives what goes to standard output, in the order of the directives and in Soufflé's form. */
export function printedResults(program: ParsedProgram, database: Database, allOutputs: boolean): Lines {
  const sizes = withoutRepeats(program.printSizes).map(({ relation, location }) => ({
    location,
    parts: [[`${relation.name}\t${database.table(relation).size}`]],
  }));
  const tables = withoutRepeats(program.outputs)
    .filter(({ io }) => allOutputs || io === 'stdout')
    .map((output) => {
      const header = allOutputs || output.headers ? [headerOf(output)] : [];
      const top = [ABOVE_NAME, output.relation.name, ...header, AROUND_ROWS];
      return { location: output.location, parts: [top, outputText(output, database), [AROUND_ROWS]] };
    });
  return joined(
    [...sizes, ...tables]
      .sort(({ location: a }, { location: b }) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0))
      .flatMap(({ parts }) => parts),
  );
}

/** A terminal is shown the control characters of a symbol. A pipe or a file gets the symbol as it is. */
export function* forTerminal(pieces: Lines): Generator<string> {
  for (const piece of pieces) yield piece.replace(/[^\t\n]+/g, safeText);
}

function* joined(parts: readonly Iterable<string>[]): Generator<string> {
  for (const part of parts) yield* part;
}

function withoutRepeats(directives: readonly Directive[]): Directive[] {
  const seen = new Set<string>();
  return directives.filter(({ relation, io, filename, delimiter, headers, rfc4180 }) => {
    const key = JSON.stringify([relation.name, io, filename, delimiter, headers, !!rfc4180]);
    return !seen.has(key) && seen.add(key);
  });
}
