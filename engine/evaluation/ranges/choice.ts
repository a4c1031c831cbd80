import { boundBy } from '../../checks/safety';
import type { VariableTypes } from '../../checks/term-types';
import type { Aggregate, Atom, Comparison, Term } from '../../language/syntax';
import { visibleVariables } from '../../language/variables';
import { OrderedIndex } from '../../storage/ordered-index';
import type { Table } from '../../storage/table';
import { joinsOf, type Either, type Join, type Plan, type PlanStep, type Range, type Solve } from '../plan';
import type { PlanRequest, Tables } from '../planner';
import { literalOf } from '../rewrites/independent';
import { crowdOf } from '../skew';
import { extentOf } from '../statistics';
import { boundsOn, slopeOf, solutionFor } from './bounds';
import { Foresight } from './foresight';
import { Prejoin, type Tabulate } from './prejoin';

/** A join is left as it is if it reads fewer rows than these: on each arrival, and in all. */
const FEW_MATCHES = 12;
const FEW_READS = 20_000;
/** Costs, in rows read: of indexing one row, of joining one, and of one comparison in a sort. */
const INDEXING_COST = 4;
const JOINING_COST = 4;
const COMPARING_COST = 4;
/** Sorting a chain costs about as much as reading it through this many times. */
const PATIENCE = 100;
/** A column with a number beyond this is so near to overflowing that a solution could seldom be trusted. */
const HUGE = 2 ** 52;

/** What reads the matches of a plan. With neither, every match is needed. */
interface Reader {
  /** The only variables that are read, apart from the least stamp that comes with their values. */
  readonly wanted?: readonly string[];
  readonly aggregate?: Aggregate;
}

/**
 * Narrows each join that would read many rows only for later comparisons to turn most of them down. Those comparisons
 * stay in the plan, so reading too many rows is never wrong.
 */
export function withRanges(
  plan: Plan,
  request: Pick<PlanRequest, 'given' | 'wanted' | 'growing'>,
  types: VariableTypes,
  tables: Tables,
  tabulate: Tabulate,
): Plan {
  return new RangeChoice(request.growing, types, tables, tabulate).narrowed(plan, request.given ?? [], request);
}

class RangeChoice {
  /** Joins of tables that were made here. No relation stands for one, so it can't be joined beforehand again. */
  private readonly made = new Set<Atom>();

  constructor(
    private readonly growing: PlanRequest['growing'],
    private readonly types: VariableTypes,
    private readonly tables: Tables,
    private readonly tabulate: Tabulate,
  ) {}

  narrowed(plan: Plan, given: Iterable<string>, reader: Reader): Plan {
    const bound = new Set(given);
    const steps: PlanStep[] = [];
    for (let at = 0; at < plan.length; at++) {
      const step = withCrowding(plan[at], plan.slice(at + 1));
      if (step.kind === 'once') steps.push({ ...step, plan: this.narrowed(step.plan, [], { wanted: [] }) });
      else if (step.kind === 'fold') steps.push({ ...step, plan: this.narrowed(step.plan, step.keys, step) });
      else if (step.kind !== 'join' || !this.isWide(step)) steps.push(step);
      else {
        const after = plan.slice(at + 1);
        const ahead = new Foresight(step, after, bound, this.types);
        const solved = this.solved(step, ahead);
        const prejoined = !solved && this.prejoined(step, after, ahead, reader);
        if (prejoined) return [...steps, prejoined];
        const range = !solved && this.ranged(step, after, ahead, reader);
        if (range) {
          at += range.plan.length;
          const own = range.plan.filter(({ kind }) => kind !== 'project');
          const inside = { wanted: reader.wanted && [] };
          steps.push({ ...range, plan: this.narrowed(own, [...bound, ...namesBound(step)], inside) });
        } else steps.push(...(solved || [step]));
      }
      for (const name of namesBound(step)) bound.add(name);
    }
    return steps;
  }

  private isWide({ access, matches, reads }: Join): boolean {
    const { ranges, solving } = this.tables.options.techniques ?? {};
    if (access === 'recent' || access === 'exists') return false;
    return ranges || solving || (matches >= FEW_MATCHES && reads >= FEW_READS);
  }

