import {
  candidate,
  commit,
  link,
  obligationTest,
  requirement,
  requirementObligation,
  requirementRisk,
  riskObligation,
} from '../../facts/spine/relations';
import { Commit, Obligation, Requirement, Risk, Run, Test } from '../../facts/spine/types';
import { Integer, lt, not, relation, rules, Text } from '../shared/language';
import { obligationStatus } from '../shared/relations';
import { ancestor } from './candidate-identity';
import { contradicted } from './contradiction';
import { verification } from './defect-verification';
import { plainFailure, upheldFailure } from './failures';
import { contains, historyGap, tested, tracked } from './history';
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

// lint-allow never-used: the overview reads it
export const runCounts = relation(
  'run_counts',
  { run: Run },
  'a result of {run} is current evidence or verifies a fix',
);
// lint-allow never-used: the overview reads it
export const runSetAside = relation(
  'run_set_aside',
  { run: Run, reason: Text },
  'a result of {run} is set aside (reason: {reason})',
);
export const onHistory = relation('on_history', { commit: Commit }, 'the candidate descends from {commit}', {
  absent: 'nothing shows that the candidate descends from {commit}',
});
// lint-allow never-used: the overview reads it
export const offHistory = relation('off_history', { commit: Commit }, 'the candidate does not descend from {commit}');
// lint-allow never-used: the overview reads it
export const reapplied = relation(
  'reapplied',
  { commit: Commit },
  'the candidate holds {commit} only as a re-application',
);

/** A requirement or a risk takes the worst status beneath it. No verdict rests on these relations. */
export default rules('rollup', ({ Req, K, O, T, R, C, Candidate, S, Worse, Rank, Lower, Reason, _ }) => [
  ...WORST_FIRST.map((status, rank) => statusRank(status, rank)),

  testFailed(O, T).if(plainFailure({ obligation: O, test: T })),
  testFailed(O, T).if(upheldFailure({ obligation: O, test: T })),
  // A stray failure leaves the obligation's own status alone, but must not hide beneath it.
  testFailed(O, T).if(obligationTest(O, T), outrightFailure({ test: T })),
  testStatus(O, T, 'failed').if(testFailed(O, T)),
  testStatus(O, T, 'contradicted').if(contradicted({ obligation: O, test: T }), not(testFailed(O, T))),
  testStatus(O, T, 'unsupported').if(unproven(O, T), not(testFailed(O, T))),
  testStatus(O, T, 'passed').if(
    obligationTest(O, T),
    not(unproven(O, T)),
    not(contradicted({ obligation: O, test: T })),
    not(testFailed(O, T)),
  ),
  handsUp(O, S).if(obligationStatus(O, S)),
  handsUp(O, 'failed').if(testFailed(O, _)),

  underRisk(K, S).if(riskObligation(K, O), handsUp(O, S)),
  underRisk(K, 'uncovered').if(uncovered(K)),
  riskWorse(K, S).if(
    underRisk(K, S),
    statusRank(S, Rank),
    underRisk(K, Worse),
    statusRank(Worse, Lower),
    lt(Lower, Rank),
  ),
  riskStatus(K, S).if(underRisk(K, S), not(riskWorse(K, S))),

  linkedFailure(Req, T).if(link(Req, T), outrightFailure({ test: T })),
  underRequirement(Req, S).if(requirementRisk(Req, K), riskStatus(K, S)),
  underRequirement(Req, S).if(requirementObligation(Req, O), handsUp(O, S)),
  underRequirement(Req, 'failed').if(linkedFailure(Req, _)),
  underRequirement(Req, 'uncovered').if(
    requirement(Req),
    not(requirementRisk(Req, _)),
    not(requirementObligation(Req, _)),
  ),
  requirementWorse(Req, S).if(
    underRequirement(Req, S),
    statusRank(S, Rank),
    underRequirement(Req, Worse),
    statusRank(Worse, Lower),
    lt(Lower, Rank),
  ),
  requirementStatus(Req, S).if(underRequirement(Req, S), not(requirementWorse(Req, S))),

  runCounts(R).if(current({ run: R })),
  runCounts(R).if(verification({ run: R })),
  runSetAside(R, Reason).if(unqualified(R, _, _, Reason)),

  // A commit that is neither on the history nor off it has an unknown place.
  onHistory(C).if(ancestor(C)),
  ...[tested, tracked].map((shown) =>
    offHistory(C).if(shown(C), commit(C), not(onHistory(C)), candidate(Candidate), not(historyGap(Candidate))),
  ),
  reapplied(C).if(candidate(Candidate), contains(Candidate, C), not(onHistory(C))),
]);
