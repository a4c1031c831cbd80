import type { RulePass } from '../../engine/evaluation/options';
import { type Plan, printPlan } from '../../engine/evaluation/plan';
import type { Rule } from '../../engine/language/syntax';
import { safeText } from '../text/safe-text';

interface Cost {
  milliseconds: number;
  tuples: number;
  passes: number;
  /** The time under each plan. A recursive rule has several. */
  readonly plans: Map<Plan | string, number>;
}

const WIDTHS = [9, 10, 8];

/** Where the time of a command goes. It begins with loading. */
export class Profile {
  private readonly costs = new Map<Rule, Cost>();
  private readonly start = performance.now();
  private loadingSince: number | undefined = this.start;
  private loading = 0;

  setLoading(isLoading: boolean): void {
    const now = performance.now();
    this.loading += now - (this.loadingSince ?? now);
    this.loadingSince = isLoading ? now : undefined;
  }

  add({ rule, plan, technique, added, milliseconds }: RulePass): void {
    let cost = this.costs.get(rule);
    if (!cost) this.costs.set(rule, (cost = { milliseconds: 0, tuples: 0, passes: 0, plans: new Map() }));
    cost.milliseconds += milliseconds;
    cost.tuples += added;
    cost.passes++;
    cost.plans.set(technique ?? plan, (cost.plans.get(technique ?? plan) ?? 0) + milliseconds);
  }

  /** Nothing if no rule ran and loading never ended: then the error says all there is to say. */
  *lines(): Generator<string> {
    if (this.loadingSince !== undefined && this.costs.size === 0) return;
    this.setLoading(false);
    const total = performance.now() - this.start;
    const costs = [...this.costs].sort(([, a], [, b]) => b.milliseconds - a.milliseconds);
    const sum = (key: Exclude<keyof Cost, 'plans'>) => costs.reduce((all, [, cost]) => all + cost[key], 0);

    yield row(['ms', 'tuples', 'passes'], 'rule, and its plan');
    for (const [rule, { milliseconds, tuples, passes, plans }] of costs) {
      yield row([milliseconds.toFixed(1), tuples, passes], rule.name);
      for (const line of planLines(plans)) yield row([], `  ${line}`);
    }
    yield '';
    yield row([this.loading.toFixed(1)], 'loading');
    yield row([sum('milliseconds').toFixed(1), sum('tuples'), sum('passes')], 'all rules');
    yield row([(total - this.loading - sum('milliseconds')).toFixed(1)], 'the rest: planning, proofs and output');
    yield row([total.toFixed(1)], 'total');
  }
}

/** Each different plan, slowest first. */
function planLines(plans: Cost['plans']): string[] {
  const times = new Map<string, { steps: string[]; milliseconds: number }>();
  for (const [plan, milliseconds] of plans) {
    const steps = typeof plan === 'string' ? [plan] : printPlan(plan);
    const key = JSON.stringify(steps);
    times.set(key, { steps, milliseconds: milliseconds + (times.get(key)?.milliseconds ?? 0) });
  }
  const distinct = [...times.values()].sort((a, b) => b.milliseconds - a.milliseconds);
  if (distinct.length === 1) return distinct[0].steps;
  return distinct.flatMap(({ steps, milliseconds }, at) => [
    `plan ${at + 1} (${milliseconds.toFixed(1)} ms)`,
    ...steps.map((step) => `  ${step}`),
  ]);
}

function row(cells: readonly (string | number)[], text: string): string {
  return `${WIDTHS.map((width, at) => String(cells[at] ?? '').padStart(width)).join(' ')}  ${safeText(text)}`;
}
