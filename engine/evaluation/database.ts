import { dependencies, dependents, postOrder, stratify, type Stratum } from '../checks/strata';
import { relationIn } from '../language/names';
import type { Program, Relation } from '../language/syntax';
import type { Dictionary } from '../storage/dictionary';
import type { FactSet } from '../storage/fact-set';
import { RelationView } from '../storage/relation-view';
import { Table } from '../storage/table';
import { Fixpoint } from './fixpoint';
import type { EvaluationOptions } from './options';
import type { Tables } from './planner';

/** Past this many strata waiting on each other, the rest are derived from the bottom up, to keep the stack short. */
const DEEPEST_DEMAND = 100;

/** Rules that are run in place of a program's own. Proofs still cite the rules as written. */
export interface Rewriting {
  readonly program: Program;
  /** The relations that it derives or gives. All others are the base's. */
  readonly own: ReadonlySet<string>;
  readonly tables?: ReadonlyMap<string, Table>;
}

/** The tables of a program. Each stratum is derived when one of its relations is first asked for. */
export class Database implements Tables {
  readonly dictionary: Dictionary;
  private readonly tables: Map<string, Table>;
  private readonly strata = new Map<string, Stratum>();
  /** The relations that can differ from the base's. */
  private readonly own: Set<string>;
  private readonly evaluated: Program;
  private depth = 0;

  /** `base` evaluates the first of the program's rules, and keeps every table that the later ones can't change. */
  constructor(
    readonly program: Program,
    readonly facts: FactSet,
    readonly options: EvaluationOptions,
    private readonly base?: Database,
    rewriting?: Rewriting,
  ) {
    this.dictionary = facts.dictionary;
    this.tables = new Map(rewriting?.tables);
    this.own = new Set(rewriting?.own);
    this.evaluated = rewriting?.program ?? program;
    for (const stratum of stratify(this.evaluated))
      for (const { name } of stratum.relations) this.strata.set(name, stratum);
    if (!base || rewriting) return;
    const readers = dependents(dependencies(program));
    for (const { head } of program.rules.slice(base.program.rules.length))
      postOrder(readers, head.relation.name, this.own);
  }

  table(relation: Relation): Table {
    const known = this.tables.get(relation.name);
    if (known) return known;
    if (this.base && !this.own.has(relation.name)) return this.base.table(relation);
    const stratum = this.strata.get(relation.name);
    if (stratum?.rules.length) this.derive(stratum);
    else this.tables.set(relation.name, this.facts.table(relation) ?? new Table(relation.columns.length));
    return this.table(relation);
  }

  view(asked: Relation): RelationView {
    const relation = relationIn(this.program, asked);
    return new RelationView(
      this.program.relations.get(relation.name) ?? relation,
      this.table(relation),
      this.dictionary,
    );
  }

  /** Whether `table` would run no rule. */
  isComplete(relation: Relation): boolean {
    if (this.base && !this.own.has(relation.name)) return this.base.isComplete(relation);
    return this.tables.has(relation.name) || !this.strata.get(relation.name)?.rules.length;
  }

  stratumOf(relation: Relation): Stratum | undefined {
    if (this.base && this.evaluated !== this.program) return this.base.stratumOf(relation);
    return this.strata.get(relation.name);
  }

  private derive(stratum: Stratum): void {
    try {
      if (++this.depth === DEEPEST_DEMAND) this.deriveBelow(stratum);
      for (const relation of stratum.relations) {
        this.tables.set(relation.name, this.facts.table(relation)?.copy() ?? new Table(relation.columns.length));
      }
      new Fixpoint(stratum, this, this.options).run();
    } catch (error) {
      // A half-derived table must never be read as an answer.
      for (const { name } of stratum.relations) this.tables.delete(name);
      throw error;
    } finally {
      this.depth--;
    }
  }

  private deriveBelow(top: Stratum): void {
    const needed = new Set(postOrder(dependencies(this.evaluated), top.relations[0].name, new Set()));
    for (const stratum of stratify(this.evaluated)) {
      if (stratum !== top && needed.has(stratum.relations[0].name)) this.table(stratum.relations[0]);
    }
  }
}
