import type { Options, PositionalOptions } from 'yargs';
import type { Entry } from '../../cli/command';
import { COMMANDS, nameOf } from '../../cli/commands';

const OPENING = `# Commands

This page is generated from the commands' help. [The command line](command-line.md) covers what they have in common. The
names and files in the examples stand for your own.`;

const UNGROUPED = 'Other';

type Flag = readonly [name: string, options: Options];

const escaped = (text: string) => text.replace(/[\\_*<[]/g, '\\$&');

/** The commands of a group stand in its place, under their whole names. */
export const ALL_COMMANDS = COMMANDS.flatMap(([usage, summary, load]): Entry[] => {
  const loaded = load().default;
  if (!('commands' in loaded)) return [[usage, summary, () => ({ default: loaded })]];
  return loaded.commands.map(([own, ...rest]) => [`${nameOf(usage)} ${own}`, ...rest]);
});

const commands = ALL_COMMANDS.map(([usage, summary, load]) => {
  const command = load().default;
  return { ...command, usage, summary, flags: Object.entries(command.flags).filter(([, flag]) => !flag.hidden) };
});

const allFlags = commands.flatMap(({ flags }) => flags);

/** A flag is told once if several commands take it in one group, and all describe it alike. */
function isShared([name, { group }]: Flag): boolean {
  const lines = allFlags.filter(([other, flag]) => other === name && flag.group === group).map(flagLine);
  return lines.length > 1 && new Set(lines).size === 1;
}

const sharedFlags = [
  ...new Map(allFlags.filter(isShared).map((flag) => [`${flag[1].group} ${flag[0]}`, flag])).values(),
];
const groupOf = ([, { group }]: Flag) => group?.replace(/:$/, '') ?? UNGROUPED;
const inGroup = (flags: readonly Flag[], group: string) => flags.filter((flag) => groupOf(flag) === group);
const groups = [...new Set(sharedFlags.map(groupOf))].sort((a, b) => Number(a === UNGROUPED) - Number(b === UNGROUPED));

function line(term: string, { describe = '', choices, default: fallback }: Options | PositionalOptions): string {
  const values = choices ? ` ${choices.join('|')}` : '';
  return `- \`${term}${values}\`: ${escaped(describe)}${fallback === undefined ? '' : `; ${fallback} by default`}.`;
}

function flagLine([name, flag]: Flag): string {
  const names = [...[flag.alias ?? []].flat().map((letter) => `-${letter}`), `--${name}`].join(', ');
  const value = flag.type === 'boolean' || flag.choices ? '' : '=VALUE';
  return line(names + value, flag) + (flag.demandOption ? ' Required.' : '');
}

/** Names a whole group where the command takes all of it. */
function sharedLine(flags: readonly Flag[]): string[] {
  const names = groups.flatMap((group) => {
    const taken = inGroup(flags.filter(isShared), group);
    const whole = group !== UNGROUPED && taken.length === inGroup(sharedFlags, group).length;
    const anchor = group.toLowerCase().replaceAll(' ', '-');
    return whole ? [`[${anchor}](#${anchor}-flags)`] : taken.map(([name]) => `\`--${name}\``);
  });
  return names.length > 0 ? [`- Shared flags: ${names.join(', ')}.`] : [];
}

function section({ usage, summary, positionals = {}, flags, examples, epilogue }: (typeof commands)[number]): string[] {
  const terms = [
    ...Object.entries(positionals).map(([name, positional]) => line(name, positional)),
    ...flags.filter((flag) => !isShared(flag)).map(flagLine),
    ...sharedLine(flags),
  ];
  return [
    `## ${nameOf(usage)}`,
    `\`bgstm ${usage}\`: ${escaped(summary)}.${epilogue ? ` ${escaped(epilogue)}` : ''}`,
    terms.join('\n'),
    ['```text', ...examples.map(([example, meaning]) => `${example}  # ${meaning}`), '```'].join('\n'),
  ];
}

export function commandReference(): string {
  const shared = groups.flatMap((group) => [
    `### ${group} flags`,
    inGroup(sharedFlags, group).map(flagLine).join('\n'),
  ]);
  return `${[OPENING, ...commands.flatMap(section), '## Shared flags', ...shared].join('\n\n')}\n`;
}
