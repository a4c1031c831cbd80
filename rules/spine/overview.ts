import type { Evaluation } from '../pack';
import type { Overview } from '../overview';
import { historyOf } from './overview-history';
import { matrixOf } from './overview-matrix';
import { Lookup } from './overview-lookup';

/** Arranges what the rules of `rollup` derive. It judges nothing itself. */
export function overviewOf({ model }: Evaluation): Overview {
  const lookup = new Lookup(model);
  return { matrix: matrixOf(lookup), history: historyOf(lookup) };
}
