import type { Stratum } from '../checks/strata';
import { printRule } from '../language/printer';
import type { Rule } from '../language/syntax';
import { refuse } from '../problems';
import { MOST_MADE, TextFull } from '../storage/dictionary';
import { MAX_HEIGHT, stampOf } from '../storage/stamps';
import { TableFull, type Table } from '../storage/table';
import { Agenda, type Recent } from './agenda';
import { compileRule, type CompiledRule } from './compile';
import { DenseChoice } from './dense/choice';
import { BOUND_IT, Incomputable } from './functors';
import { DEFAULT_LIMITS, type EvaluationOptions } from './options';
import type { Tables } from './planner';

/** A recursive rule is planned again when its stratum has grown this many times over. */
const REPLAN_GROWTH = 32;

/** A recursive rule, with one of its atoms reading only the recent rows. */
interface Variant {
  readonly rule: Rule;
  readonly position: number;
  readonly reads: Table;
  compiled?: CompiledRule;
  plannedAtSize: number;
}

/**
 * Derives one stratum, semi-naively.
 *
 * A round joins the rows of one height, lowest first, as in Dijkstra's algorithm. What it derives is higher, so a
 * row's height is final when its turn comes: each row is joined once, and each stamp ends as that of a shortest proof.
 */
export class Fixpoint {
  private readonly growing: ReadonlySet<Table>;
  private readonly numbers = new Map<Rule, number>();
  private lastToAdd: Rule;
  /** The rows of all growing tables, during the rounds. */
  private size = 0;

  constructor(
    private readonly stratum: Stratum,
    private readonly tables: Tables,
    private readonly options: EvaluationOptions,
  ) {
    this.growing = new Set(stratum.relations.map((relation) => tables.table(relation)));
    this.lastToAdd = stratum.rules[0];
    stratum.rules.forEach((rule, at) => {
      const previous = stratum.rules[at - 1];
      const follows = previous?.head.relation.name === rule.head.relation.name;
      this.numbers.set(rule, follows ? (this.numbers.get(previous) ?? 0) + 1 : 0);
    });
  }

  run(): void {
    for (const table of this.growing) table.limit = this.options.maxTuples ?? DEFAULT_LIMITS.maxTuples;
    const variants: Variant[] = [];
    for (const rule of this.stratum.rules.filter((each) => this.canFire(each))) {
      const own = this.variantsOf(rule);
      variants.push(...own);
      if (own.length > 0 || this.denseChoice([rule]).runsOnce()) continue;
      this.pass(rule, compileRule(rule, this.numberOf(rule), {}, this.tables));
    }
    if (variants.length > 0) this.iterate(variants);
    for (const table of this.growing) {
      table.dropIndexes();
      table.lowered = [];
    }
  }

  /** Source relations are looked at first: if one is empty, the rule's other premises are never derived for it. */
  private canFire({ body }: Rule): boolean {
    const relations = body.flatMap((literal) => (literal.kind === 'atom' ? literal.relation : []));
    return [...relations.filter(({ input }) => input), ...relations].every((relation) => {
      const table = this.tables.table(relation);
      return table.size > 0 || this.growing.has(table);
    });
  }

  private variantsOf(rule: Rule): Variant[] {
    return rule.body.flatMap((literal, position) => {
      const reads = literal.kind === 'atom' && this.tables.table(literal.relation);
      return reads && this.growing.has(reads) ? { rule, position, reads, plannedAtSize: 0 } : [];
    });
  }

  private iterate(variants: readonly Variant[]): void {
    const agendas = [...this.growing].map((table) => new Agenda(table));
    const readers = agendas.map(({ table }) => variants.filter(({ reads }) => reads === table));
    const { maxRounds = DEFAULT_LIMITS.maxRounds } = this.options;
    const dense = this.denseChoice(variants.map(({ rule }) => rule));
    this.size = agendas.reduce((size, { table }) => size + table.size, 0);
    for (let height = 0, rounds = 0; !dense.finishes(height, maxRounds - rounds); height++) {
      const before = this.size;
      if (!this.round(height, agendas, readers)) return;
      if (this.size > before && (++rounds > maxRounds || height >= MAX_HEIGHT)) {
        const fault = `still derives new tuples after ${rounds - 1} rounds`;
        stop(this.lastToAdd, fault, `${BOUND_IT}, or raise --max-rounds.`);
      }
    }
  }

  /** Tells whether any row was waiting, at this height or above. */
  private round(height: number, agendas: readonly Agenda[], readers: readonly Variant[][]): boolean {
    const { size } = this;
    let isWaiting = false;
    for (const agenda of agendas) if (agenda.collect()) isWaiting = true;
    for (let at = 0; at < agendas.length; at++) {
      agendas[at].take(height);
      if (agendas[at].count === 0) continue;
      for (const variant of readers[at]) this.pass(variant.rule, this.planned(variant, size), agendas[at], height);
    }
    return isWaiting;
  }

  private denseChoice(rules: readonly Rule[]): DenseChoice {
    return new DenseChoice(new Map(rules.map((rule) => [rule, this.numberOf(rule)])), this.tables, this.options);
  }

  private planned(variant: Variant, size: number): CompiledRule {
    if (!variant.compiled || size > variant.plannedAtSize * REPLAN_GROWTH) {
      const request = { recent: variant.position, growing: this.growing, runs: size * REPLAN_GROWTH };
      variant.compiled = compileRule(variant.rule, this.numberOf(variant.rule), request, this.tables);
      variant.plannedAtSize = size;
    }
    return variant.compiled;
  }

  private pass(rule: Rule, { plan, target, run }: CompiledRule, recent?: Recent, height = 0): void {
    const { onPass } = this.options;
    const before = target.size;
    const start = onPass ? performance.now() : 0;
    try {
      run(recent, stampOf(height + 1, 0));
    } catch (error) {
      if (error instanceof Incomputable) stop(rule, error.message, error.remedy);
      if (error instanceof TextFull)
        stop(rule, `takes the text that rules make past ${MOST_MADE} characters`, `${BOUND_IT} of its strlen.`);
      if (!(error instanceof TableFull)) throw error;
      stop(
        rule,
        `takes ${rule.head.relation.name} past ${target.limit} tuples`,
        `${BOUND_IT}, join its premises, or raise --max-tuples.`,
      );
    } finally {
      onPass?.({ rule, plan, added: target.size - before, milliseconds: performance.now() - start });
    }
    this.size += target.size - before;
    if (target.size > before) this.lastToAdd = rule;
  }

  private numberOf(rule: Rule): number {
    return this.numbers.get(rule) ?? 0;
  }
}

function stop(rule: Rule, fault: string, remedy: string): never {
  refuse(`Rule ${rule.name} ${fault}: ${printRule(rule)}`, remedy, rule.location);
}
