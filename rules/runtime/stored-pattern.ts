import { parseDuration } from '../../engine/language/durations';
import type { Pattern, Relation, Value } from '../../engine/language/syntax';

/** Reads values as an assessment writes them, if there is one for each column. */
export function storedPattern(relation: Relation, values: readonly (Value | null)[]): Pattern | undefined {
  if (relation.columns.length !== values.length) return undefined;
  const read = (value: Value | null, at: number) => {
    const { base } = relation.columns[at].type;
    if (typeof value !== 'string') return value;
    return base === 'instant' ? Date.parse(value) : base === 'duration' ? (parseDuration(value) ?? NaN) : value;
  };
  return { relation, values: values.map((value, at) => read(value, at) ?? undefined) };
}
