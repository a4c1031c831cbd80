import type { Model } from '../../../engine/model';
import type { Pack } from '../../shared/pack';
import { overridden, waived, waiverInForce } from '../../shared/relations';

/** Every pack has the rules for waivers and overrides. These are the names of those that its input can never bring. */
export function idleRelations({ takesOverrides }: Pack, model: Model): Set<string> {
  const takesWaivers = model.program.rules.some(({ head }) => head.relation.name === waiverInForce.name);
  const idle = [...(takesWaivers ? [] : [waived]), ...(takesOverrides ? [] : [overridden])];
  return new Set(idle.filter((relation) => !model.has({ relation, values: [] })).map(({ name }) => name));
}
