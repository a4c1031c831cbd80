import { dependencies, dependents, stratify, type Stratum } from '../checks/strata';
import type { Program, Relation } from '../language/syntax';
import type { LintProblem } from './lint-problem';

/** What the world outside the rules does with a relation. */
export interface Surroundings {
  readonly fills: (relation: Relation) => boolean;
  readonly reads: (relation: Relation) => boolean;
}

/** Relations that are never filled or never used. One that is empty only because another is, is left out. */
export function idleRelations(program: Program, { fills, reads }: Surroundings): LintProblem[] {
  const readers = dependents(dependencies(program));
  return stratify(program).flatMap((stratum) => {
    const inside = new Set(stratum.relations.map(({ name }) => name));
    const isRead = (relation: Relation) =>
      reads(relation) || (readers.get(relation.name) ?? []).some((reader) => !inside.has(reader));
    if (!stratum.relations.some(isRead)) return stratum.relations.map(neverUsed);
    return unfilled(stratum, fills).map((relation) => neverFilled(relation, stratum.recursive));
  });
}

function unfilled({ relations, rules }: Stratum, fills: Surroundings['fills']): Relation[] {
  const empty = new Set(relations.filter((relation) => !fills(relation)).map(({ name }) => name));
  for (let before = -1; before !== empty.size;) {
    before = empty.size;
    for (const { head, body } of rules) {
      if (!body.some((each) => each.kind === 'atom' && empty.has(each.relation.name))) empty.delete(head.relation.name);
    }
  }
  return relations.filter(({ name }) => empty.has(name));
}

function neverUsed({ name, location }: Relation): LintProblem {
  return {
    check: 'never-used',
    message: `${name} is never used: no other relation, finding or output depends on it.`,
    remedy: 'Use it or remove it. If it is there to be queried, write // lint-allow never-used: WHY above it.',
    location,
  };
}

function neverFilled({ name, location }: Relation, recursive: boolean): LintProblem {
  return {
    check: 'never-filled',
    message: `${name} is never filled: ${recursive ? 'its recursion has nothing to start from' : 'no rule, fact or source gives it a row'}.`,
    remedy: `Write a fact or a rule for it${recursive ? ' that does not depend on it' : ''}, or remove it.`,
    location,
  };
}
