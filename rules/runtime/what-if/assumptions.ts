import type { Evaluation } from '../../shared/pack';
import type { Assumptions } from '../assessment';

/** What `assuming` makes. */
export interface AssumedEvaluation extends Evaluation {
  readonly assumptions: Assumptions;
  /** The same project as its sources have it. */
  readonly actual: Evaluation;
}

export function isAssumed(evaluation: Evaluation): evaluation is AssumedEvaluation {
  return 'assumptions' in evaluation;
}

export function assumptionsOf(evaluation: Evaluation): Assumptions | undefined {
  return isAssumed(evaluation) ? evaluation.assumptions : undefined;
}
