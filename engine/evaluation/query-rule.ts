import { typeBody } from '../checks/typing';
import { Text } from '../language/column-types';
import { moduleOf } from '../language/modules';
import type { Column, Program, Query, Relation, RuleModule } from '../language/syntax';

/** A query is a rule for a new relation, whose columns are the variables to report. */
export function queryRule(
  { columns: names, body, location }: Query,
  program: Program,
): { module: RuleModule; answer: Relation; columns: Column[] } {
  const { types } = typeBody(body);
  const columns = names.map((name) => ({ name, type: types.get(name) ?? Text }));
  let name = 'answer';
  while (program.relations.has(name)) name += '_';
  const answer = { name, columns: columns.map(({ type }, at) => ({ name: `column${at}`, type })) };
  const terms = names.map((variable) => ({ kind: 'variable' as const, name: variable }));
  const module = moduleOf('query', [{ head: { kind: 'atom', relation: answer, terms, location }, body, location }]);
  return { module, answer, columns };
}
