import type { Fact } from '../../../engine/language/syntax';
import { groupBy } from '../../../facts/lists';
import type { Evaluation } from '../../shared/pack';
import { ejectedModule, lowered, quarantine } from '../../shared/relations';
import { rowsOf, stockRelation } from '../../shared/text-rows';
import type { Departures, Quarantined } from '../assessment';
import { overridesOf } from './overrides';

export function departuresOf(evaluation: Evaluation): Departures {
  const [overrides, quarantine] = [overridesOf(evaluation), quarantineOf(evaluation)];
  const ejected = ejectedOf(evaluation);
  return {
    ...(overrides.length > 0 && { overrides }),
    ...(quarantine.length > 0 && { quarantine }),
    ...(ejected.length > 0 && { ejected }),
  };
}

export function ejectedOf({ model }: Pick<Evaluation, 'model'>): string[] {
  const relation = stockRelation(model, ejectedModule);
  return relation ? rowsOf(model, relation).flat() : [];
}

/** By test, then by reason. */
export function quarantineOf({ model, loaded }: Pick<Evaluation, 'model' | 'loaded'>): Quarantined[] {
  const [listed, effects] = [quarantine, lowered].map((each) => stockRelation(model, each));
  if (!listed || !effects) return [];
  const findings = groupBy(model.rows({ relation: effects, values: [] }), ([, , test]) => String(test));
  return model.rows({ relation: listed, values: [] }).map((values) => {
    const [test, reason] = values.map(String);
    const ids = (findings.get(test) ?? []).map(([rule, subject]) => `${rule}:${subject}`);
    return { test, reason, rule: ruleOf({ relation: listed, values }), lowered: [...new Set(ids)] };
  });

  function ruleOf(fact: Fact): string {
    const step = model.prove(fact, { unfold: true });
    if (step?.kind === 'derived') return step.rule.name;
    return step?.kind === 'source' ? loaded.originOf(step.origin).file : '';
  }
}
