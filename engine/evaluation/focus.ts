import { stratificationProblems, stratify } from '../checks/strata';
import { relationIn } from '../language/names';
import type { Atom, Pattern, Relation, Term } from '../language/syntax';
import { InputError } from '../problems';
import type { FactSet } from '../storage/fact-set';
import { sourceStamp } from '../storage/stamps';
import { Table } from '../storage/table';
import { Database } from './database';
import { DEFAULT_LIMITS } from './options';
import { Demand, type Knowledge } from './rewrites/demand';
import { shareOf } from './statistics';

/** Planning and compiling the rules of one guard takes about as long as joining this many rows. */
const ROWS_PER_GUARD = 10_000;
/** A recursion can derive far more than it reads, so it counts as this many rows more. */
const RECURSION_ROWS = 200_000;
/** Values narrow a search only if they leave at most this share of the rows. */
const NARROW = 1 / 8;
const SHORT_LIST = 16;
/** Any demand up to this size is cheap to find. */
const SMALL_DEMAND = 100_000;
/** Whoever asks more often than this is better served by whole relations, which are kept. */
const MOST_FOCUSINGS = 8;

const focusings = new WeakMap<FactSet, number>();

/**
 * A database that has derived little more than the goals need, or else `whole` itself. It is right for the facts that
 * match a goal, and for their proofs. Ask it nothing else.
 */
export function focus(whole: Database, goals: readonly Pattern[]): Database {
  const forced = whole.options.techniques?.demand;
  const before = focusings.get(whole.facts) ?? 0;
  if (!(forced ?? before < MOST_FOCUSINGS)) return whole;
  const atoms = goals.map((goal) => goalAtom(goal, whole));
  // Values that pass through a derived relation narrow more, but can make a demand too large, or circular.
  for (const throughDerived of [true, false]) {
    const demand = new Demand(whole.program, atoms, knowledgeOf(whole, throughDerived));
    const rows = [...demand.sources].reduce((all, relation) => all + whole.table(relation).size, 0);
    const { guards } = demand;
    const recurs = stratify(whole.program).some(
      (each) => each.recursive && each.relations.some(({ name }) => guards.has(name)),
    );
    const pays = rows + (recurs ? RECURSION_ROWS : 0) >= guards.size * ROWS_PER_GUARD;
    if (guards.size === 0 || !(forced ?? pays)) break;
    focusings.set(whole.facts, before + 1);
    const focused = guardedDatabase(whole, demand, Math.max(SMALL_DEMAND, rows * NARROW));
    if (focused) return derives(focused, atoms) ? focused : whole;
  }
  return whole;
}

function goalAtom({ relation, values }: Pattern, { program }: Database): Atom {
  const terms = relation.columns.map((_column, at): Term => {
    const value = values[at];
    return value === undefined ? { kind: 'wildcard' } : { kind: 'constant', value };
  });
  return { kind: 'atom', relation: relationIn(program, relation), terms };
}

function knowledgeOf(whole: Database, throughDerived: boolean): Knowledge {
  return {
    isComplete: (relation) => whole.isComplete(relation),
    isEmpty: ({ relation }) => whole.isComplete(relation) && whole.table(relation).size === 0,
    isShortList(relation) {
      const rules = whole.stratumOf(relation)?.rules ?? [];
      return (
        rules.length + whole.facts.size(relation.name) <= SHORT_LIST && rules.every(({ body }) => body.length === 0)
      );
    },
    mayBind(atom, isTied) {
      if (!whole.isComplete(atom.relation)) return throughDerived;
      if (isTied) return true;
      const table = whole.table(atom.relation);
      const shares = atom.terms.map((term, column) =>
        term.kind === 'constant' ? shareOf(table, column, whole.dictionary.encode(term.value)) : 1,
      );
      return shares.reduce((rows, share) => rows * share, table.size) <= Math.max(1, table.size * NARROW);
    },
  };
}

/** The demand is found first, and then stands as source facts, so that a guard adds nothing to a proof's height. */
function guardedDatabase(whole: Database, demand: Demand, mostTuples: number): Database | undefined {
  const { program, facts, options } = whole;
  const guards = [...demand.guards.values()];
  const own = new Set([...demand.affected, ...guards.map(({ name }) => name)]);
  const relations = new Map([...program.relations, ...guards.map((guard) => [guard.name, guard] as const)]);
  const rules = demand.guardedRules();

  const finding = { relations, rules: [...rules, ...demand.demandRules()] };
  if (stratificationProblems(finding).length > 0) return undefined;
  const maxTuples = Math.min(Math.ceil(mostTuples), options.maxTuples ?? DEFAULT_LIMITS.maxTuples);
  const finder = new Database(program, facts, { ...options, maxTuples }, whole, { program: finding, own });
  if (
    !derives(
      finder,
      guards.map((relation) => ({ relation })),
    )
  )
    return undefined;
  const tables = new Map(guards.map((guard) => [guard.name, asSource(finder.table(guard))]));
  return new Database(program, facts, options, whole, { program: { relations, rules }, own, tables });
}

/** An error is left to the rules as written, which meet it or don't. So the rewriting never causes one. */
function derives(database: Database, goals: readonly { readonly relation: Relation }[]): boolean {
  try {
    for (const { relation } of goals) database.table(relation);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function asSource({ arity, width, size, cells }: Table): Table {
  const source = new Table(arity);
  for (let row = 0; row < size; row++) {
    source.key.set(cells.subarray(row * width, row * width + arity));
    source.queue(sourceStamp(0));
  }
  return source.flush();
}
