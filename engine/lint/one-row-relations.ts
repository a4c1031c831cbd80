import { rulesByHead, stratify } from '../checks/strata';
import type { Literal, Program, Relation, Rule } from '../language/syntax';
import { groupKeys, scopeOf, termVariables, visibleVariables } from '../language/variables';

/** The given relations, and those whose rules can be seen to derive at most one tuple. */
export function oneRowRelations(program: Program, given: readonly Relation[]): Set<string> {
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
    if (literal.kind === 'negation' || literal.operator !== '=') return false;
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
