import type { ColumnType } from '../language/column-types';
import { OPPOSITE, TEXT_TESTS } from '../language/functors';
import { isPackaged, plainName, unhidden } from '../language/names';
import { holding } from '../language/operands';
import type * as Syntax from '../language/syntax';
import { termVariables } from '../language/variables';
import { didYouMean, type Location, unknownName } from '../problems';
import { AggregateScopes } from './aggregate-scopes';
import { castTypes, type Declared, type TypeNamed } from './declarations';
import type { Diagnostics } from './diagnostics';
import { alternativesOf, type Premise } from './normal-form';
import type { Aggregation, Call, Constraint, Expression, Formula, Name } from './parse-tree';
import { unsupported } from './unsupported';

const WILDCARD: Syntax.Wildcard = { kind: 'wildcard' };
const ZERO: Syntax.Constant = { kind: 'constant', value: 0 };

export interface Context {
  readonly relations: Declared<Syntax.Relation>;
  readonly problems: Diagnostics;
  /** Every word of the text, which a made-up variable must differ from. */
  readonly words: ReadonlySet<string>;
  readonly isQuery: boolean;
  /** Without it, a cast may name the types of the relations' columns. */
  readonly typeNamed?: TypeNamed;
}

export function findRelation(
  { name, location }: Name,
  { relations, problems, isQuery }: Context,
): Syntax.Relation | undefined {
  if (relations.has(name)) return relations.get(name);
  const builtIn = unhidden(relations, name);
  if (builtIn) return builtIn;
  const qualifier = name.replace(/[^.]*$/, '');
  if (!isQuery && isPackaged({ name }) && ![...relations.keys()].some((each) => each.startsWith(qualifier))) {
    const { message, remedy } = unsupported('components', name);
    problems.add(message, `${remedy} For a package's relation, list the package under "rules".`, location);
    return undefined;
  }
  const fallback = isQuery ? whereToLook([...relations.keys()]) : `Declare it: .decl ${name}(…).`;
  problems.keep(unknownName('relation', name, didYouMean(name, relations.keys(), fallback), location));
  return undefined;
}

const MOST_LISTED = 30;

function whereToLook(names: string[]): string {
  if (names.length > MOST_LISTED) return `"bgstm rules" lists the ${names.length} relations.`;
  return `The relations are ${names.sort().join(', ')}.`;
}

/**
 * Turns one rule or query into the engine's syntax. An aggregate inside an expression becomes a literal of its own,
 * added to `body` ahead of the literal that uses its result. What is at fault is reported and left out.
 */
export class Lowering {
  /** The variables that the author named, in order of first appearance. */
  readonly named = new Set<string>();
  private readonly madeUp = new Set<string>();
  private readonly scopes = new AggregateScopes((hint) => this.fresh(hint));

  constructor(private readonly context: Context) {}

  clause(call: Call, premises: readonly Premise[], location: Location): Syntax.Clause | undefined {
    const body = this.literals(premises);
    const head = this.atom(call, body);
    return head && { head, body: this.scopes.resolve(body, head.terms.flatMap(termVariables)), location };
  }

  query(premises: readonly Premise[]): readonly Syntax.Literal[] {
    return this.scopes.resolve(this.literals(premises), []);
  }

  private fresh(hint: string): Syntax.Variable {
    for (let nth = 1; ; nth += 1) {
      const name = `${hint}_${nth}`;
      if (this.context.words.has(name) || this.named.has(name) || this.madeUp.has(name)) continue;
      this.madeUp.add(name);
      return { kind: 'variable', name };
    }
  }

  private conjunction(formula: Formula, location: Location): Syntax.Literal[] {
    const [first, ...others] = alternativesOf(formula, location);
    if (others.length > 0) {
      const remedy = 'Derive the alternatives into a relation with a rule, and use that.';
      this.context.problems.add('An aggregate cannot hold alternatives, as ; and !(a, b) give.', remedy, location);
    }
    return this.literals(first);
  }

  private literals(premises: readonly Premise[]): Syntax.Literal[] {
    const body: Syntax.Literal[] = [];
    for (const { formula, negated } of premises) {
      if (formula.kind === 'constraint') {
        body.push(this.constraint(formula, negated, body));
      } else if (formula.kind === 'call') {
        const test = this.textTest(formula);
        if (test) {
          body.push(this.constraint(test, negated, body));
          continue;
        }
        // Under a negation, a bare name asks whether the relation is empty.
        const atom = this.atom(negated ? { arguments: [], ...formula } : formula, body);
        if (atom) body.push(negated ? { kind: 'negation', atom } : atom);
      } else if (formula.holds === negated) {
        body.push({ kind: 'comparison', operator: '!=', left: ZERO, right: ZERO, location: formula.location });
      }
    }
    return body;
  }

