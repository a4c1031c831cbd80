import type { Arguments, Argv } from 'yargs';
import yargs from 'yargs/yargs';
import type { Command, NamedCommand } from '../command';
import { COMMANDS, nameOf } from '../commands';
import { checkFlagWords, checkValues } from './check-arguments';
import { usageError } from './usage-error';

/** A command to run, or the help or version text. Help that was not asked for means that no command was given. */
export type Request = { command: Command; options: Arguments } | { help: string; asked: boolean };

const EXAMPLES: [string, string][] = [
  ['bgstm check', 'Judge the project in this folder or above'],
  ['bgstm explain RULE:SUBJECT', 'Prove a finding that check reported'],
  ['bgstm query --help', 'Show the options and examples of a command'],
];

export function parseArguments(given: readonly string[], width: number): Request {
  const argv = given[0] === 'help' ? [...given.slice(1), '--help'] : given;
  const wantsHelp = argv.includes('--help') || argv.includes('-h');
  const parser = baseParser(width);
  let named: NamedCommand | undefined;
  for (const [usage, summary, load] of COMMANDS) {
    parser.command(usage, summary, (inner) => {
      named = { name: nameOf(usage), command: load().default };
      declare(inner, named.command);
      if (wantsHelp) return;
      // yargs would take a last argument "help" for the flag, and exit 0 with nothing judged or recorded.
      inner.help(false);
      // It also lays out the help of every command that it accepts, and wrapping that takes longer than the parsing.
      inner.wrap(null);
      checkFlagWords(argv, named);
    });
  }

  let failure: Error | undefined;
  let output = '';
  const words = argv[0] === 'run' ? argv.flatMap(splitFolderFlag) : argv;
  const options = parser.parseSync(words, {}, (error, _options, text) => {
    failure = error ?? undefined;
    output = text;
  });
  if (failure) throw failure.name === 'YError' ? usageError(failure.message, named) : failure;
  if (output) return { help: output, asked: true };
  if (!named) {
    parser.showHelp((text) => (output = text));
    return { help: output, asked: false };
  }
  checkValues(named.command, options);
  return { command: named.command, options };
}

/** Soufflé's `-Fdir` and `-Ddir`, which yargs would read as a row of one-letter flags. */
function splitFolderFlag(word: string): string[] {
  return /^-[FD][^=]/.test(word) ? [word.slice(0, 2), word.slice(2)] : [word];
}

function baseParser(width: number): Argv {
  return yargs()
    .scriptName('bgstm')
    .locale('en')
    .parserConfiguration({
      'boolean-negation': false,
      'camel-case-expansion': false,
      'dot-notation': false,
      'greedy-arrays': false,
      'parse-numbers': false,
      'parse-positional-numbers': false,
      'populate--': true,
    })
    .usage('bgstm <command> [options]\n\nTells whether test evidence supports a release, and proves each answer.')
    .example(EXAMPLES)
    .version(require('bgstm/package.json').version)
    .alias('help', 'h')
    .strict()
    .wrap(width);
}

function declare(parser: Argv, { positionals = {}, flags, examples, epilogue }: Command): void {
  // `check --version 2.0` would otherwise print our version and pass a gate.
  parser.version(false);
  for (const [name, positional] of Object.entries(positionals)) parser.positional(name, positional);
  // Without requiresArg, a flag that lost its value would quietly take its default.
  for (const [name, flag] of Object.entries(flags)) {
    parser.option(name, flag.type === 'boolean' ? flag : { requiresArg: true, ...flag });
  }
  for (const [line, meaning] of examples) parser.example(line, meaning);
  if (epilogue) parser.epilogue(epilogue);
}
