import { obligationOf, outcomes, TESTS_PER_OBLIGATION } from './outcomes';
import { scaled, seededRandom, shuffled, times, type Random } from './random';

export interface Workload {
  /** Each relation's columns, as in a `.decl`. */
  readonly relations: Readonly<Record<string, string>>;
  /** The text of each input's file. */
  readonly facts: Readonly<Record<string, string>>;
  /** Without their full stops. A comma and a space part the premises, and a bare comma the arguments. */
  readonly rules: readonly string[];
  readonly answers: readonly string[];
}

/** At a scale of 10, the facts or the answers are about ten times as many. A sparse form has few values for each key. */
export type Generator = (scale: number, sparse?: boolean) => Workload;

type Tuple = readonly (string | number)[];

const [ONE, TWO, THREE] = ['a:number', 'a:number, b:number', 'a:number, b:number, c:number'];

const rows = (count: number, make: (index: number) => Tuple) =>
  times(count, (index) => `${make(index).join('\t')}\n`).join('');

const randomEdges = (count: number, nodes: number, random: Random) =>
  times(Math.round(count), () => [random.below(nodes), random.below(nodes)]);

/** The same edges several times, each time on nodes of their own. */
function copies(count: number, nodes: number, edges: readonly (readonly number[])[]): string {
  const copy = (first: number) => rows(edges.length, (at) => edges[at].map((node) => first + node));
  return times(Math.ceil(count), (index) => copy(index * nodes)).join('');
}

const graph = (nodes: number, edges: number) => copies(1, nodes, randomEdges(edges, nodes, seededRandom(1)));

/**
 * Draws so many edges per node. A larger form is several copies, for programs whose work grows much faster than their
 * answers. Those answers vary widely with the seed, so each program has its own.
 */
function copiedGraph(size: number, scale: number, seed: number): (degree: number) => string {
  const [nodes, random] = [scaled(size, Math.sqrt(Math.min(scale, 1)), 10), seededRandom(seed)];
  return (degree) => copies(scale, nodes, randomEdges(degree * nodes, nodes, random));
}

function closure(scale: number, sparse = false): Workload {
  const nodes = sparse ? scaled(200_000, scale, 10) : scaled(1000, Math.sqrt(scale), 10);
  return {
    relations: { edge: TWO, path: TWO },
    facts: { edge: graph(nodes, nodes * (sparse ? 0.8 : 5)) },
    rules: ['path(x,y) :- edge(x,y)', 'path(x,z) :- path(x,y), edge(y,z)'],
    answers: ['path'],
  };
}

function evidence(scale: number, sparse = false): Workload {
  const random = seededRandom(2);
  const obligations = scaled(1000, scale, 2);
  const tests = obligations * TESTS_PER_OBLIGATION;
  // Sparse, each run is split into shards that are runs of their own.
  const shards = sparse ? 100 : 1;
  const results = outcomes(200, obligations, random).map((row, run) =>
    rows(tests, (test) => [`r${run * shards + (test % shards)}`, `t${test}`, row[test]]),
  );
  return {
    relations: {
      result: 'r:symbol, t:symbol, o:symbol',
      run: 'r:symbol, s:symbol, e:symbol, t:number',
      covers: 'o:symbol, t:symbol',
      change: 'c:symbol, o:symbol, t:number',
      stale: 'r:symbol, t:symbol, c:symbol',
      qualifying: 'r:symbol, t:symbol, o:symbol',
      contradicted: 't:symbol',
      supported: 'o:symbol',
      unsupported: 'o:symbol',
    },
    facts: {
      result: results.join(''),
      run: rows(200 * shards, (id) => {
        const run = Math.floor(id / shards);
        return [`r${id}`, `s${Math.floor(run / 4) * shards + (id % shards)}`, run % 4 === 3 ? 'dev' : 'ci', run * 10];
      }),
      covers: rows(tests, (test) => [`o${obligationOf(test)}`, `t${test}`]),
      change: rows(scaled(500, scale), (id) => [`c${id}`, `o${random.below(obligations)}`, random.below(2100)]),
    },
    rules: [
      'stale(r,t,c) :- result(r,t,"pass"), run(r,_,_,rt), covers(o,t), change(c,o,ct), rt < ct',
      'qualifying(r,t,o) :- result(r,t,"pass"), run(r,_,"ci",_), covers(o,t), !stale(r,t,_)',
      'contradicted(t) :- result(r1,t,"fail"), run(r1,s,e,_), run(r2,s,e,_), result(r2,t,"pass")',
      'supported(o) :- qualifying(_,t,o), !contradicted(t)',
      'unsupported(o) :- covers(o,_), !supported(o)',
    ],
    answers: ['stale', 'qualifying', 'contradicted', 'unsupported'],
  };
}

