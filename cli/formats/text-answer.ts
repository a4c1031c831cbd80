import { assumptionLines } from '../text/assumptions';
import { counted, padEnd, widthOf } from '../text/layout';
import { describeRelease } from '../text/phrases';
import { proofLegend, proofTree } from '../text/proof-tree';
import { safeText } from '../text/safe-text';
import type { Terminal } from '../text/terminal';
import type { Answer } from './documents';

/** A longer cell pushes its own row out of line rather than widening every row. */
const WIDEST_COLUMN = 60;

export function* textAnswer(answer: Answer, terminal: Terminal): Iterable<string> {
  const { columns, rows, derivations = [] } = answer;
  const { bold } = terminal.colors;
  if (answer.assumptions) yield* [...assumptionLines(answer.assumptions, terminal), ''];
  if (columns.length > 0 && rows.length > 0) yield* [...table(answer, terminal), ''];
  for (const [at, derivation] of derivations.entries()) {
    const bindings = columns.map((column, index) => `${column} = ${JSON.stringify(rows[at][index])}`);
    if (bindings.length > 0) yield bold(safeText(bindings.join(', ')));
    yield* proofTree(derivation, terminal);
    yield '';
  }
  yield `${total(answer)} for release ${describeRelease(answer.release)}`;
  yield* proofLegend(derivations, answer.projectArguments);
}

function* table({ columns, rows }: Answer, { colors }: Terminal): Iterable<string> {
  const cells = [columns, ...rows].map((row) => row.map((value) => safeText(String(value)) || '""'));
  const widths = columns.map((_column, at) =>
    cells.reduce((widest, row) => Math.max(widest, Math.min(widthOf(row[at]), WIDEST_COLUMN)), 0),
  );
  for (const [index, row] of cells.entries()) {
    const line = row.map((cell, at) => (at === row.length - 1 ? cell : padEnd(cell, widths[at]))).join('  ');
    yield index === 0 ? colors.bold(line) : line;
  }
}

function total({ columns, rows, omitted }: Answer): string {
  if (columns.length === 0) return rows.length > 0 ? 'True' : 'False';
  if (rows.length === 0) return 'No rows';
  return `${omitted > 0 ? `${rows.length} of ` : ''}${counted(rows.length + omitted, 'row')}`;
}
