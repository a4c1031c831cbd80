import type { Relation, RuleModule } from '../../engine/language/syntax';
import { parseProgram } from '../../engine/parser/parse-program';
import { ProblemList } from '../../engine/parser/problem-list';
import { readText } from '../../facts/files/read-text';
import type { FindingRule } from '../findings/finding';
import { findingOfDirective } from './finding-directive';

export function loadDatalog(file: string, known: ReadonlyMap<string, Relation>): (RuleModule | FindingRule)[] {
  const { module, annotations } = parseProgram(readText({ path: file, name: file }), { file, known });
  const relations = new Map([...known, ...module.relations.map((each) => [each.name, each] as const)]);
  const problems = new ProblemList();
  const findingRules = annotations.flatMap((each) => findingOfDirective(each, relations, problems) ?? []);
  problems.throwIfAny();
  return [module, ...findingRules];
}
