import { change, changeCommit, obligationTest, run } from '../../facts/spine/relations';
import { Change, Obligation, Run, Test } from '../../facts/spine/types';
import { finding, lt, not, relation, rules } from '../shared/language';
import { ranOn } from './candidate-identity';
import { affects } from './changes';
import { contains, lacks } from './history';
import { observed } from './observations';

const historyTells = relation(
  'history_tells',
  { run: Run, change: Change },
  'history tells whether {run} had {change}',
  { absent: 'history does not tell whether {run} had {change}, so their times decide' },
);
export const predates = relation('predates', { run: Run, change: Change }, '{run} tested code from before {change}');
export const stale = relation(
  'stale',
  { run: Run, test: Test, obligation: Obligation, change: Change },
  '{run} ran {test} on code from before {change}, which affects {obligation}',
  { absent: 'no change makes {test} in {run} stale for {obligation}' },
);

export default rules('freshness', ({ R, T, O, C, Tested, Sha, Ran, Made }) => [
  stale(R, T, O, C).if(observed({ run: R, test: T }), obligationTest(O, T), affects(C, O), predates(R, C)),

  // Commits come before times, so running an old build again today does not make it fresh.
  predates(R, C).if(ranOn(R, Tested), changeCommit(C, Sha), lacks(Tested, Sha)),
  predates(R, C).if(run(R, Ran), change(C, Made), lt(Ran, Made), not(historyTells(R, C))),
  historyTells(R, C).if(ranOn(R, Tested), changeCommit(C, Sha), contains(Tested, Sha)),
  historyTells(R, C).if(ranOn(R, Tested), changeCommit(C, Sha), lacks(Tested, Sha)),
]);

export const staleExecution = finding('stale-execution', {
  subject: 'run',
  severity: 'note',
  claim: '{run} has stale results, which are set aside',
  nextStep: 'rely on a newer run of the candidate in place of {run}',
  evidence: [{ relation: stale, list: ['test', 'obligation'] }],
});
