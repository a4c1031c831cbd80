import { hasOwner, plainName, qualifiedName } from '../../engine/language/names';
import type { Relation, Rule } from '../../engine/language/syntax';
import { atomsOf } from '../../engine/language/variables';
import { describeLocation } from '../../engine/problems';
import { stockProgram } from '../../rules/runtime/load/load-rules';
import type { Evaluation } from '../../rules/shared/pack';
import { assessedAt } from '../../rules/shared/relations';
import { shownFile } from '../text/problems';
import { safeText } from '../text/safe-text';

const AS_OF = 'as_of';

/** A stock relation of that name, as written or as qualified, and not a project's own. */
const isStock = (relation: Relation, name: string) =>
  plainName(relation.name) === name && (relation.name === qualifiedName(name) || hasOwner(relation));

/** No rule reads the clock, so without a given time, a rule on the age of evidence may never fire. */
export function timeWarnings(rules: readonly Rule[], cwd: string): string[] {
  // A file with a rule for `!as_of(_)` says itself what follows when none is given.
  const guards = rules.filter(({ body }) =>
    body.some((each) => each.kind === 'negation' && isStock(each.atom.relation, AS_OF)),
  );
  const guarded = new Set(guards.map(({ location }) => location?.file));
  const readers = rules.filter(({ body, location }) =>
    atomsOf(body).some(
      ({ relation }) =>
        isStock(relation, assessedAt.name) || (isStock(relation, AS_OF) && !guarded.has(location?.file)),
    ),
  );
  return readers.map(({ name, location }) => {
    const place = location ? `${describeLocation({ ...location, file: shownFile(location.file, cwd) })}: ` : '';
    return safeText(
      `warning: ${place}The rule ${name} reads the time of the assessment. Without --as-of, that is the latest time in the evidence, if any, and never the clock's. Give --as-of to "bgstm check".`,
    );
  });
}

export function timeWarningsOf({ pack, model, loaded }: Evaluation, cwd: string): string[] {
  if (loaded.ruleFiles.length === 0) return [];
  const asOf = [...model.program.relations.values()].find((each) => isStock(each, AS_OF));
  if (asOf && model.has({ relation: asOf, values: [] })) return [];
  const stock = new Set(stockProgram(pack).rules.map(({ name }) => name));
  return timeWarnings(
    model.program.rules.filter(({ name }) => !stock.has(name)),
    cwd,
  );
}
