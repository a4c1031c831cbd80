import { boundBy } from '../../checks/safety';
import type { Literal } from '../../language/syntax';
import { scopeOf, termVariables } from '../../language/variables';
import { hashCells } from '../../storage/hashing';
import { heightOf } from '../../storage/stamps';
import { Table } from '../../storage/table';
import type { Join, Plan, PlanStep } from '../plan';
import { FILTER_PASSES, type PlanRequest, type Tables } from '../planner';
import { distinctValues, shareOf } from '../statistics';
import { literalOf, sharedVariables } from './independent';

/** Costs, in rows joined: of remembering one row, and of having a projection at all. */
const REMEMBERING_COST = 3;
const FIXED_COST = 20_000;
const MOST_REMEMBERED = 2 ** 21;
/** Remembering pays if at least this share of the rows are repeats. It is judged anew after so many sampled rows. */
const LEAST_REPEATS = 1 / 4;
const SAMPLES_PER_LOOK = 512;

/**
 * Forgets variables between joins, where enough rows then fall together. After `e(a, b), e(b, c)` in
 * `p(a, d) :- e(a, b), e(b, c), e(c, d)`, each pair of `a` and `c` goes on once, however many `b` join them.
 * The plans of aggregates are left alone, as they count every combination.
 */
export function withProjections(plan: Plan, request: PlanRequest, tables: Tables): Plan {
  const isForced = tables.options.techniques?.projection;
  const fanOuts = plan.map((step) => fanOutOf(step, tables));
  const costAfter = (at: number): number => fanOuts.slice(at).reduceRight((cost, fanOut) => 1 + fanOut * cost, 1);
  /** About how many values each variable takes that is still in hand. */
  const values = new Map(request.given?.map((name) => [name, 1]));
  const steps: PlanStep[] = [];
  let [rows, hasRepeats] = [1, false];
  plan.forEach((step, at) => {
    const cost = costAfter(at);
    if (step.kind === 'join' && (isForced || rows * cost > FIXED_COST)) {
      const needed = neededAfter(plan.slice(0, at), request);
      const dropped = [...values.keys()].filter((name) => !needed(name));
      const keys = [...values].reduce((all, [name, count]) => all * (needed(name) ? count : 1), 1);
      // So many rows, thrown at random among the keys, hit about this many.
      const left = -keys * Math.expm1(-rows / keys);
      // Clustered rows fall together far more. `Seen` finds that out, so a long way on is worth a trial.
      const repeats = Math.max(rows - left, rows / 2 - FIXED_COST);
      const pays = repeats * cost > rows * REMEMBERING_COST + FIXED_COST;
      if ((hasRepeats || dropped.length > 0) && (isForced || pays)) {
        steps.push({ kind: 'project', dropped });
        for (const name of dropped) values.delete(name);
        [rows, hasRepeats] = [left, false];
      }
    }
    steps.push(step);
    rows *= fanOuts[at];
    if (step.kind === 'join')
      hasRepeats ||= step.access !== 'exists' && step.atom.terms.some(({ kind }) => kind === 'wildcard');
    for (const [name, count] of valuesBound(step, rows)) values.set(name, Math.min(values.get(name) ?? count, count));
  });
  return steps;
}

/** A variable is needed unless it is one of the body's, and every literal that reads it is known to be done. */
function neededAfter(done: Plan, { body, given, wanted = [] }: PlanRequest): (name: string) => boolean {
  const scope = scopeOf(body, given);
  const finished = new Set(done.map((step) => (step.kind === 'join' ? body[step.position] : literalOf(step))));
  // The expressions of an atom are steps of their own, which may come later.
  const reads = (literal: Literal): string[] => {
    if (!finished.has(literal)) return sharedVariables(literal, scope);
    return literal.kind === 'atom'
      ? literal.terms.filter(({ kind }) => kind === 'operation').flatMap(termVariables)
      : [];
  };
  const needed = new Set([...wanted, ...body.flatMap(reads)]);
  return (name) => needed.has(name) || !scope.has(name);
}

function valuesBound(step: PlanStep, rows: number): [string, number][] {
  if (step.kind === 'join') {
    return step.atom.terms.flatMap((term, column) =>
      term.kind === 'variable' ? [[term.name, valuesIn(step, column)] satisfies [string, number]] : [],
    );
  }
  const literal = literalOf(step);
  return literal ? boundBy(literal).map((name) => [name, Math.max(rows, 1)]) : [];
}

/** About how many rows leave a step for each that enters. */
function fanOutOf(step: PlanStep, { dictionary }: Tables): number {
  if (step.kind !== 'join')
    return step.kind === 'probe' || (step.kind === 'compare' && !step.binds) ? FILTER_PASSES : 1;
  const { atom, table, known, access } = step;
  const matches = known.reduce((rows, column) => {
    const term = atom.terms[column];
    return (
      rows *
      (term.kind === 'constant' ? shareOf(table, column, dictionary.encode(term.value)) : 1 / valuesIn(step, column))
    );
  }, table.size);
  return access === 'exists' ? Math.min(1, matches) : matches;
}

function valuesIn({ table }: Join, column: number): number {
  return Math.max(1, distinctValues(table, column));
}

/**
 * The projected rows that have gone on, each with its least height. One that comes again no lower can give nothing
 * new: rows that joined a growing table since then meet it in their own round. While few rows come again, only
 * one key in sixteen is remembered, to notice when that changes.
 */
export class Seen {
  readonly key: Int32Array;
  private table: Table;
  private isPaying = true;
  private samples = 0;
  private repeats = 0;

  constructor(private readonly arity: number) {
    this.key = new Int32Array(arity);
    this.table = new Table(arity);
  }

  /** Forgetting costs only repeated work, so memory stays bounded. */
  clear(): void {
    this.table = new Table(this.arity);
  }

  betters(stamp: number): boolean {
    const isSample = hashCells(this.key, 0, this.arity) >>> 28 === 0;
    if (!isSample) return !this.isPaying || this.remember(stamp);
    const isNews = this.remember(stamp);
    if (!isNews) this.repeats++;
    if (++this.samples === SAMPLES_PER_LOOK) {
      this.isPaying = this.repeats >= SAMPLES_PER_LOOK * LEAST_REPEATS;
      this.samples = this.repeats = 0;
    }
    return isNews;
  }

  private remember(stamp: number): boolean {
    if (this.table.size === MOST_REMEMBERED) this.clear();
    const { table, key, arity } = this;
    for (let column = 0; column < arity; column++) table.key[column] = key[column];
    const row = table.find();
    if (row >= 0 && heightOf(table.stamp(row)) <= heightOf(stamp)) return false;
    table.insert(stamp);
    table.lowered.length = 0;
    return true;
  }
}
