import { tryLink } from '../checks/link';
import { rulesByHead, stratify } from '../checks/strata';
import { isRange } from '../language/functors';
import { relationIn } from '../language/names';
import type { Literal, Program, Relation, Rule, RuleModule } from '../language/syntax';
import { groupKeys, scopeOf, termVariables, visibleVariables } from '../language/variables';
import { crossProducts } from './cross-products';
import { deadRules } from './dead-rules';
import { idleRelations, type Surroundings } from './idle-relations';
import type { LintProblem } from './lint-problem';
import { singleUseVariables } from './single-use-variables';
import { valuesNeverGiven } from './values-never-given';

export interface LintSetting extends Surroundings {
  /** What the modules build on. It is taken as sound. */
  readonly base?: Program;
  /** Modules that nobody wrote rule by rule. They must link, and count as uses. */
  readonly generated?: readonly RuleModule[];
  readonly oneRow?: readonly Relation[];
  /** Whether text that could not be read may hold rules for a relation, or uses of it. */
  readonly inDoubt: (name: string) => boolean;
}

/** The checks of the linker open their messages with the variable or the constant at fault. */
const OPENING_WORD = /^Variable (\S+)|^("(?:[^"\\]|\\.)*") is /;

export function lintModules(modules: readonly RuleModule[], setting: LintSetting): LintProblem[] {
  const { base, generated = [], inDoubt } = setting;
  const written = tryLink(modules, base).program.rules.length;
  const { program, checkOf } = tryLink([...modules, ...generated], base);
  const own: Rule[] = program.rules.slice(base?.rules.length ?? 0, written);
  const oneRow = oneRowRelations(program, setting.oneRow ?? []);
  const ofBase = new Set([...(base?.relations.values() ?? [])].map((relation) => relationIn(program, relation).name));
  const isExempt = ({ name }: Relation) => ofBase.has(name) || inDoubt(name);
  return [
    ...[...checkOf].map(([problem, check]) => {
      const [, variable, constant] = OPENING_WORD.exec(problem.message) ?? [];
      return { ...problem, check, word: variable ?? constant };
    }),
    ...singleUseVariables(own),
    ...own.flatMap((rule) => crossProducts(rule, oneRow)),
    ...deadRules(program, new Set(own), (name) => !inDoubt(name)),
    ...valuesNeverGiven(program, own, (relation) => !relation.input && !inDoubt(relation.name)),
    ...idleRelations(program, {
      fills: (relation) => isExempt(relation) || setting.fills(relation),
      reads: (relation) => isExempt(relation) || setting.reads(relation),
    }),
  ];
}

/** The given relations, and those whose rules can be seen to derive at most one tuple. */
function oneRowRelations(program: Program, given: readonly Relation[]): Set<string> {
  const oneRow = new Set(given.map(({ name }) => name));
  const byHead = rulesByHead(program);
  for (const { name, input } of stratify(program).flatMap(({ relations }) => relations)) {
    const rules = byHead.get(name) ?? [];
    if (!input && rules.length === 1 && derivesOneRow(rules[0], oneRow)) oneRow.add(name);
  }
  return oneRow;
}

function derivesOneRow({ head, body }: Rule, oneRow: ReadonlySet<string>): boolean {
  const scope = scopeOf(body);
  const fixed = new Set<string>();
  const areFixed = (names: readonly string[]) => names.every((name) => fixed.has(name));
  const fixes = (literal: Literal): boolean => {
    if (literal.kind === 'atom') return oneRow.has(literal.relation.name);
    if (literal.kind === 'aggregate') return areFixed(groupKeys(literal, scope));
    if (literal.kind === 'negation' || literal.operator !== '=' || isRange(literal.right)) return false;
    const { left, right } = literal;
    return (
      (left.kind === 'variable' && areFixed(termVariables(right))) ||
      (right.kind === 'variable' && areFixed(termVariables(left)))
    );
  };
  for (let before = -1; before < fixed.size;) {
    before = fixed.size;
    for (const name of body.filter(fixes).flatMap(visibleVariables)) fixed.add(name);
  }
  return areFixed(visibleVariables(head));
}
