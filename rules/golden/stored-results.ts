import { assertion, capturedAt, run, storedOutcome, storedResult, storedValue } from '../../facts/golden/relations';
import { Run } from '../../facts/golden/types';
import { finding, ne, not, relation, rules, Text } from '../shared/language';
import { assertionOutcome, evidenceIdentity, hypothesisStatus, recoveryStatus, resultRejected } from './status';

const UNCOMPARED = [
  'evaluated_at',
  'generated_verdict_claimed',
  'generated_verdict_rejected',
  'source_commit_resolution',
];
const KEY = { run: Run, key: Text };

const recomputed = relation('recomputed', { ...KEY, value: Text }, 'from the raw files, {key} of {run} is {value}', {
  absent: 'the raw files of {run} give no {key}',
});
const uncompared = relation('uncompared', { key: Text }, '{key} is about the evaluation, not the run', {
  absent: '{key} is not exempt from comparison',
});
export const storedDiffers = relation(
  'stored_differs',
  { ...KEY, stored: Text, value: Text },
  'the stored result gives {key} as {stored}, but the raw files of {run} give {value}',
);
export const storedLacks = relation('stored_lacks', KEY, 'the result.json of {run} leaves out {key}');
export const storedAdds = relation(
  'stored_adds',
  KEY,
  'the stored result states {key}, which the raw files of {run} do not give',
);

// Only these rules read what is stored, and no outcome or status depends on them.
export default rules('stored-results', ({ R, A, K, V, Stored, _ }) => [
  ...UNCOMPARED.map((key) => uncompared(key)),
  recomputed(R, 'run_id', R).if(run(R, _)),
  recomputed(R, 'captured_at', V).if(capturedAt(R, V)),
  recomputed(R, 'execution_status', V).if(run(R, V)),
  recomputed(R, 'evidence_identity', V).if(evidenceIdentity(R, V)),
  recomputed(R, 'hypothesis_status', V).if(hypothesisStatus(R, V)),
  recomputed(R, 'recovery_status', V).if(recoveryStatus(R, V)),

  storedDiffers(R, K, Stored, V).if(storedValue(R, K, Stored), recomputed(R, K, V), ne(Stored, V)),
  storedDiffers(R, A, Stored, V).if(storedOutcome(R, A, Stored), assertionOutcome(R, A, _, V), ne(Stored, V)),
  storedLacks(R, K).if(storedResult(R), recomputed(R, K, _), not(storedValue(R, K, _))),
  storedLacks(R, A).if(storedResult(R), assertion(R, A, _, _, _), not(storedOutcome(R, A, _))),
  storedAdds(R, K).if(storedValue(R, K, _), not(recomputed(R, K, _)), not(uncompared(K))),
  storedAdds(R, A).if(storedOutcome(R, A, _), not(assertion(R, A, _, _, _))),

  resultRejected(R).if(storedDiffers(R, _, _, _)),
  resultRejected(R).if(storedLacks(R, _)),
  resultRejected(R).if(storedAdds(R, _)),
]);

export const generatedVerdictRejected = finding('generated_verdict_rejected', {
  subject: 'run',
  severity: 'blocking',
  waivable: false,
  humanReview: true,
  claim: 'the result.json of {run} disagrees with its raw evidence',
  nextStep: 'go by the recomputed status, and find out what wrote result.json',
  evidence: [
    { relation: storedDiffers },
    { relation: storedLacks, list: ['key'] },
    { relation: storedAdds, list: ['key'] },
  ],
});
