import { printLiteral, printTerm } from '../language/printer';
import type { Aggregate, Atom, Comparison, Negation, Term } from '../language/syntax';
import type { Table } from '../storage/table';
import type { Extent } from './statistics';

/** A body as nested loops, outermost first. */
export type Plan = readonly PlanStep[];

export type PlanStep = Join | Probe | Compare | Fold | Once | Project | Range | Solve | Either;

export interface Join {
  readonly kind: 'join';
  /** Its arguments are variables, constants and wildcards only. */
  readonly atom: Atom;
  /** Where the atom stands in the written body. */
  readonly position: number;
  readonly table: Table;
  /** The columns whose values are known on arrival. */
  readonly known: readonly number[];
  /**
   * `recent` reads the rows that the fixpoint hands over, and `scan` every row. `lookup` reads the rows that match
   * the known columns, and `exists` only the best of those, as nothing later tells them apart.
   */
  readonly access: 'recent' | 'scan' | 'lookup' | 'exists';
  /** About how many rows match the known columns: on each arrival, and on all together. */
  readonly matches: number;
  readonly reads: number;
}

export interface Probe {
  readonly kind: 'probe';
  readonly negation: Negation;
  readonly table: Table;
}

export interface Compare {
  readonly kind: 'compare';
  readonly comparison: Comparison;
  /** Whether it gives a variable its value, rather than testing one. */
  readonly binds: boolean;
}

export interface Fold {
  readonly kind: 'fold';
  readonly aggregate: Aggregate;
  readonly keys: readonly string[];
  readonly plan: Plan;
}

/** Steps that share no variable with the others. What follows them gets only their least stamp. */
export interface Once {
  readonly kind: 'once';
  readonly plan: Plan;
  /** Whether it goes on past a match of source facts, which nothing betters, because a later one may raise an error. */
  readonly isExhaustive: boolean;
}

/** Forgets variables, and goes on only with values of the others that are new, or lower than before. */
export interface Project {
  readonly kind: 'project';
  readonly dropped: readonly string[];
}

/** A join that reads only the rows within some bounds, from an index ordered by `column`. */
export interface Range {
  readonly kind: 'range';
  readonly join: Join;
  readonly column: number;
  readonly bounds: readonly (Bound & { readonly column: number })[];
  readonly skipped: Skipped;
  /** Without a goal, how often a chain is read through before it is sorted. Many are never read so often. */
  readonly patience: number;
  /** All that is wanted of the rows: one match with the least stamp, the best in a column, or their count or sum. */
  readonly goal?:
    | { readonly kind: 'match' }
    | { readonly kind: 'extreme'; readonly column: number; readonly isGreatest: boolean }
    | { readonly kind: 'total'; readonly column?: number };
  /** The steps that a row must pass to be that match, or that best. */
  readonly plan: Plan;
}

/** A test that fails for every value below some point, if it `isLower`, and else for every value above one. */
export interface Bound {
  readonly variable: string;
  readonly test: Comparison;
  readonly isLower: boolean;
}

/** Gives a variable the one value that a later equation allows, so that the next join can look it up. */
export interface Solve {
  readonly kind: 'solve';
  readonly variable: string;
  readonly solution: Term;
  readonly extent: Extent;
  readonly skipped: Skipped;
}

/** Ends a plan in one of two ways. The first reads a table that was joined beforehand, and so skips rows. */
export interface Either {
  readonly kind: 'either';
  readonly skipped: Skipped;
  readonly plan: Plan;
  readonly otherwise: Plan;
}

/** What is not computed for the rows that a step skips. Whenever that could hide an error, it skips none. */
export interface Skipped {
  readonly terms: readonly Term[];
  /** The column that gives each variable that has no value yet. */
  readonly unknowns: ReadonlyMap<string, { readonly join: Join; readonly column: number }>;
}

/** The joins that each match of a plan passes, aggregates apart. */
export function joinsOf(plan: Plan): Join[] {
  return plan.flatMap((step) => {
    if (step.kind === 'range') return [step.join, ...joinsOf(step.plan)];
    return step.kind === 'either' ? joinsOf(step.plan) : step.kind === 'join' ? step : [];
  });
}

/** One line per step, such as `lookup edge(y, z) by y`. */
export function printPlan(plan: Plan): string[] {
  return plan.flatMap((step) => {
    switch (step.kind) {
      case 'join': {
        const by = step.access === 'recent' || step.access === 'scan' ? [] : step.known;
        const keys = by.map((column) => printTerm(step.atom.terms[column])).join(', ');
        return `${step.access} ${printLiteral(step.atom)}${keys && ` by ${keys}`}`;
      }
      case 'range': {
        const { join, column, goal, plan } = step;
        const keys = [...join.known, column].map((each) => printTerm(join.atom.terms[each])).join(', ');
        const wish = goal?.kind === 'extreme' ? (goal.isGreatest ? 'greatest' : 'least') : goal?.kind;
        const heading = `range ${printLiteral(join.atom)} by ${keys}${wish ? `, for its ${wish === 'match' ? 'best match' : wish}` : ''}`;
        return [heading, ...printPlan(plan).map((line) => `  ${line}`)];
      }
      case 'either':
        return printPlan(step.plan);
      case 'solve':
        return `solve ${step.variable} = ${printTerm(step.solution)}`;
      case 'probe':
        return `check ${printLiteral(step.negation)}`;
      case 'compare':
        return `${step.binds ? 'let' : 'check'} ${printLiteral(step.comparison)}`;
      case 'once':
        return ['once', ...printPlan(step.plan).map((line) => `  ${line}`)];
      case 'project':
        return `project away ${step.dropped.join(', ') || '_'}`;
      case 'fold': {
        const heading = `${step.aggregate.operator} into ${step.aggregate.result.name}`;
        return [heading, ...printPlan(step.plan).map((line) => `  ${line}`)];
      }
    }
  });
}
