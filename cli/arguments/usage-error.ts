import { didYouMean, InputError } from '../../engine/problems';
import type { NamedCommand } from '../command';
import { COMMANDS, nameOf } from '../commands';

/** A complaint of yargs, in our words and with a remedy. */
export function usageError(message: string, named?: NamedCommand): InputError {
  const help = `Run "bgstm ${named ? `${named.name} ` : ''}--help" for the usage.`;
  const valueless = /^Not enough arguments following: (.*)/.exec(message)?.[1];
  if (valueless !== undefined) {
    const flag = `${valueless.length > 1 ? '--' : '-'}${valueless}`;
    const remedy = `Give it one. A value that starts with a dash is written ${flag}=VALUE.`;
    return new InputError([{ message: `${flag} needs a value.`, remedy }]);
  }
  const unknown = /^Unknown arguments?: ([^,]+)/.exec(message)?.[1];
  const known = named
    ? Object.keys(named.command.flags).map((flag) => `--${flag}`)
    : COMMANDS.map(([usage]) => nameOf(usage));
  const remedy = unknown === undefined ? help : didYouMean(named ? `--${unknown}` : unknown, known, help);
  return new InputError([{ message: reword(message), remedy }]);
}

function reword(message: string): string {
  const plain = message
    .replace(/^Not enough non-option arguments.*/, 'An argument is missing')
    .replace(/^Invalid values:\s+/, '')
    .replace(/Argument: (\S+), Given: (.*), Choices: (.*)\s*/g, '--$1 takes one of $3, not $2. ');
  return `${plain.trim().replace(/\.$/, '')}.`;
}
