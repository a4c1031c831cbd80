import {
  candidate,
  change,
  commit,
  defect,
  link,
  obligationTest,
  requirement,
  requirementObligation,
  requirementRisk,
  riskObligation,
  run,
} from '../../facts/spine/relations';
import { Change, Commit, Defect, Obligation, Requirement, Risk, Run, Test } from '../../facts/spine/types';
import { Integer, lt, not, relation, rules, Text } from '../shared/language';
import { obligationStatus } from '../shared/relations';
import { ancestor } from './candidate-identity';
import { leftOut } from './changes';
import { currentCheck } from './checks';
import { contradicted, restsOnContradiction } from './contradiction';
import { unverified, verification } from './defect-verification';
import { plainFailure, upheldFailure } from './failures';
import { contains, historyGap, tested, tracked } from './history';
import { emptyCell, missingInCell } from './matrix';
import { current, unqualified } from './qualification';
import { uncovered } from './risks';
import { outrightFailure } from './stray-failures';
import { unproven } from './support';

const WORST_FIRST = ['failed', 'contradicted', 'unsupported', 'insufficient', 'uncovered', 'supported'];

const LISTED = { obligation: Obligation, test: Test };
const RISK = { risk: Risk, status: Text };
const REQUIREMENT = { requirement: Requirement, status: Text };

export const statusRank = relation(
  'status_rank',
  { status: Text, rank: Integer },
  '{status} ranks {rank}, worst first',
);
const testFailed = relation('test_failed', LISTED, '{test} of {obligation} has failed', {
  absent: '{test} of {obligation} has not failed',
});
const testLacking = relation('test_lacking', LISTED, '{obligation} lacks a result of {test}', {
  absent: '{obligation} lacks no result of {test}',
});
// lint-allow never-used: the overview reads it
export const testStatus = relation('test_status', { ...LISTED, status: Text }, '{test} of {obligation} is {status}');
const handsUp = relation(
  'hands_up',
  { obligation: Obligation, status: Text },
  '{obligation} or a test of it is {status}',
);
const underRisk = relation('under_risk', RISK, 'something under {risk} is {status}');
const riskWorse = relation('risk_worse', RISK, 'something under {risk} is worse than {status}', {
  absent: 'nothing under {risk} is worse than {status}',
});
export const riskStatus = relation('risk_status', RISK, '{risk} is {status}');
export const linkedFailure = relation(
  'linked_failure',
  { requirement: Requirement, test: Test },
  '{test}, which is linked to {requirement}, fails outside any obligation',
);
const underRequirement = relation('under_requirement', REQUIREMENT, 'something under {requirement} is {status}');
const requirementWorse = relation(
  'requirement_worse',
  REQUIREMENT,
  'something under {requirement} is worse than {status}',
  { absent: 'nothing under {requirement} is worse than {status}' },
);
// lint-allow never-used: the overview reads it
export const requirementStatus = relation('requirement_status', REQUIREMENT, '{requirement} is {status}');

const runCounts = relation('run_counts', { run: Run }, 'a result of {run} is current evidence or verifies a fix', {
  absent: 'no result of {run} is current evidence or verifies a fix',
});
export const runSetAside = relation(
  'run_set_aside',
  { run: Run, reason: Text },
  'a result of {run} is set aside (reason: {reason})',
  { absent: 'no result of {run} is set aside' },
);
const onHistory = relation('on_history', { commit: Commit }, 'the candidate descends from {commit}', {
  absent: 'nothing shows that the candidate descends from {commit}',
});
const offHistory = relation('off_history', { commit: Commit }, 'the candidate does not descend from {commit}');
const reapplied = relation('reapplied', { commit: Commit }, 'the candidate holds {commit} only as a re-application', {
  absent: 'the candidate does not hold {commit} only as a re-application',
});

// lint-allow never-used: the overview reads it
export const commitPlace = relation(
  'commit_place',
  { commit: Commit, place: Text },
  'seen from the candidate, {commit} is: {place}',
);
// lint-allow never-used: the overview reads it
export const changeStatus = relation(
  'change_status',
  { change: Change, status: Text },
  'the change {change} has the status: {status}',
);
// lint-allow never-used: the overview reads it
export const fixStatus = relation('fix_status', { defect: Defect, status: Text }, 'the fix of {defect} is {status}');
// lint-allow never-used: the overview reads it
export const runUse = relation('run_use', { run: Run, status: Text }, 'as evidence, {run} has the status: {status}');

