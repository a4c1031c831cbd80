import { printLiteral, printTerm } from '../language/printer';
import type { Aggregate, Atom, Comparison, Negation } from '../language/syntax';
import type { Table } from '../storage/table';

/** A body as nested loops, outermost first. */
export type Plan = readonly PlanStep[];

export type PlanStep = Join | Probe | Compare | Fold | Once | Project;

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

/** One line per step, such as `lookup edge(y, z) by y`. */
export function printPlan(plan: Plan): string[] {
  return plan.flatMap((step) => {
    switch (step.kind) {
      case 'join': {
        const by = step.access === 'recent' || step.access === 'scan' ? [] : step.known;
        const keys = by.map((column) => printTerm(step.atom.terms[column])).join(', ');
        return `${step.access} ${printLiteral(step.atom)}${keys && ` by ${keys}`}`;
      }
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
