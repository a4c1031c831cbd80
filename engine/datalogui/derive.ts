import { stratify, type Stratum } from '../checks/strata';
import type { Program, Rule, Value } from '../language/syntax';
import type { FactSet } from '../storage/fact-set';
import { fire, type Firing } from './fire';
import { compareRows } from './join';
import { positiveAtoms } from './scan';
import { refuseSize, SIZE_LIMIT } from './size-limit';
import { keyOf } from './table';

type Tuples = Map<string, Value[][]>;

/** Every relation of the program, with its rows sorted, derived without the native evaluator. */
export function deriveWithDatalogui(program: Program, facts: FactSet, limit = SIZE_LIMIT): Map<string, Value[][]> {
  const names = [...program.relations.keys()];
  if (names.reduce((size, name) => size + facts.size(name), 0) > limit) refuseSize('The input', limit);
  const database = new Database(limit);
  for (const name of names) for (const tuple of facts.rows(name)) database.add(name, tuple);
  for (const stratum of stratify(program)) saturate(stratum, database);
  return new Map(names.map((name) => [name, database.tuplesOf(name).toSorted(compareRows)]));
}

/** Semi-naive: after the first round, a rule fires once for each premise that has new tuples, and on those alone. */
function saturate({ rules }: Stratum, database: Database): void {
  const { tuplesOf, limit } = database;
  const first = rules.map((rule): Firing => ({ rule, tuplesOf, limit, scans: [] }));
  for (let firings = first; firings.length > 0;) {
    const added: Tuples = new Map();
    for (const firing of firings) {
      const { name } = firing.rule.head.relation;
      for (const tuple of fire(firing)) if (database.add(name, tuple, firing.rule)) append(added, name, tuple);
    }
    firings = first.flatMap((firing) =>
      positiveAtoms(firing.rule.body).flatMap((atom, nth) => {
        const tuples = added.get(atom.relation.name);
        return tuples ? [{ ...firing, recent: { nth, tuples } }] : [];
      }),
    );
  }
}

function append(tuples: Tuples, relation: string, tuple: Value[]): void {
  const rows = tuples.get(relation);
  if (rows) rows.push(tuple);
  else tuples.set(relation, [tuple]);
}

class Database {
  private readonly tuples: Tuples = new Map();
  private readonly keys = new Set<string>();

  constructor(readonly limit: number) {}

  readonly tuplesOf = (relation: string): readonly Value[][] => this.tuples.get(relation) ?? [];

  /** Whether the tuple is new. */
  add(relation: string, tuple: Value[], rule?: Rule): boolean {
    const key = relation + keyOf(tuple);
    if (this.keys.has(key)) return false;
    if (this.keys.size >= this.limit) refuseSize(`With ${relation}, the model`, this.limit, rule?.location);
    this.keys.add(key);
    append(this.tuples, relation, tuple);
    return true;
  }
}
