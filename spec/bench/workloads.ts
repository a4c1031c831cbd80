import { obligationOf, outcomes, TESTS_PER_OBLIGATION } from './outcomes';
import { scaled, seededRandom, shuffled, times } from './random';

/** A head, then its premises, in the syntax that Soufflé and clingo nearly share. */
export type Rule = readonly string[];

export interface Workload {
  /** Each relation's columns, as in a `.decl`. */
  readonly relations: Readonly<Record<string, string>>;
  readonly facts: Readonly<Record<string, readonly (readonly (string | number)[])[]>>;
  readonly rules: readonly Rule[];
  readonly answers: readonly string[];
}

export function closure(scale: number): Workload {
  const random = seededRandom(1);
  const nodes = scaled(1000, Math.sqrt(scale), 10);
  const edges = new Set<number>();
  while (edges.size < 5 * nodes) edges.add(random.below(nodes * nodes));
  return {
    relations: { edge: 'a:number, b:number', path: 'a:number, b:number' },
    facts: { edge: [...edges].map((edge) => [Math.floor(edge / nodes), edge % nodes]) },
    rules: [
      ['path(X,Y)', 'edge(X,Y)'],
      ['path(X,Z)', 'path(X,Y)', 'edge(Y,Z)'],
    ],
    answers: ['path'],
  };
}

export function evidence(scale: number): Workload {
  const random = seededRandom(2);
  const runs = 200;
  const obligations = scaled(1000, scale, 2);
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
      result: outcomes(runs, obligations, random).flatMap((row, run) =>
        row.map((outcome, test) => [`r${run}`, `t${test}`, outcome]),
      ),
      run: times(runs, (run) => [`r${run}`, `s${Math.floor(run / 4)}`, run % 4 === 3 ? 'dev' : 'ci', run * 10]),
      covers: times(obligations * TESTS_PER_OBLIGATION, (test) => [`o${obligationOf(test)}`, `t${test}`]),
      change: times(scaled(500, scale), (id) => [`c${id}`, `o${random.below(obligations)}`, random.below(2100)]),
    },
    rules: [
      ['stale(R,T,C)', 'result(R,T,"pass")', 'run(R,_,_,RT)', 'covers(O,T)', 'change(C,O,CT)', 'RT<CT'],
      ['qualifying(R,T,O)', 'result(R,T,"pass")', 'run(R,_,"ci",_)', 'covers(O,T)', '!stale(R,T,_)'],
      ['contradicted(T)', 'result(R1,T,"fail")', 'run(R1,S,E,_)', 'run(R2,S,E,_)', 'result(R2,T,"pass")'],
      ['supported(O)', 'qualifying(_,T,O)', '!contradicted(T)'],
      ['unsupported(O)', 'covers(O,_)', '!supported(O)'],
    ],
    answers: ['stale', 'qualifying', 'contradicted', 'unsupported'],
  };
}

/** The bodies reversed and in three seeded orders, less any order that repeats another or the written one. */
export function reorderings(workload: Workload): Workload[] {
  const random = seededRandom(3);
  const reorder = (order: (body: string[]) => string[]) =>
    workload.rules.map(([head, ...body]) => [head, ...order(body)]);
  const orders = [reorder((body) => body.reverse()), ...times(3, () => reorder((body) => shuffled(body, random)))];
  const distinct = new Map(orders.map((rules) => [String(rules), rules]));
  distinct.delete(String(workload.rules));
  return [...distinct.values()].map((rules) => ({ ...workload, rules }));
}
