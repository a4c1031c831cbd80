import type * as Syntax from '../language/syntax';
import type { Location } from '../problems';

/** The text as written: names are not yet resolved, and groups and aggregates may stand anywhere. */
export type Statement = ClauseStatement | RelationStatement | TypeStatement | DirectiveStatement | Pragma | Annotation;

export interface Name {
  readonly name: string;
  readonly location: Location;
}

export type Expression = Syntax.Variable | Syntax.Wildcard | Syntax.Constant | Application | Aggregation;

export interface Application {
  readonly kind: 'operation';
  readonly operator: Syntax.Functor;
  readonly operands: readonly Expression[];
  /** The type that `as` casts to. */
  readonly type?: Name;
  readonly height: number;
}

export interface Aggregation {
  readonly kind: 'aggregation';
  readonly operator: Syntax.AggregateOperator;
  readonly value?: Expression;
  readonly body: Formula;
  readonly location: Location;
}

export interface Argument {
  readonly column?: string;
  readonly value: Expression;
  readonly location: Location;
}

export interface Call extends Name {
  readonly kind: 'call';
  /** Absent after a bare relation name. */
  readonly arguments?: readonly Argument[];
}

export interface Constraint {
  readonly kind: 'constraint';
  readonly operator: Syntax.ComparisonOperator;
  readonly left: Expression;
  readonly right: Expression;
  readonly location: Location;
}

export interface Truth {
  readonly kind: 'truth';
  readonly holds: boolean;
  readonly location: Location;
}

export type Formula =
  | Call
  | Constraint
  | Truth
  | { readonly kind: 'not'; readonly operand: Formula }
  | { readonly kind: 'and' | 'or'; readonly operands: readonly Formula[] };

export interface ClauseStatement {
  readonly kind: 'clause';
  readonly heads: readonly Call[];
  readonly body: Formula;
  readonly location: Location;
}

export interface RelationStatement extends Name {
  readonly kind: 'relation';
  /** Absent when the declaration could not be read. That has been reported, so uses of the name are not. */
  readonly columns?: readonly (Name & { readonly type: Name })[];
  readonly sentence?: string;
  readonly isInline?: boolean;
}

export interface TypeStatement extends Name {
  readonly kind: 'type';
  readonly isSubtype: boolean;
  /** The parent, the aliased type or the members of a union. Empty when the declaration could not be read. */
  readonly of: readonly Name[];
}

export interface Pragma extends Name {
  readonly kind: 'pragma';
}

/** A directive that the engine reads and hands over, and gives no meaning. */
export interface Annotation extends Name {
  readonly kind: 'annotation';
  readonly directive: string;
  readonly parameters: readonly Parameter[];
}

export interface Parameter extends Name {
  readonly value: Name;
  readonly parameters: readonly Parameter[];
}

export interface DirectiveOptions {
  readonly io: 'file' | 'stdin' | 'stdout';
  readonly filename?: string;
  readonly delimiter?: string;
  readonly headers: boolean;
  /** Fields may stand in double quotes. */
  readonly rfc4180?: boolean;
  /** For each column of an input, the field that holds it, counted from 0. */
  readonly columns?: readonly number[];
}

export interface DirectiveStatement extends Name {
  readonly kind: 'input' | 'output' | 'printsize';
  readonly options: DirectiveOptions;
}
