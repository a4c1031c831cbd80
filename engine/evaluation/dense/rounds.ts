import type { Rule } from '../../language/syntax';
import { MAX_HEIGHT, stampOf } from '../../storage/stamps';
import type { Table } from '../../storage/table';
import type { RulePass } from '../options';
import type { Tables } from '../planner';
import { NoRoom, Workspace, type BitMatrix } from './bit-matrix';
import { Circuit, type Step } from './circuit';
import { Domains, UNIT } from './domains';
import { Elimination } from './elimination';
import { Factors } from './factors';
import { GrowingMatrix } from './growing-matrix';
import { Misfit, PremiseReader, type PlainRule } from './premises';
import { Selection, type Arrivals } from './selection';

export interface DenseRequest {
  /** Each with its number, in that order within a relation. */
  readonly rules: ReadonlyMap<Rule, number>;
  /** The tables of the heads hold, with its final stamp, all that the rules give up to this height. */
  readonly height: number;
  readonly mostRounds: number;
  readonly mostWords: number;
  readonly onPass?: (pass: RulePass) => void;
}

interface DenseRule {
  readonly rule: Rule;
  readonly number: number;
  readonly steps: readonly Step[];
  readonly body: BitMatrix;
  readonly head: GrowingMatrix;
  readonly text: string;
  added: number;
  milliseconds: number;
}

/**
 * Takes rules to their fixpoint over matrices, and returns 0. Or it changes no table, and returns how many words it
 * would need: Infinity if a rule does not fit or a limit comes near, which the ordinary loops then report.
 */
export function deriveDensely(request: DenseRequest, tables: Tables): number {
  try {
    const rounds = new Rounds(request, tables);
    if (rounds.space.words > request.mostWords) return rounds.space.words;
    rounds.run();
    return 0;
  } catch (error) {
    if (error instanceof Misfit || error instanceof NoRoom) return Infinity;
    throw error;
  }
}

/**
 * A round lets in the premises of one height, from any stratum. What is new in it is then one higher, and the first
 * rule to add it has the least number: so it gets the stamp of its shortest proof at once.
 */
class Rounds {
  readonly space = new Workspace();
  private readonly heads = new Map<Table, GrowingMatrix>();
  private readonly rules: DenseRule[];
  private readonly arrivals: Arrivals[];

  constructor(
    private readonly request: DenseRequest,
    tables: Tables,
  ) {
    const targets = [...request.rules.keys()].map(({ head }) => tables.table(head.relation));
    const growing = new Set(targets);
    const plain = [...request.rules.keys()].map((rule, at) =>
      new PremiseReader(rule, `${at} `, growing, tables).read(),
    );
    // The columns of a table go by the variables in the head of its first rule.
    const columnsOf = (table: Table): readonly string[] => plain[targets.indexOf(table)].head;
    const starts = [...growing].map((table) => new Selection(table, new Map(columnsOf(table).map((n, at) => [n, at]))));
    const domains = domainsOf(plain, targets, columnsOf);
    for (const start of starts) start.addValuesTo(domains);
    for (const start of starts) {
      const axes = axesOf(columnsOf(start.table));
      this.heads.set(start.table, new GrowingMatrix(start, axes, request.height, domains, this.space));
    }

    const headOf = (table: Table): GrowingMatrix => this.heads.get(table) as GrowingMatrix;
    const circuit = new Circuit(this.space);
    const factors = new Factors(circuit, domains, tables.dictionary, (table) => headOf(table).matrix);
    const elimination = new Elimination(circuit, domains);
    this.rules = [...request.rules].map(([rule, number], at) => {
      const { head, premises } = plain[at];
      const { matrix, text } = elimination.reduce(premises.map(factors.of, factors), head);
      const body = matrix(...axesOf(head));
      const steps = circuit.steps.splice(0);
      return { rule, number, steps, body, head: headOf(targets[at]), text, added: 0, milliseconds: 0 };
    });
    this.arrivals = [...factors.arrivals, ...[...this.heads.values()].map(({ arrivals }) => arrivals)];
  }

  run(): void {
    const { mostRounds, onPass } = this.request;
    for (let { height } = this.request, rounds = 0; height < Infinity; rounds++) {
      if (rounds > mostRounds || height >= MAX_HEIGHT) throw new NoRoom();
      height = this.round(height) ? height + 1 : Math.min(...this.arrivals.map(({ nextHeight }) => nextHeight));
    }
    for (const head of this.heads.values()) {
      this.timed(this.rules.findLast((each) => each.head === head) as DenseRule, () => head.write());
    }
    for (const { rule, text, added, milliseconds } of this.rules) {
      onPass?.({ rule, plan: [], technique: `rows of bits: ${text}`, added, milliseconds });
    }
  }

  /** Tells whether it derived anything. */
  private round(height: number): boolean {
    const heads = [...this.heads.values()];
    for (const { matrix, arrivals } of heads) {
      arrivals.feed(matrix, height);
      matrix.publish();
    }
    for (const rule of this.rules) this.timed(rule, () => rule.steps.forEach((step) => step(height)));
    for (const rule of this.rules) {
      this.timed(rule, () => (rule.added += rule.head.absorb(rule.body, stampOf(height + 1, rule.number))));
    }
    return heads.some(({ matrix }) => matrix.logged > matrix.to);
  }

  private timed(rule: DenseRule, work: () => void): void {
    const start = this.request.onPass && performance.now();
    work();
    if (start !== undefined) rule.milliseconds += performance.now() - start;
  }
}

/** Unites the variables that meet in a column or a comparison, and gives them the values that the bodies bring in. */
function domainsOf(
  rules: readonly PlainRule[],
  targets: readonly Table[],
  columnsOf: (table: Table) => readonly string[],
): Domains {
  const domains = new Domains();
  const place = (variables: readonly string[], table: Table): void =>
    variables.forEach((name, column) => domains.unite(name, columnsOf(table)[column]));
  rules.forEach(({ head }, at) => place(head, targets[at]));
  const premises = rules.flatMap((rule) => rule.premises);
  for (const premise of premises) {
    if (premise.kind === 'growing') place(premise.variables, premise.table);
    if (premise.kind === 'order' && premise.code === undefined)
      domains.unite(premise.variables[0], premise.variables[1]);
  }
  for (const premise of premises) {
    if (premise.kind === 'present') premise.selection.addValuesTo(domains);
    if (premise.kind === 'order' && premise.code !== undefined) domains.of(premise.variables[0]).add(premise.code);
  }
  return domains;
}

function axesOf(variables: readonly string[]): [row: string, column: string] {
  return [variables.at(-2) ?? UNIT, variables.at(-1) ?? UNIT];
}
