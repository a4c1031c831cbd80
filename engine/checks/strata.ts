import type { Atom, Program, Relation, Rule } from '../language/syntax';
import { atomsOf } from '../language/variables';
import type { Problem } from '../problems';

/** Relations that depend on each other, and so are derived together. */
export interface Stratum {
  readonly relations: readonly Relation[];
  readonly rules: readonly Rule[];
  readonly recursive: boolean;
}

type Graph = ReadonlyMap<string, readonly string[]>;

export function rulesByHead({ relations, rules }: Program): Map<string, Rule[]> {
  const byHead = new Map([...relations.keys()].map((name) => [name, [] as Rule[]]));
  for (const rule of rules) byHead.get(rule.head.relation.name)?.push(rule);
  return byHead;
}

/** For each relation, those that its rules read. */
export function dependencies(program: Program): Graph {
  const read = (rules: Rule[]): string[] =>
    rules.flatMap(({ body }) => atomsOf(body).map((atom) => atom.relation.name));
  return new Map([...rulesByHead(program)].map(([name, rules]) => [name, [...new Set(read(rules))]]));
}

/** For each relation, those whose rules read it. */
export function dependents(graph: Graph): Graph {
  const reversed = new Map([...graph.keys()].map((name) => [name, [] as string[]]));
  for (const [name, reads] of graph) for (const read of reads) reversed.get(read)?.push(name);
  return reversed;
}

/** Depth first from `start`, skipping and adding to `seen`. A node comes after all that it leads to. */
export function postOrder(graph: Graph, start: string, seen: Set<string>): string[] {
  const finished: string[] = [];
  const path: { name: string; next: number }[] = [];
  const enter = (name: string): void => {
    if (!seen.has(name)) path.push({ name, next: 0 });
    seen.add(name);
  };
  enter(start);
  for (let top = path.at(-1); top; top = path.at(-1)) {
    const successor = graph.get(top.name)?.[top.next++];
    if (successor !== undefined) {
      enter(successor);
    } else {
      finished.push(top.name);
      path.pop();
    }
  }
  return finished;
}

const stratified = new WeakMap<Program, readonly Stratum[]>();

/** The strongly connected components (Kosaraju), each after all that it reads. */
export function stratify(program: Program): readonly Stratum[] {
  const known = stratified.get(program);
  if (known) return known;
  const reads = dependencies(program);
  const readers = dependents(reads);
  const byHead = rulesByHead(program);
  const [ordered, placed] = [new Set<string>(), new Set<string>()];
  const strata = [...reads.keys()]
    .flatMap((name) => postOrder(readers, name, ordered))
    .reverse()
    .map((name) => postOrder(reads, name, placed))
    .filter((names) => names.length > 0)
    .map((names) => ({
      relations: names.flatMap((name) => program.relations.get(name) ?? []),
      rules: names.flatMap((name) => byHead.get(name) ?? []),
      recursive: names.length > 1 || (reads.get(names[0]) ?? []).includes(names[0]),
    }));
  stratified.set(program, strata);
  return strata;
}

/** A relation must be complete before it is negated or aggregated, so neither may lie on a cycle. */
export function stratificationProblems(program: Program): Problem[] {
  const problems: Problem[] = [];
  for (const { relations, rules } of stratify(program).filter((stratum) => stratum.recursive)) {
    const inside = (atom: Atom): boolean => relations.some(({ name }) => name === atom.relation.name);
    for (const rule of rules) {
      for (const literal of rule.body.filter(({ kind }) => kind !== 'atom')) {
        const through = literal.kind === 'aggregate' ? literal.operator : 'negation';
        problems.push(
          ...atomsOf([literal])
            .filter(inside)
            .map((atom) => cycleProblem(program, rule, atom, through)),
        );
      }
    }
  }
  return problems;
}

function cycleProblem(program: Program, rule: Rule, atom: Atom, through: string): Problem {
  const [head, read] = [rule.head.relation.name, atom.relation.name];
  const cycle = shortestPath(dependencies(program), read, head).join(' -> ');
  return {
    message: `${head} depends on itself through ${through}: ${head} -> ${through === 'negation' ? 'not' : through} ${cycle}.`,
    remedy: `Derive ${read} without ${head}, so that it is complete before this rule reads it.`,
    location: atom.location ?? rule.location,
  };
}

function shortestPath(graph: Graph, from: string, to: string): string[] {
  const paths = new Map([[from, [from]]]);
  for (const [name, path] of paths) {
    if (name === to) return path;
    for (const next of graph.get(name) ?? []) if (!paths.has(next)) paths.set(next, [...path, next]);
  }
  return [];
}
