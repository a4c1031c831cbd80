import type { Assumptions } from '../rules/assessment';
import type { Answer } from './formats/documents';
import type { Lines } from './io';
import { assumptionLines } from './text/assumptions';
import { safeJson } from './text/safe-text';
import type { Terminal } from './text/terminal';

/** Opens an answer with what it assumes, in the manner of its format. */
export function* markAssumed(
  lines: Lines,
  format: string,
  assumptions: Assumptions | undefined,
  terminal: Terminal,
): Lines {
  if (!assumptions || format === 'csv') return yield* lines;
  if (format === 'text') yield* [...assumptionLines(assumptions, terminal), ''];
  let first = true;
  for (const line of lines) {
    yield first && format === 'json' ? opening(line, assumptions) : line;
    first = false;
  }
}

function opening(json: string, assumptions: Assumptions): string {
  return `${safeJson({ assumptions }).slice(0, -'\n}'.length)},${json.slice('{'.length)}`;
}

/** CSV has no place for a note, so every row carries it. */
export function withAssumptionColumn(answer: Answer, assumptions: Assumptions): Answer {
  const { columns, rows } =
    answer.columns.length > 0 ? answer : { columns: ['holds'], rows: [[String(answer.rows.length > 0)]] };
  const note = inOneLine(assumptions);
  return { ...answer, columns: [...columns, 'assumptions'], rows: rows.map((row) => [...row, note]) };
}

function inOneLine({ assumed, without }: Assumptions): string {
  return [...assumed.map((fact) => `assume ${fact}`), ...without.map((pattern) => `without ${pattern}`)].join('; ');
}
