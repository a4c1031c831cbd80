import { times, type Random } from './random';

export type Outcome = 'pass' | 'fail' | 'skip';

export const TESTS_PER_OBLIGATION = 5;

export const obligationOf = (test: number) => Math.floor(test / TESTS_PER_OBLIGATION);

/** By run, then by test. Every fiftieth obligation's tests always fail, and a twentieth of the rest are flaky. */
export function outcomes(runs: number, obligations: number, random: Random): Outcome[][] {
  const failureRates = times(obligations * TESTS_PER_OBLIGATION, (test) => {
    if (obligationOf(test) % 50 === 0) return 1;
    return random.chance(0.05) ? 0.05 : 0;
  });
  const outcomeAt = (rate: number) => (random.chance(rate) ? 'fail' : random.chance(0.01) ? 'skip' : 'pass');
  return times(runs, () => failureRates.map(outcomeAt));
}
