import { typeBody } from '../../../engine/checks/typing';
import { compileSearch, NO_CEILING } from '../../../engine/evaluation/compile';
import type { Clause, Rule } from '../../../engine/language/syntax';
import type { Model } from '../../../engine/model';

/** A rule fires when its body has an instance, even if another rule gave the tuple first. */
export function unfiredRules(rules: readonly Rule[], models: readonly Model[]): Rule[] {
  return rules.filter((rule) => !models.some(instanceTest(rule)));
}

/** Tells whether the body has an instance in a model. */
export function instanceTest({ head, body }: Clause): (model: Model) => boolean {
  const { types } = typeBody(body, head);
  return ({ database }) => {
    if (body.some((literal) => literal.kind === 'atom' && database.table(literal.relation).size === 0)) return false;
    let found = false;
    compileSearch({ body, wanted: [] }, [], types, database)([], NO_CEILING, () => (found = true));
    return found;
  };
}
