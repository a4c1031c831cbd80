import { change, changeCommit, obligationTest, run } from '../../facts/spine/relations';
import { Change, Commit, File, Obligation, Run, Test } from '../../facts/spine/types';
import { finding, lt, not, relation, rules } from '../shared/language';
import { ranOn } from './candidate-identity';
import { affects, revises } from './changes';
import { contains, includes, lacks, undone } from './history';
import { observed } from './observations';

const historyTells = relation(
  'history_tells',
  { run: Run, change: Change },
  'history tells whether {run} had {change}',
  { absent: 'history does not tell whether {run} had {change}, so their times decide' },
);
const missesRevision = relation(
  'misses_revision',
  { run: Run, change: Change, commit: Commit },
  '{run} tested code from before {commit}, which reverts {change} or lands it again',
);
const staleSince = relation(
  'stale_since',
  { run: Run, change: Change, commit: Commit },
  '{run} is stale since {commit}, which reverts {change} or lands it again',
);
export const predates = relation('predates', { run: Run, change: Change }, '{run} tested code from before {change}');
export const stale = relation(
  'stale',
  { run: Run, test: Test, obligation: Obligation, change: Change },
  '{run} ran {test} on code from before {change}, which affects {obligation}',
  { absent: 'no change makes {test} in {run} stale for {obligation}' },
);
/** Older runs are stale as a matter of course, so the module `support` names only those that are missed. */
export const missedByPath = relation(
  'missed_by_path',
  { obligation: Obligation, run: Run, file: File, changed_by: Commit },
  '{run} is stale for {obligation}, as {changed_by} changed {file}',
);

export default rules('freshness', ({ Run, Test, Obligation, Change, Tested, Commit, Ran, Made, _ }) => [
  stale(Run, Test, Obligation, Change).if(
    observed({ run: Run, test: Test }),
    obligationTest(Obligation, Test),
    affects(Change, Obligation),
    predates(Run, Change),
  ),

  // Commits come before times, so running an old build again today does not make it fresh.
  predates(Run, Change).if(
    ranOn(Run, Tested),
    changeCommit(Change, Commit),
    lacks(Tested, Commit),
    not(undone(Tested, Commit, _)),
  ),
  predates(Run, Change).if(missesRevision(Run, Change, _)),
  predates(Run, Change).if(run(Run, Ran), change(Change, Made), lt(Ran, Made), not(historyTells(Run, Change))),
  historyTells(Run, Change).if(ranOn(Run, Tested), changeCommit(Change, Commit), contains(Tested, Commit)),
  historyTells(Run, Change).if(ranOn(Run, Tested), changeCommit(Change, Commit), lacks(Tested, Commit)),
  historyTells(Run, Change).if(ranOn(Run, Tested), changeCommit(Change, Commit), undone(Tested, Commit, _)),

  missesRevision(Run, Change, Commit).if(ranOn(Run, Tested), revises(Commit, Change), not(includes(Tested, Commit))),
  staleSince(Run, Change, Commit).if(missesRevision(Run, Change, Commit), stale({ run: Run, change: Change })),
]);

export const staleExecution = finding('stale-execution', {
  subject: 'run',
  severity: 'note',
  claim: '{run} has stale results, which are set aside',
  nextStep: 'rely on a newer run of the candidate in place of {run}',
  evidence: [
    { relation: stale, list: ['test', 'obligation'] },
    { relation: staleSince, list: ['commit'] },
    { relation: missedByPath, list: ['file'] },
  ],
});
