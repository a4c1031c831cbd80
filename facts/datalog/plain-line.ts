import type { Relation } from '../../engine/language/syntax';
import type { Dictionary } from '../../engine/storage/dictionary';
import { absorb } from '../../engine/storage/hashing';
import type { SymbolCache } from './symbol-cache';

const [LINE_FEED, RETURN, MINUS, ZERO] = [10, 13, 45, 48];
/** So many digits are always a safe integer. */
const MOST_DIGITS = 15;
const MOST_WORDS = 1024;
const words = new Int32Array(MOST_WORDS);

/**
 * Reads the usual line straight from its bytes: one field for each column, a one-byte delimiter, decimal numbers and
 * no control characters. It declines any other line, which is then read as text.
 */
export class PlainLine {
  private readonly isSymbol: Uint8Array;

  /** The codes of a line are written to `key`. */
  constructor(
    relation: Relation,
    private readonly delimiter: number,
    private readonly key: Int32Array,
    private readonly dictionary: Dictionary,
    private readonly symbols: SymbolCache,
  ) {
    this.isSymbol = Uint8Array.from(relation.columns, ({ type }) => Number(type.base === 'symbol'));
  }

  /** Returns where the next line starts, or -1. */
  read(bytes: Buffer, start: number): number {
    const { isSymbol, delimiter } = this;
    let at = start;
    for (let column = 0; ; column++) {
      at = isSymbol[column] ? this.symbol(bytes, at, column) : this.number(bytes, at, column);
      if (at < 0) return -1;
      if (column === isSymbol.length - 1) break;
      if (bytes[at++] !== delimiter) return -1;
    }
    if (bytes[at] === RETURN) at++;
    return bytes[at] === LINE_FEED ? at + 1 : -1;
  }

  private symbol(bytes: Buffer, start: number, column: number): number {
    const { delimiter, symbols } = this;
    let at = start;
    let count = 0;
    let hash = 0;
    for (let shift = 32; shift === 32;) {
      if (count === MOST_WORDS) return -1;
      let word = 0;
      for (shift = 0; shift < 32; shift += 8, at++) {
        const byte = bytes[at];
        if (byte <= RETURN || byte === delimiter) break;
        word |= byte << shift;
      }
      words[count++] = word;
      hash = absorb(hash, word);
    }
    const known = symbols.find(words, count, hash);
    this.key[column] = known >= 0 ? known : symbols.add(words, count, hash, bytes.toString('utf8', start, at));
    return at;
  }

  private number(bytes: Buffer, start: number, column: number): number {
    const first = bytes[start] === MINUS ? start + 1 : start;
    let at = first;
    let value = 0;
    for (let digit = bytes[at] - ZERO; digit >= 0 && digit <= 9; digit = bytes[++at] - ZERO) value = value * 10 + digit;
    if (at === first || at - first > MOST_DIGITS) return -1;
    this.key[column] = this.dictionary.encodeNumber(first === start ? value : 0 - value);
    return at;
  }
}
