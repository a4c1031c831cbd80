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

export default rules(
  'defect-verification',
  ({ Defect, Obligation, Test, Browser, Variant, Run, Fix, Tested, Fixed, Since, Head, Candidate, _ }) => [
    fixedEarlier(Defect, Obligation).if(fixedAt(Defect, Fixed), obligationSince(Obligation, Since), lt(Fixed, Since)),
    covered(Defect, Obligation).if(
      appliesTo(Obligation, 'fixed-defects'),
      defect(Defect, 'fixed'),
      not(fixedEarlier(Defect, Obligation)),
    ),

    // The first rule spares the plainest case a proof that goes through history.
    hasFix(Run, Defect).if(fixCommit(Defect, Fix), ranOn(Run, Fix)),
    hasFix(Run, Defect).if(fixCommit(Defect, Fix), ranOn(Run, Tested), ne(Tested, Fix), contains(Tested, Fix)),
    postFixPass(Defect, Test, Browser, Variant, Run).if(
      verifiedBy(Defect, Test),
      observed(Run, Test, Browser, Variant, 'pass'),
      hasFix(Run, Defect),
    ),
    verification(Defect, Obligation, Test, Browser, Variant, Run).if(
      covered(Defect, Obligation),
      postFixPass(Defect, Test, Browser, Variant, Run),
      inHistory(Run),
      not(wrongEnvironment(Run, Obligation)),
      not(overruled(Run, Test, Browser, Variant)),
    ),
    unverifiedUnder(Defect, Obligation).if(
      covered(Defect, Obligation),
      not(verification({ defect: Defect, obligation: Obligation })),
    ),
    unverified(Defect).if(unverifiedUnder(Defect, _)),

    namesNoFix(Defect).if(unverified(Defect), not(fixCommit(Defect, _))),
    namesNoTest(Defect).if(unverified(Defect), not(verifiedBy(Defect, _))),
    awaitsPass(Defect, Test, Fix).if(unverified(Defect), verifiedBy(Defect, Test), fixCommit(Defect, Fix)),
    fixLeftOut(Defect, Fix).if(unverified(Defect), fixCommit(Defect, Fix), candidate(Candidate), lacks(Candidate, Fix)),
    fixUntraced(Defect, Fix).if(
      unverified(Defect),
      fixCommit(Defect, Fix),
      candidate(Candidate),
      not(contains(Candidate, Fix)),
      not(fixLeftOut(Defect, Fix)),
    ),
    failsWithFix(Defect, Test, Run).if(
      awaitsPass(Defect, Test, _),
      observed({ run: Run, test: Test, outcome: 'fail' }),
      hasFix(Run, Defect),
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
