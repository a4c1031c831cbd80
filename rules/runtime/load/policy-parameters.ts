import { parseDuration, DURATION_REMEDY } from '../../../engine/language/durations';
import type { Program, RuleModule } from '../../../engine/language/syntax';
import { refuse } from '../../../engine/problems';
import type { LoadedFacts } from '../../../facts/loaded-facts';

/** A policy states each parameter's default as a fact, so that a copy of its file works alone. */
export function withoutDefaults(modules: readonly RuleModule[], { parameters = [] }: LoadedFacts): RuleModule[] {
  const given = new Set(parameters.map(({ relation }) => relation));
  return modules.map((module) => ({
    ...module,
    rules: module.rules.filter(({ head, body }) => body.length > 0 || !given.has(head.relation.name)),
  }));
}

export function addParameters({ parameters = [], facts, originOf }: LoadedFacts, program: Program): void {
  for (const { relation: name, values } of parameters) {
    const relation = program.relations.get(name)!;
    const [column] = relation.columns;
    for (const { written, origin } of values) {
      const value = column.type.base === 'duration' ? parseDuration(String(written)) : written;
      if (value === undefined) refuse(`"${written}" is not a duration.`, DURATION_REMEDY, originOf(origin));
      facts.add(relation, [value], origin);
    }
  }
}
