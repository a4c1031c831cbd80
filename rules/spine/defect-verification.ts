import {
  appliesTo,
  candidate,
  defect,
  fixCommit,
  fixedAt,
  obligationSince,
  verifiedBy,
} from '../../facts/spine/relations';
import { Commit, Defect, Obligation, Run, Test } from '../../facts/spine/types';
import { finding, lt, ne, not, relation, rules } from '../shared/language';
import { inHistory, MERGE, ranOn, ranOnMerge, THE_MERGE } from './candidate-identity';
import { CASE, THE_CASE } from './case';
import { wrongEnvironment } from './environments';
import { contains, lacks } from './history';
import { observed } from './observations';
import { overruled } from './reconciliation';

const COVERED = { defect: Defect, obligation: Obligation };
const PASS = { defect: Defect, test: Test, run: Run };

const fixedEarlier = relation('fixed_earlier', COVERED, '{defect} was fixed before {obligation} took effect', {
  absent: '{defect} is not recorded as fixed before {obligation} took effect',
});
const covered = relation('covered', COVERED, '{obligation} requires that the fix of {defect} be verified');
const hasFix = relation('has_fix', { run: Run, defect: Defect }, '{run} tested code with the fix of {defect}', {
  absent: 'nothing shows that {run} tested code with the fix of {defect}',
});
export const postFixPass = relation(
  'post_fix_pass',
  { defect: Defect, ...CASE, run: Run },
  `${THE_CASE} passed in {run} with the fix of {defect}`,
);
export const verification = relation(
  'verification',
  { ...COVERED, ...CASE, run: Run },
  `the pass of ${THE_CASE} in {run} verifies {defect} for {obligation}`,
  { absent: 'no pass on a commit that contains the fix verifies {defect} for {obligation}' },
);
export const unverifiedUnder = relation('unverified_under', COVERED, '{defect} is unverified under {obligation}', {
  absent: 'no defect is unverified under {obligation}',
});
export const unverified = relation('unverified', { defect: Defect }, '{defect} is marked fixed but is not verified');

export const namesNoFix = relation('names_no_fix', { defect: Defect }, '{defect} has no fix_sha');
export const namesNoTest = relation('names_no_test', { defect: Defect }, '{defect} names no test under verified_by');
export const awaitsPass = relation(
  'awaits_pass',
  { defect: Defect, test: Test, fix: Commit },
  '{defect} needs a pass of {test} on a commit that contains {fix}',
);
export const fixLeftOut = relation(
  'fix_left_out',
  { defect: Defect, fix: Commit },
  'the candidate lacks {fix}, the fix of {defect}',
  { absent: 'nothing shows that the candidate lacks the fix of {defect}' },
);
export const fixUntraced = relation(
  'fix_untraced',
  { defect: Defect, fix: Commit },
  'the recorded history does not tell whether the candidate contains {fix}, the fix of {defect}',
);
const failsWithFix = relation('fails_with_fix', PASS, '{test} failed with the fix in {run}');
const passWithoutFix = relation(
  'pass_without_fix',
  PASS,
  '{test} passed in {run}, but nothing shows that the fix of {defect} was in the code tested',
);
const passOffHistory = relation(
  'pass_off_history',
  PASS,
  '{test} passed with the fix in {run}, but the candidate is not known to descend from the code tested',
);
const passOnMerge = relation('pass_on_merge', { ...PASS, ...MERGE }, `{test} passed in {run} on ${THE_MERGE}`);
const passOffEnvironment = relation(
  'pass_off_environment',
  { ...PASS, obligation: Obligation },
  '{test} passed with the fix in {run}, on an environment that {obligation} does not accept',
);
const passOverruled = relation(
  'pass_overruled',
  PASS,
  '{test} passed with the fix in {run}, but a reconciliation overrules that',
);

