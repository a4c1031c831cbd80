import { withLoaded } from '../../../engine/language/names';
import type { Relation, RuleModule } from '../../../engine/language/syntax';
import { Diagnostics } from '../../../engine/parser/diagnostics';
import { parseProgram, type ParsedProgram } from '../../../engine/parser/parse-program';
import { readText } from '../../../facts/files/read-text';
import type { FindingRule } from '../../shared/finding';
import type { DeclaredFile } from './declare-files';
import type { ModuleWithInputs } from './fill-inputs';
import { findingOfDirective } from './finding-directive';

export function loadDatalog({ file, known, declarations }: DeclaredFile): (RuleModule | FindingRule)[] {
  const parsed = parseProgram(readText({ path: file, name: file }), { file, known, declarations });
  const module: ModuleWithInputs = { ...parsed.module, inputs: parsed.inputs };
  return [module, ...findingRulesOf(parsed, known)];
}

/** What the `.finding` directives of a file stand for. */
export function findingRulesOf(
  { module, annotations }: Pick<ParsedProgram, 'module' | 'annotations'>,
  known: ReadonlyMap<string, Relation>,
): FindingRule[] {
  const relations = withLoaded(known, module.relations);
  const problems = new Diagnostics();
  const findingRules = annotations
    .filter(({ directive }) => directive === '.finding')
    .flatMap((each) => findingOfDirective(each, relations, problems) ?? []);
  problems.throwIfAny();
  return findingRules;
}
