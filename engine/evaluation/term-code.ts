import { typeOf, type VariableTypes } from '../checks/term-types';
import { isRange, testOf } from '../language/functors';
import { operandsOf } from '../language/operands';
import type { Comparison, Operation, Term } from '../language/syntax';
import { WIDE, type Dictionary } from '../storage/dictionary';
import type { Semantics } from './functors';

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
    readonly dictionary: Dictionary,
    private readonly types: VariableTypes,
    readonly semantics: Semantics,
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
    const results = terms.map((term) => (term.kind === 'operation' ? this.fresh('result') : undefined));
    const codes = terms.map((term, at) => (results[at] ? this.encoded(results[at], term) : this.code(term, locals)));
    return terms.reduce((inner, term, at) => {
      const result = results[at];
      return result
        ? `{ const ${result} = ${this.value(term, locals)}; if (${result} === ${result}) { ${inner} } }`
        : inner;
    }, use(codes));
  }

  code(term: Term, locals: Locals): string {
    if (term.kind === 'constant') return `(${this.dictionary.encode(term.value)})`;
    const local = term.kind === 'variable' ? locals.get(term.name) : undefined;
    if (local === undefined) throw new Error('A term was read before it had a value.');
    return local;
  }

  /** A variable that the engine made up has no type, so the caller tells whether it is a symbol. */
  value(term: Term, locals: Locals, isSymbol = this.isSymbol(term), semantics = this.semantics): string {
    if (term.kind === 'operation')
      return `${this.capture(semantics.functor(term))}(${this.operands(term, locals, semantics)})`;
    const code = this.code(term, locals);
    if (isSymbol) return `${this.capture(this.dictionary.symbols)}[${code}]`;
    return `(${code} < ${WIDE} ? ${code} : ${this.capture(this.dictionary.wideNumbers)}[${code} - ${WIDE}])`;
  }

  private operands(operation: Operation, locals: Locals, semantics = this.semantics): string {
    return operandsOf(operation)
      .map((operand) => this.value(operand, locals, undefined, semantics))
      .join(', ');
  }

  /** Passes the code of each value of a term to `use`: many for a range, and else at most one. */
  withEachCode(term: Term, locals: Locals, use: (code: string) => string): string {
    if (!isRange(term)) return this.withCodes([term], locals, ([code]) => use(code));
    const [member, values] = [
      this.fresh('member'),
      `${this.capture(this.semantics.range)}(${this.operands(term, locals)})`,
    ];
    return `for (const ${member} of ${values}) { ${use(this.encoded(member, term))} }`;
  }

  /** The code of `value`, which has the type of `like`. */
  encoded(value: string, like: Term): string {
    return `${this.capture(this.dictionary)}.${this.isSymbol(like) ? 'encodeMade' : 'encodeNumber'}(${value})`;
  }

  condition({ operator, left, right }: Comparison, locals: Locals): string {
    if (isRange(right))
      return `${this.capture(this.semantics.inRange)}(${this.value(left, locals)}, ${this.operands(right, locals)})`;
    const computed = left.kind === 'operation' || right.kind === 'operation';
    if (!computed && operator in EQUALITY)
      return `${this.code(left, locals)} ${EQUALITY[operator]} ${this.code(right, locals)}`;
    const isSymbol = this.isSymbol(left) || this.isSymbol(right);
    const [a, b] = [this.value(left, locals, isSymbol), this.value(right, locals, isSymbol)];
    // NaN stands for no value, and must not count as different.
    if (operator === '!=' || testOf(operator)) return `${this.capture(this.semantics.tests[operator])}(${a}, ${b})`;
    return `${a} ${EQUALITY[operator] ?? ORDER[operator]} ${b}`;
  }

  private isSymbol(term: Term): boolean {
    return typeOf(term, this.types)?.base === 'symbol';
  }
}

const EQUALITY: Readonly<Record<string, string>> = { '=': '===', '!=': '!==' };
const ORDER: Readonly<Record<string, string>> = { '<': '<', '<=': '<=', '>': '>', '>=': '>=' };
