import { AS_A_RETRY } from '../../facts/spine/readers/test-reports/report-part';
import { matrixCell, skipCause } from '../../facts/spine/relations';
import { Environment, Outcome, Run } from '../../facts/spine/types';
import { finding, not, relation, rules } from '../shared/language';
import { onCandidate } from './candidate-identity';
import { CASE, THE_CASE } from './case';
import { inCell, setting } from './environments';
import { dropped, observed } from './observations';
import { qualifying } from './qualification';
import { overruled, standingPass } from './reconciliation';
import { speaksFor } from './unchanged';

const FAILURE = { ...CASE, run: Run, environment: Environment };
const FAILED = `${THE_CASE} failed on the candidate in {run}[ on {environment}]`;

export const stray = relation(
  'stray',
  { ...CASE, outcome: Outcome, run: Run, environment: Environment },
  `the {outcome} of ${THE_CASE} in {run} is on the candidate but counts for no obligation`,
  { absent: `no {outcome} of ${THE_CASE} is set aside on the same environment` },
);
export const outrightFailure = relation('outright_failure', FAILURE, `${FAILED}, and no pass offsets that`);
export const unsteadyFailure = relation('unsteady_failure', FAILURE, `${FAILED}, and also passed on that environment`);
export const offsetFailure = relation('offset_failure', FAILURE, `${FAILED}, but has a pass that qualifies`, {
  absent: `no pass that qualifies offsets the failure of ${THE_CASE} in {run}`,
});
export const retriedFailure = relation(
  'retried_failure',
  { ...CASE, run: Run },
  `${THE_CASE} failed on the candidate in {run} and passed on a retry`,
);
const retriedAsSkip = relation(
  'retried_as_skip',
  { ...CASE, run: Run },
  `{run} lists ${THE_CASE} as skipped and as passed, which is how its tool writes a retry`,
);

/** A failure on the candidate is never dropped, even if no obligation asked for it. */
export default rules(
  'stray-failures',
  ({ Test, Browser, Variant, Outcome, Run, Environment, Obligation, Cell, Passed, _ }) => [
    stray(Test, Browser, Variant, Outcome, Run, Environment).if(
      observed(Run, Test, Browser, Variant, Outcome),
      onCandidate(Run),
      setting(Run, Environment),
      not(qualifying(_, Test, Browser, Variant, Outcome, Run, _)),
    ),

    outrightFailure(Test, Browser, Variant, Run, Environment).if(
      stray(Test, Browser, Variant, 'fail', Run, Environment),
      not(stray(Test, Browser, Variant, 'pass', _, Environment)),
      not(offsetFailure(Test, Browser, Variant, Run, Environment)),
    ),
    unsteadyFailure(Test, Browser, Variant, Run, Environment).if(
      stray(Test, Browser, Variant, 'fail', Run, Environment),
      stray(Test, Browser, Variant, 'pass', _, Environment),
    ),
    offsetFailure(Test, Browser, Variant, Run, Environment).if(
      stray(Test, Browser, Variant, 'fail', Run, Environment),
      standingPass(Obligation, Test, Browser, Variant, _),
      not(matrixCell({ obligation: Obligation })),
    ),
    offsetFailure(Test, Browser, Variant, Run, Environment).if(
      stray(Test, Browser, Variant, 'fail', Run, Environment),
      inCell(Run, Obligation, Cell),
      standingPass(Obligation, Test, Browser, Variant, Passed),
      inCell(Passed, Obligation, Cell),
    ),
    retriedFailure(Test, Browser, Variant, Run).if(
      dropped(Run, Test, Browser, Variant, 'fail', _),
      observed(Run, Test, Browser, Variant, 'pass'),
      speaksFor(Run),
      not(overruled(Run, Test, Browser, Variant)),
    ),
    // A real skip can look the same, so it is no observation of a failure.
    retriedAsSkip(Test, Browser, Variant, Run).if(skipCause(Run, Test, Browser, Variant, AS_A_RETRY), speaksFor(Run)),
  ],
);

export const failingTest = finding('failing-test', {
  subject: 'test',
  severity: 'blocking',
  refutes: true,
  claim: '{test} fails on the candidate',
  nextStep: 'fix what makes {test} fail, or waive the finding with a reason',
  evidence: [{ relation: outrightFailure, list: ['run'] }],
});

export const flakyTest = finding('flaky-test', {
  subject: 'test',
  severity: 'warning',
  claim: '{test} both passes and fails',
  nextStep: 'find out why {test} does not always pass',
  evidence: [
    { relation: unsteadyFailure, list: ['run'] },
    { relation: offsetFailure, list: ['run'] },
    { relation: retriedFailure, list: ['run'] },
    { relation: retriedAsSkip, list: ['run'] },
  ],
});
