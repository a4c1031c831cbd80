import type { Location } from '../problems';
import type { ColumnType } from './column-types';

/** A symbol, a finite float, or a whole number within ±(2^53 − 1). Instants and durations are whole numbers. */
export type Value = string | number;

export interface Column {
  readonly name: string;
  readonly type: ColumnType;
}

/** Relations are told apart by name. */
export interface Relation {
  readonly name: string;
  readonly columns: readonly Column[];
  /** `{column}` stands for a value. A `[part in brackets]` is left out when a value in it is empty or unknown. */
  readonly sentence?: string;
  /** What to say when no such tuple exists, in the same notation. */
  readonly absent?: string;
  /** Filled from outside the program. Rules may add to it. */
  readonly input?: boolean;
  readonly location?: Location;
}

export interface Variable {
  readonly kind: 'variable';
  readonly name: string;
}

export interface Wildcard {
  readonly kind: 'wildcard';
}

/** A text constant where an instant is expected is read as ISO 8601. */
export interface Constant {
  readonly kind: 'constant';
  readonly value: Value;
  /** Tells `7.0` and `7ms` from `7`. */
  readonly type?: 'float' | 'duration';
}

/** On whole numbers, `/` and `%` truncate towards zero. Division by zero has no value, so the rule does not fire. */
export type ArithmeticOperator = '+' | '-' | '*' | '/' | '%' | '^';

export type Functor =
  | ArithmeticOperator
  | `b${'and' | 'or' | 'xor' | 'not' | 'shl' | 'shr' | 'shru'}`
  | `l${'and' | 'or' | 'xor' | 'not'}`
  | `to_${'string' | 'number' | 'float'}`
  | ('min' | 'max' | 'range' | 'cat' | 'strlen' | 'substr' | 'as');

/** In a linked program, a `range` stands only in `Variable = range(…)`. */
export interface Operation {
  readonly kind: 'operation';
  readonly operator: Functor;
  readonly left: Term;
  /** A lone operand is both `left` and `right`. */
  readonly right: Term;
  /** Present unless there are two. Read them with `operandsOf`. */
  readonly operands?: readonly Term[];
  /** The type that `as` casts to. */
  readonly type?: ColumnType;
  /** The type of the operands, where their values don't tell it and the result depends on it. Set by `link`. */
  readonly over?: 'float' | 'instant';
}

export type Term = Variable | Wildcard | Constant | Operation;

export interface Atom {
  readonly kind: 'atom';
  readonly relation: Relation;
  readonly terms: readonly Term[];
  readonly location?: Location;
}

export interface Negation {
  readonly kind: 'negation';
  readonly atom: Atom;
}

/** The left side is the pattern or the part, and the right side the text. */
export type TextTest = 'match' | 'glob' | 'occurs_in';

/** `=` binds a lone unbound variable on either side. Symbols order by UTF-16 code unit. */
export type ComparisonOperator = '=' | '!=' | '<' | '<=' | '>' | '>=' | TextTest | `!${TextTest}`;

export interface Comparison {
  readonly kind: 'comparison';
  readonly operator: ComparisonOperator;
  readonly left: Term;
  readonly right: Term;
  readonly location?: Location;
}

export type AggregateOperator = 'count' | 'sum' | 'mean' | 'min' | 'max';

/**
 * `result = operator value : { body }`, over every combination of tuples that satisfies the body.
 * A variable of the body that also stands outside every aggregate (in the head, a plain literal or a result) is a
 * group key and must be bound there; any other is local. Over nothing, count and sum are 0, and the others fail.
 */
export interface Aggregate {
  readonly kind: 'aggregate';
  readonly operator: AggregateOperator;
  readonly result: Variable;
  /** Absent for count. */
  readonly value?: Term;
  /** Set by `link` if the value is a float. */
  readonly over?: 'float';
  readonly body: readonly Literal[];
  readonly location?: Location;
}

export type Literal = Atom | Negation | Comparison | Aggregate;

export interface Clause {
  readonly head: Atom;
  readonly body: readonly Literal[];
  readonly location?: Location;
}

export interface Rule extends Clause {
  /** `module:relation#n`: the nth rule for that relation in that module. It holds no path, so proofs are portable. */
  readonly name: string;
}

export interface RuleModule {
  readonly kind: 'module';
  readonly name: string;
  readonly rules: readonly Rule[];
  /** Declared here, whether or not a rule mentions them. */
  readonly relations: readonly Relation[];
}

/** Checked, and with every constant in its column's representation. Made by `link`. */
export interface Program {
  readonly relations: ReadonlyMap<string, Relation>;
  readonly rules: readonly Rule[];
}

export interface Query {
  /** The variables to report, in order. */
  readonly columns: readonly string[];
  readonly body: readonly Literal[];
  /** Further bodies, whose answers count too. */
  readonly alternatives?: readonly (readonly Literal[])[];
  readonly location?: Location;
}

export interface Fact {
  readonly relation: Relation;
  readonly values: readonly Value[];
}

/** A fact with holes: `undefined`, or a missing trailing value, matches anything. */
export interface Pattern {
  readonly relation: Relation;
  readonly values: readonly (Value | undefined)[];
}

export type Bindings = Readonly<Record<string, Value>>;
