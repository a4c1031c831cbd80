import { link } from '../../../engine/checks/link';
import type { Program, Rule, RuleModule } from '../../../engine/language/syntax';
import { didYouMean, refuse } from '../../../engine/problems';
import { packageInName } from '../../../facts/files/rule-packages';
import { DEFAULT_PACK } from '../../packs';
import type { FindingRule } from '../../shared/finding';
import type { Pack } from '../../shared/pack';
import reporting from '../../shared/reporting';
import { loadRules } from '../load/load-rules';

export interface RulesUnderTest {
  readonly pack: Pack;
  readonly program: Program;
  readonly findingRules: readonly FindingRule[];
  /** The program's rules that are neither the pack's nor a package's. */
  readonly own: readonly Rule[];
}

export type ImportedRule = RuleModule | FindingRule;

/** The pack's rules, with those of the files and those that the caller has imported. No source is read. */
export function rulesUnderTest(
  pack: Pack,
  files: readonly string[],
  imported: readonly ImportedRule[],
): RulesUnderTest {
  const { modules, findingRules, stock } = loadRules(pack, files, imported);
  const program = link(modules, stock);
  const own = program.rules.slice(stock.rules.length).filter(({ name }) => !packageInName(name));
  return { pack, program, findingRules, own };
}

const moduleOf = ({ name }: Rule) => name.slice(0, name.lastIndexOf(':'));

/** The rules that coverage and mutation look at. There is always one, so that neither passes by looking at nothing. */
export function rulesToMeasure(
  { pack, program, own }: RulesUnderTest,
  stock: boolean,
  module?: string,
): readonly Rule[] {
  // Every pack shares `reporting`, which is measured once, with the pack that holds its cases.
  const isShared = (rule: Rule) => pack.name !== DEFAULT_PACK && moduleOf(rule) === reporting.name;
  const rules = stock ? program.rules.filter((rule) => !isShared(rule)) : own;
  if (rules.length === 0) {
    refuse(
      'There are no rules of your own to measure.',
      "List them under rules in the project, or add --stock for the pack's.",
    );
  }
  if (module === undefined) return rules;
  const names = new Set(rules.map(moduleOf));
  if (!names.has(module)) {
    refuse(`There is no module ${module}.`, didYouMean(module, names, `The modules are ${[...names].join(', ')}.`));
  }
  return rules.filter((rule) => moduleOf(rule) === module);
}
