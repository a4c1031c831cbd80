import { link } from './checks/link';
import { typeBody } from './checks/typing';
import { Database } from './evaluation/database';
import type { EvaluationOptions } from './evaluation/options';
import { focus } from './evaluation/focus';
import { PRIMITIVE_TYPES, Text } from './language/column-types';
import { moduleOf } from './language/modules';
import { relationIn } from './language/names';
import type { Column, Fact, Pattern, Program, Query, Relation, RuleModule, Value } from './language/syntax';
import { Prover } from './proofs/prover';
import type { FactStep, Step } from './proofs/steps';
import type { FactSet } from './storage/fact-set';
import { leastOf } from './storage/least';
import type { RelationView } from './storage/relation-view';

export interface ProofOptions {
  /** Opens long recursive chains, which are otherwise one folded step. */
  readonly unfold?: boolean;
}

export interface Answer {
  readonly columns: readonly Column[];
  readonly rows: readonly Value[][];
  /** One step for each literal of the alternative that gives the row. */
  prove(row: readonly Value[], options?: ProofOptions): readonly Step[];
}

/** Everything that follows from the facts. Nothing is derived until it is asked for. */
export function evaluate(program: Program, facts: FactSet, options: EvaluationOptions = {}): Model {
  return new Model(new Database(program, facts.forkFor(program), options));
}

/** Rows come sorted by value, so no answer depends on the order of the input. */
export class Model {
  private readonly provers = new Map<boolean, Prover>();

  constructor(readonly database: Database) {}

  get program(): Program {
    return this.database.program;
  }

  get facts(): FactSet {
    return this.database.facts;
  }

  has(pattern: Pattern): boolean {
    return this.count(pattern) > 0;
  }

  count({ relation, values }: Pattern): number {
    const view = this.database.view(relation);
    return values.every((value) => value === undefined) ? view.table.size : view.select(values).length;
  }

  rows({ relation, values }: Pattern, limit = Infinity): Value[][] {
    return sortedRows(this.database.view(relation), values, limit);
  }

  /** The different values that the matching rows have in `columns`. */
  distinct({ relation, values }: Pattern, columns: readonly number[]): Value[][] {
    const view = this.database.view(relation);
    return sortedRows(view.project(view.select(values), columns), [], Infinity);
  }

  /** A shortest proof, or undefined if the fact does not hold. Proofs share their steps. */
  prove(fact: Fact, { unfold = false }: ProofOptions = {}): FactStep | undefined {
    const prover = this.provers.get(unfold) ?? new Prover(this.database, unfold);
    this.provers.set(unfold, prover);
    return prover.prove({ relation: relationIn(this.program, fact.relation), values: fact.values });
  }

  ask(query: Query): Answer {
    const { module, answer, columns } = queryRule(query, this.program);
    const model = new Model(focus(this.extend([module]).database, [{ relation: answer, values: [] }]));
    return {
      columns,
      rows: model.rows({ relation: answer, values: [] }),
      prove(values, options) {
        const step = model.prove({ relation: answer, values }, options);
        return step?.kind === 'derived' ? step.premises : [];
      },
    };
  }

  /** The model with more rules. Relations that they can't change are derived once, for both. */
  extend(modules: readonly RuleModule[]): Model {
    const { program, facts, options } = this.database;
    const extended = link(modules, program);
    const isHiding = [...program.relations].some(([name, relation]) => extended.relations.get(name) !== relation);
    return isHiding
      ? evaluate(extended, facts, options)
      : new Model(new Database(extended, facts, options, this.database));
  }
}

function sortedRows(view: RelationView, values: Pattern['values'], limit: number): Value[][] {
  return leastOf(view.select(values), limit, view.compare).map((row) => view.values(row));
}

/** A query is one rule for each alternative, all for a new relation, whose columns are the variables to report. */
function queryRule(
  { columns: names, body, alternatives = [], location }: Query,
  program: Program,
): { module: RuleModule; answer: Relation; columns: Column[] } {
  const bodies = [body, ...alternatives];
  const typings = bodies.map((each) => typeBody(each).types);
  const columns = names.map((name) => {
    const [type, ...others] = typings.map((types) => types.get(name) ?? Text);
    // One alternative may give a run and another a test.
    return { name, type: others.every((other) => other.name === type.name) ? type : PRIMITIVE_TYPES[type.base] };
  });
  let name = 'answer';
  while (program.relations.has(name)) name += '_';
  const answer = { name, columns: columns.map(({ type }, at) => ({ name: `column${at}`, type })) };
  const terms = names.map((variable) => ({ kind: 'variable' as const, name: variable }));
  const head = { kind: 'atom' as const, relation: answer, terms, location };
  const module = moduleOf(
    'query',
    bodies.map((each) => ({ head, body: each, location })),
  );
  return { module, answer, columns };
}
