import {
  commitSubject,
  filePatch,
  fixCommit,
  fixPart,
  parent,
  picks,
  revertsSubject,
  statedRevert,
} from '../../facts/spine/relations';
import { Commit } from '../../facts/spine/types';
import { ne, not, relation, rules, Text } from '../shared/language';
import { carries, includes, noted, probed, reapplies, tested, tracked, undone } from './history';

const PAIR = { commit: Commit, other: Commit };
const REVERT = { revert: Commit, reverted: Commit };
const WORK = { commit: Commit, work: Commit };

const sharesPatch = relation('shares_patch', PAIR, '{commit} changes a file just as {other} does');
const omitsPatch = relation('omits_patch', PAIR, '{commit} does not repeat all of {other}', {
  absent: '{commit} repeats what {other} does to every file',
});
const besideRevert = relation(
  'beside_revert',
  { commit: Commit, squash: Commit },
  '{squash} holds {commit} and a revert',
  { absent: '{commit} was not squashed into {squash} with a revert' },
);
const sharesInverse = relation('shares_inverse', PAIR, '{commit} changes a file in the opposite way to {other}');
const omitsInverse = relation('omits_inverse', PAIR, '{commit} does not invert all of {other}', {
  absent: '{commit} inverts what {other} does to every file',
});
const inverts = relation('inverts', PAIR, 'the patch of {commit} is the inverse of that of {other}');

const mayRevert = relation('may_revert', REVERT, '{revert} may be a revert of {reverted}');
const identifies = relation('identifies', REVERT, '{revert} reverts {reverted}, by its hash or its patch');
const placed = relation(
  'placed_subject',
  { revert: Commit, subject: Text },
  'a hash or a patch tells which commit {revert} means by {subject}',
  { absent: 'no hash or patch tells which commit {revert} means by {subject}' },
);
const quotes = relation('quotes', REVERT, '{revert} names {reverted} by its subject alone');
export const reverts = relation('reverts', REVERT, '{revert} reverts {reverted}');

const opened = relation('opened_merge', { merge: Commit }, 'it matters what {merge} brought in');
const bringsIn = relation('brings_in', { merge: Commit, commit: Commit }, 'the merge {merge} brought in {commit}');
const partOf = relation('part_of', { part: Commit, whole: Commit }, '{part} is part of the work of {whole}');

const undoes = relation('undoes', WORK, '{commit} holds a revert of the work of {work}');
export const landsAgain = relation(
  'lands_again',
  { commit: Commit, revert: Commit, work: Commit },
  '{commit} lands the work of {work} again after {revert}',
);
const redoneIn = relation(
  'redone_in',
  { squash: Commit, revert: Commit, work: Commit },
  '{squash} holds both {revert} and a commit that lands {work} again',
  { absent: 'nothing in {squash} lands {work} again[ after {revert}]' },
);
export const takesOut = relation('takes_out', WORK, '{commit} takes out the work of {work}');
const restored = relation(
  'restored',
  { commit: Commit, work: Commit, revert: Commit },
  'in the history of {commit}, {work} landed again after {revert}',
  { absent: 'in the history of {commit}, {work} did not land again after {revert}' },
);
export const alters = relation('alters', WORK, '{commit} reverts work of {work}, or lands it again');