/** A requirement or a risk takes the worst status beneath it. No verdict rests on these relations. */
export default rules(
  'rollup',
  ({
    Requirement,
    Risk,
    Obligation,
    Test,
    Run,
    Commit,
    Candidate,
    Status,
    Worse,
    Rank,
    WorseRank,
    Reason,
    Change,
    Defect,
    _,
  }) => [
    ...WORST_FIRST.map((status, rank) => statusRank(status, rank)),

    testFailed(Obligation, Test).if(plainFailure({ obligation: Obligation, test: Test })),
    testFailed(Obligation, Test).if(upheldFailure({ obligation: Obligation, test: Test })),
    // A stray failure leaves the obligation's own status alone, but must not hide beneath it.
    testFailed(Obligation, Test).if(obligationTest(Obligation, Test), outrightFailure({ test: Test })),
    testStatus(Obligation, Test, 'failed').if(testFailed(Obligation, Test)),
    testStatus(Obligation, Test, 'contradicted').if(
      contradicted({ obligation: Obligation, test: Test }),
      not(testFailed(Obligation, Test)),
    ),
    testLacking(Obligation, Test).if(unproven(Obligation, Test)),
    testLacking(Obligation, Test).if(missingInCell(Obligation, _, Test)),
    testLacking(Obligation, Test).if(emptyCell(Obligation, _), obligationTest(Obligation, Test)),
    testStatus(Obligation, Test, 'unsupported').if(
      testLacking(Obligation, Test),
      not(contradicted({ obligation: Obligation, test: Test })),
      not(testFailed(Obligation, Test)),
    ),
    testStatus(Obligation, Test, 'passed').if(
      obligationTest(Obligation, Test),
      not(testLacking(Obligation, Test)),
      not(contradicted({ obligation: Obligation, test: Test })),
      not(testFailed(Obligation, Test)),
    ),
    handsUp(Obligation, Status).if(obligationStatus(Obligation, Status)),
    handsUp(Obligation, 'failed').if(testFailed(Obligation, _)),

    underRisk(Risk, Status).if(riskObligation(Risk, Obligation), handsUp(Obligation, Status)),
    underRisk(Risk, 'uncovered').if(uncovered(Risk)),
    riskWorse(Risk, Status).if(
      underRisk(Risk, Status),
      statusRank(Status, Rank),
      underRisk(Risk, Worse),
      statusRank(Worse, WorseRank),
      lt(WorseRank, Rank),
    ),
    riskStatus(Risk, Status).if(underRisk(Risk, Status), not(riskWorse(Risk, Status))),

    linkedFailure(Requirement, Test).if(link(Requirement, Test), outrightFailure({ test: Test })),
    underRequirement(Requirement, Status).if(requirementRisk(Requirement, Risk), riskStatus(Risk, Status)),
    underRequirement(Requirement, Status).if(
      requirementObligation(Requirement, Obligation),
      handsUp(Obligation, Status),
    ),
    underRequirement(Requirement, 'failed').if(linkedFailure(Requirement, _)),
    underRequirement(Requirement, 'uncovered').if(
      requirement(Requirement),
      not(requirementRisk(Requirement, _)),
      not(requirementObligation(Requirement, _)),
    ),
    requirementWorse(Requirement, Status).if(
      underRequirement(Requirement, Status),
      statusRank(Status, Rank),
      underRequirement(Requirement, Worse),
      statusRank(Worse, WorseRank),
      lt(WorseRank, Rank),
    ),
    requirementStatus(Requirement, Status).if(
      underRequirement(Requirement, Status),
      not(requirementWorse(Requirement, Status)),
    ),

    runCounts(Run).if(current({ run: Run })),
    runCounts(Run).if(verification({ run: Run })),
    runCounts(Run).if(run(Run, _), currentCheck({ witness: Run })),
    runSetAside(Run, Reason).if(unqualified(Run, _, _, Reason)),

    // A commit that is neither on the history nor off it has an unknown place.
    onHistory(Commit).if(ancestor(Commit)),
    ...[tested, tracked].map((shown) =>
      offHistory(Commit).if(
        shown(Commit),
        commit(Commit),
        not(onHistory(Commit)),
        candidate(Candidate),
        not(historyGap(Candidate)),
      ),
    ),
    reapplied(Commit).if(candidate(Candidate), contains(Candidate, Commit), not(onHistory(Commit))),
    commitPlace(Commit, 'candidate').if(candidate(Commit)),
    commitPlace(Commit, 'in its history').if(onHistory(Commit), not(candidate(Commit))),
    commitPlace(Commit, 're-applied in its history').if(reapplied(Commit)),
    commitPlace(Commit, 'not in its history').if(offHistory(Commit), not(reapplied(Commit))),

    changeStatus(Change, 'left out').if(leftOut({ change: Change })),
    changeStatus(Change, 'applies').if(change(Change, _), not(leftOut({ change: Change }))),

    fixStatus(Defect, 'unverified').if(unverified(Defect)),
    fixStatus(Defect, 'contested').if(restsOnContradiction(Defect, _), not(unverified(Defect))),
    fixStatus(Defect, 'verified').if(
      verification({ defect: Defect }),
      not(unverified(Defect)),
      not(restsOnContradiction(Defect, _)),
    ),
    fixStatus(Defect, 'not checked').if(
      defect(Defect, 'fixed'),
      not(verification({ defect: Defect })),
      not(unverified(Defect)),
      not(restsOnContradiction(Defect, _)),
    ),

    runUse(Run, 'counts').if(runCounts(Run), not(runSetAside(Run, _))),
    runUse(Run, 'partly set aside').if(runCounts(Run), runSetAside(Run, _)),
    runUse(Run, 'set aside').if(runSetAside(Run, _), not(runCounts(Run))),
    runUse(Run, 'not used').if(run(Run, _), not(runCounts(Run)), not(runSetAside(Run, _))),
  ],
);
