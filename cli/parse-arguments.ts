import type { Arguments, Argv } from 'yargs';
import yargs from 'yargs/yargs';
import { didYouMean, InputError, refuse, type Problem } from '../engine/problems';
import type { Command, Entry, Group, NamedCommand } from './command';
import { COMMANDS, nameOf } from './commands';

/** A command to run, or the help or version text. Help that was not asked for means that no command was given. */
export type Request = { command: Command; options: Arguments } | { help: string; asked: boolean };

/** The commands that may follow `words`. */
interface Menu {
  readonly words: readonly string[];
  readonly summary: string;
  readonly commands: readonly Entry<Command | Group>[];
  readonly examples: Command['examples'];
}

const TOP: Menu = {
  words: [],
  summary: 'Tells whether test evidence supports a release, and proves each answer',
  commands: COMMANDS,
  examples: [
    ['bgstm check', 'Judge the project in this folder or above'],
    ['bgstm explain RULE:SUBJECT', 'Prove a finding that check reported'],
    ['bgstm query --help', 'Show the options and examples of a command'],
  ],
};

export function parseArguments(given: readonly string[], width: number, menu = TOP): Request {
  const argv = given[0] === 'help' ? [...given.slice(1), '--help'] : given;
  const first = menu.commands.find(([usage]) => nameOf(usage) === argv[0]);
  const group = first?.[2]().default;
  if (first && group && 'commands' in group) {
    return parseArguments(argv.slice(1), width, { ...group, words: [...menu.words, argv[0]], summary: first[1] });
  }

  const dashes = argv.includes('--') ? argv.indexOf('--') : argv.length;
  const wantsHelp = argv.slice(0, dashes).some((word) => word === '--help' || word === '-h');
  const parser = baseParser(width, menu);
  let named: NamedCommand | undefined;
  for (const [usage, summary, load] of menu.commands) {
    parser.command(usage, summary, (inner) => {
      const command = load().default;
      if ('commands' in command) {
        refuse(`A flag stands before "${nameOf(usage)}".`, `Write: bgstm ${usage} [options]`);
      }
      named = { name: [...menu.words, nameOf(usage)].join(' '), command };
      declare(inner, wantsHelp ? command : unlisted(command));
      if (wantsHelp) return;
      // yargs would take a last argument "help" for the flag, and exit 0 with nothing judged or recorded.
      inner.help(false);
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
  if (failure) throw failure.name === 'YError' ? usageError(failure.message, named, menu) : failure;
  if (output) return { help: output, asked: true };
  if (!named) {
    parser.showHelp((text) => (output = text));
    return { help: output, asked: false };
  }
  // yargs does not hand on every word as it was given.
  options['--'] = argv.slice(dashes + 1);
  checkValues(named.command, options);
  return { command: named.command, options };
}

/** Soufflé's `-Fdir` and `-Ddir`, which yargs would read as a row of one-letter flags. */
function splitFolderFlag(word: string): string[] {
  return /^-[FD][^=]/.test(word) ? [word.slice(0, 2), word.slice(2)] : [word];
}

function baseParser(width: number, { words, summary, examples }: Menu): Argv {
  const script = ['bgstm', ...words].join(' ');
  return yargs()
    .scriptName(script)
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
    .usage(`${script} <command> [options]\n\n${summary}.`)
    .example(examples.map(([line, meaning]): [string, string] => [line, meaning]))
    .version(require('bgstm/package.json').version)
    .alias('help', 'h')
    .strict()
    .wrap(width);
}

function declare(parser: Argv, { positionals = {}, flags, usage, examples, epilogue }: Command): void {
  if (usage) parser.usage(usage);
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

/** yargs lays out the help of every command that it accepts, which would take longer than the parsing. */
function unlisted(command: Command): Command {
  const flags = Object.entries(command.flags).map(([name, flag]) => [
    name,
    { ...flag, group: undefined, hidden: true },
  ]);
  return { ...command, flags: Object.fromEntries(flags), examples: [], epilogue: undefined };
}

/** yargs has flags of its own, trips over `--constructor`, and reads `--require-stock=yes` as false. */
function checkFlagWords(argv: readonly string[], named: NamedCommand): void {
  const { flags, positionals } = named.command;
  const known = new Map(Object.entries({ ...positionals, ...flags }));
  for (const word of argv) {
    if (word === '--') return;
    const [, name, value] = /^--([^=]+)(?:=(.*))?$/s.exec(word) ?? [];
    if (name === undefined) continue;
    const flag = known.get(name);
    if (!flag) throw usageError(`Unknown argument: ${name}`, named);
    if (flag.type === 'boolean' && value !== undefined && value !== 'true' && value !== 'false') {
      refuse(`--${name} can't be "${value}".`, 'Give it with no value, or leave it out.');
    }
  }
}

/** A gate must not guess which of two values was meant, nor read an unset shell variable as no flag at all. */
function checkValues({ flags, positionals = {}, usage }: Command, options: Arguments): void {
  if (!usage && Array.isArray(options['--']) && options['--'].length > 0) {
    refuse(`Nothing is read after "--", but ${options['--'].join(' ')} stands there.`, 'Remove the "--".');
  }
  const valuesOf = (name: string) => [options[name] ?? []].flat();
  const hasEmpty = (name: string) => valuesOf(name).some((value) => typeof value === 'string' && value.trim() === '');
  if (Object.keys(positionals).some(hasEmpty))
    refuse('An argument is empty, or only a dash.', 'Give it a value, or leave it out.');
  const problems = Object.entries(flags).flatMap(([name, flag]): Problem[] => {
    const { length } = valuesOf(name);
    if (length > 1 && !flag.array) return [{ message: `--${name} is given ${length} times.`, remedy: 'Give it once.' }];
    return hasEmpty(name) ? [{ message: `--${name} is empty.`, remedy: 'Give it a value, or leave it out.' }] : [];
  });
  if (problems.length > 0) throw new InputError(problems);
}

/** A complaint of yargs, in our words and with a remedy. */
function usageError(message: string, named?: NamedCommand, menu = TOP): InputError {
  const usage = named?.command.usage;
  const words = named ? [named.name] : menu.words;
  const help = usage ? `Write: ${usage}` : `Run "${['bgstm', ...words, '--help'].join(' ')}" for the usage.`;
  const valueless = /^Not enough arguments following: (.*)/.exec(message)?.[1];
  if (valueless !== undefined) {
    const flag = `${valueless.length > 1 ? '--' : '-'}${valueless}`;
    const remedy = `Give it one. A value that starts with a dash is written ${flag}=VALUE.`;
    return new InputError([{ message: `${flag} needs a value.`, remedy }]);
  }
  const unknown = /^Unknown arguments?: ([^,]+)/.exec(message)?.[1];
  const known = named
    ? Object.keys(named.command.flags).map((flag) => `--${flag}`)
    : menu.commands.map(([usage]) => nameOf(usage));
  // A word of a command that lacks its "--" is no misspelt flag.
  const remedy = unknown === undefined || usage ? help : didYouMean(named ? `--${unknown}` : unknown, known, help);
  return new InputError([{ message: reword(message), remedy }]);
}

function reword(message: string): string {
  const plain = message
    .replace(/^Not enough non-option arguments.*/, 'An argument is missing')
    .replace(/^Invalid values:\s+/, '')
    .replace(/Argument: (\S+), Given: (.*), Choices: (.*)\s*/g, '--$1 takes one of $3, not $2. ');
  return `${plain.trim().replace(/\.$/, '')}.`;
}
