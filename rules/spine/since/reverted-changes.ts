import {
  candidate,
  commitHeadline,
  defect,
  editRole,
  filePatch,
  fixCommit,
  fixPart,
  inRange,
  lastRelease,
  namesAdvisory,
  renamed,
  revertsSubject,
  saysFixes,
  statedRevert,
} from '../../../facts/spine/relations';
import { Commit, Defect } from '../../../facts/spine/types';
import { finding, not, relation, rules, Text } from '../../shared/language';
import { carries, contains, undone } from '../history';
import { reverts } from '../reverts';

const REVERT = { commit: Commit, work: Commit };
const TOLD = { commit: Commit, short: Text, subject: Text, release: Text };

export const rangeRevert = relation(
  'range_revert',
  REVERT,
  '{commit}, since the last release, reverted {work}, which did not land again',
  { absent: 'no revert of {work} since the last release stands' },
);
const saysRevert = relation('says_revert', { commit: Commit }, '{commit} says that it is a revert', {
  absent: '{commit} does not say that it is a revert',
});
const onlyMoves = relation('only_moves', REVERT, '{commit} renames a file of {work}, which only looks like a revert', {
  absent: '{commit} does not merely rename a file of {work}',
});
const withdraws = relation('withdraws', REVERT, '{commit} takes back {work}, which the last release contained');
const protects = relation('protects', { work: Commit, advisory: Text }, '{work} is about the advisory {advisory}');
const quotesAdvisory = relation(
  'quotes_advisory',
  { commit: Commit, advisory: Text },
  '{commit} reverts work that names {advisory}',
  { absent: '{commit} reverts no work that names {advisory}' },
);
const mends = relation('mends', { work: Commit, defect: Defect }, '{work} fixed the defect {defect}');
const unships = relation(
  'unships',
  { ...TOLD, work: Commit },
  '{short} reverts "{subject}", the commit {work} of {release}',
);
const reopensAdvisory = relation(
  'reopens_advisory',
  { ...TOLD, advisory: Text },
  '{short} reverts "{subject}" of {release}, which names {advisory}',
);
const reopensDefect = relation(
  'reopens_defect',
  { ...TOLD, defect: Defect },
  '{short} reverts "{subject}" of {release}, which fixed the defect {defect}',
);
const reopensIssue = relation(
  'reopens_issue',
  { ...TOLD, issue: Text },
  '{short} reverts "{subject}" of {release}, which says that it fixes {issue}',
);
const takesBack = relation('takes_back', { ...TOLD, work: Commit }, '{short} reverts "{subject}" of {release}');

/** Work that the last release shipped and the candidate has lost. */
export default rules(
  'reverted-changes',
  ({ Commit, Work, Candidate, Since, Release, Short, Subject, Advisory, Defect, Issue, File, _ }) => [
    carries(Work, Work).if(reverts(_, Work), lastRelease(_, _)),
    onlyMoves(Commit, Work).if(
      reverts(Commit, Work),
      renamed(Commit, File, _),
      filePatch(Work, File, _, _, _),
      not(saysRevert(Commit)),
    ),
    rangeRevert(Commit, Work).if(
      inRange(Commit),
      candidate(Candidate),
      undone(Candidate, Work, Commit),
      not(onlyMoves(Commit, Work)),
    ),
    withdraws(Commit, Work).if(rangeRevert(Commit, Work), lastRelease(Since, _), contains(Since, Work)),

    saysRevert(Commit).if(statedRevert(Commit, _)),
    saysRevert(Commit).if(revertsSubject(Commit, _)),
    // A revert quotes what it takes out, and to revert it puts that back.
    quotesAdvisory(Commit, Advisory).if(saysRevert(Commit), reverts(Commit, Work), namesAdvisory(Work, Advisory)),
    protects(Work, Advisory).if(namesAdvisory(Work, Advisory), not(quotesAdvisory(Work, Advisory))),
    mends(Work, Defect).if(fixCommit(Defect, Work)),
    mends(Work, Defect).if(fixPart(Defect, Work)),
    mends(Work, Defect).if(saysFixes(Work, Defect), defect(Defect, _)),

    unships(Commit, Short, Subject, Release, Work).if(
      withdraws(Commit, Work),
      commitHeadline(Commit, Short, _),
      commitHeadline(Work, _, Subject),
      lastRelease(_, Release),
    ),
    reopensAdvisory(Commit, Short, Subject, Release, Advisory).if(
      unships(Commit, Short, Subject, Release, Work),
      protects(Work, Advisory),
    ),
    reopensDefect(Commit, Short, Subject, Release, Defect).if(
      unships(Commit, Short, Subject, Release, Work),
      mends(Work, Defect),
    ),
    takesBack(Commit, Short, Subject, Release, Work).if(
      unships(Commit, Short, Subject, Release, Work),
      saysRevert(Commit),
      not(saysRevert(Work)),
    ),
    // Versions, docs and settings go back and forth in the ordinary course of work.
    takesBack(Commit, Short, Subject, Release, Work).if(
      unships(Commit, Short, Subject, Release, Work),
      filePatch(Work, File, _, _, _),
      editRole(Commit, File, 'code'),
      not(saysRevert(Work)),
    ),
    reopensIssue(Commit, Short, Subject, Release, Issue).if(
      takesBack(Commit, Short, Subject, Release, Work),
      saysFixes(Work, Issue),
    ),
  ],
);

export const revertedChange = finding('reverted-change', {
  subject: 'commit',
  severity: 'warning',
  claim: '{short} reverts "{subject}", which {release} shipped',
  nextStep: 'land the change again, or waive this finding if {short} is meant to ship',
  evidence: [
    {
      relation: reopensAdvisory,
      severity: 'blocking',
      reason: 'the reverted work names {advisory}',
      list: ['advisory'],
    },
    { relation: reopensDefect, severity: 'blocking', reason: 'the reverted work fixed {defect}', list: ['defect'] },
    { relation: takesBack, reason: '"{subject}" did not land again' },
    { relation: reopensIssue, reason: 'the reverted work says that it fixes {issue}', list: ['issue'] },
  ],
});
