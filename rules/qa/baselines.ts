import { baseline, candidate, Revision, sameRevision, Worker } from '../../facts/qa/relations';
import { finding, not, relation, rules } from '../shared/language';

export const stale = relation(
  'stale',
  { worker: Worker, revision: Revision, candidate: Revision },
  '{worker} tested {revision}, not {candidate}',
  { absent: 'the result of {worker} is not stale' },
);
const rivalBaseline = relation(
  'rival_baseline',
  { worker: Worker, revision: Revision, other: Revision },
  '{worker} tested {revision}, another result is for {other}, and no baseline is asked for',
  { absent: 'no result is for a rival baseline' },
);
export const current = relation(
  'current',
  { worker: Worker },
  'the result of {worker} is for the baseline under test',
  { absent: 'the result of {worker} is not shown to be for the baseline under test' },
);

export default rules('baselines', ({ W, R, Other, _ }) => [
  stale(W, R, Other).if(baseline(W, R), candidate(Other), not(sameRevision(R, Other))),
  rivalBaseline(W, R, Other).if(baseline(W, R), baseline(_, Other), not(sameRevision(R, Other)), not(candidate(_))),
  current(W).if(baseline(W, _), not(stale(W, _, _)), not(rivalBaseline(W, _, _))),
]);

export const staleResult = finding('stale-result', {
  subject: 'worker',
  severity: 'warning',
  claim: 'the result of {worker} is stale, and counts neither for nor against the release',
  nextStep: 'run {worker} again on {candidate}',
  evidence: [{ relation: stale }],
});
export const baselineConflict = finding('baseline-conflict', {
  subject: 'worker',
  severity: 'blocking',
  waivable: false,
  claim: 'the result of {worker} may be for another baseline',
  nextStep: 'name the baseline with --candidate, or in qa.yaml',
  evidence: [{ relation: rivalBaseline }],
});