function andersen(scale: number, sparse = false): Workload {
  const edges = copiedGraph(sparse ? 150_000 : 1000, scale, 2);
  const [copying, indirect] = sparse ? [0.3, 0.05] : [0.9, 0.2];
  return {
    relations: { addr: TWO, assign: TWO, load: TWO, store: TWO, pt: TWO },
    facts: { addr: edges(0.4), assign: edges(copying), load: edges(indirect), store: edges(indirect) },
    rules: [
      'pt(y,x) :- addr(y,x)',
      'pt(y,x) :- assign(y,z), pt(z,x)',
      'pt(y,w) :- load(y,x), pt(x,z), pt(z,w)',
      'pt(z,w) :- store(y,x), pt(y,z), pt(x,w)',
    ],
    answers: ['pt'],
  };
}

function cspa(scale: number, sparse = false): Workload {
  const edges = copiedGraph(sparse ? 30_000 : 240, scale, 2);
  return {
    relations: { assign: TWO, deref: TWO, va: TWO, vf: TWO, ma: TWO },
    facts: { assign: edges(sparse ? 0.3 : 0.77), deref: edges(sparse ? 0.2 : 0.417) },
    rules: [
      'vf(y,x) :- assign(y,x)',
      'vf(x,x), ma(x,x) :- assign(x,_)',
      'vf(x,x), ma(x,x) :- assign(_,x)',
      'vf(x,y) :- assign(x,z), ma(z,y)',
      'vf(x,y) :- vf(x,z), vf(z,y)',
      'ma(x,w) :- deref(y,x), va(y,z), deref(z,w)',
      'va(x,y) :- vf(z,x), vf(z,y)',
      'va(x,y) :- vf(z,x), ma(z,w), vf(w,y)',
    ],
    answers: ['va'],
  };
}

function samegen(scale: number, sparse = false): Workload {
  const [trees, children] = sparse ? [scaled(10_000, scale), 12] : [1, scaled(4000, Math.sqrt(scale), 12)];
  const tree = times(children, (at) => [at + 1, Math.floor(at / 3)]);
  return {
    relations: { par: TWO, sg: TWO },
    facts: { par: copies(trees, children + 1, tree) },
    rules: ['sg(x,y) :- par(x,p), par(y,p), x != y', 'sg(x,y) :- par(x,a), sg(a,b), par(y,b)'],
    answers: ['sg'],
  };
}

function nonlinear(scale: number, sparse = false): Workload {
  return {
    relations: { e: TWO, p: TWO },
    facts: { e: copiedGraph(sparse ? 30_000 : 300, scale, 6)(sparse ? 0.75 : 3) },
    rules: ['p(x,y) :- e(x,y)', 'p(x,z) :- p(x,y), p(y,z)'],
    answers: ['p'],
  };
}

function triangles(scale: number, sparse = false): Workload {
  const random = seededRandom(1);
  const nodes = scaled(50_000, Math.min(scale, 1), 10);
  const skewed = () => times(2, () => Math.floor(nodes ** (random.below(2 ** 30) / 2 ** 30)));
  const nearby = (from: number) => [from, from + random.below(9) - 4];
  const edges = times(3 * nodes, () => (sparse ? nearby(random.below(nodes)) : skewed()));
  return {
    relations: { e: TWO, tri: THREE },
    facts: { e: copies(scale, nodes, edges) },
    rules: ['tri(x,y,z) :- e(x,y), e(y,z), e(z,x), x < y, x < z'],
    answers: ['tri'],
  };
}

function deep(scale: number, sparse = false): Workload {
  const random = seededRandom(1);
  const [length, gap] = [scaled(300_000, scale), sparse ? 1000 : 1];
  return {
    relations: { e: TWO, f: TWO, q: ONE, r: ONE },
    facts: {
      e: rows(length, (at) => [at * gap, (at + 1) * gap]),
      f: rows(length, (at) => [at * gap, (length + 1 + random.below(length)) * gap]),
    },
    rules: ['r(0)', 'r(y) :- r(x), e(x,y)', 'q(x) :- r(x)', 'q(y) :- q(x), f(x,y)'],
    answers: ['q'],
  };
}

/** So many rows or steps, of which a sparse cliff has a tenth. */
const thinned = (size: number, scale: number, sparse: boolean) => scaled(size, sparse ? scale / 10 : scale, 20);

