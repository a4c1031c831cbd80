import { Instant, Integer, overlaps, PRIMITIVE_TYPES, Text, type ColumnType } from '../language/column-types';
import { parseInstant } from '../language/instants';
import { printLiteral, printTerm } from '../language/printer';
import type { Aggregate, Atom, Comparison, Literal, Term } from '../language/syntax';
import { atomsOf } from '../language/variables';
import type { Location, Problem } from '../problems';

export type VariableTypes = ReadonlyMap<string, ColumnType>;

/** The type of a term's values. It is unknown only in a rule that is not safe. */
export function typeOf(term: Term, types: VariableTypes): ColumnType | undefined {
  switch (term.kind) {
    case 'variable':
      return types.get(term.name);
    case 'wildcard':
      return undefined;
    case 'constant':
      return typeof term.value === 'string' ? Text : Integer;
    case 'operation': {
      const [left, right] = [term.left, term.right].map((side) => typeOf(side, types)?.base);
      if (!left || !right) return undefined;
      const shiftsAnInstant = '+-'.includes(term.operator) && (left === 'instant') !== (right === 'instant');
      return shiftsAnInstant ? Instant : Integer;
    }
  }
}

/** A constant takes the type of what it is compared with. */
export function comparedType({ left, right }: Comparison, types: VariableTypes): ColumnType | undefined {
  return typeOf(left.kind === 'constant' ? right : left, types);
}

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
  while (computed.some((literal) => typing.inferFrom(literal)));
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

interface Placed {
  readonly location?: Location;
}

const named = ({ name }: ColumnType): string => `${/^[aeiou]/i.test(name) ? 'an' : 'a'} ${name}`;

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
      return this.report(message, 'Check the order of the arguments, or use two variables.', atom);
    }
    if (known && known.name !== known.base && !known.members) return;
    this.types.set(variable, type);
    this.sources.set(variable, source);
  }

  /** Types a variable that only `=` or an aggregate binds, and says whether it did. */
  inferFrom(literal: Comparison | Aggregate): boolean {
    if (literal.kind === 'aggregate') return this.infer(literal.result, this.resultType(literal));
    const { operator, left, right } = literal;
    if (operator !== '=') return false;
    return this.infer(left, typeOf(right, this.types)) || this.infer(right, typeOf(left, this.types));
  }

  private infer(term: Term, type: ColumnType | undefined): boolean {
    if (term.kind !== 'variable' || !type || this.types.has(term.name)) return false;
    this.types.set(term.name, type);
    return true;
  }

  private resultType({ operator, value }: Aggregate): ColumnType | undefined {
    return value && operator !== 'sum' ? typeOf(value, this.types) : Integer;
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
    const place = (): string => `the other side of ${printLiteral(literal)}`;
    if (literal.kind === 'comparison') {
      const type = comparedType(literal, this.types);
      for (const side of [literal.left, literal.right]) this.expect(side, type, place, literal);
      return;
    }
    const type = this.resultType(literal);
    if (literal.value) this.expect(literal.value, type, () => 'a term of a sum', literal);
    this.expect(literal.result, type, place, literal);
  }

  private expect(term: Term, expected: ColumnType | undefined, place: () => string, node: Placed): void {
    if (term.kind === 'operation') {
      for (const side of [term.left, term.right]) {
        const isInstant = typeOf(side, this.types)?.base === 'instant';
        this.expect(side, isInstant ? Instant : Integer, () => `an operand of ${term.operator}`, node);
      }
    }
    if (term.kind === 'constant' && typeof term.value !== 'string' && !Number.isSafeInteger(term.value)) {
      return this.report(`${term.value} is not a whole number within ±2^53.`, 'Write a whole number or text.', node);
    }
    const actual = typeOf(term, this.types);
    if (!actual || !expected || overlaps(actual, expected)) return;
    if (term.kind === 'constant' && expected.base === 'instant') {
      if (typeof term.value === 'number' || parseInstant(term.value) !== undefined) return;
      return this.report(`${printTerm(term)} is not an instant.`, 'Write it like "2026-09-10T14:00:00Z".', node);
    }
    const quoting = expected.base === 'symbol' ? 'Put it in quotes.' : 'Write a number, without quotes.';
    const remedy = term.kind === 'constant' ? quoting : 'Use values of one type.';
    this.report(`${printTerm(term)} is ${named(actual)}, but ${place()} is ${named(expected)}.`, remedy, node);
  }

  private report(message: string, remedy: string, node: Placed): void {
    this.problems.push({ message, remedy, location: node.location ?? this.head?.location });
  }
}
