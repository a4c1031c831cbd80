import { didYouMean, refuse } from '../../engine/problems';
import type { Catalogue, RelationEntry } from './catalogue';

/** The part that a name stands for: a relation, a finding rule with its evidence, or the relation of a rule. */
export function select(catalogue: Catalogue, name: string): Catalogue {
  const { relations, findings } = catalogue;
  const named = relations.filter((each) => each.name === name || each.rules.some((rule) => rule.name === name));
  const finding = findings.find(
    (each) => each.name === name || (named.length === 0 && name.startsWith(`${each.name}:`)),
  );
  if (named.length === 0 && !finding) {
    const names = [...relations, ...findings].map((each) => each.name);
    refuse(
      `There is no relation or finding rule "${name}".`,
      didYouMean(name, names, 'Leave out the name to list them.'),
    );
  }
  const evidence = relations.filter((each) => finding?.evidence.includes(each.name));
  return { ...catalogue, relations: [...new Set([...named, ...evidence])], findings: finding ? [finding] : [] };
}

/** The part, with every relation that it depends on. */
export function beneath(catalogue: Catalogue, part: Catalogue): Catalogue {
  const byName = new Map(catalogue.relations.map((each) => [each.name, each]));
  const reached = new Set<RelationEntry | undefined>(part.relations);
  for (const entry of reached) for (const { relation } of entry?.reads ?? []) reached.add(byName.get(relation));
  return { ...part, relations: catalogue.relations.filter((each) => reached.has(each)) };
}
