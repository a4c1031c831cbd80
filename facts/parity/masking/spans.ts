import type { Escape, View } from './escapes';

/** A secret, and where it stands in a text. */
export interface Span {
  readonly start: number;
  readonly end: number;
  /** With its escapes undone. */
  readonly value: string;
  /** Innermost first. */
  readonly escapes: readonly Escape[];
  /** What gave it away. A value that has no shape of its own is looked for in the rest of the exchange. */
  readonly by: 'shape' | 'name' | 'cookie' | 'cvv' | 'echo' | 'encoded';
  /** In a JSON document: it is a number, or in a string, whose own escapes are not listed. */
  readonly json?: 'number' | 'string';
}

export function spanOf(start: number, value: string, by: Span['by']): Span {
  return { start, end: start + value.length, value, escapes: [], by };
}

export function shifted(spans: readonly Span[], by: number): Span[] {
  return spans.map((span) => ({ ...span, start: span.start + by, end: span.end + by }));
}

/** The spans of a view, as spans of the text that it was made from. */
export function throughView(spans: readonly Span[], view: View, offsets = view.offsets()): Span[] {
  return spans.map((span) => {
    const [start, end] = [offsets[span.start], offsets[span.end]];
    const wasEscaped = end - start !== span.end - span.start || (view.escape === 'form' && span.value.includes(' '));
    return { ...span, start, end, escapes: wasEscaped ? [...span.escapes, view.escape] : span.escapes };
  });
}

/** In order and apart. The wider of two wins, then the earlier in the list; two that cross become one. */
export function merged(spans: Span[], text: string): Span[] {
  if (spans.length < 2) return spans;
  const apart: Span[] = [];
  for (const span of spans.sort((one, other) => one.start - other.start || other.end - one.end)) {
    const last = apart.at(-1);
    if (last === undefined || span.start >= last.end) {
      apart.push(span);
      continue;
    }
    const whole = span.end > last.end ? spanOf(last.start, text.slice(last.start, span.end), 'encoded') : last;
    apart[apart.length - 1] = span.by === 'cvv' || last.by === 'cvv' ? { ...whole, by: 'cvv' } : whole;
  }
  return apart;
}
