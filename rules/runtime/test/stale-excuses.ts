import type { Program } from '../../../engine/language/syntax';
import { didYouMean, type Problem } from '../../../engine/problems';
import { dropsOf, type Mutant } from './mutation';
import type { Excuse } from './rule-case';

const sameLiteral = (a: string, b: string) => a.replace(/\s/g, '') === b.replace(/\s/g, '');

export function isAbout(excuse: Excuse, { rule, without }: Mutant): boolean {
  return excuse.rule === rule.name && sameLiteral(excuse.without, without);
}

/** Entries under `survivors` that explain nothing. One for a rule that was not mutated need only name its literal. */
export function staleExcuses(excuses: readonly Excuse[], mutants: readonly Mutant[], { rules }: Program): Problem[] {
  const byName = new Map(rules.map((rule) => [rule.name, rule]));
  return excuses.flatMap((excuse) => {
    const { rule, without, location } = excuse;
    const stale = (message: string, remedy = 'Remove this entry from survivors.') => [{ message, remedy, location }];
    const body = byName.get(rule)?.body;
    const literals = body && dropsOf(body).map((drop) => drop.without);
    if (!literals) return stale(`There is no rule ${rule}.`, didYouMean(rule, byName.keys(), 'Remove this entry.'));
    if (!literals.some((literal) => sameLiteral(literal, without))) {
      return stale(
        `${rule} has no literal ${without}.`,
        didYouMean(without, literals, `It has ${literals.join(', ')}.`),
      );
    }
    const fates = mutants.filter((mutant) => isAbout(excuse, mutant)).map(({ fate }) => fate);
    if (fates.length === 0 || fates.includes('survived')) return [];
    if (fates.includes('noticed')) return stale(`A case notices ${rule} without ${without}.`);
    return stale(`${rule} without ${without} leaves a variable unbound, so it is not tried.`);
  });
}
