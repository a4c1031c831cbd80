import { typeOf, type VariableTypes } from '../checks/typing';
import type { Comparison, Term } from '../language/syntax';
import { WIDE, type Dictionary } from '../storage/dictionary';
import type { Arithmetic } from './arithmetic';

/** The JavaScript local that holds each bound variable's code. */
export type Locals = ReadonlyMap<string, string>;

/**
 * Writes terms as JavaScript, and owns the names in a generated function.
 *
 * No text of a user's gets into that function: variables become numbered locals, constants become their codes,
 * and every object is passed in.
 */
export class TermCode {
  private readonly captured = new Map<unknown, string>();
  private names = 0;

  constructor(
    private readonly dictionary: Dictionary,
    private readonly types: VariableTypes,
    readonly arithmetic: Arithmetic,
  ) {}

  fresh(prefix: string): string {
    return `${prefix}${this.names++}`;
  }

  capture(object: unknown): string {
    const name = this.captured.get(object) ?? this.fresh('object');
    this.captured.set(object, name);
    return name;
  }

  compile<Compiled>(parameters: string, body: string): Compiled {
    // The parentheses make V8 compile the function at once, where it would otherwise parse it twice.
    const make = new Function(
      ...this.captured.values(),
      `'use strict'; return (function (${parameters}) {\n${body}\n});`,
    );
    return make(...this.captured.keys()) as Compiled;
  }

  /** Passes the codes of terms to `use`, and guards what it writes against an expression that has no value. */
  withCodes(terms: readonly Term[], locals: Locals, use: (codes: string[]) => string): string {
    const numbers = terms.map((term) => (term.kind === 'operation' ? this.fresh('number') : undefined));
    const codes = terms.map((term, at) => (numbers[at] ? this.encoded(numbers[at], term) : this.code(term, locals)));
    return terms.reduce((inner, term, at) => {
      const number = numbers[at];
      return number
        ? `{ const ${number} = ${this.value(term, locals)}; if (${number} === ${number}) { ${inner} } }`
        : inner;
    }, use(codes));
  }

  code(term: Term, locals: Locals): string {
    if (term.kind === 'constant') return `(${this.dictionary.encode(term.value)})`;
    const local = term.kind === 'variable' ? locals.get(term.name) : undefined;
    if (local === undefined) throw new Error('A term was read before it had a value.');
    return local;
  }

  value(term: Term, locals: Locals): string {
    if (term.kind === 'operation') {
      return `${this.capture(this.arithmetic[term.operator])}(${this.value(term.left, locals)}, ${this.value(term.right, locals)})`;
    }
    const code = this.code(term, locals);
    if (this.isSymbol(term)) return `${this.capture(this.dictionary.symbols)}[${code}]`;
    return `(${code} < ${WIDE} ? ${code} : ${this.capture(this.dictionary.wideNumbers)}[${code} - ${WIDE}])`;
  }

  /** The code of `value`, which has the type of `like`. */
  encoded(value: string, like: Term): string {
    return `${this.capture(this.dictionary)}.${this.isSymbol(like) ? 'encodeSymbol' : 'encodeNumber'}(${value})`;
  }

  condition(comparison: Comparison, locals: Locals): string {
    const { operator, left, right } = comparison;
    const computed = left.kind === 'operation' || right.kind === 'operation';
    if (!computed && operator in EQUALITY)
      return `${this.code(left, locals)} ${EQUALITY[operator]} ${this.code(right, locals)}`;
    const [a, b] = [this.value(left, locals), this.value(right, locals)];
    // NaN stands for no value, and must not count as different.
    if (operator === '!=') return `Math.abs(${a} - ${b}) > 0`;
    return `${a} ${EQUALITY[operator] ?? ORDER[operator]} ${b}`;
  }

  private isSymbol(term: Term): boolean {
    return typeOf(term, this.types)?.base === 'symbol';
  }
}

const EQUALITY: Readonly<Record<string, string>> = { '=': '===', '!=': '!==' };
const ORDER: Readonly<Record<string, string>> = { '<': '<', '<=': '<=', '>': '>', '>=': '>=' };
