import { boundBy, isReady } from '../checks/safety';
import { FUNCTORS, isRange } from '../language/functors';
import { operandsOf } from '../language/operands';
import type { Atom, Comparison, Literal, Relation, Term } from '../language/syntax';
import { allVariables, groupKeys, scopeOf, visibleVariables } from '../language/variables';
import type { Dictionary } from '../storage/dictionary';
import type { Table } from '../storage/table';
import type { EvaluationOptions } from './options';
import type { Join, Plan, PlanStep } from './plan';
import { crowdAfter } from './skew';
import { distinctValues, shareOf } from './statistics';

/** Costs, in rows scanned. Reaching into a table that is too large for the cache costs `MISS_FACTOR` times as much. */
const LOOKUP_COST = 3;
const INDEXING_COST = 2;
const MISS_FACTOR = 8;
const CACHED_ROWS = 200_000;
export const FILTER_PASSES = 0.6;
/** How many partial orders are kept at each length. Over small tables any order will do. */
const BEAM_WIDTH = 24;
const SMALL_TABLE = 200;
/** Under so many lookups, sampling for common keys would cost more than it could save. */
const MANY_ROWS = 10_000;
/** A longer body is ordered greedily, as the search grows with the cube of its length. */
const LONG_BODY = 24;

export interface Tables {
  readonly dictionary: Dictionary;
  readonly options: EvaluationOptions;
  table(relation: Relation): Table;
}

export interface PlanRequest {
  readonly body: readonly Literal[];
  /** Variables that have values before the body starts. */
  readonly given?: readonly string[];
  /** Variables that the caller reads. Without it, every combination of rows is wanted. */
  readonly wanted?: readonly string[];
  /** Variables to bind as soon as can be, whatever the estimates say. */
  readonly early?: readonly string[];
  /** The position of the atom that reads only recent rows. It goes first. */
  readonly recent?: number;
  /** Tables that are still being derived. */
  readonly growing?: ReadonlySet<Table>;
  /** About how often the plan will run. */
  readonly runs?: number;
}

/** The start of a plan, with what it is expected to cost and yield. */
interface Prefix {
  readonly steps: readonly PlanStep[];
  /** Positions in the body. */
  readonly waiting: readonly number[];
  /** Each bound variable, with about how many values it takes. */
  readonly bound: ReadonlyMap<string, number>;
  readonly rows: number;
  readonly cost: number;
}

/** Orders a body by estimated cost, with a beam search over its atoms. Every other literal goes as early as it can. */
export function planBody(request: PlanRequest, tables: Tables): Plan {
  return new Planner(request, tables).plan();
}

class Planner {
  private readonly body: readonly Literal[];
  private readonly scope: ReadonlySet<string>;
  private readonly shares = new Map<Term, number>();

  constructor(
    private readonly request: PlanRequest,
    private readonly tables: Tables,
  ) {
    this.body = withPlainArguments(request.body);
    this.scope = scopeOf(this.body, request.given);
  }

  plan(): Plan {
    const { given = [], recent, runs = 1 } = this.request;
    const bound = new Map(given.map((name) => [name, 1]));
    const start = { steps: [], waiting: [...this.body.keys()], bound, rows: runs, cost: 0 };
    const isLarge = (literal: Literal): boolean =>
      literal.kind === 'atom' && this.tables.table(literal.relation).size > SMALL_TABLE;
    const width = this.body.length <= LONG_BODY && this.body.some(isLarge) ? BEAM_WIDTH : 1;
    let beam = [this.withFilters(recent === undefined ? start : this.withJoin(start, recent))];
    while (beam[0].waiting.length > 0) beam = this.extended(beam).slice(0, width);
    return beam[0].steps;
  }

  /** Every way to join one more atom, cheapest first, and only the best way to cover each set of atoms. */
  private extended(beam: readonly Prefix[]): Prefix[] {
    const outlook = ({ cost, rows, waiting }: Prefix): number => cost + (waiting.length > 0 ? rows * LOOKUP_COST : 0);
    const best = new Map<string, Prefix>();
    for (const prefix of beam) {
      for (const position of this.nextAtoms(prefix)) {
        const next = this.withFilters(this.withJoin(prefix, position));
        const covered = next.waiting.join();
        const rival = best.get(covered);
        if (!rival || outlook(next) < outlook(rival)) best.set(covered, next);
      }
    }
    return [...best.values()].sort((a, b) => outlook(a) - outlook(b));
  }

