import type { Table } from '../storage/table';
import type { Join, Plan } from './plan';
import type { Locals, TermCode } from './term-code';

/** What is in hand at one depth of the loops, as JavaScript expressions. */
export interface Context {
  readonly locals: Locals;
  /** The greatest stamp among the rows so far, and 0 if all are source facts. Absent inside an aggregate. */
  readonly stamp?: string;
  /** The result so far of the aggregate that the loops are in. */
  readonly total?: string;
  /** The current row of each joined atom, by its position in the body. */
  readonly rows: ReadonlyMap<number, string>;
}

export type Inner = (context: Context) => string;

/** What `LoopNest` lends to a technique that writes a step of its own. */
export interface Nest {
  readonly terms: TermCode;
  steps(plan: Plan, context: Context, innermost: Inner): string;
  /** After `setKey`, `first` is the first row that holds the codes, or -1, and `next` the array that chains the rest. */
  lookup(
    table: Table,
    columns: readonly number[],
    codes: readonly string[],
  ): { setKey: string; first: string; next?: string };
  readRow(join: Join, row: string, matched: readonly number[], context: Context, inner: Inner): string;
  bind(variable: string, code: string, context: Context, inner: Inner): string;
}
