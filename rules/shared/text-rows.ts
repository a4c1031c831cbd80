import { qualifiedName, relationIn } from '../../engine/language/names';
import type { Relation, Value } from '../../engine/language/syntax';
import type { Model } from '../../engine/model';
import { groupBy } from '../../facts/lists';

/** Every row, sorted, as text. */
export function rowsOf(model: Model, relation: Relation): string[][] {
  return model.rows({ relation, values: [] }).map((row) => row.map(String));
}

/** The values of the first column. */
export function keysOf(model: Model, relation: Relation): Set<string> {
  return new Set(model.distinct({ relation, values: [] }, [0]).map(([key]) => String(key)));
}

/** The rows by their first column, each without it. */
export function rowsByFirst(model: Model, relation: Relation): Map<string, string[][]> {
  const groups = groupBy(rowsOf(model, relation), ([first]) => first);
  return new Map(Array.from(groups, ([first, rows]) => [first, rows.map((row) => row.slice(1))]));
}

/** The values of the second column that go with one of the first. */
export function lookupIn(model: Model, relation: Relation): (first: string) => string[] {
  const groups = rowsByFirst(model, relation);
  return (first) => [...new Set(groups.get(first)?.map(([second]) => second))];
}

/** A shared relation as a program has it, also a bundle's. An earlier release lacks it, or has a project's of that name. */
export function stockRelation({ program: { relations } }: Model, shared: Relation): Relation | undefined {
  const found = relations.get(qualifiedName(shared.name)) ?? relations.get(shared.name);
  return found?.sentence === shared.sentence ? found : undefined;
}

/** The first row that starts with these values, of a relation that not every pack has. */
export function firstIfAny(model: Model, shared: Relation, ...values: Value[]): Value[] | undefined {
  const relation = relationIn(model.program, shared);
  return model.program.relations.get(relation.name) === relation
    ? model.rows({ relation, values }, 1).at(0)
    : undefined;
}
