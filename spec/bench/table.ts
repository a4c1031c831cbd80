import type { Measurement } from './measure';
import { count, MB, type Comparison, type Failure, type Row } from './row';

const HEADINGS = ['work', 'bgstm', 'against', 'ratio', 'target', 'peak memory', 'result'];

function duration({ seconds, stopped }: Measurement): string {
  if (stopped) return `over ${Math.floor(seconds)} s`;
  return seconds < 1 ? `${Math.round(seconds * 1000)} ms` : `${seconds.toFixed(2)} s`;
}

const size = (bytes: number) => `${count(Math.round(bytes / MB))} MB`;

/** The targets hold for the full size, so a table of another scale calls none of them met. */
export function table(rows: readonly (Row | Failure)[], scale: number): string {
  const body = rows.map((row) => ('error' in row ? failureCells(row) : cells(row, scale)));
  const widths = HEADINGS.map((_, column) => Math.max(...[HEADINGS, ...body].map((line) => line[column].length)));
  return [HEADINGS, widths.map((width) => '-'.repeat(width)), ...body]
    .map((line) => `| ${line.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |\n`)
    .join('');
}

export function resultOf(row: Row): string {
  const { ours, comparison, maxBytes = Infinity } = row;
  const missed = [];
  const slow = comparison && missesTime(ratioOf(row), comparison);
  if (slow && !comparison.theirs?.stopped) missed.push('time');
  if ((ours.peakBytes ?? 0) > maxBytes) missed.push('memory');
  if (missed.length > 0) return `NOT MET: ${missed.join(', ')}`;
  if (slow) return `not judged: ${comparison.name} was stopped`;
  if (comparison && !comparison.theirs) return `not judged: no ${comparison.name}`;
  if (maxBytes < Infinity && ours.peakBytes === undefined) return 'not judged: no GNU time';
  return 'met';
}

function missesTime(ratio: number | undefined, { kind, factor }: Comparison): boolean {
  return ratio !== undefined && (kind === 'faster' ? ratio < factor : ratio > factor);
}

function ratioOf({ ours, comparison }: Row): number | undefined {
  if (!comparison?.theirs) return undefined;
  const { seconds } = comparison.theirs;
  return comparison.kind === 'faster' ? seconds / ours.seconds : ours.seconds / seconds;
}

function cells(row: Row, scale: number): string[] {
  const { work, ours, comparison, maxBytes } = row;
  const faster = comparison?.kind === 'faster';
  const factor = (value?: string | number) => (value === undefined ? '' : `${value}×${faster ? ' faster' : ''}`);
  const bound = comparison?.theirs?.stopped ? (faster ? '≥ ' : '≤ ') : '';
  const timeTarget = comparison ? `${faster ? '≥' : '≤'} ${factor(comparison.factor)}` : 'finishes';
  return [
    work,
    duration(ours),
    comparison ? `${comparison.name}: ${comparison.theirs ? duration(comparison.theirs) : 'not found'}` : '',
    bound + factor(ratioOf(row)?.toFixed(2)),
    maxBytes === undefined ? timeTarget : `${timeTarget}, ≤ ${size(maxBytes)}`,
    ours.peakBytes === undefined ? 'not measured' : size(ours.peakBytes),
    scale === 1 ? resultOf(row) : `not judged: scale ${scale}`,
  ];
}

function failureCells({ work, error }: Failure): string[] {
  return [work, '', '', '', '', '', `NOT MET: ${error.replace(/[\s|]+/g, ' ')}`];
}
