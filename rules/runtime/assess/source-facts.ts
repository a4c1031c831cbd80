import { createHash } from 'node:crypto';
import { relationIn } from '../../../engine/language/names';
import type { Relation, Rule, Value } from '../../../engine/language/syntax';
import { ruleFileNamer } from '../../../facts/files/rule-packages';
import type { Origin } from '../../../facts/origin';
import type { Evaluation } from '../../shared/pack';
import { stockProgram } from '../load/load-rules';

export interface SourceFact {
  readonly values: readonly Value[];
  readonly origin: Origin;
}

export interface SourceTable {
  readonly relation: Relation;
  /** Sorted by value. */
  readonly facts: readonly SourceFact[];
}

/** All that the rules start from, in the order in which the relations are declared. Nothing here asks the model. */
export function sourceFacts(evaluation: Evaluation): SourceTable[] {
  const { loaded, model } = evaluation;
  const nameOf = ruleFileNamer(loaded);
  const written = factsAmongRules(evaluation);
  return [...model.program.relations.values()].flatMap((relation) => {
    const facts = Array.from(loaded.facts.entries(relation.name), ({ values, origin }): SourceFact => ({
      values,
      origin: loaded.originOf(origin),
    }))
      .concat(written.filter(({ head }) => head.relation.name === relation.name).map((rule) => factOf(rule, nameOf)))
      .sort(byValues)
      .filter((fact, at, all) => at === 0 || byValues(all[at - 1], fact) !== 0);
    return facts.length > 0 ? [{ relation, facts }] : [];
  });
}

/** It depends on the tuples alone: not on their order, their files or the machine. */
export function factsDigest(tables: readonly SourceTable[]): string {
  const hash = createHash('sha256');
  for (const { relation, facts } of [...tables].sort((a, b) => (a.relation.name < b.relation.name ? -1 : 1))) {
    for (const { values } of facts) hash.update(`${relation.name}${JSON.stringify(values)}\n`);
  }
  return `sha256:${hash.digest('hex')}`;
}

/** A project's own modules may state facts too. One about a relation that the pack derives is a judgement. */
function factsAmongRules({ pack, model }: Evaluation): Rule[] {
  const stock = [...stockProgram(pack).relations.values()];
  const derived = new Set(stock.flatMap((each) => (each.input ? [] : relationIn(model.program, each).name)));
  return model.program.rules.filter(({ head: { relation, terms }, body }) => {
    return body.length === 0 && terms.every(({ kind }) => kind === 'constant') && !derived.has(relation.name);
  });
}

function factOf({ head, name, location }: Rule, nameOf: (file: string) => string): SourceFact {
  const file = location ? nameOf(location.file) : name;
  return {
    values: head.terms.flatMap((term) => (term.kind === 'constant' ? [term.value] : [])),
    origin: { system: 'bgstm', object: head.relation.name, file, line: location?.line },
  };
}

function byValues({ values: a }: SourceFact, { values: b }: SourceFact): number {
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return a[at] < b[at] ? -1 : 1;
  return 0;
}
