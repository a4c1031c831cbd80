import {
  appliesTo,
  candidate,
  defect,
  fixCommit,
  fixedAt,
  fixPart,
  namesDefect,
  obligationSince,
  testAdded,
  verifiedBy,
} from '../../facts/spine/relations';
import { Commit, Defect, Obligation, Run, Test } from '../../facts/spine/types';
import { finding, lt, ne, not, relation, rules } from '../shared/language';
import { inHistory, MERGE, onCandidate, ranOn, ranOnMerge, THE_MERGE } from './candidate-identity';
import { CASE, THE_CASE } from './case';
import { wrongEnvironment } from './environments';
import { plainFailure, upheldFailure } from './failures';
import { contains, follows, lacks, undone } from './history';
import { observed } from './observations';
import { RENAMED } from './qualification';
import { overruled } from './reconciliation';

const COVERED = { defect: Defect, obligation: Obligation };
const PASS = { defect: Defect, test: Test, run: Run };

export const inferredVerifier = relation(
  'inferred_verifier',
  { defect: Defect, test: Test },
  'it is inferred that {test} verifies {defect}, which names no test under verified_by',
  { absent: 'no test names {defect}, or was added by its fix since the last release' },
);
const VERIFIERS = [verifiedBy, inferredVerifier];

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
const soundPass = relation(
  'sound_pass',
  { ...COVERED, ...CASE, run: Run },
  `the pass of ${THE_CASE} in {run} counts towards verifying {defect} for {obligation}`,
);
const relapse = relation(
  'relapse',
  { ...COVERED, ...CASE, run: Run },
  `the failure of ${THE_CASE} in {run} counts against the fix of {defect} for {obligation}`,
);
const answered = relation(
  'answered',
  { ...COVERED, ...CASE, commit: Commit },
  `a pass of ${THE_CASE} on {commit} or a descendant counts for {defect}`,
  { absent: `no pass of ${THE_CASE} on {commit} or a descendant answers the failure` },
);
const unanswered = relation(
  'unanswered',
  { ...COVERED, ...CASE, run: Run },
  `${THE_CASE} failed with the fix of {defect} in {run}, and that failure stands`,
  { absent: 'no failure stands against the fix of {defect}' },
);
const passesOtherwise = relation(
  'passes_otherwise',
  { defect: Defect, test: Test, run: Run },
  'since the failure in {run}, {test} has passed only under other titles',
);
const fixReverted = relation(
  'fix_reverted',
  { defect: Defect, fix: Commit, revert: Commit },
  '{revert} took {fix}, the fix of {defect}, out of the candidate',
  { absent: 'no revert of the fix of {defect} stands in the candidate' },
);
export const lostFix = relation(
  'lost_fix',
  { defect: Defect, fix: Commit, revert: Commit },
  '{fix}, the fix of {defect}, was reverted by {revert} and did not land again',
  { absent: 'no revert of the fix of {defect} stands' },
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
export const unverified = relation('unverified', { defect: Defect }, '{defect} is marked fixed but is not verified', {
  absent: 'nothing leaves {defect} unverified',
});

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

export default rules(
  'defect-verification',
  ({
    Defect,
    Obligation,
    Test,
    Browser,
    Variant,
    Run,
    Fix,
    Tested,
    Fixed,
    Since,
    Head,
    Candidate,
    Revert,
    Earlier,
    Later,
    _,
  }) => [
    fixedEarlier(Defect, Obligation).if(fixedAt(Defect, Fixed), obligationSince(Obligation, Since), lt(Fixed, Since)),
    covered(Defect, Obligation).if(
      appliesTo(Obligation, 'fixed-defects'),
      defect(Defect, 'fixed'),
      not(fixedEarlier(Defect, Obligation)),
    ),

    inferredVerifier(Defect, Test).if(namesDefect(Test, Defect), not(verifiedBy(Defect, _))),
    ...[fixCommit, fixPart].map((fixedBy) =>
      inferredVerifier(Defect, Test).if(fixedBy(Defect, Fix), testAdded(Fix, Test, _, _), not(verifiedBy(Defect, _))),
    ),

    // The first rule spares the plainest case a proof that goes through history.
    hasFix(Run, Defect).if(fixCommit(Defect, Fix), ranOn(Run, Fix)),
    hasFix(Run, Defect).if(fixCommit(Defect, Fix), ranOn(Run, Tested), ne(Tested, Fix), contains(Tested, Fix)),
    ...VERIFIERS.map((verifier) =>
      postFixPass(Defect, Test, Browser, Variant, Run).if(
        verifier(Defect, Test),
        observed(Run, Test, Browser, Variant, 'pass'),
        hasFix(Run, Defect),
      ),
    ),
    soundPass(Defect, Obligation, Test, Browser, Variant, Run).if(
      covered(Defect, Obligation),
      postFixPass(Defect, Test, Browser, Variant, Run),
      inHistory(Run),
      not(wrongEnvironment(Run, Obligation)),
      not(overruled(Run, Test, Browser, Variant)),
    ),

    ...VERIFIERS.map((verifier) =>
      relapse(Defect, Obligation, Test, Browser, Variant, Run).if(
        covered(Defect, Obligation),
        verifier(Defect, Test),
        observed(Run, Test, Browser, Variant, 'fail'),
        hasFix(Run, Defect),
        inHistory(Run),
        not(wrongEnvironment(Run, Obligation)),
      ),
    ),
    // Handed down from commit to commit, and only for a case that failed.
    answered(Defect, Obligation, Test, Browser, Variant, Tested).if(
      relapse(Defect, Obligation, Test, Browser, Variant, _),
      soundPass(Defect, Obligation, Test, Browser, Variant, Run),
      ranOn(Run, Tested),
    ),
    answered(Defect, Obligation, Test, Browser, Variant, Earlier).if(
      answered(Defect, Obligation, Test, Browser, Variant, Tested),
      follows(Tested, Earlier),
    ),
    unanswered(Defect, Obligation, Test, Browser, Variant, Run).if(
      relapse(Defect, Obligation, Test, Browser, Variant, Run),
      ranOn(Run, Tested),
      not(answered(Defect, Obligation, Test, Browser, Variant, Tested)),
    ),
    ...[plainFailure, upheldFailure].map((standing) =>
      unanswered(Defect, Obligation, Test, Browser, Variant, Run).if(
        relapse(Defect, Obligation, Test, Browser, Variant, Run),
        standing(_, Test, Browser, Variant, Run),
      ),
    ),
    fixReverted(Defect, Fix, Revert).if(fixCommit(Defect, Fix), candidate(Candidate), undone(Candidate, Fix, Revert)),

    verification(Defect, Obligation, Test, Browser, Variant, Run).if(
      soundPass(Defect, Obligation, Test, Browser, Variant, Run),
      not(unanswered({ defect: Defect, obligation: Obligation })),
      not(fixReverted({ defect: Defect })),
    ),
    unverifiedUnder(Defect, Obligation).if(
      covered(Defect, Obligation),
      not(verification({ defect: Defect, obligation: Obligation })),
    ),
    unverified(Defect).if(unverifiedUnder(Defect, _)),

    namesNoFix(Defect).if(unverified(Defect), not(fixCommit(Defect, _))),
    namesNoTest(Defect).if(unverified(Defect), ...VERIFIERS.map((verifier) => not(verifier(Defect, _)))),
    // While a revert stands, no run and no record of a pick can verify the fix, so none is asked for.
    lostFix(Defect, Fix, Revert).if(unverified(Defect), fixReverted(Defect, Fix, Revert)),
    ...VERIFIERS.map((verifier) =>
      awaitsPass(Defect, Test, Fix).if(
        unverified(Defect),
        verifier(Defect, Test),
        fixCommit(Defect, Fix),
        not(lostFix({ defect: Defect })),
      ),
    ),
    fixLeftOut(Defect, Fix).if(
      unverified(Defect),
      fixCommit(Defect, Fix),
      candidate(Candidate),
      lacks(Candidate, Fix),
      not(lostFix({ defect: Defect })),
    ),
    fixUntraced(Defect, Fix).if(
      unverified(Defect),
      fixCommit(Defect, Fix),
      candidate(Candidate),
      not(contains(Candidate, Fix)),
      not(fixLeftOut(Defect, Fix)),
      not(lostFix({ defect: Defect })),
    ),
    failsWithFix(Defect, Test, Run).if(
      awaitsPass(Defect, Test, _),
      observed({ run: Run, test: Test, outcome: 'fail' }),
      hasFix(Run, Defect),
      not(unanswered({ defect: Defect, test: Test, run: Run })),
    ),
    passesOtherwise(Defect, Test, Run).if(
      unanswered(Defect, Obligation, Test, Browser, _, Run),
      not(onCandidate(Run)),
      soundPass(Defect, Obligation, Test, Browser, _, Later),
      onCandidate(Later),
    ),
    passWithoutFix(Defect, Test, Run).if(
      awaitsPass(Defect, Test, _),
      observed({ run: Run, test: Test, outcome: 'pass' }),
      not(hasFix(Run, Defect)),
    ),
    passOffHistory(Defect, Test, Run).if(
      unverified(Defect),
      postFixPass({ defect: Defect, test: Test, run: Run }),
      not(inHistory(Run)),
    ),
    passOnMerge(Defect, Test, Run, Tested, Head).if(
      awaitsPass(Defect, Test, _),
      observed({ run: Run, test: Test, outcome: 'pass' }),
      ranOnMerge(Run, Tested, Head),
      not(inHistory(Run)),
    ),
    passOffEnvironment(Defect, Test, Run, Obligation).if(
      unverifiedUnder(Defect, Obligation),
      postFixPass({ defect: Defect, test: Test, run: Run }),
      wrongEnvironment(Run, Obligation),
    ),
    passOverruled(Defect, Test, Run).if(
      unverified(Defect),
      postFixPass(Defect, Test, Browser, Variant, Run),
      overruled(Run, Test, Browser, Variant),
    ),
  ],
);

export const unverifiedDefect = finding('unverified-defect', {
  subject: 'defect',
  severity: 'blocking',
  claim: '{defect} is marked fixed, but its fix is not verified',
  evidence: [
    { relation: unverifiedUnder, reason: covered.sentence },
    { relation: namesNoFix, nextStep: 'record the commit that fixed {defect} as its fix_sha' },
    { relation: namesNoTest, nextStep: 'name a test that verifies {defect} under verified_by' },
    { relation: lostFix, nextStep: 'land the fix again, or reopen {defect}', list: ['revert'] },
    { relation: fixLeftOut, nextStep: 'merge {fix}, or record the commit that re-applies it under picks' },
    { relation: fixUntraced, nextStep: 'supply the history from {fix} to the candidate' },
    { relation: unanswered, nextStep: 'find out why {test} still fails', list: ['run'] },
    { relation: passesOtherwise, nextStep: RENAMED, list: ['run'] },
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
