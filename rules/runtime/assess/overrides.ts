import { didYouMean, InputError, type Location, type Problem } from '../../../engine/problems';
import { override, SETTINGS } from '../../../facts/overrides';
import type { Evaluation } from '../../shared/pack';
import { overridden } from '../../shared/relations';
import type { Override } from '../assessment';

/** In the order of the finding rules. */
export function overridesOf({ model, findingRules }: Evaluation): Override[] {
  return findingRules.flatMap(({ name: rule, severity: from }) =>
    SETTINGS.filter((to) => model.has({ relation: override, values: [rule, to] })).map((to) => {
      const count = model.count({ relation: overridden, values: [rule] });
      return { rule, from, to, hidden: to === 'off' ? count : 0, changed: to === 'off' ? 0 : count };
    }),
  );
}

/** The reader cannot check the names, because the user's own finding rules load after it. */
export function checkOverrides(evaluation: Evaluation): void {
  const problems = evaluation.model.rows({ relation: override, values: [] }).flatMap(([rule, setting]) => {
    const problem = problemOf(String(rule), evaluation);
    return problem ? [{ ...problem, location: locationOf(String(rule), String(setting), evaluation) }] : [];
  });
  if (problems.length > 0) throw new InputError(problems);
}

function problemOf(name: string, { findingRules, model }: Evaluation): Problem | undefined {
  const rule = findingRules.find((each) => each.name === name);
  if (!rule) {
    const names = findingRules.map((each) => each.name);
    const remedy = didYouMean(name, names, `The rules are ${names.toSorted().join(', ')}.`);
    return { message: `There is no finding rule ${JSON.stringify(name)}.`, remedy };
  }
  if (rule.waivable === false) {
    const message = `The findings of ${name} cannot be waived, so they cannot be turned off or given another severity.`;
    return { message, remedy: 'Remove this entry, and resolve the findings.' };
  }
  if (model.count({ relation: override, values: [name] }) > 1) {
    return { message: `The rule ${name} is overridden in more than one way.`, remedy: 'Keep one.' };
  }
  return undefined;
}

function locationOf(rule: string, setting: string, { model, loaded }: Evaluation): Location | undefined {
  const step = model.prove({ relation: override, values: [rule, setting] });
  if (step?.kind !== 'source') return undefined;
  const { file, line, pointer } = loaded.originOf(step.origin);
  return { file, line, pointer };
}
