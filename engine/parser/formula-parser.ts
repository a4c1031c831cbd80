import type { ColumnType } from '../language/column-types';
import { FUNCTORS, isFunctor } from '../language/functors';
import type { ComparisonOperator, Functor, Relation } from '../language/syntax';
import { didYouMean, refuse } from '../problems';
import type { Cursor } from './cursor';
import { LIMITS } from './limits';
import type { Aggregation, Argument, Call, Expression, Formula, Name } from './parse-tree';
import { FOREIGN_OPERATORS, refuseFeature, UNSUPPORTED_FUNCTORS } from './unsupported';

// In a query, text that lost its quotes often still parses, as a subtraction or a variable, and answers wrongly.
const DATE = /\d{4}-\d\d-\d\d(?:T[\d:.]+(?:Z|[+-]\d\d:?\d\d)?)?/y;
const HYPHENATED = /\w+(?:-\w+)+/y;
const WHOLE_ARGUMENT = /[\p{L}\p{N}_#][\p{L}\p{N}_./:@#-]*(?=\s*(?:[,)]|$))/uy;
const NAME = /^[\p{L}_][\p{L}\p{N}_]*$/u;

const COMPARISONS: readonly ComparisonOperator[] = ['=', '!=', '<', '<=', '>', '>='];
/** The operators that group to the left, from loosest to tightest. */
const LEVELS: readonly (readonly Functor[])[] = [
  ['lor'],
  ['lxor'],
  ['land'],
  ['bor'],
  ['bxor'],
  ['band'],
  ['bshl', 'bshr', 'bshru'],
  ['+', '-'],
  ['*', '/', '%'],
];
const PRECEDENCE = new Map<string, number>(
  LEVELS.flatMap((operators, level) => operators.map((each) => [each, level])),
);
const INFIX: readonly string[] = [...PRECEDENCE.keys(), '^'];
const CALLED = Object.entries(FUNCTORS).flatMap(([name, { form }]) => (form === 'call' ? name : []));
export const AGGREGATES = ['count', 'sum', 'min', 'max', 'mean'] as const;

/**
 * Reads bodies and expressions by recursive descent. From loosest to tightest, as in Soufflé:
 * `;`  `,`  `!`  comparisons  `LEVELS`  unary `-`, `bnot` and `lnot`  `^`.
 * No word is reserved, because the rule builder lets a relation or a variable have any name.
 */
export class FormulaParser {
  private depth = 0;
  private aggregateDepth = 0;

  /** `queried` is given for a query, and switches on its shorthands. */
  constructor(
    private readonly cursor: Cursor,
    private readonly queried?: ReadonlyMap<string, Relation>,
  ) {}

  formula(): Formula {
    const conjunction = (): Formula => ({ kind: 'and', operands: this.cursor.separated(',', () => this.premise()) });
    return { kind: 'or', operands: this.cursor.separated(';', conjunction) };
  }

  call(): Call {
    const { cursor } = this;
    const qualified = this.queried ? undefined : cursor.written(/[\w?]+\.[\w?.]+(?=\()/y);
    if (qualified && qualified !== cursor.peek().text) refuseFeature('components', qualified, cursor.locate());
    const { name, location } = cursor.name('a relation', 'Write an atom such as edge(x, y).');
    if (this.queried && !cursor.sees('(')) return { kind: 'call', name, location };
    let position = 0;
    const given = cursor.list(
      () => this.argument(name, position++),
      `Write ${name}(…) with commas between its arguments.`,
    );
    return { kind: 'call', name, arguments: given, location };
  }

  private premise(): Formula {
    const { cursor } = this;
    if (cursor.accept('!') || this.acceptNot()) return { kind: 'not', operand: this.nested(() => this.premise()) };
    if (this.startsComparison()) return this.comparison();
    if (cursor.accept('(')) {
      const group = this.nested(() => this.formula());
      cursor.expect(')', 'Close the group.', '",", ";" or ")"');
      return group;
    }
    if ((cursor.sees('true') || cursor.sees('false')) && !cursor.sees('(', 1)) {
      return { kind: 'truth', location: cursor.locate(), holds: cursor.next().text === 'true' };
    }
    return this.call();
  }

  private acceptNot(): boolean {
    const { cursor } = this;
    if (!cursor.sees('not')) return false;
    const beforeName = cursor.peek(1).kind === 'name';
    if (this.queried) return (beforeName || (cursor.sees('(', 1) && !this.queried.has('not'))) && cursor.accept('not');
    if (beforeName) refuse('"not" is for queries only.', 'Write ! to negate a premise of a rule.', cursor.locate());
    return false;
  }

  /** `(x + 1) < y` and `(a(x); b(x))` start alike, and are told apart by what follows the parenthesis. */
  private startsComparison(): boolean {
    const { cursor } = this;
    const { kind, text } = cursor.peek();
    if (kind === 'name' && (this.startsAggregate() || (this.startsPrefix() && !cursor.sees('(', 1)))) return true;
    if (kind !== 'name' && text !== '(') return kind === 'constant' || ['-', '@', '$', '['].includes(text);
    const bracket = kind === 'name' ? 1 : 0;
    const after = cursor.peek(cursor.sees('(', bracket) ? cursor.pastBracket(bracket) : 1).text;
    return [...COMPARISONS, ...INFIX, '=='].includes(after) || FOREIGN_OPERATORS.has(after);
  }

  private comparison(): Formula {
    const { cursor } = this;
    const location = cursor.locate();
    const left = this.expression();
    const operator =
      COMPARISONS.find((each) => cursor.accept(each)) ??
      cursor.fail('a comparison', `Use one of ${COMPARISONS.join(' ')}.`);
    return { kind: 'constraint', operator, left, right: this.expression(), location };
  }

  private argument(relation: string, position: number): Argument {
    const { cursor } = this;
    const location = cursor.locate();
    const counts =
      cursor.sees('count') && (cursor.sees('{', 2) || (cursor.peek(2).kind === 'name' && cursor.sees('(', 3)));
    const column = cursor.peek().kind === 'name' && cursor.sees(':', 1) && !counts ? cursor.next().text : undefined;
    if (column !== undefined) cursor.next();
    const columns = this.queried?.get(relation)?.columns;
    const declared = column === undefined ? columns?.[position] : columns?.find(({ name }) => name === column);
    refuseUnquotedArgument(cursor, declared?.type);
    return { column, value: this.expression(), location };
  }

  private expression(loosest = 0): Expression {
    let left = this.signed();
    for (;;) {
      const operator = this.cursor.peek().text;
      const level = PRECEDENCE.get(operator) ?? -1;
      if (level < loosest || !isFunctor(operator)) return left;
      this.cursor.next();
      left = this.operation(operator, [left, this.expression(level + 1)]);
    }
  }

  /** `bnot - 1` subtracts from a variable, and `bnot -1` does not. */
  private startsPrefix(): boolean {
    const { cursor } = this;
    if (!cursor.sees('bnot') && !cursor.sees('lnot')) return false;
    const { kind, text } = cursor.peek(1);
    if (kind === 'name') return !INFIX.includes(text);
    return kind === 'constant' || text === '(' || !!cursor.written(/\w+ +-\S/y);
  }

  private signed(): Expression {
    if (this.startsPrefix()) {
      const operator = this.cursor.next().text === 'bnot' ? 'bnot' : 'lnot';
      return this.operation(operator, [this.nested(() => this.signed())]);
    }
    if (!this.cursor.accept('-')) return this.power();
    const operand = this.nested(() => this.signed());
    // Subtracting from zero never gives JavaScript's −0.
    if (operand.kind === 'constant' && typeof operand.value === 'number')
      return { ...operand, value: 0 - operand.value };
    return this.operation('-', [{ kind: 'constant', value: 0 }, operand]);
  }

  private power(): Expression {
    const base = this.operand();
    if (!this.cursor.accept('^')) return base;
    const exponent = this.nested(() => this.signed());
    return this.operation('^', [base, exponent]);
  }

  private operation(operator: Functor, operands: readonly Expression[], type?: Name): Expression {
    const height = 1 + operands.reduce((most, operand) => Math.max(most, heightOf(operand)), 0);
    if (height > LIMITS.nesting) this.refuseNesting();
    return { kind: 'operation', operator, operands, type, height };
  }

  private application(): Expression {
    const { cursor } = this;
    const { name, location } = cursor.name('a functor', 'Write one such as cat(a, b).');
    const feature = UNSUPPORTED_FUNCTORS.get(name);
    if (feature) refuseFeature(feature, name, location);
    if (!isFunctor(name) || !CALLED.includes(name)) {
      const remedy = didYouMean(name, CALLED, `The functors are ${CALLED.join(', ')}.`);
      refuse(`There is no functor ${name}.`, remedy, location);
    }
    if (name !== 'as') {
      const operands = cursor.list(() => this.expression(), `Write ${name}(…) with commas between its arguments.`);
      if (operands.length > LIMITS.nesting)
        refuse(`${name} has more than ${LIMITS.nesting} arguments.`, 'Split it up.', location);
      return this.operation(name, operands);
    }
    const remedy = 'Write as(value, Type).';
    cursor.next();
    const operand = this.expression();
    cursor.expect(',', remedy);
    const type = cursor.name('a type', remedy);
    cursor.expect(')', remedy);
    return this.operation(name, [operand], type);
  }

  private operand(): Expression {
    const { cursor } = this;
    const { kind, text, value, type } = cursor.peek();
    if (this.queried) refuseUnquotedOperand(cursor);
    if (value !== undefined) {
      if (!this.queried && text.startsWith("'")) {
        refuse('Single quotes are for queries only.', `Write ${JSON.stringify(value)}.`, cursor.locate());
      }
      cursor.next();
      return { kind: 'constant', value, ...(type && { type }) };
    }
    if (cursor.accept('(')) {
      const inner = this.nested(() => this.expression());
      cursor.expect(')', 'Close the parenthesis.');
      return inner;
    }
    if (this.startsAggregate()) return this.aggregation();
    this.refuseUnsupportedOperand();
    if (kind !== 'name') cursor.fail('a value', 'Write a variable, a number, a "quoted text" or _.');
    return cursor.sees('(', 1) ? this.nested(() => this.application()) : this.variable();
  }

  private variable(): Expression {
    const name = this.cursor.next().text;
    return name === '_' ? { kind: 'wildcard' } : { kind: 'variable', name };
  }

  private refuseUnsupportedOperand(): void {
    const { cursor } = this;
    const { text } = cursor.peek();
    const after = cursor.peek(1);
    const location = cursor.locate();
    if (text === '[') refuseFeature('records', '[…]', location);
    if (text === '@' && after.text === '@') refuseFeature('ownAggregates', `@@${cursor.peek(2).text}`, location);
    if (text === '@') refuseFeature('functors', `@${after.text}`, location);
    if (text === '$' && after.kind === 'name') refuseFeature('algebraic', `$${after.text}`, location);
    if (text === '$') refuseFeature('counters', text, location);
  }

  /** An aggregate's name is followed by a colon, at once for count and after a value for the others. */
  private startsAggregate(): boolean {
    const { cursor } = this;
    if (cursor.sees('count')) return cursor.sees(':', 1);
    if (!AGGREGATES.some((name) => cursor.sees(name))) return false;
    const { kind, text } = cursor.peek(1);
    if ((kind === 'name' && !INFIX.includes(text)) || kind === 'constant') return true;
    if (kind !== 'name' && text !== '(' && text !== '-') return false;
    if (text === '(' && this.listsSeveral()) return false;
    for (let ahead = 1; ; ahead = cursor.pastBracket(ahead)) {
      const next = cursor.peek(ahead);
      if (next.kind !== 'name' && next.kind !== 'constant' && ![...INFIX, '('].includes(next.text)) {
        return next.text === ':';
      }
    }
  }

  /** Whether the parenthesis after this word holds a comma of its own, as that of the functor `min(a, b)` does. */
  private listsSeveral(): boolean {
    const { cursor } = this;
    const end = cursor.pastBracket(1);
    for (let ahead = 2; ahead < end; ahead = cursor.pastBracket(ahead)) if (cursor.sees(',', ahead)) return true;
    return false;
  }

  private aggregation(): Aggregation {
    const { cursor } = this;
    const location = cursor.locate();
    const operator =
      AGGREGATES.find((name) => cursor.accept(name)) ?? cursor.fail('an aggregate', 'Write count : { … }.');
    if (++this.aggregateDepth > LIMITS.aggregateNesting) {
      const message = `Aggregates are nested more than ${LIMITS.aggregateNesting} deep.`;
      refuse(message, 'Give the inner ones a relation of their own.', location);
    }
    const value = operator === 'count' ? undefined : this.aggregatedValue();
    cursor.expect(':', `Write ${operator} x : { … }.`);
    const body = cursor.accept('{') ? this.bracedBody() : this.call();
    this.aggregateDepth -= 1;
    return { kind: 'aggregation', operator, value, body, location };
  }

  /** `sum count : { … }` adds up a variable, unless a second colon shows that the braces are those of a count. */
  private aggregatedValue(): Expression {
    const { cursor } = this;
    if (!cursor.sees('count') || !cursor.sees(':', 1)) return this.expression();
    const pastBody = cursor.pastBracket(cursor.sees('{', 2) ? 2 : 3);
    return cursor.sees(':', pastBody) ? this.expression() : this.variable();
  }

  private bracedBody(): Formula {
    const body: Formula = this.cursor.sees('}') ? { kind: 'and', operands: [] } : this.formula();
    this.cursor.expect('}', 'Close the body of the aggregate.', '"," or "}"');
    return body;
  }

  private nested<Node>(read: () => Node): Node {
    if (++this.depth > LIMITS.nesting) this.refuseNesting();
    const node = read();
    this.depth -= 1;
    return node;
  }

  private refuseNesting(): never {
    const message = `This is nested more than ${LIMITS.nesting} deep.`;
    return refuse(message, 'Name a part of it with a variable or a relation.', this.cursor.locate());
  }
}

function heightOf(expression: Expression): number {
  return expression.kind === 'operation' ? expression.height : 0;
}

/** `stale(RUN-001)` or `result(R, T, pass)`, where the column holds symbols. */
function refuseUnquotedArgument(cursor: Cursor, type: ColumnType | undefined): void {
  const word = type?.base === 'symbol' ? cursor.written(WHOLE_ARGUMENT) : undefined;
  if (word === undefined || /^(?:count|sum|mean|min|max):/.test(word)) return;
  if (!NAME.test(word) || type?.vocabulary?.includes(word)) askForQuotes(cursor, word);
}

/** `T > 2026-01-01`, or `T = TC-001` where TC never stands alone as a variable. */
function refuseUnquotedOperand(cursor: Cursor): void {
  const first = cursor.peek();
  const word = cursor.written(first.kind === 'name' ? HYPHENATED : DATE);
  if (word === undefined) return;
  const isVariable =
    first.kind === 'name' &&
    cursor.tokens.some(({ text }, at) => text === first.text && cursor.tokens[at + 1].text !== '-');
  if (!isVariable) askForQuotes(cursor, word);
}

function askForQuotes(cursor: Cursor, word: string): never {
  return refuse(`${word} is not in quotes.`, `Quote it: "${word}".`, cursor.locate());
}