export default rules('defect-verification', ({ D, O, T, B, V, R, Fix, Tested, Fixed, Since, Head, Candidate, _ }) => [
  fixedEarlier(D, O).if(fixedAt(D, Fixed), obligationSince(O, Since), lt(Fixed, Since)),
  covered(D, O).if(appliesTo(O, 'fixed-defects'), defect(D, 'fixed'), not(fixedEarlier(D, O))),

  // The first rule spares the plainest case a proof that goes through history.
  hasFix(R, D).if(fixCommit(D, Fix), ranOn(R, Fix)),
  hasFix(R, D).if(fixCommit(D, Fix), ranOn(R, Tested), ne(Tested, Fix), contains(Tested, Fix)),
  postFixPass(D, T, B, V, R).if(verifiedBy(D, T), observed(R, T, B, V, 'pass'), hasFix(R, D)),
  verification(D, O, T, B, V, R).if(
    covered(D, O),
    postFixPass(D, T, B, V, R),
    inHistory(R),
    not(wrongEnvironment(R, O)),
    not(overruled(R, T, B, V)),
  ),
  unverifiedUnder(D, O).if(covered(D, O), not(verification({ defect: D, obligation: O }))),
  unverified(D).if(unverifiedUnder(D, _)),

  namesNoFix(D).if(unverified(D), not(fixCommit(D, _))),
  namesNoTest(D).if(unverified(D), not(verifiedBy(D, _))),
  awaitsPass(D, T, Fix).if(unverified(D), verifiedBy(D, T), fixCommit(D, Fix)),
  fixLeftOut(D, Fix).if(unverified(D), fixCommit(D, Fix), candidate(Candidate), lacks(Candidate, Fix)),
  fixUntraced(D, Fix).if(
    unverified(D),
    fixCommit(D, Fix),
    candidate(Candidate),
    not(contains(Candidate, Fix)),
    not(fixLeftOut(D, Fix)),
  ),
  failsWithFix(D, T, R).if(awaitsPass(D, T, _), observed(R, T, _, _, 'fail'), hasFix(R, D)),
  passWithoutFix(D, T, R).if(awaitsPass(D, T, _), observed(R, T, _, _, 'pass'), not(hasFix(R, D))),
  passOffHistory(D, T, R).if(unverified(D), postFixPass(D, T, _, _, R), not(inHistory(R))),
  passOnMerge(D, T, R, Tested, Head).if(
    awaitsPass(D, T, _),
    observed(R, T, _, _, 'pass'),
    ranOnMerge(R, Tested, Head),
    not(inHistory(R)),
  ),
  passOffEnvironment(D, T, R, O).if(unverifiedUnder(D, O), postFixPass(D, T, _, _, R), wrongEnvironment(R, O)),
  passOverruled(D, T, R).if(unverified(D), postFixPass(D, T, B, V, R), overruled(R, T, B, V)),
]);

export const unverifiedDefect = finding('unverified-defect', {
  subject: 'defect',
  severity: 'blocking',
  claim: '{defect} is marked fixed, but its fix is not verified',
  evidence: [
    { relation: unverifiedUnder, reason: covered.sentence },
    { relation: namesNoFix, nextStep: 'record the commit that fixed {defect} as its fix_sha' },
    { relation: namesNoTest, nextStep: 'name a test that verifies {defect} under verified_by' },
    { relation: fixLeftOut, nextStep: 'merge {fix}, or record the commit that re-applies it under picks' },
    { relation: fixUntraced, nextStep: 'supply the history from {fix} to the candidate' },
    { relation: failsWithFix, nextStep: 'find out why {test} still fails', list: ['run'] },
    {
      relation: awaitsPass,
      reason: 'passes of {test} count only on a commit that contains {fix}',
      nextStep: 'run {test} on the candidate',
      list: ['test'],
    },
    { relation: passWithoutFix, list: ['run'] },
    { relation: passOffHistory, list: ['run'] },
    { relation: passOnMerge, list: ['run'] },
    { relation: passOffEnvironment, nextStep: 'use an environment that {obligation} accepts', list: ['run'] },
    { relation: passOverruled, list: ['run'] },
  ],
});
