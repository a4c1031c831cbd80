import { resolve } from 'node:path';
import { link } from '../../engine/checks/link';
import { evaluate } from '../../engine/model';
import { parseProgram } from '../../engine/parser/parse-program';
import { refuse } from '../../engine/problems';
import { loadInputs } from '../../facts/datalog/load-inputs';
import { inputFile } from '../../facts/files/find-files';
import { readText } from '../../facts/files/read-text';
import { command } from '../command';
import { filesOf, forTerminal, printedResults, writeOutputs } from '../datalog/results';
import { EXIT } from '../exit-codes';
import { argumentsOf } from '../flags/arguments-of';
import { EVALUATION_FLAGS, evaluationOptions } from '../flags/evaluation-flags';
import { EXTENT_FLAGS, extentOf } from '../flags/extent-flags';
import { EXPLANATION_FORMATS } from '../formats';
import { print } from '../io';
import { terminalOf } from '../text/terminal';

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
    const results = proof ? [] : printedResults(parsed, model.database, files === undefined);
    if (files) writeOutputs(files, model.database);
    print(io.stdout, proof ?? (io.stdout.isTTY ? forTerminal(results) : results));
    if (!proof && parsed.outputs.length + parsed.printSizes.length === 0) print(io.stderr, [NO_OUTPUT]);
    return EXIT.holds;
  },
});

function proofs(): typeof import('../explain/explain-fact') {
  return require('../explain/explain-fact');
}
