import type { Arguments } from 'yargs';
import { InputError, refuse, type Problem } from '../../engine/problems';
import type { Command, NamedCommand } from '../command';
import { usageError } from './usage-error';

/** yargs has flags of its own, trips over `--constructor`, and reads `--require-stock=yes` as false. */
export function checkFlagWords(argv: readonly string[], named: NamedCommand): void {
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
export function checkValues({ flags, positionals = {} }: Command, options: Arguments): void {
  if (Array.isArray(options['--']) && options['--'].length > 0) {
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