/** Which commits repeat or revert which, and whose work is therefore gone from a tested commit. */
export default rules(
  'reverts',
  ({ Commit, Other, File, Patch, Edit, Revert, Subject, Merge, Parent, Work, Part, Carrier, Squash, Defect, _ }) => [
    // A commit may hold more than the patch, as a squash does. The patch of a merge only echoes what it brings in.
    sharesPatch(Commit, Other).if(
      filePatch(Other, _, Patch, _, _),
      filePatch(Commit, _, Patch, _, _),
      ne(Commit, Other),
      not(parent(Commit, _, 1)),
    ),
    omitsPatch(Commit, Other).if(
      sharesPatch(Commit, Other),
      filePatch(Other, File, Patch, _, _),
      not(filePatch(Commit, File, Patch, _, _)),
    ),
    // What is left of a squash after a revert may be the patch of one part, which does not hold the reverted work.
    besideRevert(Commit, Squash).if(
      picks(Squash, Commit),
      picks(Squash, Revert),
      mayRevert(Revert, _),
      ne(Commit, Revert),
    ),
    reapplies(Commit, Other).if(
      sharesPatch(Commit, Other),
      not(omitsPatch(Commit, Other)),
      not(besideRevert(Commit, Other)),
    ),
    sharesInverse(Commit, Other).if(
      filePatch(Other, _, _, _, Edit),
      filePatch(Commit, _, _, Edit, _),
      not(parent(Commit, _, 1)),
    ),
    omitsInverse(Commit, Other).if(
      sharesInverse(Commit, Other),
      filePatch(Other, File, _, _, Edit),
      not(filePatch(Commit, File, _, Edit, _)),
    ),
    inverts(Commit, Other).if(sharesInverse(Commit, Other), not(omitsInverse(Commit, Other))),

    // The order of commits is worked out only for those that a revert may bear on.
    mayRevert(Revert, Commit).if(statedRevert(Revert, Commit)),
    mayRevert(Revert, Commit).if(inverts(Revert, Commit)),
    mayRevert(Revert, Commit).if(revertsSubject(Revert, Subject), commitSubject(Commit, Subject)),
    noted(Revert).if(mayRevert(Revert, _)),
    noted(Commit).if(mayRevert(_, Commit)),
    noted(Commit).if(reapplies(Carrier, Commit), noted(Carrier), mayRevert(_, _)),
    opened(Merge).if(mayRevert(_, Merge), parent(Merge, _, 1)),
    opened(Merge).if(tracked(Merge), parent(Merge, _, 1), mayRevert(_, _)),
    noted(Part).if(fixPart(_, Part)),
    probed(Revert).if(mayRevert(Revert, _)),
    probed(Carrier).if(reapplies(Carrier, _), noted(Carrier), mayRevert(_, _)),
    probed(Commit).if(reapplies(_, Commit), noted(Commit), mayRevert(_, _)),
    probed(Merge).if(opened(Merge)),
    probed(Parent).if(opened(Merge), parent(Merge, Parent, 0)),

    identifies(Revert, Commit).if(statedRevert(Revert, Commit)),
    identifies(Revert, Commit).if(inverts(Revert, Commit), includes(Revert, Commit)),
    placed(Revert, Subject).if(identifies(Revert, Commit), commitSubject(Commit, Subject)),
    // Where several earlier commits have the subject, each is in doubt.
    quotes(Revert, Commit).if(
      revertsSubject(Revert, Subject),
      commitSubject(Commit, Subject),
      not(placed(Revert, Subject)),
    ),
    reverts(Revert, Commit).if(identifies(Revert, Commit)),
    reverts(Revert, Commit).if(quotes(Revert, Commit), includes(Revert, Commit)),
    reverts(Revert, Commit).if(quotes(Revert, Commit), picks(Carrier, Commit), includes(Revert, Carrier)),
    reverts(Revert, Commit).if(reverts(Revert, Merge), bringsIn(Merge, Commit)),
    bringsIn(Merge, Commit).if(
      opened(Merge),
      includes(Merge, Commit),
      parent(Merge, Parent, 0),
      not(includes(Parent, Commit)),
    ),

    partOf(Part, Work).if(tracked(Work), bringsIn(Work, Part)),
    partOf(Part, Work).if(tracked(Work), picks(Work, Part), mayRevert(_, _)),
    partOf(Part, Work).if(fixCommit(Defect, Work), fixPart(Defect, Part)),
    carries(Part, Part).if(partOf(Part, _)),

    undoes(Revert, Work).if(reverts(Revert, Carrier), carries(Carrier, Work)),
    undoes(Commit, Work).if(picks(Commit, Revert), undoes(Revert, Work)),
    undoes(Commit, Work).if(reapplies(Commit, Revert), reverts(Revert, Carrier), carries(Carrier, Work)),
    carries(Commit, Work).if(reverts(Commit, Revert), undoes(Revert, Work)),
    landsAgain(Commit, Revert, Work).if(undoes(Revert, Work), reverts(Commit, Revert)),
    landsAgain(Commit, Revert, Work).if(
      undoes(Revert, Work),
      carries(Commit, Work),
      includes(Commit, Revert),
      ne(Commit, Revert),
    ),

    // Within a squash, the commits that it was made of tell what came last.
    redoneIn(Squash, Revert, Work).if(landsAgain(Commit, Revert, Work), picks(Squash, Revert), picks(Squash, Commit)),
    takesOut(Revert, Work).if(reverts(Revert, Carrier), carries(Carrier, Work), not(redoneIn(Revert, _, Work))),
    takesOut(Commit, Work).if(reapplies(Commit, Revert), takesOut(Revert, Work), not(redoneIn(Commit, Revert, Work))),

    restored(Commit, Work, Revert).if(tested(Commit), landsAgain(Carrier, Revert, Work), includes(Commit, Carrier)),
    undone(Commit, Work, Revert).if(
      tested(Commit),
      takesOut(Revert, Work),
      includes(Commit, Revert),
      carries(Carrier, Work),
      includes(Commit, Carrier),
      not(restored(Commit, Work, Revert)),
    ),
    // A revert that came before the whole was put together is part of the whole.
    undone(Commit, Work, Revert).if(
      partOf(Part, Work),
      undone(Commit, Part, Revert),
      includes(Revert, Work),
      ne(Revert, Work),
      not(restored(Commit, Work, Revert)),
    ),

    alters(Revert, Work).if(takesOut(Revert, Work)),
    alters(Commit, Work).if(landsAgain(Commit, _, Work)),
    alters(Commit, Work).if(partOf(Part, Work), alters(Commit, Part)),
  ],
);
