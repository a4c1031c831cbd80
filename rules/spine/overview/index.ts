import type { Overview } from '../../shared/overview';
import type { Evaluation } from '../../shared/pack';
import { historyOf } from './history';
import { matrixOf } from './matrix';

/** Arranges what the rules of `rollup` derive. It judges nothing itself. */
export function overviewOf({ model }: Evaluation): Overview {
  return { matrix: matrixOf(model), history: historyOf(model) };
}
