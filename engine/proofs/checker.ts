import type { Program } from '../language/syntax';
import { Lookup, type RowsOf } from './checker/lookup';
import { nameStep, stepFaults, type Evidence } from './checker/step-faults';
import type { Step } from './steps';

/**
 * Checks proofs against the rules, the source facts and the finished relations. It shares only types with the
 * evaluator, so that one mistake can't be made in both. The relations are trusted for absences, aggregates and
 * folded steps, and for nothing else. Keep one checker for many proofs: it remembers its indexes and the sound steps.
 */
export class ProofChecker {
  private readonly evidence: Evidence;
  private readonly sound = new WeakSet<Step>();

  constructor(program: Program, relations: RowsOf | Lookup, sources: RowsOf) {
    const lookup = relations instanceof Lookup ? relations : new Lookup(relations);
    this.evidence = { rules: new Set(program.rules), relations: lookup, sources: new Lookup(sources) };
  }

  /** One sentence for each fault, and so none for a sound proof. */
  check(root: Step): string[] {
    const faults: string[] = [];
    const entered = new Set<Step>();
    const path = new Set<Step>();
    const pending = [{ step: root, leaving: false }];
    for (let visit = pending.pop(); visit; visit = pending.pop()) {
      const { step, leaving } = visit;
      if (leaving) {
        path.delete(step);
        if (faults.length === 0) this.sound.add(step);
      } else if (path.has(step)) {
        faults.push(`${nameStep(step)} rests on itself.`);
      } else if (!entered.has(step) && !this.sound.has(step)) {
        entered.add(step);
        path.add(step);
        for (const fault of stepFaults(step, this.evidence)) faults.push(`${nameStep(step)} ${fault}.`);
        pending.push({ step, leaving: true });
        const premises = 'premises' in step ? step.premises : [];
        for (const premise of premises.toReversed()) pending.push({ step: premise, leaving: false });
      }
    }
    return faults;
  }
}

export function checkProof(step: Step, program: Program, relations: RowsOf, sources: RowsOf): string[] {
  return new ProofChecker(program, relations, sources).check(step);
}