  private solved(join: Join, ahead: Foresight): [Solve, Join] | undefined {
    const { table, atom, reads } = join;
    if (!(this.tables.options.techniques?.solving ?? reads >= table.size * INDEXING_COST)) return undefined;
    for (const [variable, column] of freshColumns(join, ahead)) {
      if (!isWhole(join, column)) continue;
      const solutions = ahead.steps.map(({ test }) => test && solutionFor(variable, test, ahead.unknowns));
      const at = solutions.findIndex(Boolean);
      const solution = solutions[at];
      if (!solution) continue;
      const extent = extentOf(table, column, this.tables.dictionary);
      if (extent.largest() > HUGE && !this.tables.options.techniques?.solving) continue;
      const known = [...atom.terms.keys()].filter((each) => each === column || join.known.includes(each));
      return [
        { kind: 'solve', variable, solution, extent, skipped: ahead.skipped(at + 1) },
        { ...join, known, access: 'lookup' },
      ];
    }
    return undefined;
  }

  /** A rule needs it only to reach a bound on a later table. An aggregate also gains from each test that it takes. */
  private prejoined(join: Join, after: Plan, ahead: Foresight, reader: Reader): Either | undefined {
    const { aggregate, wanted } = reader;
    const isFinished = (table: Table): boolean => !this.growing?.has(table);
    const isBounded = (name: string): boolean =>
      ahead.steps.some(({ test }) => test && moves(test, ahead) && boundsOn(name, test, ahead.unknowns).length > 0);
    if (!isFinished(join.table) || !(aggregate || (wanted && !boundBy(join.atom).some(isBounded)))) return undefined;
    if (this.made.has(join.atom)) return undefined;
    const prejoin = new Prejoin(join, after, ahead, isFinished);
    if (prejoin.taken.length === 0 || ![...prejoin.variables].some(isBounded)) return undefined;
    const pays = join.reads >= prejoin.limit * JOINING_COST + sortingCost(prejoin.rows, join.matches);
    const plan = (this.tables.options.techniques?.ranges ?? pays) && prejoin.plan(!wanted, this.tabulate);
    if (!plan) return undefined;
    this.made.add(plan[0].atom);
    const skipped = ahead.skipped(1 + Math.max(...prejoin.taken));
    return { kind: 'either', skipped, plan: this.narrowed(plan, ahead.bound, reader), otherwise: [join, ...after] };
  }

  private ranged(join: Join, after: Plan, ahead: Foresight, { aggregate, wanted }: Reader): Range | undefined {
    const { table, known, matches, reads } = join;
    const bounds = freshColumns(join, ahead).flatMap(([variable, column]) =>
      ahead.steps.flatMap(({ test }, at) =>
        test ? boundsOn(variable, test, ahead.unknowns).map((bound) => ({ ...bound, column, at })) : [],
      ),
    );
    if (bounds.length === 0 || this.growing?.has(table)) return undefined;
    const column = tightestColumn(bounds, ahead);
    const isSorted = OrderedIndex.existing(table, known, column) !== undefined;
    const pays = isSorted || reads >= sortingCost(table.size, matches);
    const forced = this.tables.options.techniques?.ranges;
    if (!(forced ?? pays)) return undefined;

    const skipped = ahead.skipped(1 + Math.max(...bounds.map(({ at }) => at)));
    // Forced, both ways of reading a chain are met even in small tables.
    const range: Range = { kind: 'range', join, column, bounds, skipped, patience: forced ? 1 : PATIENCE, plan: [] };
    if (wanted) return this.forOneMatch(range, after, ahead, wanted) ?? range;
    if (!aggregate || ahead.steps.length < after.length) return range;
    const { operator } = aggregate;
    const value = aggregate.value && ahead.writtenOut(aggregate.value);
    if (value && (operator === 'min' || operator === 'max'))
      return forExtreme(range, after, ahead, value, operator === 'max') ?? range;
    return forTotal(range, after, ahead, value) ?? range;
  }

  /** Takes in every step that depends on the row, if nothing that they bind is read later. */
  private forOneMatch(range: Range, after: Plan, ahead: Foresight, wanted: readonly string[]): Range | undefined {
    const local = new Set(boundBy(range.join.atom).filter((name) => ahead.unknowns.has(name)));
    let length = 0;
    after.forEach((step, at) => {
      if (!namesRead(step).some((name) => local.has(name))) return;
      for (; length <= at; length++)
        for (const name of namesBound(after[length])) if (!ahead.bound.has(name)) local.add(name);
    });
    const plan = after.slice(0, length);
    const isFinished = plan.every((step) => step.kind !== 'join' || !this.growing?.has(step.table));
    if (length > ahead.steps.length || !isFinished || wanted.some((name) => local.has(name))) return undefined;
    return { ...range, plan, skipped: ahead.skipped(length), goal: { kind: 'match' } };
  }
}

