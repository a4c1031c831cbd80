import type { Cause, StepGraph, WhyNotStep } from './why-not-steps';

interface Visit {
  readonly step: WhyNotStep;
  readonly despite: readonly string[];
  /** How many facts held on the way down to it. */
  readonly nearness: number;
  readonly blocked: boolean;
}

/**
 * The ends of the account, along the rules in which something held, the nearest first. A blocking fact is a cause
 * itself. Beneath one, an absence is a cause only if a fact held beside it: the rest merely did not happen.
 */
export function causesOf({ roots, steps }: StepGraph): Cause[] {
  const byId = new Map(steps.map((step) => [step.id, step]));
  const resolve = (ids: readonly string[] = []) => ids.flatMap((id) => byId.get(id) ?? []);
  const factsIn = (step: WhyNotStep) => resolve(step.premises).filter(isHeldFact);
  const ends: Visit[] = [];
  const seen = new Set(roots);
  const queue = resolve(roots).map((step): Visit => ({ step, despite: [], nearness: 0, blocked: false }));
  for (const visit of queue) {
    const { step, blocked } = visit;
    if (isCause(visit)) ends.push(step.kind === 'blocked' ? { ...visit, despite: [] } : visit);
    const premises = resolve(step.premises);
    if (blocked && premises.some(({ kind }) => kind === 'blocked')) continue;

    const despite = factsIn(step).map(({ id }) => id);
    const isFar = (each: WhyNotStep) => each.kind === 'attempt' && factsIn(each).length === 0;
    const nearness = visit.nearness + despite.length;
    for (const premise of premises.every(isFar) ? premises : premises.filter((each) => !isFar(each))) {
      if (seen.has(premise.id) || despite.includes(premise.id)) continue;
      seen.add(premise.id);
      queue.push({ step: premise, despite, nearness, blocked: blocked || step.kind === 'blocked' });
    }
  }
  const said = new Set<string>();
  return ends
    .sort((a, b) => b.nearness - a.nearness)
    .filter(({ step }) => !said.has(step.sentence) && said.add(step.sentence))
    .map(({ step, despite }) => ({ step: step.id, despite }));
}

function isHeldFact({ kind, fact }: WhyNotStep): boolean {
  return kind === 'aggregate' || (kind === 'held' && fact !== undefined && !fact.startsWith('!'));
}

function isCause({ step, despite, blocked }: Visit): boolean {
  if (step.kind === 'blocked') return !blocked;
  const isEnd = step.end !== undefined || (step.kind === 'failed' && !step.premises);
  return isEnd && (!blocked || despite.length > 0);
}
