import type { Cause, StepGraph, WhyNotStep } from './steps';

const FARTHEST_FROM_BLOCKER = 2;

interface Visit {
  readonly step: WhyNotStep;
  readonly despite: readonly string[];
  /** How many other premises failed on the way down to it. */
  readonly rivals: number;
  /** No other premise of its own rule failed. */
  readonly alone: boolean;
  /** How many facts held on the way down to it. */
  readonly nearness: number;
  readonly blocked: boolean;
  /** How many steps lie between a blocking fact and it. */
  readonly between: number;
}

/**
 * The ends of the account, along the rules in which something held, facts that alone block a rule first, then
 * those with the least else to mend, then the nearest.
 * Beneath a blocking fact, only what its own absences narrowly miss is a cause: the rest merely did not happen.
 */
export function causesOf(graph: StepGraph): Cause[] {
  const near = endsOf(graph, false);
  // The nearest rules may only lead round a cycle.
  return near.length > 0 ? near : endsOf(graph, true);
}

function endsOf({ roots, steps }: StepGraph, everyRule: boolean): Cause[] {
  const byId = new Map(steps.map((step) => [step.id, step]));
  const resolve = (ids: readonly string[] = []) => ids.flatMap((id) => byId.get(id) ?? []);
  const factsIn = (step: WhyNotStep) => resolve(step.premises).filter(isHeldFact);
  const ends: Visit[] = [];
  const fewestRivals = new Map(roots.map((id) => [id, 0]));
  const queue = resolve(roots).map((step): Visit => ({
    step,
    despite: [],
    rivals: 0,
    alone: true,
    nearness: 0,
    blocked: false,
    between: 0,
  }));
  for (const visit of queue) {
    const { step, blocked } = visit;
    if (isCause(visit)) ends.push(step.kind === 'blocked' ? { ...visit, despite: [] } : visit);
    const premises = resolve(step.premises);
    if (blocked && premises.some(({ kind }) => kind === 'blocked')) continue;

    const between = visit.between + Number(blocked && step.kind !== 'attempt');
    if (between > FARTHEST_FROM_BLOCKER) continue;

    const despite = factsIn(step).map(({ id }) => id);
    const isFar = (each: WhyNotStep) => each.kind === 'attempt' && factsIn(each).length === 0;
    const nearness = visit.nearness + despite.length;
    const isRule = step.kind === 'absent' || step.kind === 'attempt';
    const others = isRule ? Math.max(premises.filter(isFailure).length - 1, 0) : 0;
    const rivals = visit.rivals + others;
    for (const premise of everyRule || premises.every(isFar) ? premises : premises.filter((each) => !isFar(each))) {
      if ((fewestRivals.get(premise.id) ?? Infinity) <= rivals || despite.includes(premise.id)) continue;
      fewestRivals.set(premise.id, rivals);
      queue.push({
        step: premise,
        despite,
        rivals,
        alone: others === 0,
        nearness,
        blocked: blocked || step.kind === 'blocked',
        between,
      });
    }
  }
  const said = new Set<string>();
  return ends
    .sort(
      (a, b) => Number(isSoleBlocker(b)) - Number(isSoleBlocker(a)) || a.rivals - b.rivals || b.nearness - a.nearness,
    )
    .filter(({ step }) => !said.has(step.sentence) && said.add(step.sentence))
    .map(({ step, despite }) => ({ step: step.id, despite }));
}

function isSoleBlocker({ step, alone }: Visit): boolean {
  return step.kind === 'blocked' && alone;
}

function isHeldFact({ kind, fact }: WhyNotStep): boolean {
  return kind === 'aggregate' || (kind === 'held' && fact !== undefined && !fact.startsWith('!'));
}

function isFailure({ kind }: WhyNotStep): boolean {
  return kind === 'absent' || kind === 'blocked' || kind === 'failed';
}

function isCause({ step, despite, blocked }: Visit): boolean {
  if (step.kind === 'blocked') return !blocked;
  const isEnd = step.end !== undefined || (step.kind === 'failed' && !step.premises);
  return isEnd && (!blocked || despite.length > 0);
}
