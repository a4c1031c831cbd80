import { candidate, changeCommit, commit, fixCommit, parent, picks } from '../../facts/spine/relations';
import { Commit } from '../../facts/spine/types';
import { not, relation, rules } from '../shared/language';
import { ranOn } from './candidate-identity';

const COMMIT = { commit: Commit };

export const tested = relation('tested', COMMIT, '{commit} is under test');
const mainline = relation('mainline', COMMIT, '{commit} is on the main line of the candidate', {
  absent: '{commit} is not on the main line of the candidate',
});
const side = relation('side', COMMIT, '{commit} is on a tested branch');
const sinceMerge = relation('since_merge', COMMIT, 'no merge lies between {commit} and a commit under test');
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
const carries = relation('carries', { commit: Commit, original: Commit }, '{commit} holds the work of {original}');
export const contains = relation('contains', { commit: Commit, contained: Commit }, '{commit} contains {contained}', {
  absent: 'the recorded history of {commit} neither includes nor re-applies {contained}',
});
export const historyGap = relation('history_gap', COMMIT, 'the history of {commit} is not listed in full', {
  absent: '{commit} and all its ancestors are listed',
});
export const lacks = relation('lacks', { commit: Commit, lacked: Commit }, '{commit} lacks {lacked}');

/**
 * Whether a tested commit contains a change or a fix, lacks it, or can't be told to do either.
 * Ancestry over all pairs of commits would be quadratic, so history is cut at a few landmarks: each stretch between
 * them is walked from the landmark above it, and what it holds is handed on from landmark to landmark.
 */
export default rules('history', ({ Commit, Parent, Landmark, Earlier, Picked, Carrier, _ }) => [
  tested(Commit).if(candidate(Commit)),
  tested(Commit).if(ranOn(_, Commit)),
  mainline(Commit).if(candidate(Commit)),
  mainline(Parent).if(mainline(Commit), parent(Commit, Parent, 0)),
  side(Commit).if(tested(Commit), not(mainline(Commit))),
  side(Parent).if(side(Commit), parent(Commit, Parent, _), not(mainline(Parent))),
  landmark(Commit).if(tested(Commit)),
  landmark(Parent).if(side(Commit), parent(Commit, Parent, _), mainline(Parent)),
  // A branch that lives on after it is merged, as in git-flow, leads past every landmark unless it has its own.
  sinceMerge(Commit).if(tested(Commit)),
  sinceMerge(Parent).if(sinceMerge(Commit), parent(Commit, Parent, 0), not(parent(Commit, _, 1))),
  landmark(Parent).if(sinceMerge(Commit), parent(Commit, Parent, 1), parent(_, Parent, 0), not(mainline(Parent))),

  reaches(Landmark, Landmark).if(landmark(Landmark)),
  reaches(Landmark, Parent).if(reaches(Landmark, Commit), parent(Commit, Parent, _), not(landmark(Parent))),
  follows(Landmark, Parent).if(reaches(Landmark, Commit), parent(Commit, Parent, _), landmark(Parent)),

  tracked(Commit).if(changeCommit(_, Commit)),
  tracked(Commit).if(fixCommit(_, Commit)),
  carries(Commit, Commit).if(tracked(Commit)),
  carries(Carrier, Commit).if(picks(Carrier, Picked), carries(Picked, Commit)),
  contains(Landmark, Commit).if(reaches(Landmark, Carrier), carries(Carrier, Commit)),
  contains(Landmark, Commit).if(follows(Landmark, Earlier), contains(Earlier, Commit)),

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
