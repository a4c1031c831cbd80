import { build, buildEvent, candidate, parent, runBuild, runCommit } from '../../facts/spine/relations';
import { Build, Commit, Run } from '../../facts/spine/types';
import { finding, ne, not, relation, rules } from '../shared/language';

const PULL_REQUEST_EVENTS = ['pull_request', 'pull_request_review', 'pull_request_review_comment'];

/** The columns and the words with which a finding says why a pull request's run does not count. */
export const MERGE = { merge: Commit, head: Commit };
export const THE_MERGE =
  '{merge}, the merge commit made to test a pull request with the head {head}. That is a commit of its own, which is why it is not the candidate';

const forPullRequest = relation('for_pull_request', { build: Build }, '{build} ran for a pull request', {
  absent: '{build} is not known to have run for a pull request',
});
export const ranOnMerge = relation(
  'ran_on_merge',
  { run: Run, ...MERGE },
  '{run} tested {merge}, the merge commit of a pull request with the head {head}',
  { absent: '{run} is not known to have tested the merge commit of a pull request' },
);
export const unnamedMerge = relation(
  'unnamed_merge',
  { run: Run, build: Build },
  '{run} names no commit, and its build {build} ran for a pull request, so it may have tested a merge commit',
);
export const unlistedBuild = relation(
  'unlisted_build',
  { run: Run, build: Build },
  '{run} names no commit, and no source lists its build {build}',
);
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

export default rules('candidate-identity', ({ Run, Build, Commit, Named, Parent, _ }) => [
  // The commit of a pull request's build is the head of the branch, but what is checked out is a merge of that head.
  ...PULL_REQUEST_EVENTS.map((event) => forPullRequest(Build).if(buildEvent(Build, event))),
  ranOnMerge(Run, Named, Commit).if(
    forPullRequest(Build),
    runBuild(Run, Build),
    runCommit(Run, Named),
    build(Build, Commit),
    ne(Named, Commit),
  ),
  unnamedMerge(Run, Build).if(forPullRequest(Build), runBuild(Run, Build), not(runCommit(Run, _))),
  unlistedBuild(Run, Build).if(runBuild(Run, Build), not(build(Build, _)), not(runCommit(Run, _))),

  // Where a run and its build disagree, neither wins.
  disputed(Run, Named, Build, Commit).if(
    runCommit(Run, Named),
    runBuild(Run, Build),
    build(Build, Commit),
    ne(Named, Commit),
    not(forPullRequest(Build)),
  ),
  ranOn(Run, Commit).if(runCommit(Run, Commit), not(disputed({ run: Run }))),
  ranOn(Run, Commit).if(
    runBuild(Run, Build),
    build(Build, Commit),
    not(disputed({ run: Run })),
    not(forPullRequest(Build)),
  ),

  onCandidate(Run).if(ranOn(Run, Commit), candidate(Commit)),
  inHistory(Run).if(ranOn(Run, Commit), ancestor(Commit)),
  ancestor(Commit).if(candidate(Commit)),
  ancestor(Parent).if(ancestor(Commit), parent(Commit, Parent, _)),
]);

export const disputedRun = finding('disputed-run', {
  subject: 'run',
  severity: 'note',
  claim: '{run} is tied to no commit, so its results are set aside',
  evidence: [
    { relation: disputed, nextStep: 'correct the sha of {run} or that of its build' },
    { relation: unnamedMerge, severity: 'warning', nextStep: 'give {run} the sha that was checked out' },
    { relation: unlistedBuild, severity: 'warning', nextStep: 'export {build}, or give {run} a sha' },
  ],
});
