import { operandsOf } from '../language/operands';
import type { Aggregate, Atom, Comparison, Literal, Rule, Term, Value } from '../language/syntax';
import { groupKeys, scopeOf, termVariables } from '../language/variables';
import { calculator, COMPARE, enumerate, fold } from './calculate';
import { join, joinSize } from './join';
import { nextLiteral, variablesOf } from './next-literal';
import { liftExpressions, positiveAtoms, scan } from './scan';
import { refuseSize } from './size-limit';
import { bind, keyOf, picker, project, UNIT, type Table } from './table';

export interface Firing {
  readonly rule: Rule;
  readonly tuplesOf: (relation: string) => readonly Value[][];
  /** In a later round, the one positive atom that reads only the tuples of the round before. */
  readonly recent?: { readonly nth: number; readonly tuples: readonly Value[][] };
  /** The last scan of each positive atom. It serves again in later rounds, until its tuples change. */
  readonly scans: ({ readonly tuples: readonly Value[][]; readonly size: number; readonly table: Table } | undefined)[];
  readonly limit: number;
}

/** Drops the variables that neither the head nor the rest of the body needs. */
type Narrow = (table: Table, rest: readonly Literal[]) => Table;

/** The tuples that a rule derives from the relations as they stand. Some may repeat. */
export function fire(firing: Firing): Value[][] {
  const { head, body } = firing.rule;
  const literals = liftExpressions(body);
  const scope = scopeOf(literals);
  const narrow: Narrow = (table, rest) => {
    const live = new Set([head, ...rest].flatMap((literal) => variablesOf(literal, scope)));
    const names = table.names.filter((name) => live.has(name));
    return names.length === table.names.length ? table : project(table, names);
  };
  const scans = new Map<Literal, Table>();
  for (const [nth, atom] of positiveAtoms(literals).entries()) {
    const tuples = firing.recent?.nth === nth ? firing.recent.tuples : firing.tuplesOf(atom.relation.name);
    if (tuples.length === 0) return [];
    let last = firing.scans[nth];
    if (last?.tuples !== tuples || last.size !== tuples.length) {
      const others = literals.filter((other) => other !== atom);
      last = firing.scans[nth] = { tuples, size: tuples.length, table: narrow(scan(atom, tuples), others) };
    }
    scans.set(atom, last.table);
  }
  const table = solve(literals, UNIT, scans, firing, narrow);
  return table.rows.map(tupleCalculator(head.terms, table, firing)).filter((tuple) => tuple !== undefined);
}

/** Extends the table by every way in which the body holds. */
function solve(
  body: readonly Literal[],
  start: Table,
  scans: ReadonlyMap<Literal, Table>,
  firing: Firing,
  narrow?: Narrow,
): Table {
  const scope = scopeOf(body, start.names);
  let [table, pending] = [start, body];
  while (pending.length > 0 && table.rows.length > 0) {
    const literal = nextLiteral(pending, table, scans, scope);
    pending = pending.toSpliced(pending.indexOf(literal), 1);
    const scanned = scans.get(literal);
    if (scanned) table = joinWithin(table, scanned, firing);
    else if (literal.kind === 'negation') table = exclude(table, literal.atom, firing);
    else if (literal.kind === 'comparison') table = compare(table, literal, firing);
    else if (literal.kind === 'aggregate') table = aggregate(table, literal, groupKeys(literal, scope), firing);
    if (narrow) table = narrow(table, pending);
  }
  return table;
}

function joinWithin(table: Table, scanned: Table, { rule, limit }: Firing): Table {
  if (table === UNIT) return scanned;
  const mayExceed = table.rows.length * scanned.rows.length > limit;
  if (mayExceed && joinSize(table, scanned) > limit) refuseSize(`A join in ${rule.name}`, limit, rule.location);
  return join(table, scanned);
}

function exclude(table: Table, { relation, terms }: Atom, firing: Firing): Table {
  const isGiven = (_: unknown, at: number) => terms[at].kind !== 'wildcard';
  const present = new Set(firing.tuplesOf(relation.name).map((tuple) => keyOf(tuple.filter(isGiven))));
  const tupleIn = tupleCalculator(terms.filter(isGiven), table, firing);
  const rows = table.rows.filter((row) => {
    const tuple = tupleIn(row);
    return tuple !== undefined && !present.has(keyOf(tuple));
  });
  return { ...table, rows };
}

function withRange(table: Table, name: string, operands: readonly Term[], firing: Firing): Table {
  const { rule, limit } = firing;
  const [boundsIn, place] = [tupleCalculator(operands, table, firing), table.names.indexOf(name)];
  const rows: Value[][] = [];
  for (const row of table.rows) {
    const bounds = boundsIn(row);
    const values = bounds ? enumerate(bounds.map(Number), limit) : [];
    if (rows.length + values.length > limit) refuseSize(`A range in ${rule.name}`, limit, rule.location);
    if (place < 0) for (const value of values) rows.push([...row, value]);
    else if (values.includes(Number(row[place]))) rows.push(row);
  }
  return { names: place < 0 ? [...table.names, name] : table.names, rows };
}

function compare(table: Table, { operator, left, right }: Comparison, firing: Firing): Table {
  const { rule } = firing;
  if (left.kind === 'variable' && right.kind === 'operation' && right.operator === 'range')
    return withRange(table, left.name, operandsOf(right), firing);
  const [leftIn, rightIn] = [left, right].map((side) => calculator(side, table, rule));
  const unbound = (side: Term) => termVariables(side).find((name) => !table.names.includes(name));
  const [leftName, rightName] = [unbound(left), unbound(right)];
  if (leftName !== undefined) return bind(table, leftName, rightIn);
  if (rightName !== undefined) return bind(table, rightName, leftIn);
  const rows = table.rows.filter((row) => {
    const [a, b] = [leftIn(row), rightIn(row)];
    return a !== undefined && b !== undefined && COMPARE[operator](a, b);
  });
  return { ...table, rows };
}

/** Solves the aggregate's body once, for all groups together. Nothing is narrowed, as each combination counts. */
function aggregate(table: Table, literal: Aggregate, keys: readonly string[], firing: Firing): Table {
  const groups = project(table, keys);
  const body = liftExpressions(literal.body);
  const scans = new Map(positiveAtoms(body).map((atom) => [atom, scan(atom, firing.tuplesOf(atom.relation.name))]));
  const matches = solve(body, groups, scans, firing);
  const values = new Map<string, Value[]>(groups.rows.map((group) => [keyOf(group), []]));
  const valueIn = literal.value ? calculator(literal.value, matches, firing.rule) : () => 1;
  const groupOfMatch = picker(matches, keys);
  for (const match of matches.rows) {
    const value = valueIn(match);
    if (value !== undefined) values.get(keyOf(groupOfMatch(match)))?.push(value);
  }
  const results = new Map([...values].map(([group, each]) => [group, fold(literal, each, firing.rule)]));
  const groupOfRow = picker(table, keys);
  return bind(table, literal.result.name, (row) => results.get(keyOf(groupOfRow(row))));
}

function tupleCalculator(
  terms: readonly Term[],
  table: Table,
  { rule }: Firing,
): (row: Value[]) => Value[] | undefined {
  const calculators = terms.map((term) => calculator(term, table, rule));
  return (row) => {
    const tuple = calculators.map((valueIn) => valueIn(row));
    return tuple.every((value) => value !== undefined) ? tuple : undefined;
  };
}