function window(scale: number, sparse = false): Workload {
  const random = seededRandom(1);
  const values = () => rows(thinned(25_000, scale, sparse), () => [random.below(scaled(1e6, scale))]);
  return {
    relations: { a: ONE, b: ONE, near: TWO },
    facts: { a: values(), b: values() },
    rules: ['near(x,y) :- a(x), b(y), y >= x, y <= x + 10'],
    answers: ['near'],
  };
}

function rank(scale: number, sparse = false): Workload {
  const random = seededRandom(1);
  return {
    relations: { run: TWO, last10: ONE },
    facts: { run: rows(thinned(25_000, scale, sparse), (id) => [id, random.below(1e9)]) },
    rules: ['last10(r) :- run(r,t), n = count : { run(_,u), u > t }, n < 10'],
    answers: ['last10'],
  };
}

function successor(scale: number, sparse = false): Workload {
  const random = seededRandom(1);
  return {
    relations: { t: ONE, next: TWO },
    facts: { t: rows(thinned(25_000, scale, sparse), () => [random.below(1e9)]) },
    rules: ['next(x,y) :- t(x), y = min z : { t(z), z > x }'],
    answers: ['next'],
  };
}

function independent(scale: number, sparse = false): Workload {
  const gap = sparse ? 1000 : 1;
  const multiples = (factor: number) => rows(thinned(3000, scale, sparse), (at) => [factor * at * gap]);
  return {
    relations: { a: ONE, c: ONE, d: ONE, p: ONE },
    facts: { a: '0\n', c: multiples(2), d: multiples(3) },
    rules: ['p(x) :- a(x), c(y), d(y)', `p(x+${gap}) :- p(x), c(y), d(y), x < ${thinned(50_000, scale, sparse) * gap}`],
    answers: ['p'],
  };
}

function shifted(scale: number, sparse = false): Workload {
  const gap = sparse ? 1000 : 1;
  const last = thinned(30_000, scale, sparse) * gap;
  return {
    relations: { f: TWO },
    facts: {},
    rules: ['f(0,0)', `f(${gap},1)`, `f(n+${gap},(x+y)%1000) :- f(n,x), f(n-${gap},y), n < ${last}`],
    answers: ['f'],
  };
}

function hops(scale: number, sparse = false): Workload {
  const nodes = sparse ? scaled(50_000, scale, 10) : scaled(300, Math.sqrt(scale), 10);
  return {
    relations: { e: TWO, p: TWO },
    facts: { e: graph(nodes, sparse ? nodes * 1.2 : (nodes * 55) / 3) },
    rules: ['p(a,f) :- e(a,b), e(b,c), e(c,d), e(d,f)'],
    answers: ['p'],
  };
}

function goal(scale: number, sparse = false): Workload {
  const [chains, length] = sparse ? [scaled(10_000, scale), 10] : [1, scaled(3000, Math.sqrt(scale), 10)];
  const chain = times(length, (at) => [at, at + 1]);
  return {
    relations: { e: TWO, p: TWO, q: ONE },
    facts: { e: copies(chains, length + 1, chain) },
    rules: ['p(x,y) :- e(x,y)', 'p(x,z) :- p(x,y), e(y,z)', `q(y) :- p(${length - 10},y)`],
    answers: ['q'],
  };
}

type Generators = Readonly<Record<string, Generator>>;

/** Their rules are the same in every form and at every scale, so Soufflé compiles each once. */
export const GENERAL: Generators = { closure, evidence, andersen, cspa, samegen, nonlinear, triangles, deep };

/** Little work for a good plan, and quadratic work for a poor one. */
export const CLIFFS: Generators = { window, rank, successor, independent, shifted, hops, goal };

export const WORKLOADS: Generators = { ...GENERAL, ...CLIFFS };

/** The bodies reversed and in three seeded orders, less any order that repeats another or the written one. */
export function reorderings(workload: Workload): Workload[] {
  const random = seededRandom(3);
  const outsideBraces = /, (?![^{]*})/;
  const reorder = (order: (body: string[]) => string[]) =>
    workload.rules.map((rule) => rule.replace(/(?<= :- ).*/, (body) => order(body.split(outsideBraces)).join(', ')));
  const orders = [reorder((body) => body.reverse()), ...times(3, () => reorder((body) => shuffled(body, random)))];
  const distinct = new Map(orders.map((rules) => [String(rules), rules]));
  distinct.delete(String(workload.rules));
  return [...distinct.values()].map((rules) => ({ ...workload, rules }));
}
