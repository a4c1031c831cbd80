import type { RuleModule } from '../../../engine/language/syntax';
import { InputError } from '../../../engine/problems';
import { outranked, overridden, ruleSetting, waivable, waived } from '../../shared/relations';

const RESERVED = new Set([outranked, overridden, ruleSetting, waivable, waived].map(({ name }) => name));

/** A rule for one of these could hide any finding, a contradiction too, with no word of it in the report. */
export function checkHeads(modules: readonly RuleModule[]): void {
  const problems = modules
    .flatMap(({ rules }) => rules)
    .filter(({ head }) => RESERVED.has(head.relation.name))
    .map(({ head, location }) => ({
      message: `A rule of yours can't add to ${head.relation.name}, which decides whether a finding counts.`,
      remedy: 'Waive the finding with "bgstm waive", or override its rule under findings in the project file.',
      location: head.location ?? location,
    }));
  if (problems.length > 0) throw new InputError(problems);
}
