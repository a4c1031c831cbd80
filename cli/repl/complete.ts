import { InputError } from '../../engine/problems';
import type { Evaluation } from '../../rules/shared/pack';
import { COMMANDS, findingIds } from './commands';
import type { Session } from './session';

const MOST_OFFERS = 200;

/** What the end of `text` may become, and that end, as readline wants them. */
export function complete(text: string, session: Pick<Session, 'evaluation'>): [string[], string] {
  try {
    return offersFor(text, session.evaluation);
  } catch (error) {
    if (error instanceof InputError) return [[], ''];
    throw error;
  }
}

function offersFor(text: string, evaluation: Evaluation): [string[], string] {
  const relations = [...evaluation.model.program.relations.keys()];
  const [, command, argument] = /^\s*(why|rules|graph)\s+([^(]*)$/.exec(text) ?? [];
  if (command === 'why') return offer(argument, [...relations, ...findingIds(evaluation)]);
  if (command) return offer(argument, [...relations, ...evaluation.findingRules.map(({ name }) => name)]);

  const bare = text.replace(/"(?:[^"\\]|\\.)*"/g, '0');
  const word = /(?<![\p{L}\p{N}_])[\p{L}\p{N}_]*$/u.exec(bare)?.[0] ?? '';
  if (bare.includes('"')) return [[], word];
  if (bare.trimStart() === word) return offer(word, [...COMMANDS.keys(), ...relations]);
  const [, name, written] = /([\p{L}\p{N}_]+)\(([^()]*)$/u.exec(bare) ?? [];
  if (name === undefined) return offer(word, relations);
  if (/:[^,]*$/.test(written)) return [[], word];
  const named = new Set(written.match(/[\p{L}\p{N}_]+(?=\s*:)/gu));
  const columns = evaluation.model.program.relations.get(name)?.columns ?? [];
  return offer(
    word,
    columns.flatMap((column) => (named.has(column.name) ? [] : `${column.name}: `)),
  );
}

function offer(start: string, names: readonly string[]): [string[], string] {
  const matches = [...new Set(names.filter((name) => name.startsWith(start) && !/\p{C}/u.test(name)))].sort();
  // The first and the last fix the common prefix, which readline fills in.
  return [matches.length > MOST_OFFERS ? [...matches.slice(0, MOST_OFFERS - 1), ...matches.slice(-1)] : matches, start];
}
