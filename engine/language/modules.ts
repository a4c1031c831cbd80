import { located } from './call-site';
import type { Clause, Relation, Rule, RuleModule } from './syntax';

/** Gathers clauses into a module, and gives each the name by which proofs cite it. */
export function moduleOf(name: string, clauses: readonly Clause[], relations: readonly Relation[] = []): RuleModule {
  const counts = new Map<string, number>();
  const rules = clauses.map((clause): Rule => {
    const { head, body } = clause;
    const nth = (counts.get(head.relation.name) ?? 0) + 1;
    counts.set(head.relation.name, nth);
    return located({ name: `${name}:${head.relation.name}#${nth}`, head, body }, () => clause.location);
  });
  return { kind: 'module', name, rules, relations };
}
