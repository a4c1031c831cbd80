import type { BaseType } from '../language/column-types';
import type { Value } from '../language/syntax';
import { addFootprint, checkFootprint } from './footprint';
import { Table } from './table';

/** A whole number within ±WIDE is its own code. Any other number is interned, and has a code from WIDE up. */
export const WIDE = 2 ** 30;

/** In characters. Each text counts as a few more, so that many short ones meet the limit too. */
export const MOST_MADE = 100_000_000;
const ENTRY_SIZE = 16;

export class TextFull extends Error {}

const double = new Float64Array(1);
const halves = new Int32Array(double.buffer);

/** Gives every value a 32-bit code, equal exactly when the values are. A column's type says how to read it. */
export class Dictionary {
  readonly symbols: string[] = [];
  readonly wideNumbers: number[] = [];
  private readonly symbolCodes = new Map<string, number>();
  private readonly wideHalves = new Table(2);
  private made = 0;

  encode(value: Value): number {
    return typeof value === 'string' ? this.encodeSymbol(value) : this.encodeNumber(value);
  }

  encodeSymbol(symbol: string): number {
    const code = this.symbolCodes.get(symbol);
    if (code !== undefined) return code;
    addFootprint('value', 1);
    addFootprint('character', symbol.length);
    checkFootprint();
    this.symbolCodes.set(symbol, this.symbols.length);
    return this.symbols.push(symbol) - 1;
  }

  /** As `encodeSymbol`, for text that a rule made. Unlike the input, that can grow without end. */
  encodeMade(symbol: string): number {
    const known = this.symbols.length;
    const code = this.encodeSymbol(symbol);
    if (code === known && (this.made += symbol.length + ENTRY_SIZE) > MOST_MADE) throw new TextFull();
    return code;
  }

  encodeNumber(number: number): number {
    if (number < WIDE && number >= -WIDE && (number | 0) === number) return number | 0;
    double[0] = number;
    this.wideHalves.key[0] = halves[0];
    this.wideHalves.key[1] = halves[1];
    const row = this.wideHalves.insert(0);
    this.wideNumbers[row] = number;
    return WIDE + row;
  }

  decode(code: number, base: BaseType): Value {
    if (base === 'symbol') return this.symbols[code];
    return code < WIDE ? code : this.wideNumbers[code - WIDE];
  }

  /** Orders codes by their values, which unlike the codes do not depend on the order of the input. */
  compare(a: number, b: number, base: BaseType): number {
    if (a === b) return 0;
    return this.decode(a, base) < this.decode(b, base) ? -1 : 1;
  }
}
