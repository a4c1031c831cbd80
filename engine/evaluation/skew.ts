import type { Comparison, Term } from '../language/syntax';
import type { Dictionary } from '../storage/dictionary';
import { absorb, finish } from '../storage/hashing';
import type { Table } from '../storage/table';
import type { Join, Plan } from './plan';

// The mean length of a chain hides one long chain among many short ones. Samples find those that a join would meet.

const SAMPLE_SIZE = 500;
const SMALL_TABLE = 1000;
/** So many pairs of sampled rows may agree by chance. */
const CHANCE_PAIRS = 4;

type Lookup = Pick<Join, 'atom' | 'table' | 'known'>;

/** About how many rows agree with a typical row on some columns, or 0 if no key stands out. */
export function crowdOf(table: Table, columns: readonly number[]): number {
  if (table.size < SMALL_TABLE) return 0;
  let pairs = 0;
  for (const count of keysOf(table, columns).values()) pairs += (count * (count - 1)) / 2;
  return (table.size * Math.max(0, pairs - CHANCE_PAIRS)) / (SAMPLE_SIZE ** 2 / 2);
}

/**
 * About how many rows a lookup finds, where its keys come from the table that the plan starts by scanning. It is 0
 * where they don't, or if no key stands out. The tests so far count: in a graph, `x < y` may keep the hubs in `x` alone.
 */
export function crowdAfter(before: Plan, { atom, table, known }: Lookup, dictionary: Dictionary): number {
  const scan = before.find((step) => step.kind === 'join');
  if (scan?.access !== 'scan' || Math.min(scan.table.size, table.size) < SMALL_TABLE) return 0;
  const keys = known.map((column) => atom.terms[column]);
  const isGiven = (term: Term): boolean => term.kind === 'constant' || columnOf(term, scan) >= 0;
  if (!keys.every(isGiven) || keys.every(({ kind }) => kind === 'constant')) return 0;

  const codeOf = (term: Term, row: number): number =>
    term.kind === 'constant' ? dictionary.encode(term.value) : cellOf(scan.table, row, columnOf(term, scan));
  const mayPass = ({ operator, left, right }: Comparison, row: number): boolean => {
    const column = Math.max(columnOf(left, scan), columnOf(right, scan));
    if (!/^[<>]/.test(operator) || column < 0 || !isGiven(left) || !isGiven(right)) return true;
    const { base } = scan.atom.relation.columns[column].type;
    return dictionary.compare(codeOf(left, row), codeOf(right, row), base) !== (operator[0] === '<' ? 1 : -1);
  };
  const rows = sampleOf(scan.table, 1).filter(
    (row) =>
      scan.known.every((column) => cellOf(scan.table, row, column) === codeOf(scan.atom.terms[column], row)) &&
      before.every((step) => step.kind !== 'compare' || mayPass(step.comparison, row)),
  );
  const counts = keysOf(table, known);
  let pairs = 0;
  for (const row of rows) pairs += counts.get(keys.reduce((hash, term) => absorb(hash, codeOf(term, row)), 0)) ?? 0;
  return pairs > CHANCE_PAIRS ? (table.size * (pairs - CHANCE_PAIRS)) / (SAMPLE_SIZE * rows.length) : 0;
}

/** By its hash, how often each key occurs in a sample. */
function keysOf(table: Table, columns: readonly number[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const row of sampleOf(table, 0)) {
    const key = columns.reduce((hash, column) => absorb(hash, cellOf(table, row, column)), 0);
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}

/** One row from each stretch of the table. */
function sampleOf({ size }: Table, seed: number): number[] {
  const stride = Math.floor(size / SAMPLE_SIZE);
  return Array.from(
    { length: SAMPLE_SIZE },
    (_, at) => at * stride + ((finish(absorb(absorb(0, seed), at)) >>> 0) % stride),
  );
}

function cellOf({ cells, width }: Table, row: number, column: number): number {
  return cells[row * width + column];
}

function columnOf(term: Term, { atom }: Lookup): number {
  return atom.terms.findIndex(
    (each) => each.kind === 'variable' && term.kind === 'variable' && each.name === term.name,
  );
}
