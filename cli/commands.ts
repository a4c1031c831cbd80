import type { Command, Entry, Group } from './command';

/** In the order of the help. */
export const COMMANDS: readonly Entry<Command | Group>[] = [
  ['capture', 'Run a command, and store what it tested and how it ended', () => require('./spine/capture')],
  ['check', 'Judge whether the evidence supports the release', () => require('./commands/check')],
  ['explain <target>', 'Show the proof of a finding or a fact', () => require('./commands/explain')],
  ['query <query>', 'List the answers to a Datalog query', () => require('./commands/query')],
  ['plan', 'List the actions that would clear the blocking findings', () => require('./commands/plan')],
  ['diff <old> <new>', 'Compare two JSON assessments', () => require('./commands/diff')],
  ['seal', 'Write a bundle from which the verdict can be replayed', () => require('./commands/seal')],
  ['verify <bundle>', 'Replay a sealed bundle and check its verdict', () => require('./commands/verify')],
  ['sources', 'Show what was read from each source, and how complete it is', () => require('./spine/sources')],
  ['init [folder]', 'Write a project file from the reports in this folder', () => require('./spine/init')],
  ['confirm <requirements..>', 'Record that the links of requirements still hold', () => require('./spine/confirm')],
  ['reconcile <test>', 'Record how a contradiction is settled', () => require('./spine/reconcile')],
  ['waive <finding>', 'Record that a finding is accepted for a time', () => require('./spine/waive')],
  ['rules [relation]', 'List the relations, or show the rules of one', () => require('./commands/rules')],
  ['repl', 'Query the project and try rules, interactively', () => require('./commands/repl')],
  ['lint [files..]', 'Find mistakes in rule modules', () => require('./commands/lint')],
  ['test [paths..]', 'Run the test cases of rules', () => require('./commands/test')],
  ['lsp', 'Serve an editor over the Language Server Protocol', () => require('./lsp/lsp')],
  ['parity <command>', 'Show that a rewrite behaves as its legacy service', () => require('./parity/commands')],
  ['trial <step> [files..]', 'Prepare or score a comparison with a person', () => require('./trial/trial')],
  ['run <program>', 'Run a plain Datalog program', () => require('./commands/run')],
];

/** The words before the first argument. */
export function nameOf(usage: string): string {
  return usage.split(/ [<[]/)[0];
}
