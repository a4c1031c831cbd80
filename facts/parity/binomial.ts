/** The chance of at most `failures` in `trials`. Summed in logarithms, since the first term may underflow. */
function atMost(failures: number, trials: number, rate: number): number {
  const odds = Math.log(rate) - Math.log1p(-rate);
  let term = trials * Math.log1p(-rate);
  let sum = term;
  for (let each = 1; each <= failures; each++) {
    term += Math.log((trials - each + 1) / each) + odds;
    sum = Math.max(sum, term) + Math.log1p(Math.exp(-Math.abs(sum - term)));
  }
  return Math.exp(sum);
}

/** The rate of failure at which at most `failures` has this chance. The chance falls as the rate rises. */
function rateAt(failures: number, trials: number, chance: number): number {
  let [low, high] = [0, 1];
  for (let step = 0; step < 52; step++) {
    const middle = (low + high) / 2;
    if (atMost(failures, trials, middle) > chance) low = middle;
    else high = middle;
  }
  return high;
}

/** The exact (Clopper–Pearson) bounds on the rate of success. Each is one-sided, at the whole confidence. */
export function successBounds(failures: number, trials: number, confidence: number): { lower: number; upper: number } {
  return {
    lower: failures >= trials ? 0 : 1 - rateAt(failures, trials, 1 - confidence),
    upper: failures === 0 ? 1 : 1 - rateAt(failures - 1, trials, confidence),
  };
}

/** The least number of trials whose lower bound reaches the target, with no further failure. */
export function trialsNeeded(failures: number, target: number, confidence: number): number {
  const suffices = (trials: number) => atMost(failures, trials, 1 - target) <= 1 - confidence;
  let [few, enough] = [failures, failures + 1];
  while (!suffices(enough)) [few, enough] = [enough, enough * 2];
  while (enough - few > 1) {
    const middle = Math.floor((few + enough) / 2);
    if (suffices(middle)) enough = middle;
    else few = middle;
  }
  return enough;
}
