import { isDuration, overlaps, PRIMITIVE_TYPES, shownAs, type ColumnType } from '../language/column-types';
import { FUNCTORS, testOf } from '../language/functors';
import { parseInstant } from '../language/instants';
import { operandsOf } from '../language/operands';
import { printLiteral, printTerm } from '../language/printer';
import type { Aggregate, Atom, Comparison, Literal, Operation, Term } from '../language/syntax';
import { atomsOf } from '../language/variables';
import type { Location, Problem } from '../problems';
import {
  aggregatedType,
  comparedType,
  isWholeLiteral,
  operandTypes,
  resultType,
  typeAt,
  typeOf,
  type VariableTypes,
} from './term-types';

export type { VariableTypes };

export interface TypingOptions {
  /** Soufflé's rule: a negated atom need only agree with its arguments in base type. */
  readonly looseNegation?: boolean;
}

/** Gives each variable the type of the columns that it stands in, and finds every misfit. */
export function typeBody(
  body: readonly Literal[],
  head?: Atom,
  { looseNegation }: TypingOptions = {},
): { types: VariableTypes; problems: Problem[] } {
  const typing = new Typing(head);
  const atoms = [...atomsOf(looseNegation ? body.map(loosened) : body), ...(head ? [head] : [])];
  const computed = computedLiterals(body);
  for (const atom of atoms) typing.learnFrom(atom);
  // A whole-number literal may be a float, so it types a variable only when nothing else does.
  const ordered = [...computed.filter((each) => !hasWholeLiteral(each)), ...computed.filter(hasWholeLiteral)];
  while (ordered.some((literal) => typing.inferFrom(literal)));
  for (const atom of atoms) typing.checkArguments(atom);
  for (const literal of computed) typing.checkComputed(literal);
  return typing;
}

function loosened(literal: Literal): Literal {
  if (literal.kind === 'aggregate') return { ...literal, body: literal.body.map(loosened) };
  if (literal.kind !== 'negation') return literal;
  const { relation, terms, location } = literal.atom;
  const columns = relation.columns.map(({ name, type }) => ({ name, type: PRIMITIVE_TYPES[type.base] }));
  return { kind: 'atom', relation: { name: relation.name, columns }, terms, location };
}

function computedLiterals(body: readonly Literal[]): (Comparison | Aggregate)[] {
  return body.flatMap((literal) => {
    if (literal.kind === 'aggregate') return [...computedLiterals(literal.body), literal];
    return literal.kind === 'comparison' ? [literal] : [];
  });
}

function hasWholeLiteral(literal: Comparison | Aggregate): boolean {
  return literal.kind === 'comparison' && (isWholeLiteral(literal.left) || isWholeLiteral(literal.right));
}

interface Placed {
  readonly location?: Location;
}

function named(type: ColumnType): string {
  const name = type.shown ?? type.name;
  return `${/^[aeiou]/i.test(name) ? 'an' : 'a'} ${name}`;
}

/** What to write for a value of one type where another is needed. */
function conversion(written: string, from: ColumnType, to: ColumnType): string | undefined {
  if (from.base === to.base || (from.base !== 'float' && to.base !== 'float')) return undefined;
  if (to.base === 'float') return `to_float(${written})`;
  return to.base === 'symbol' ? `to_string(${written})` : `to_number(${written}), which drops the fraction`;
}

function remedyFor(term: Term, actual: ColumnType, expected: ColumnType): string {
  if (term.kind === 'constant') {
    if (expected.base === 'symbol') return 'Put it in quotes.';
    if (actual.base === 'float') return 'Write a whole number, or make the column a float.';
    if (actual.base === 'symbol')
      return `Write ${shownAs(expected) === 'duration' ? 'a duration such as 7d' : 'a number'}, without quotes.`;
  }
  const written = printTerm(term);
  const cast = conversion(written, actual, expected);
  if (cast) return `Write ${cast}.`;
  if (actual.base === expected.base || (actual.base !== 'symbol' && expected.base !== 'symbol'))
    return 'Use values of one type.';
  return `Use values of one type, or write to_${expected.base === 'symbol' ? 'string' : 'number'}(${written}).`;
}

class Typing {
  readonly types = new Map<string, ColumnType>();
  readonly problems: Problem[] = [];
  private readonly sources = new Map<string, string>();

  constructor(private readonly head: Atom | undefined) {}

  learnFrom(atom: Atom): void {
    const { name, columns } = atom.relation;
    if (atom.terms.length !== columns.length) {
      const takes = `${columns.length} argument${columns.length === 1 ? '' : 's'}`;
      const remedy = `Write ${name}(${columns.map((column) => column.name).join(', ')}), with _ for any that is not needed.`;
      return this.report(`${name} takes ${takes}, but has ${atom.terms.length} here.`, remedy, atom);
    }
    atom.terms.forEach((term, at) => {
      if (term.kind === 'variable')
        this.learn(term.name, columns[at].type, `column ${columns[at].name} of ${name}`, atom);
    });
  }

