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

export default rules('baselines', ({ Worker, Revision, Candidate, OtherRevision, _ }) => [
  stale(Worker, Revision, Candidate).if(
    baseline(Worker, Revision),
    candidate(Candidate),
    not(sameRevision(Revision, Candidate)),
  ),
  rivalBaseline(Worker, Revision, OtherRevision).if(
    baseline(Worker, Revision),
    baseline(_, OtherRevision),
    not(sameRevision(Revision, OtherRevision)),
    not(candidate(_)),
  ),
  current(Worker).if(baseline(Worker, _), not(stale({ worker: Worker })), not(rivalBaseline({ worker: Worker }))),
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