  private nextAtoms({ waiting, bound }: Prefix): number[] {
    const { early } = this.request;
    const atoms = waiting.filter((at) => this.body[at].kind === 'atom');
    const urgent =
      early && atoms.filter((at) => boundBy(this.body[at]).some((name) => early.includes(name) && !bound.has(name)));
    return urgent?.length ? urgent : atoms;
  }

  private withJoin(prefix: Prefix, position: number): Prefix {
    const atom = this.body[position] as Atom;
    const table = this.tables.table(atom.relation);
    const isKnown = (term: Term): boolean =>
      term.kind === 'constant' || (term.kind === 'variable' && prefix.bound.has(term.name));
    const known = [...atom.terms.keys()].filter((column) => isKnown(atom.terms[column]));
    const waiting = prefix.waiting.filter((at) => at !== position);

    const scanning = prefix.rows * table.size;
    const indexing = table.hasIndex(known) ? 0 : table.size * INDEXING_COST;
    const lookingUp = (prefix.rows * LOOKUP_COST + indexing) * missFactor(table);
    let access: Join['access'] = this.onlyExists(atom, table, prefix, waiting) ? 'exists' : 'lookup';
    // Estimates can be far too low, so an inner loop never scans where it could look up.
    const runsOnce =
      !this.request.runs && !prefix.steps.some((step) => step.kind === 'join' && step.access !== 'exists');
    if (known.length === 0 ? access === 'lookup' : access === 'lookup' && runsOnce && scanning < lookingUp)
      access = 'scan';
    if (position === this.request.recent) access = 'recent';

    const mean = this.matchesPerRow(atom, table, known, prefix);
    const isSampled = access === 'lookup' && prefix.rows >= MANY_ROWS;
    const crowd = isSampled ? crowdAfter(prefix.steps, { atom, table, known }, this.tables.dictionary) : 0;
    // A sample is rough, so it counts only where it is far above the mean.
    const matches = crowd > 2 * mean ? crowd : mean;
    const fanOut = { recent: 1, exists: Math.min(1, matches), scan: matches, lookup: matches }[access];
    const rows = prefix.rows * fanOut;
    const cost = prefix.cost + (access === 'scan' ? scanning : lookingUp + rows * missFactor(table)) + rows;
    const bound = new Map(prefix.bound);
    atom.terms.forEach((term, column) => {
      if (term.kind !== 'variable') return;
      bound.set(term.name, Math.min(bound.get(term.name) ?? Infinity, table.size, valuesIn(table, column)));
    });
    return {
      steps: [
        ...prefix.steps,
        { kind: 'join', atom, position, table, known, access, matches, reads: prefix.rows * matches },
      ],
      waiting,
      bound,
      rows,
      cost,
    };
  }

  /** Takes columns as independent, except that no key is rarer than one row. */
  private matchesPerRow(atom: Atom, table: Table, known: readonly number[], { bound }: Prefix): number {
    let [matches, keys] = [Math.max(table.size, 1), 1];
    for (const column of known) {
      const term = atom.terms[column];
      if (term.kind === 'constant') {
        const share = this.shares.get(term) ?? shareOf(table, column, this.tables.dictionary.encode(term.value));
        this.shares.set(term, share);
        matches *= share;
      } else if (term.kind === 'variable') {
        keys *= valuesIn(table, column);
        matches *= Math.min(1, valuesIn(table, column) / Math.max(1, bound.get(term.name) ?? 1));
      }
    }
    return matches / Math.min(keys, Math.max(table.size, 1));
  }

  private onlyExists(atom: Atom, table: Table, { bound }: Prefix, waiting: readonly number[]): boolean {
    const { wanted, growing } = this.request;
    if (!wanted || growing?.has(table)) return false;
    const fresh = boundBy(atom).filter((name) => !bound.has(name));
    const isRead = (name: string): boolean =>
      wanted.includes(name) || waiting.some((at) => allVariables(this.body[at]).includes(name));
    return new Set(fresh).size === fresh.length && !fresh.some(isRead);
  }

