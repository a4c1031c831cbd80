import type { Assumptions } from '../rules/assessment';
import type { Answer } from './formats/documents';

export type AssumedAnswer = Answer & { readonly assumptions?: Assumptions };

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
