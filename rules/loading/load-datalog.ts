import type { Relation, RuleModule } from '../../engine/language/syntax';
import { parseProgram } from '../../engine/parser/parse-program';
import { readText } from '../../facts/files/read-text';

export function loadDatalog(file: string, known: ReadonlyMap<string, Relation>): RuleModule {
  return parseProgram(readText({ path: file, name: file }), { file, known }).module;
}
