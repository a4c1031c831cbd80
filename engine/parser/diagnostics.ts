import { InputError, type Location, type Problem } from '../problems';
import { LIMITS } from './limits';

/** The problems of one text, each told once and in the order of the text. */
export class Diagnostics {
  private readonly problems = new Map<string, Problem>();

  add(message: string, remedy: string, location?: Location): void {
    this.keep({ message, remedy, location });
  }

  keep(problem: Problem): void {
    this.problems.set(`${problem.location?.line}:${problem.location?.column}:${problem.message}`, problem);
  }

  get all(): Problem[] {
    return [...this.problems.values()];
  }

  get isFull(): boolean {
    return this.problems.size >= LIMITS.problems;
  }

  /** Runs a step that may refuse its input, and keeps the refusal so that the next step can still run. */
  attempt<Result>(step: () => Result): Result | undefined {
    try {
      return step();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      for (const problem of error.problems) this.keep(problem);
      return undefined;
    }
  }

  throwIfAny(): void {
    if (this.problems.size === 0) return;
    const problems = [...this.problems.values()].sort(byPlace).slice(0, LIMITS.problems);
    if (this.isFull) {
      const location = problems[0].location && { file: problems[0].location.file };
      problems.push({ message: `Stopped after ${LIMITS.problems} problems.`, remedy: 'Mend these first.', location });
    }
    throw new InputError(problems);
  }
}

function byPlace({ location: a }: Problem, { location: b }: Problem): number {
  return (a?.line ?? 0) - (b?.line ?? 0) || (a?.column ?? 0) - (b?.column ?? 0);
}