/** Wherever its keys come from, a join before an inequality is taken to meet the long chains. */
function withCrowding(step: PlanStep, after: Plan): PlanStep {
  if (step.kind !== 'join' || step.access !== 'lookup') return step;
  const { atom, table, known, reads } = step;
  const isOrder = (later: PlanStep): boolean => later.kind === 'compare' && /[<>]/.test(later.comparison.operator);
  if (!after.some(isOrder) || known.some((column) => atom.terms[column].kind === 'constant')) return step;
  const matches = Math.max(step.matches, crowdOf(table, known));
  return { ...step, matches, reads: (reads / step.matches) * matches };
}

/**
 * For `later(R) :- run(R, T), run(Q, U), failed(Q), U > T`, the planner may start from `failed`, and so derive each
 * tuple many times. Starting from the head's variables, one match would do for each.
 */
export function withOneMatchIfBetter(plan: Plan, fromHead: () => Plan): Plan {
  const isOpen = ({ goal, bounds }: Range): boolean =>
    !goal && bounds.every(({ isLower }) => isLower === bounds[0].isLower);
  const open = inLine(plan)
    .filter((step) => step.kind === 'range')
    .find(isOpen);
  if (!open || open.join.reads < FEW_READS) return plan;
  const other = fromHead();
  const steps = inLine(other);
  const at = steps.findIndex((step) => step.kind === 'range' && step.goal);
  return at >= 0 && joinsOf(steps.slice(0, at)).every(({ reads }) => reads * FEW_MATCHES < open.join.reads)
    ? other
    : plan;
}

function inLine(plan: Plan): Plan {
  return plan.flatMap((step) => (step.kind === 'either' ? inLine(step.plan) : step));
}

function sortingCost(rows: number, perChain: number): number {
  return rows * COMPARING_COST * Math.log2(perChain);
}

/** Whether a bound can differ from one arrival to the next. */
function moves(test: Comparison, { unknowns }: Foresight): boolean {
  return visibleVariables(test).some((name) => !unknowns.has(name));
}

/** Best is a column that is bounded on both sides, by bounds that move. */
function tightestColumn(bounds: Range['bounds'], ahead: Foresight): number {
  const sides = (some: Range['bounds']): number => new Set(some.map(({ isLower }) => isLower)).size;
  const merit = (column: number): number => {
    const own = bounds.filter((bound) => bound.column === column);
    return 3 * sides(own.filter(({ test }) => moves(test, ahead))) + sides(own);
  };
  return bounds.map(({ column }) => column).reduce((best, column) => (merit(column) > merit(best) ? column : best));
}

/** A count or a sum can be read off if every row between the bounds is one match. */
function forTotal(range: Range, after: Plan, ahead: Foresight, value: Term | undefined): Range | undefined {
  const { join, column } = range;
  const fresh = freshColumns(join, ahead);
  const [[variable]] = fresh.filter(([, each]) => each === column);
  const keepsRows = ahead.steps.every(({ test, terms }, at) =>
    test
      ? boundsOn(variable, test, ahead.unknowns).length > 0
      : after[at].kind === 'compare' && !Number.isNaN(slopeOf(terms[0], variable, ahead.unknowns)),
  );
  const hasRepeats =
    join.atom.terms.filter(({ kind }) => kind !== 'wildcard').length > join.known.length + fresh.length;
  const summed = fresh.find(([name, at]) => value?.kind === 'variable' && value.name === name && isWhole(join, at));
  if (!keepsRows || hasRepeats || (value && !summed)) return undefined;
  return { ...range, skipped: ahead.skipped(after.length), goal: { kind: 'total', column: summed?.[1] } };
}

/** A value that rises or falls with one column is at its best where that column is. */
function forExtreme(range: Range, after: Plan, ahead: Foresight, value: Term, isMax: boolean): Range | undefined {
  if (!ahead.isForeseeable(value)) return undefined;
  for (const [variable, column] of freshColumns(range.join, ahead)) {
    const slope = slopeOf(value, variable, ahead.unknowns);
    if (!slope) continue;
    const goal = { kind: 'extreme', column, isGreatest: slope > 0 === isMax } as const;
    return { ...range, plan: after, skipped: ahead.skipped(after.length, value), goal };
  }
  return undefined;
}

/** The variables that a join binds, each with its column. */
function freshColumns(join: Join, { unknowns }: Foresight): [string, number][] {
  return [...unknowns].flatMap(([name, source]): [string, number][] =>
    source.join === join ? [[name, source.column]] : [],
  );
}

function isWhole({ atom }: Join, column: number): boolean {
  return !['symbol', 'float'].includes(atom.relation.columns[column].type.base);
}

function namesBound(step: PlanStep): string[] {
  const literal = literalOf(step);
  return literal ? boundBy(literal) : [];
}

function namesRead(step: PlanStep): string[] {
  return step.kind === 'fold' ? [...step.keys, ...namesBound(step)] : namesBound(step);
}
