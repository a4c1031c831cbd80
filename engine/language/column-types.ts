/** An instant is a whole number of milliseconds since 1970, written in ISO 8601. A duration is a number of them. */
export type BaseType = 'symbol' | 'number' | 'float' | 'instant' | 'duration';

export interface ColumnType {
  readonly name: string;
  readonly base: BaseType;
  /** The only values that the column holds, where they are fixed. */
  readonly vocabulary?: readonly string[];
  /** The type that this one narrows. Without it, a named type narrows its base. */
  readonly parent?: ColumnType;
  /** Set on a union. */
  readonly members?: readonly ColumnType[];
  /** How proofs show its values in a comparison, if not as its base. */
  readonly shown?: BaseType;
}

export const Text: ColumnType = { name: 'symbol', base: 'symbol' };
export const Integer: ColumnType = { name: 'number', base: 'number' };
/** A finite 64-bit floating-point number. There is no NaN, no infinity and no −0. */
export const Float: ColumnType = { name: 'float', base: 'float' };
export const Instant: ColumnType = { name: 'instant', base: 'instant' };
export const Duration: ColumnType = { name: 'duration', base: 'duration' };
/** A computed duration. It stays a number in the answers of queries, as the difference of instants always was. */
export const Elapsed: ColumnType = { ...Integer, shown: 'duration' };

export const shownAs = ({ shown, base }: ColumnType): BaseType => shown ?? base;
export const isDuration = (type: ColumnType | undefined): boolean => !!type && shownAs(type) === 'duration';

export const PRIMITIVE_TYPES: Readonly<Record<BaseType, ColumnType>> = {
  symbol: Text,
  number: Integer,
  float: Float,
  instant: Instant,
  duration: Duration,
};

/** A kind of symbol, such as a run. A variable can't stand for two different kinds. */
export function symbolType(name: string, vocabulary?: readonly string[]): ColumnType {
  return { name, base: 'symbol', vocabulary };
}

/** Whether one value can be of both types. */
export function overlaps(a: ColumnType, b: ColumnType): boolean {
  if (a.base !== b.base) return [a, b].every(({ base }) => base === 'number' || base === 'duration');
  if (narrows(a, b) || narrows(b, a)) return true;
  if (a.members) return a.members.some((member) => overlaps(member, b));
  return b.members?.some((member) => overlaps(a, member)) ?? false;
}

function narrows(type: ColumnType, wider: ColumnType): boolean {
  if (type.name === wider.name || wider.name === wider.base) return true;
  return type.parent !== undefined && narrows(type.parent, wider);
}
