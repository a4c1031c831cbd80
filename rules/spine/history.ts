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
export default rules('history', ({ C, P, L, Earlier, Picked, X, _ }) => [
  tested(C).if(candidate(C)),
  tested(C).if(ranOn(_, C)),
  mainline(C).if(candidate(C)),
  mainline(P).if(mainline(C), parent(C, P, 0)),
  side(C).if(tested(C), not(mainline(C))),
  side(P).if(side(C), parent(C, P, _), not(mainline(P))),
  landmark(C).if(tested(C)),
  landmark(P).if(side(C), parent(C, P, _), mainline(P)),
  // A branch that lives on after it is merged, as in git-flow, leads past every landmark unless it has its own.
  sinceMerge(C).if(tested(C)),
  sinceMerge(P).if(sinceMerge(C), parent(C, P, 0), not(parent(C, _, 1))),
  landmark(P).if(sinceMerge(C), parent(C, P, 1), parent(_, P, 0), not(mainline(P))),

  reaches(L, L).if(landmark(L)),
  reaches(L, P).if(reaches(L, C), parent(C, P, _), not(landmark(P))),
  follows(L, P).if(reaches(L, C), parent(C, P, _), landmark(P)),

  tracked(C).if(changeCommit(_, C)),
  tracked(C).if(fixCommit(_, C)),
  carries(C, C).if(tracked(C)),
  carries(X, C).if(picks(X, Picked), carries(Picked, C)),
  contains(L, C).if(reaches(L, X), carries(X, C)),
  contains(L, C).if(follows(L, Earlier), contains(Earlier, C)),

  historyGap(L).if(reaches(L, C), not(commit(C))),
  historyGap(L).if(follows(L, Earlier), historyGap(Earlier)),
  lacks(L, C).if(tested(L), not(historyGap(L)), tracked(C), commit(C), not(contains(L, C))),
]);
