import { relation, rules } from '../../engine/language/builder';
import { ne, not } from '../../engine/language/operators';
import { build, candidate, parent, runBuild, runCommit } from '../../facts/spine/relations';
import { Build, Commit, Run } from '../../facts/spine/types';
import { finding } from '../findings/finding';

export const disputed = relation(
  'disputed',
  { run: Run, named: Commit, build: Build, built: Commit },
  '{run} names the commit {named}, but its build {build} built {built}',
  { absent: 'no build disputes the commit of {run}' },
);
export const ranOn = relation('ran_on', { run: Run, commit: Commit }, '{run} tested the commit {commit}');
export const onCandidate = relation('on_candidate', { run: Run }, '{run} ran on the candidate', {
  absent: '{run} did not run on the candidate',
});
export const ancestor = relation('ancestor', { commit: Commit }, 'the history of the candidate includes {commit}');
export const inHistory = relation('in_history', { run: Run }, '{run} ran on the candidate or on an ancestor of it', {
  absent: 'nothing shows that the candidate descends from the commit of {run}',
});

export default rules('candidate-identity', ({ R, B, C, Named, P, _ }) => [
  // Where a run and its build disagree, neither wins.
  disputed(R, Named, B, C).if(runCommit(R, Named), runBuild(R, B), build(B, C), ne(Named, C)),
  ranOn(R, C).if(runCommit(R, C), not(disputed({ run: R }))),
  ranOn(R, C).if(runBuild(R, B), build(B, C), not(disputed({ run: R }))),

  onCandidate(R).if(ranOn(R, C), candidate(C)),
  inHistory(R).if(ranOn(R, C), ancestor(C)),
  ancestor(C).if(candidate(C)),
  ancestor(P).if(ancestor(C), parent(C, P, _)),
]);

export const disputedRun = finding('disputed-run', {
  subject: 'run',
  severity: 'note',
  claim: '{run} is tied to no commit, so its results are set aside',
  nextStep: 'correct the sha of {run} or that of its build',
  evidence: [{ relation: disputed }],
});
