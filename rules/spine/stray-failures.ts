import { Environment, Outcome, Run } from '../../facts/spine/types';
import { finding, not, relation, rules } from '../shared/language';
import { onCandidate } from './candidate-identity';
import { CASE, THE_CASE } from './case';
import { setting } from './environments';
import { dropped, observed } from './observations';
import { qualifying } from './qualification';
import { overruled, standingPass } from './reconciliation';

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
export const offsetFailure = relation('offset_failure', FAILURE, `${FAILED}, but has a pass that qualifies`);
export const retriedFailure = relation(
  'retried_failure',
  { ...CASE, run: Run },
  `${THE_CASE} failed on the candidate in {run} and passed on a retry`,
);

/** A failure on the candidate is never dropped, even if no obligation asked for it. */
export default rules('stray-failures', ({ T, B, V, Out, R, E, _ }) => [
  stray(T, B, V, Out, R, E).if(
    observed(R, T, B, V, Out),
    onCandidate(R),
    setting(R, E),
    not(qualifying(_, T, B, V, Out, R, _)),
  ),

  outrightFailure(T, B, V, R, E).if(
    stray(T, B, V, 'fail', R, E),
    not(stray(T, B, V, 'pass', _, E)),
    not(standingPass(_, T, B, V, _)),
  ),
  unsteadyFailure(T, B, V, R, E).if(stray(T, B, V, 'fail', R, E), stray(T, B, V, 'pass', _, E)),
  offsetFailure(T, B, V, R, E).if(stray(T, B, V, 'fail', R, E), standingPass(_, T, B, V, _)),
  retriedFailure(T, B, V, R).if(
    dropped(R, T, B, V, 'fail', _),
    observed(R, T, B, V, 'pass'),
    onCandidate(R),
    not(overruled(R, T, B, V)),
  ),
]);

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
  ],
});
