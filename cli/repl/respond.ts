import { displayValue, printDeclaration } from '../../engine/language/printer';
import { checkWordsGiven } from '../../engine/lint/values-never-given';
import { parseQuery } from '../../engine/parser/parse-query';
import { refuse } from '../../engine/problems';
import { releaseOf } from '../../rules/assess';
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
  const { model } = evaluation;
  const parsed = parseQuery(query, model.program.relations);
  checkWordsGiven(parsed, model);
  const { columns, rows } = model.ask(parsed);
  const shown = rows.slice(0, limit).map((row) => row.map((value, at) => displayValue(value, columns[at].type.base)));
  const omitted = rows.length - shown.length;
  const answer = {
    release: releaseOf(evaluation),
    columns: columns.map(({ name }) => name),
    rows: shown,
    omitted,
    projectArguments: [],
  };
  return [...textAnswer(answer, terminal), ...(omitted > 0 ? [`Type limit ${rows.length} to see them all.`] : [])];
}
