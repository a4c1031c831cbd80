import { alike, isPackaged } from '../language/names';
import { printDeclaration } from '../language/printer';
import { holesOf } from '../language/sentences';
import type { Relation } from '../language/syntax';
import { describeLocation, didYouMean, type Problem } from '../problems';

const IDENTIFIER = /^[A-Za-z_?][\w?]*$/;

/** Gathers relations by name. Two declarations of a name are one relation only if they say the same. */
export function declare(relations: Map<string, Relation>, found: readonly Relation[]): Problem[] {
  return found.flatMap((relation) => {
    const known = relations.get(relation.name);
    if (known) return known === relation || alike(known, relation) ? [] : [declaredTwice(known, relation)];
    relations.set(relation.name, relation);
    return [...nameProblems(relation), ...sentenceProblems(relation)];
  });
}

function declaredTwice(first: Relation, second: Relation): Problem {
  const where = first.location ? ` at ${describeLocation(first.location)}` : '';
  return {
    message: `${second.name} is already declared${where}, as ${printDeclaration(first)}.`,
    remedy: 'Use that relation to add rules to it, or give this one another name.',
    location: second.location,
  };
}

/** Every rule can be printed as Datalog and read back, so names must be identifiers. */
function nameProblems(relation: Relation): Problem[] {
  const own = isPackaged(relation) ? relation.name.replace(/^[A-Za-z_]\w*\./, '') : relation.name;
  return [own, ...relation.columns.map((column) => column.name)]
    .filter((name) => !IDENTIFIER.test(name))
    .map((name) => ({
      message: `${JSON.stringify(name)} can't name a relation or a column.`,
      remedy: 'Use letters, digits and underscores, starting with a letter.',
      location: relation.location,
    }));
}

function sentenceProblems(relation: Relation): Problem[] {
  const columns = relation.columns.map((column) => column.name);
  return holesOf(`${relation.sentence ?? ''} ${relation.absent ?? ''}`)
    .filter((hole) => !columns.includes(hole))
    .map((hole) => ({
      message: `The sentence of ${relation.name} mentions {${hole}}, which is not one of its columns.`,
      remedy: didYouMean(hole, columns, `Its columns are ${columns.join(', ')}.`),
      location: relation.location,
    }));
}