  private withFilters(prefix: Prefix): Prefix {
    const [position] = prefix.waiting
      .filter((at) => this.isDue(at, prefix))
      .sort((a, b) => filterRank(this.body[a]) - filterRank(this.body[b]));
    if (position === undefined) return prefix;
    const literal = this.body[position];
    const fresh = boundBy(literal).filter((name) => !prefix.bound.has(name));
    return this.withFilters({
      steps: [...prefix.steps, this.filterStep(literal, prefix)],
      waiting: prefix.waiting.filter((at) => at !== position),
      bound: new Map([...prefix.bound, ...fresh.map((name): [string, number] => [name, 1])]),
      rows: prefix.rows * (fresh.length > 0 ? 1 : FILTER_PASSES),
      cost: prefix.cost + prefix.rows * this.filterCost(literal),
    });
  }

  /** A value that only the head reads is computed last, for the rows that have passed everything else. */
  private isDue(position: number, { bound, waiting }: Prefix): boolean {
    const literal = this.body[position];
    if (literal.kind === 'atom' || !isReady(literal, bound, this.scope)) return false;
    if (literal.kind !== 'comparison') return true;
    const [fresh] = boundBy(literal).filter((name) => !bound.has(name));
    const others = waiting.filter((at) => at !== position).map((at) => this.body[at]);
    if ([literal.left, literal.right].some(mayRefuse) && others.some((other) => guards(other, literal, fresh)))
      return false;
    if (fresh === undefined) return true;
    // Testing a value against a range is cheaper than listing the range.
    if (isRange(literal.right) && others.some((other) => other.kind === 'atom' && boundBy(other).includes(fresh)))
      return false;
    return others.every(({ kind }) => kind !== 'atom') || others.some((other) => allVariables(other).includes(fresh));
  }

  private filterCost(literal: Literal): number {
    if (literal.kind === 'comparison') return 1;
    return LOOKUP_COST * (literal.kind === 'negation' ? missFactor(this.tables.table(literal.atom.relation)) : 1);
  }

  private filterStep(literal: Literal, { rows, bound }: Prefix): PlanStep {
    if (literal.kind === 'negation')
      return { kind: 'probe', negation: literal, table: this.tables.table(literal.atom.relation) };
    if (literal.kind !== 'aggregate') {
      const binds = boundBy(literal).some((name) => !bound.has(name));
      return { kind: 'compare', comparison: literal as Comparison, binds };
    }
    const keys = groupKeys(literal, this.scope);
    const plan = planBody(
      { body: literal.body, given: keys, runs: keys.length > 0 ? Math.max(rows, 1) : undefined },
      this.tables,
    );
    return { kind: 'fold', aggregate: literal, keys, plan };
  }
}

/** Cheap tests come first, and any guard comes before the arithmetic that it keeps in range. */
function filterRank(literal: Literal): number {
  if (literal.kind !== 'comparison') return literal.kind === 'negation' ? 1 : 3;
  if ([literal.left, literal.right].some(mayRefuse)) return 2.5;
  return literal.left.kind === 'operation' || literal.right.kind === 'operation' ? 2 : 0;
}

function mayRefuse(term: Term): boolean {
  return term.kind === 'operation' && (FUNCTORS[term.operator].mayRefuse || operandsOf(term).some(mayRefuse));
}

/** Whether an atom narrows the operands of a comparison, and so may keep it from overflowing. */
function guards(literal: Literal, comparison: Comparison, result: string | undefined): boolean {
  const shared = visibleVariables(comparison).filter((name) => visibleVariables(literal).includes(name));
  return literal.kind === 'atom' && shared.length > 0 && !shared.some((name) => name === result);
}

function missFactor(table: Table): number {
  return table.size > CACHED_ROWS ? MISS_FACTOR : 1;
}

function valuesIn(table: Table, column: number): number {
  return Math.max(1, table.size <= 2 ? table.size : distinctValues(table, column));
}

let hiddenVariables = 0;

/** Turns `a(X + 1)` into `a(#1), #1 = X + 1`, which can run in either order. Every literal keeps its position. */
function withPlainArguments(body: readonly Literal[]): Literal[] {
  const equations: Literal[] = [];
  const plain = (term: Term): Term => {
    if (term.kind !== 'operation') return term;
    const hidden: Term = { kind: 'variable', name: `#${++hiddenVariables}` };
    equations.push({ kind: 'comparison', operator: '=', left: hidden, right: term });
    return hidden;
  };
  const literals = body.map((literal) =>
    literal.kind === 'atom'
      ? { kind: literal.kind, relation: literal.relation, terms: literal.terms.map(plain) }
      : literal,
  );
  return [...literals, ...equations];
}
