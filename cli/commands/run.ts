import { resolve } from 'node:path';
import { link } from '../../engine/checks/link';
import type { Database } from '../../engine/evaluation/database';
import { focus } from '../../engine/evaluation/focus';
import { evaluate } from '../../engine/model';
import { parseProgram, type Directive, type ParsedProgram } from '../../engine/parser/parse-program';
import { refuse } from '../../engine/problems';
import { loadInputs } from '../../facts/datalog/load-inputs';
import { headerOf, outputText } from '../../facts/datalog/output-text';
import { inputFile } from '../../facts/files/find-files';
import { readText } from '../../facts/files/read-text';
import { command } from '../command';
import { EXIT } from '../exit-codes';
import { argumentsOf, EVALUATION_FLAGS, evaluationOptions } from '../flags/evaluation-flags';
import { EXTENT_FLAGS, extentOf } from '../flags/extent-flags';
import { EXPLANATION_FORMATS } from '../formats';
import { print, type Lines } from '../io';
import { safeText } from '../text/safe-text';
import { terminalOf } from '../text/terminal';

const ABOVE_NAME = '-'.repeat(15);
const AROUND_ROWS = '='.repeat(15);

const EXPLAIN_ONLY = ['format', 'unfold', 'limit', 'absences', 'depth', 'steps', 'rows'] as const;
const NO_OUTPUT = 'warning: The program asks for nothing. Add .output NAME or .printsize NAME.';

export default command({
  positionals: {
    program: { type: 'string', demandOption: true, describe: "A .dl file in the core of Soufflé's language" },
  },
  flags: {
    'fact-dir': { alias: 'F', type: 'string', describe: 'Folder of the NAME.facts files; this one by default' },
    'output-dir': {
      alias: 'D',
      type: 'string',
      describe: 'Folder for the NAME.csv files; this one by default, or - for standard output',
    },
    explain: { type: 'string', describe: 'Print only why this fact holds or does not; _ matches anything' },
    format: {
      type: 'string',
      choices: Object.keys(EXPLANATION_FORMATS),
      describe: 'Form of the proof; text by default',
    },
    ...EXTENT_FLAGS,
    ...EVALUATION_FLAGS,
  },
  examples: [
    ['bgstm run paths.dl -F facts -D out', 'Read facts/NAME.facts and write out/NAME.csv'],
    ['bgstm run paths.dl -D-', 'Print the output relations'],
    [`bgstm run paths.dl --explain 'path("a", _)'`, 'Prove the facts that match'],
  ],
  run(options, io) {
    const stray = EXPLAIN_ONLY.find((flag) => options[flag] !== undefined && options.explain === undefined);
    if (stray) refuse(`--${stray} applies only to a proof.`, 'Add --explain FACT, or leave it out.');
    const limits = evaluationOptions(options, io);
    io.monitor?.enter('Loading');
    const file = inputFile(io.cwd, options.program);
    const parsed = parseProgram(readText(file), { file: file.name });
    const program = link([parsed.module], undefined, { looseNegation: true });
    const question = options.explain === undefined ? undefined : proofs().parseQuestion(options.explain, program);
    const extent = extentOf(options);
    const folder = options['output-dir'] ?? '.';
    const files = folder === '-' ? undefined : filesOf(parsed.outputs, resolve(io.cwd, folder));

    const { facts, originOf } = loadInputs(parsed.inputs, io.cwd, options['fact-dir'] ?? '.');
    io.monitor?.enter('Evaluating');
    const model = evaluate(program, facts, limits);
    const explained = question && proofs().explainFact({ model, loaded: { originOf } }, question, extent);
    const projectArguments = argumentsOf(options, ['fact-dir', 'output-dir', 'max-rounds', 'max-tuples']);
    const explanation = explained && {
      ...explained,
      projectArguments,
      invocation: ['run', options.program, '--explain'],
    };
    const proof =
      explanation && EXPLANATION_FORMATS[options.format ?? 'text']()(explanation, terminalOf(io.stdout, io.env));
    const asked = proof ? [...(files?.values() ?? [])] : [...parsed.printSizes, ...parsed.outputs];
    const database = focus(
      model.database,
      asked.map(({ relation }) => ({ relation, values: [] })),
    );
    const results = proof ? [] : printedResults(parsed, database, files === undefined);
    if (files) writeOutputs(files, database);
    print(io.stdout, proof ?? (io.stdout.isTTY ? forTerminal(results) : results));
    if (!proof && parsed.outputs.length + parsed.printSizes.length === 0) print(io.stderr, [NO_OUTPUT]);
    return EXIT.holds;
  },
});

function proofs(): typeof import('../explain/explain-fact') {
  return require('../explain/explain-fact');
}

/** The outputs that go to files, by path. */
function filesOf(outputs: readonly Directive[], folder: string): Map<string, Directive> {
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
function writeOutputs(files: ReadonlyMap<string, Directive>, database: Database): void {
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
function printedResults(program: ParsedProgram, database: Database, allOutputs: boolean): Lines {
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
function* forTerminal(pieces: Lines): Generator<string> {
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
