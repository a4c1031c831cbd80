import { type Span, spanOf } from './spans';

const SHORTEST = 4;
/** A shorter value counts only as a whole word, and not at all if it is a cookie's, such as `dark`. */
export const DISTINCTIVE = 8;
const WORD = /[\p{L}\p{N}]/u;

function prefixAt(text: string, at: number): number {
  return (
    (text.charCodeAt(at) << 21) ^
    (text.charCodeAt(at + 1) << 14) ^
    (text.charCodeAt(at + 2) << 7) ^
    text.charCodeAt(at + 3)
  );
}

/** The values that were masked in one exchange, indexed so that a search does not slow with their number. */
export class Echoes {
  private readonly values = new Set<string>();
  /** By their first characters, longest first. */
  private readonly lengths = new Map<number, number[]>();

  /** `earlier` holds those of other exchanges. */
  constructor(private readonly earlier?: Echoes) {}

  get size(): number {
    return this.values.size;
  }

  get isEmpty(): boolean {
    return this.values.size === 0 && this.earlier?.isEmpty !== false;
  }

  add(value: string, isCookie = false): void {
    if (value.length < (isCookie ? DISTINCTIVE : SHORTEST) || this.values.has(value)) return;
    this.values.add(value);
    const lengths = this.lengths.get(prefixAt(value, 0)) ?? [];
    if (lengths.includes(value.length)) return;
    this.lengths.set(
      prefixAt(value, 0),
      [...lengths, value.length].sort((one, other) => other - one),
    );
  }

  addSpans(text: string, spans: Span[]): void {
    this.earlier?.addSpans(text, spans);
    if (this.values.size === 0) return;
    for (let at = 0; at + SHORTEST <= text.length; at++) {
      const length = this.lengths.get(prefixAt(text, at))?.find((each) => this.standsAt(text, at, each));
      if (length === undefined) continue;
      spans.push(spanOf(at, text.slice(at, at + length), 'echo'));
      at += length - 1;
    }
  }

  private standsAt(text: string, at: number, length: number): boolean {
    if (at + length > text.length || !this.values.has(text.slice(at, at + length))) return false;
    return length >= DISTINCTIVE || !(WORD.test(text.charAt(at - 1)) || WORD.test(text.charAt(at + length)));
  }
}
