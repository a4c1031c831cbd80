import { printDeclaration } from '../../engine/language/printer';
import { refuse } from '../../engine/problems';
import { answerQuery } from '../explain/answer-query';
import { textAnswer } from '../formats/text-answer';
import { counted } from '../text/layout';
import { safeText } from '../text/safe-text';
import { COMMANDS, type Context } from './commands';
import { isBlank, isDefinition } from './entry';

/** A relation that is named like a command is still reached as `name(…)`. */
export function commandIn(text: string): { name: string; argument: string } | undefined {
  const [, word, argument = ''] = /^[.:]?([a-z]+)(?:\.|\s+([^\s(].*))?$/s.exec(text.trim()) ?? [];
  const name = word === 'exit' ? 'quit' : word === 'explain' ? 'why' : word;
  return COMMANDS.has(name) ? { name, argument } : undefined;
}

/** The whole answer to one entry, so that an error leaves none of it printed. */
export function respond(text: string, context: Context): string[] {
  const { name = '', argument = '' } = commandIn(text) ?? {};
  const command = COMMANDS.get(name);
  if (command) {
    if (argument && !command.argument) refuse(`${name} takes nothing after it.`, `Write ${name} alone.`);
    return [...command.run(argument, context)];
  }
  if (isBlank(text)) return [];
  const query = text.replace(/^\s*\?-/, '').replace(/(?<=\))\s*\?\s*$/, '');
  return query === text && isDefinition(text) ? define(text, context) : ask(query, context);
}

function define(text: string, { session }: Context): string[] {
  const { relations, rules } = session.define(text);
  const { model } = session.evaluation;
  const heads = new Map(rules.map(({ head: { relation } }) => [relation.name, relation]));
  const sizes = [...heads].map(([name, relation]) => {
    const own = rules.filter(({ head }) => head.relation.name === name);
    const added = counted(own.length, own.every(({ body }) => body.length === 0) ? 'fact' : 'rule');
    return `Added ${added}: ${name} has ${counted(model.count({ relation, values: [] }), 'row')}.`;
  });
  return [...relations.map(printDeclaration), ...sizes].map(safeText);
}

function ask(query: string, { session: { evaluation, limit }, terminal }: Context): string[] {
  const answer = answerQuery(evaluation, query, { limit });
  const more = answer.omitted > 0 ? [`Type limit ${limit + answer.omitted} to see them all.`] : [];
  return [...textAnswer({ ...answer, projectArguments: [] }, terminal), ...more];
}