  private learn(variable: string, type: ColumnType, source: string, atom: Atom): void {
    const known = this.types.get(variable);
    if (known && !overlaps(known, type)) {
      const message = `Variable ${variable} is ${named(known)} in ${this.sources.get(variable)}, but ${named(type)} in ${source}.`;
      const cast = conversion(variable, known, type);
      const remedy = cast ? `In ${source}, write ${cast}.` : 'Check the order of the arguments, or use two variables.';
      return this.report(message, remedy, atom);
    }
    if (known && known.name !== known.base && !known.members) return;
    this.types.set(variable, type);
    this.sources.set(variable, source);
  }

  /** Types a variable that only `=` or an aggregate binds, and says whether it did. */
  inferFrom(literal: Comparison | Aggregate): boolean {
    if (literal.kind === 'aggregate') return this.infer(literal.result, resultType(literal, this.types));
    const { operator, left, right } = literal;
    if (operator !== '=') return false;
    return this.infer(left, typeOf(right, this.types)) || this.infer(right, typeOf(left, this.types));
  }

  private infer(term: Term, type: ColumnType | undefined): boolean {
    if (term.kind !== 'variable' || !type || this.types.has(term.name)) return false;
    this.types.set(term.name, type);
    return true;
  }

  checkArguments(atom: Atom): void {
    const { name, columns } = atom.relation;
    if (atom.terms.length !== columns.length) return;
    atom.terms.forEach((term, at) => {
      if (term.kind !== 'variable')
        this.expect(term, columns[at].type, () => `column ${columns[at].name} of ${name}`, atom);
    });
  }

  checkComputed(literal: Comparison | Aggregate): void {
    const isTest = literal.kind === 'comparison' && testOf(literal.operator);
    const place = (): string => `${isTest ? 'an argument' : 'the other side'} of ${printLiteral(literal)}`;
    if (literal.kind === 'comparison') {
      const type = comparedType(literal, this.types);
      for (const side of [literal.left, literal.right]) this.expect(side, type, place, literal);
      return;
    }
    const { operator, value, result } = literal;
    if (value) this.expect(value, aggregatedType(literal, this.types), () => `a term of a ${operator}`, literal);
    const [given, wanted] = [resultType(literal, this.types), this.types.get(result.name)];
    const cast = given && wanted && conversion('…', given, wanted);
    if (!cast) return this.expect(result, given, place, literal);
    const message = `Variable ${result.name} is ${named(wanted)}, but this ${operator} is ${named(given)}.`;
    this.report(message, `Convert the ${operator} with ${cast}.`, literal);
  }

  private checkOperands(operation: Operation, type: ColumnType | undefined, node: Placed): void {
    const { operator } = operation;
    const operands = operandsOf(operation);
    const { least, most } = FUNCTORS[operator];
    if (operands.length < least || operands.length > most) {
      const takes = least === most ? least : most === Infinity ? `${least} or more` : `${least} or ${most}`;
      const message = `${operator} takes ${takes} argument${most === 1 ? '' : 's'}, but has ${operands.length} here.`;
      return this.report(message, `Give it ${takes}.`, node);
    }
    if (operator === '+' && operands.every((operand) => typeOf(operand, this.types)?.base === 'symbol'))
      return this.report(
        '+ adds numbers, but is given text.',
        `Write ${printTerm({ ...operation, operator: 'cat' })}.`,
        node,
      );
    const wanted = operandTypes(operation, type, this.types);
    operands.forEach((operand, at) => this.expect(operand, wanted[at], () => `an operand of ${operator}`, node));
  }

  private expect(term: Term, expected: ColumnType | undefined, place: () => string, node: Placed): void {
    const actual = typeAt(term, expected, this.types);
    if (term.kind === 'operation') this.checkOperands(term, actual, node);
    if (term.kind === 'constant' && typeof term.value === 'number') {
      if (!Number.isFinite(term.value))
        return this.report(`${term.value} is not a value.`, 'Write a finite number.', node);
      if (actual?.base !== 'float' && !Number.isSafeInteger(term.value))
        return this.report(`${term.value} is not a whole number within ±2^53.`, 'Write a whole number or text.', node);
    }
    if (!actual || !expected || overlaps(actual, expected)) return;
    const written = printTerm(term);
    if (term.kind === 'constant' && expected.base === 'instant') {
      if (typeof term.value === 'string' ? parseInstant(term.value) !== undefined : isWholeLiteral(term)) return;
      const remedy = isDuration(actual)
        ? `Compare ${written} with a difference of two instants.`
        : 'Write it like "2026-09-10T14:00:00Z".';
      return this.report(`${written} is not an instant.`, remedy, node);
    }
    this.report(
      `${written} is ${named(actual)}, but ${place()} is ${named(expected)}.`,
      remedyFor(term, actual, expected),
      node,
    );
  }

  private report(message: string, remedy: string, node: Placed): void {
    this.problems.push({ message, remedy, location: node.location ?? this.head?.location });
  }
}
