import type { Atom, Rule } from '../../language/syntax';
import type { Table } from '../../storage/table';
import type { EvaluationOptions } from '../options';
import type { Tables } from '../planner';
import { distinctValues, shareOf } from '../statistics';

/** Work is counted in derivations, repeats included. Less than this is done before the matrices' code has loaded. */
const LEAST_WORK = 20_000;
/** Reading a row into a matrix costs about this much work. */
const WORK_PER_ROW = 3;
/** One derivation by hashing takes about as long as clearing and filling this many words. */
const WORDS_PER_WORK = 8;
const MOST_GROWTH = 16;
/** No join of tables this small is worth an estimate. */
const SMALL_TABLE = 200;

/** Decides from the data when rules are better run over rows of bits, and then runs them so. */
export class DenseChoice {
  private readonly atoms: { atom: Atom; table: Table }[] = [];
  private readonly heads: Table[];
  private work = 0;
  private lastRound = 0;
  /** The work that must be in sight before the next look at the data. */
  private threshold: number;

  /** `rules` are numbered, and can fire. */
  constructor(
    private readonly rules: ReadonlyMap<Rule, number>,
    private readonly tables: Tables,
    private readonly options: EvaluationOptions,
  ) {
    const forced = options.techniques?.dense;
    this.threshold = forced === undefined ? LEAST_WORK : forced ? 0 : Infinity;
    this.heads = [...new Set([...rules.keys()].map(({ head }) => tables.table(head.relation)))];
    if (this.heads.some(({ arity }) => arity > 2)) this.threshold = Infinity;
    for (const { body } of rules.keys()) {
      for (const atom of body) if (atom.kind === 'atom') this.atoms.push({ atom, table: tables.table(atom.relation) });
    }
  }

  /** For one rule that is not recursive. Tells whether it has run it. */
  runsOnce(): boolean {
    if (this.threshold === Infinity || this.atoms.length === 0) return false;
    const isLarge = this.atoms.length > 1 && this.atoms.some(({ table }) => table.size > SMALL_TABLE);
    return this.attempt(isLarge ? this.joinSize() : 0, 0, Infinity);
  }

  /** Comes before each round of a recursion. Tells whether it has run that round and all the rest. */
  finishes(height: number, mostRounds: number): boolean {
    let work = 0;
    for (const table of this.heads) work += table.offered;
    const round = work - this.work;
    // Each round can be many times the last, so the next is foreseen.
    const next = round * Math.min(MOST_GROWTH, round / (this.lastRound || round || 1));
    this.work = work;
    this.lastRound = round || this.lastRound;
    return work + next >= this.threshold && !this.hasIdleNegation() && this.attempt(work + next, height, mostRounds);
  }

  private attempt(work: number, height: number, mostRounds: number): boolean {
    if (work < this.threshold) return false;
    const { rules, tables, options } = this;
    const isForced = options.techniques?.dense;
    let needed = isForced ? 0 : this.leastWorthwhile();
    if (work >= needed) {
      const { deriveDensely } = require('./rounds') as typeof import('./rounds');
      const mostWords = isForced ? Infinity : work * WORDS_PER_WORK;
      needed = deriveDensely({ rules, height, mostRounds, mostWords, onPass: options.onPass }, tables) / WORDS_PER_WORK;
      if (needed === 0) return true;
    }
    this.threshold = Math.max(needed, 2 * work);
    return false;
  }

  /** A floor under the work that would pay for matrices, from statistics alone. */
  private leastWorthwhile(): number {
    let [rows, words] = [0, 0];
    for (const { atom, table } of this.atoms) {
      if (!this.heads.includes(table)) rows += table.size;
      if (table.arity !== 2 || atom.terms.some(({ kind }) => kind !== 'variable')) continue;
      words += (distinctValues(table, 0) * distinctValues(table, 1)) / 32;
    }
    return Math.max(rows * WORK_PER_ROW, words / WORDS_PER_WORK);
  }

  /** About how many ways the atoms join, if columns are independent. A column that nothing else reads adds none. */
  private joinSize(): number {
    const [{ head }] = this.rules.keys();
    const terms = [head, ...this.atoms.map(({ atom }) => atom)].flatMap((atom) => atom.terms);
    const names = terms.flatMap((term) => (term.kind === 'variable' ? term.name : []));
    const fewest = new Map<string, number>();
    let size = 1;
    for (const { atom, table } of this.atoms) {
      let [rows, keys] = [table.size, 1];
      atom.terms.forEach((term, column) => {
        if (term.kind === 'constant') rows *= shareOf(table, column, this.tables.dictionary.encode(term.value));
        if (term.kind !== 'variable' || names.indexOf(term.name) === names.lastIndexOf(term.name)) return;
        const [values, known] = [distinctValues(table, column), fewest.get(term.name)];
        keys *= values;
        if (known) size /= Math.max(known, values);
        fewest.set(term.name, Math.min(known ?? Infinity, values));
      });
      size *= Math.min(rows, keys);
    }
    return size;
  }

  /** The loops derive what a rule negates only when the rule has rows to read. Deriving it sooner could be an error. */
  private hasIdleNegation(): boolean {
    return [...this.rules.keys()].some(
      ({ body }) =>
        body.some(({ kind }) => kind === 'negation') &&
        !this.atoms.some(({ atom, table }) => body.includes(atom) && this.heads.includes(table) && table.size > 0),
    );
  }
}
