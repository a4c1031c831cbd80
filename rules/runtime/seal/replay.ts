import type { EvaluationOptions } from '../../../engine/evaluation/options';
import type { ColumnType } from '../../../engine/language/column-types';
import type { Fact, Pattern } from '../../../engine/language/syntax';
import { evaluate, type Model } from '../../../engine/model';
import { refuse } from '../../../engine/problems';
import type { LoadedFacts } from '../../../facts/loaded-facts';
import type { FindingRule } from '../../shared/finding';
import type { Evaluation, Pack } from '../../shared/pack';
import type { Content } from './bundle';
import { openFacts } from './sealed-facts';
import { builtInNamed, openRules, relationNamed } from './sealed-rules';

/**
 * The relations in which the rules of a version 1 bundle give their decisions, with how many columns are read. They
 * are named here, not imported, so that a change to today's relations can't change how an old bundle is read.
 */
const DECISIONS = {
  verdict: 1,
  obligation_status: 2,
  reported: 3,
  waived: 2,
  refuting: 1,
  bears_on: 3,
  override: 2,
  overridden: 1,
  assessed_at: 1,
};

/** What follows from a bundle's facts and rules, and from nothing else. */
export class Replay {
  readonly model: Model;
  readonly loaded: LoadedFacts;
  readonly findingRules: readonly FindingRule[];
  readonly types: ReadonlyMap<string, ColumnType>;

  /** Throws an InputError if the rules or facts do not make a program. It derives nothing yet. */
  constructor(
    readonly content: Content,
    options?: EvaluationOptions,
  ) {
    const { program, findingRules, types } = openRules(content.rules);
    for (const [name, width] of Object.entries(DECISIONS)) {
      if ((builtInNamed(program, name)?.columns.length ?? width) < width) refuse(`${name} has too few columns.`, '');
    }
    for (const [name] of Object.values(content.rules.release)) relationNamed(program, name);
    for (const { relation: name } of content.facts.tables) {
      if (!program.relations.get(name)?.input)
        refuse(`It states facts of ${name}, which is not an input of its rules.`, '');
    }
    this.loaded = openFacts(content.facts, program);
    this.model = evaluate(program, this.loaded.facts, options);
    this.findingRules = findingRules;
    this.types = types;
  }

  facts(name: keyof typeof DECISIONS, values: Pattern['values'] = []): Fact[] {
    const relation = builtInNamed(this.model.program, name);
    return relation ? this.model.rows({ relation, values }).map((row) => ({ relation, values: row })) : [];
  }

  rows(name: keyof typeof DECISIONS, values?: Pattern['values']): string[][] {
    return this.facts(name, values).map((fact) => fact.values.map(String));
  }

  /** For code that reads an evaluation, with the pack's types and questions as they were sealed. */
  evaluation(pack: Pack): Evaluation {
    const { model, loaded, findingRules, types } = this;
    const sealed = (wanted: readonly ColumnType[]) => wanted.flatMap(({ name }) => types.get(name) ?? []);
    const cited = { objectTypes: sealed(pack.objectTypes), revisionTypes: sealed(pack.revisionTypes) };
    const questions = pack.questions?.flatMap((question) => {
      const relation = builtInNamed(model.program, question.relation.name);
      return relation ? { ...question, relation } : [];
    });
    return { pack: { ...pack, ...cited, questions }, model, loaded, findingRules };
  }

  /** The fields of the release that the facts state. */
  release(): Map<string, string> {
    const fields = Object.entries(this.content.rules.release).map(([field, [name, column]]) => {
      const rows = this.model.rows({ relation: relationNamed(this.model.program, name), values: [] });
      return [field, rows.map((row) => row[column]).join(' and ')] as const;
    });
    return new Map(fields);
  }
}
