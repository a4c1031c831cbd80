import { candidate } from '../../../facts/spine/relations';
import { builtIn } from '../../shared/built-in';
import type { Planner } from '../../shared/pack';
import { rowsOf } from '../../shared/text-rows';
import { proposeCaptures } from './captures';
import needs from './needs';
import { proposePrerequisites } from './prerequisites';
import { proposeReconciliations } from './reconciliations';
import { proposeRuns } from './runs';
import { proposeScans } from './scans';

/** Reconciliations come last, since a run that fails would reopen one. */
export const planner: Planner = (evaluation) => {
  builtIn([needs]);
  const model = evaluation.model.extend([needs]);
  const [[commit]] = rowsOf(model, candidate);
  return [
    ...proposePrerequisites(model, commit),
    ...proposeCaptures(model, commit),
    ...proposeRuns({ ...evaluation, model }, commit),
    ...proposeScans(model, commit),
    ...proposeReconciliations(model),
  ];
};
