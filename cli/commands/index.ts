import type { Command } from '../command';

type Entry = readonly [usage: string, summary: string, load: () => { default: Command }];

/** In the order of the help. A command's file, with all that it imports, is loaded only when it is named. */
export const COMMANDS: readonly Entry[] = [
  ['check', 'Judge whether the evidence supports the release', () => require('./check')],
  ['explain <target>', 'Show the proof of a finding or a fact', () => require('./explain')],
  ['query <query>', 'List the answers to a Datalog query', () => require('./query')],
];
