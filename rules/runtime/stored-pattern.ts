import type { Pattern, Relation, Value } from '../../engine/language/syntax';

/** Reads values as an assessment writes them, if there is one for each column. */
export function storedPattern(relation: Relation, values: readonly (Value | null)[]): Pattern | undefined {
  if (relation.columns.length !== values.length) return undefined;
  const read = (value: Value | null, at: number) =>
    typeof value === 'string' && relation.columns[at].type.base === 'instant' ? Date.parse(value) : value;
  return { relation, values: values.map((value, at) => read(value, at) ?? undefined) };
}
