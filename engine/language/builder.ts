import { didYouMean, refuse } from '../problems';
import { callSite, located } from './call-site';
import type { ColumnType } from './column-types';
import { moduleOf } from './modules';
import type * as Syntax from './syntax';

export type Argument = Syntax.Term | Syntax.Value;

/** An atom is a premise as it stands, a rule's head with `.if(…)`, and a fact when listed among rules. */
export interface AtomBuilder extends Syntax.Atom {
  if(...body: Syntax.Literal[]): Syntax.Clause;
}

type Intersection<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;
type OneOf<Union> = Intersection<Union extends unknown ? () => Union : never> extends () => infer One ? One : never;
type OnePerKey<Keys> = [Keys] extends [never] ? [] : [Argument, ...OnePerKey<Exclude<Keys, OneOf<Keys>>>];

/** Takes one argument per column, or some columns by name: `stale(R, T, O, C)`, `stale({ test: T })`. */
export interface RelationBuilder<Columns extends string> extends Syntax.Relation {
  (named: { readonly [Name in Columns]?: Argument }): AtomBuilder;
  (...terms: OnePerKey<Columns>): AtomBuilder;
}

export const _: Syntax.Wildcard = { kind: 'wildcard' };

export function toTerm(argument: Argument): Syntax.Term {
  return typeof argument === 'object' ? argument : { kind: 'constant', value: argument };
}

type Declare = <Columns extends string>(
  name: string,
  columns: Readonly<Record<Columns, ColumnType>>,
  sentence: string,
  options?: { readonly absent?: string },
) => RelationBuilder<Columns>;

function declarer(isInput: boolean): Declare {
  return function declare(name, types, sentence, { absent } = {}) {
    const columns = Object.entries<ColumnType>(types).map(([column, type]) => ({ name: column, type }));
    const builder = Object.assign(call, { columns, sentence, absent, input: isInput });
    function call(...given: unknown[]): AtomBuilder {
      const locate = callSite(call);
      const terms = isNamed(given, types) ? byName(builder, given[0], locate) : (given as Argument[]);
      return atom(builder, terms, locate);
    }
    return located(Object.defineProperty(builder, 'name', { value: name }), callSite(declare));
  };
}

/**
 * Declares a relation that rules derive.
 *
 * @example
 * const orphan = relation('orphan', { test: Test }, '{test} serves no stated intent');
 */
export const relation = declarer(false);

/** Declares a relation that is filled with source facts. */
export const input = declarer(true);

type Named = Readonly<Record<string, Argument | undefined>>;
type Locate = ReturnType<typeof callSite>;

/** A term has a `kind`, but so may a relation have a column of that name. */
function isNamed(given: unknown[], columns: object): given is [Named] {
  const [first] = given;
  if (given.length !== 1 || typeof first !== 'object' || first === null) return false;
  return !('kind' in first) || (first !== _ && Object.keys(first).every((key) => key in columns));
}

function byName({ name, columns }: Syntax.Relation, named: Named, locate: Locate): Argument[] {
  const names = columns.map((column) => column.name);
  const unknown = Object.keys(named).find((key) => !names.includes(key));
  if (unknown !== undefined) {
    const remedy = didYouMean(unknown, names, `Its columns are ${names.join(', ')}.`);
    refuse(`${name} has no column ${unknown}.`, remedy, locate());
  }
  return names.map((column) => (Object.hasOwn(named, column) ? named[column] : undefined) ?? _);
}

function atom(of: Syntax.Relation, terms: readonly Argument[], locate: Locate): AtomBuilder {
  const head = located<Syntax.Atom>({ kind: 'atom', relation: of, terms: terms.map(toTerm) }, locate);
  const withBody = (...body: Syntax.Literal[]): Syntax.Clause => located({ head, body }, locate);
  return Object.defineProperty(head, 'if', { value: withBody }) as AtomBuilder;
}

/** An atom of a relation whose columns are not known to the compiler, such as one declared in a `.dl` file. */
export function atomOf(of: Syntax.Relation, terms: readonly Argument[]): AtomBuilder {
  return atom(of, terms, callSite(atomOf));
}

type Letters<Text> = Text extends `${infer First}${infer Rest}` ? First | Letters<Rest> : never;

/** Every property is the variable of that name, and `_` is the wildcard. */
export type Variables = { readonly [Name in Letters<'ABCDEFGHIJKLMNOPQRSTUVWXYZ_'>]: Syntax.Variable } & {
  readonly [name: string]: Syntax.Variable;
};

const variables = new Proxy({} as Variables, {
  get: (_target, name) => (name === '_' ? _ : { kind: 'variable', name: String(name) }),
});

/**
 * A module of rules. The function runs once, and only names the variables: the rules themselves are data.
 *
 * @example
 * export default rules('paths', ({ X, Y, Z }) => [
 *   path(X, Y).if(edge(X, Y)),
 *   path(X, Z).if(path(X, Y), edge(Y, Z)),
 * ]);
 */
export function rules(
  name: string,
  write: (variables: Variables) => readonly (Syntax.Clause | Syntax.Atom)[],
): Syntax.RuleModule {
  const clauses = write(variables).map((each) =>
    'head' in each ? each : located({ head: each, body: [] }, () => each.location),
  );
  return moduleOf(name, clauses);
}