  /** A relation keeps its name, and the test that it hides goes by `bgstm.name`. */
  private textTest({ name, arguments: given = [], location }: Call): Constraint | undefined {
    const { relations, problems } = this.context;
    const operator = TEXT_TESTS.get(plainName(name));
    if (!operator || relations.has(name) || unhidden(relations, name)) return undefined;
    if (given.length !== 2 || given.some(({ column }) => column !== undefined)) {
      const remedy = `Write ${name}(${operator === 'occurs_in' ? 'Part' : 'Pattern'}, Text).`;
      problems.add(`${name} takes two arguments, without names.`, remedy, location);
    }
    const [left = ZERO, right = ZERO] = given.map(({ value }) => value);
    return { kind: 'constraint', operator, left, right, location };
  }

  private constraint(constraint: Constraint, negated: boolean, body: Syntax.Literal[]): Syntax.Literal {
    const { left, right, location } = constraint;
    const operator = negated ? OPPOSITE[constraint.operator] : constraint.operator;
    const [result, source] = left.kind === 'aggregation' ? [right, left] : [left, right];
    if (operator === '=' && source.kind === 'aggregation') {
      // `_ = min …` asks only for the witnesses.
      if (result.kind === 'wildcard') return this.aggregate(source, this.fresh(source.operator), location);
      if (result.kind === 'variable') {
        this.named.add(result.name);
        return this.aggregate(source, result, location);
      }
    }
    return { kind: 'comparison', operator, left: this.term(left, body), right: this.term(right, body), location };
  }

  private aggregate(source: Aggregation, result: Syntax.Variable, location: Location): Syntax.Aggregate {
    const body = this.conjunction(source.body, source.location);
    const value = source.value && this.term(source.value, body);
    return { kind: 'aggregate', operator: source.operator, result, value, body, location };
  }

  private term(expression: Expression, body: Syntax.Literal[]): Syntax.Term {
    if (expression.kind === 'variable') this.named.add(expression.name);
    if (expression.kind === 'operation') {
      const { kind, operator, operands, type } = expression;
      return {
        kind,
        operator,
        ...holding(operands.map((each) => this.term(each, body))),
        ...(type && { type: this.typeNamed(type) }),
      };
    }
    if (expression.kind !== 'aggregation') return expression;
    const result = this.fresh(expression.operator);
    body.push(this.aggregate(expression, result, expression.location));
    return result;
  }

  private typeNamed(use: Name): ColumnType | undefined {
    const { relations, problems, typeNamed } = this.context;
    const known = () => new Map([...relations].flatMap(([name, relation]) => (relation ? [[name, relation]] : [])));
    return problems.attempt(() => (typeNamed ?? castTypes([], known()))(use));
  }

  private atom(call: Call, body: Syntax.Literal[]): Syntax.Atom | undefined {
    const relation = findRelation(call, this.context);
    const terms = call.arguments?.map(({ value }) => this.term(value, body));
    if (!relation) return undefined;
    const placed = terms
      ? this.place(call, terms, relation)
      : relation.columns.map(({ name }) => this.term({ kind: 'variable', name }, body));
    return { kind: 'atom', relation, terms: placed, location: call.location };
  }

  /** Puts each term in its column. A wrong count in a rule is left for the checks, which tell it with all else. */
  private place(call: Call, terms: Syntax.Term[], { name, columns }: Syntax.Relation): Syntax.Term[] {
    const { problems, isQuery } = this.context;
    const given = call.arguments ?? [];
    const firstNamed = given.findIndex(({ column }) => column !== undefined);
    if (firstNamed < 0 && !isQuery) return terms;
    const names = columns.map((column) => column.name);
    const listing = names.length > 0 ? `Its columns are ${names.join(', ')}.` : 'It has no columns.';
    const placed = new Map<number, Syntax.Term>();
    given.forEach(({ column, location }, position) => {
      const at = column === undefined ? position : names.indexOf(column);
      if (column === undefined && firstNamed >= 0 && position > firstNamed) {
        problems.add('An argument without a name follows a named one.', 'Name it, or move it forward.', location);
      } else if (column !== undefined && at < 0) {
        problems.add(`${name} has no column ${column}.`, didYouMean(column, names, listing), location);
      } else if (at >= names.length) {
        problems.add(`${name} is given ${given.length} arguments, which is too many.`, listing, call.location);
      } else if (placed.has(at)) {
        problems.add(`The column ${column} of ${name} is given twice.`, 'Remove one.', location);
      }
      placed.set(at, terms[position]);
    });
    return names.map((_name, at) => placed.get(at) ?? WILDCARD);
  }
}
