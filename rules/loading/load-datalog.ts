import { readFileSync } from 'node:fs';
import type { Relation, RuleModule } from '../../engine/language/syntax';
import { parseProgram } from '../../engine/parser/parse-program';

export function loadDatalog(file: string, known: ReadonlyMap<string, Relation>): RuleModule {
  return parseProgram(readFileSync(file, 'utf8'), { file, known }).module;
}
