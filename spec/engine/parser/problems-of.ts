import { InputError, type Problem } from '../../../engine/problems';

/** The problems with which the step refuses its input: none, if it accepts it. */
export function problemsOf(step: () => unknown): readonly Problem[] {
  try {
    step();
    return [];
  } catch (error) {
    if (error instanceof InputError) return error.problems;
    throw error;
  }
}

/** Each problem as `line:column message remedy`. */
export function messagesOf(step: () => unknown): string[] {
  return problemsOf(step).map(
    ({ location, message, remedy }) => `${location?.line}:${location?.column} ${message} ${remedy}`,
  );
}
