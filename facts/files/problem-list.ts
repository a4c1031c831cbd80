import { InputError, type Problem } from '../../engine/problems';
import { LIMITS } from './limits';

/** Gathers problems so that they are reported together. Only those that will be shown are worded. */
export class ProblemList {
  private readonly shown: Problem[] = [];
  private hidden = 0;

  add(word: () => Problem): void {
    if (this.shown.length < LIMITS.problemsShown) this.shown.push(word());
    else this.hidden++;
  }

  /** Keeps the problems of a step that refuses its input, so that the next step can still run. */
  attempt<T>(step: () => T): T | undefined {
    try {
      return step();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (this.shown.length >= LIMITS.problemsShown) this.hidden += error.problems.length;
      else for (const problem of error.problems) this.shown.push(problem);
      return undefined;
    }
  }

  throwIfAny(): void {
    if (this.shown.length === 0) return;
    const rest = { message: `There are ${this.hidden} more problems.`, remedy: 'Mend those above and run again.' };
    throw new InputError(this.hidden > 0 ? [...this.shown, rest] : this.shown);
  }
}
