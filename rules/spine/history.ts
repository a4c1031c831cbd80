import {
  candidate,
  changeCommit,
  commit,
  fixCommit,
  lastRelease,
  olderAncestor,
  parent,
  picks,
} from '../../facts/spine/relations';
import { Commit } from '../../facts/spine/types';
import { not, relation, rules } from '../shared/language';
import { ancestor, ranOn } from './candidate-identity';

const COMMIT = { commit: Commit };

export const tested = relation('tested', COMMIT, '{commit} is under test');
export const probed = relation('probed', COMMIT, 'it matters what the history of {commit} includes');
const mainline = relation('mainline', COMMIT, '{commit} is on the main line of the candidate', {
  absent: '{commit} is not on the main line of the candidate',
});
const side = relation('side', COMMIT, '{commit} is on a branch that matters');
const sinceMerge = relation('since_merge', COMMIT, 'no merge lies between {commit} and a commit whose history matters');
const landmark = relation('landmark', COMMIT, 'the history is cut into stretches at {commit}', {
  absent: 'the stretch of history goes on through {commit}',
});
export const reaches = relation(
  'reaches',
  { landmark: Commit, commit: Commit },
  'the history of {landmark} includes {commit}',
);
export const follows = relation('follows', { later: Commit, earlier: Commit }, '{later} descends from {earlier}');

export const tracked = relation('tracked', COMMIT, '{commit} is the commit of a change or a fix');
export const noted = relation('noted', COMMIT, 'it matters which histories include {commit}');
export const includes = relation(
  'includes',
  { commit: Commit, included: Commit },
  '{commit} descends from {included}',
  {
    absent: '{commit} is not known to descend from {included}',
  },
);
export const reapplies = relation('reapplies', { commit: Commit, original: Commit }, '{commit} repeats {original}');
export const carries = relation(
  'carries',
  { commit: Commit, original: Commit },
  '{commit} holds the work of {original}',
);
export const undone = relation(
  'undone',
  { commit: Commit, work: Commit, revert: Commit },
  '{commit} has lost the work of {work}, which {revert} reverted',
  { absent: 'no revert of {work} stands in the history of {commit}' },
);
export const contains = relation('contains', { commit: Commit, contained: Commit }, '{commit} contains {contained}', {
  absent: 'the recorded history of {commit} does not hold the work of {contained}',
});
export const historyGap = relation('history_gap', COMMIT, 'the history of {commit} is not listed in full', {
  absent: '{commit} and all its ancestors are listed',
});
export const lacks = relation('lacks', { commit: Commit, lacked: Commit }, '{commit} lacks {lacked}');

/**
 * Whether a tested commit contains a change or a fix, lacks it, or can't be told to do either.
 * Ancestry over all pairs of commits would be quadratic, so history is cut at a few landmarks: each stretch between
 * them is walked from the landmark above it, and what it holds is handed on from landmark to landmark.
 * The module `reverts` adds to `probed`, `noted`, `reapplies` and `carries`, and derives `undone`.
 */
export default rules('history', ({ Commit, Parent, Landmark, Earlier, Picked, Carrier, _ }) => [
  tested(Commit).if(candidate(Commit)),
  tested(Commit).if(ranOn(_, Commit)),
  tested(Commit).if(lastRelease(Commit, _)),
  probed(Commit).if(tested(Commit)),
  mainline(Commit).if(candidate(Commit)),
  mainline(Parent).if(mainline(Commit), parent(Commit, Parent, 0)),
  side(Commit).if(probed(Commit), not(mainline(Commit))),
  side(Parent).if(side(Commit), parent(Commit, Parent, _), not(mainline(Parent))),
  landmark(Commit).if(probed(Commit)),
  landmark(Parent).if(side(Commit), parent(Commit, Parent, _), mainline(Parent)),
  // A branch that lives on after it is merged, as in git-flow, leads past every landmark unless it has its own.
  sinceMerge(Commit).if(probed(Commit)),
  sinceMerge(Parent).if(sinceMerge(Commit), parent(Commit, Parent, 0), not(parent(Commit, _, 1))),
  landmark(Parent).if(sinceMerge(Commit), parent(Commit, Parent, 1), parent(_, Parent, 0), not(mainline(Parent))),

  reaches(Landmark, Landmark).if(landmark(Landmark)),
  reaches(Landmark, Parent).if(reaches(Landmark, Commit), parent(Commit, Parent, _), not(landmark(Parent))),
  follows(Landmark, Parent).if(reaches(Landmark, Commit), parent(Commit, Parent, _), landmark(Parent)),
  reaches(Landmark, Earlier).if(reaches(Landmark, Commit), olderAncestor(Commit, Earlier), not(landmark(Earlier))),
  follows(Landmark, Earlier).if(reaches(Landmark, Commit), olderAncestor(Commit, Earlier), landmark(Earlier)),
  ancestor(Earlier).if(ancestor(Commit), olderAncestor(Commit, Earlier)),

  tracked(Commit).if(changeCommit(_, Commit)),
  tracked(Commit).if(fixCommit(_, Commit)),
  reapplies(Carrier, Picked).if(picks(Carrier, Picked)),
  noted(Commit).if(tracked(Commit)),
  noted(Carrier).if(reapplies(Carrier, Picked), noted(Picked)),
  includes(Landmark, Commit).if(reaches(Landmark, Commit), noted(Commit)),
  includes(Landmark, Commit).if(follows(Landmark, Earlier), includes(Earlier, Commit)),

  carries(Commit, Commit).if(tracked(Commit)),
  carries(Carrier, Commit).if(reapplies(Carrier, Picked), carries(Picked, Commit)),
  contains(Landmark, Commit).if(
    tested(Landmark),
    includes(Landmark, Carrier),
    carries(Carrier, Commit),
    not(undone(Landmark, Commit, _)),
  ),

  historyGap(Landmark).if(reaches(Landmark, Commit), not(commit(Commit))),
  historyGap(Landmark).if(follows(Landmark, Earlier), historyGap(Earlier)),
  lacks(Landmark, Commit).if(
    tested(Landmark),
    not(historyGap(Landmark)),
    tracked(Commit),
    commit(Commit),
    not(contains(Landmark, Commit)),
  ),
]);
