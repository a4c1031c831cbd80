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
const exemptKey = relation('exempt_key', { key: Text }, '{key} is about the evaluation, not the run', {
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
export default rules(
  'stored-results',
  ({ Run, Assertion, Key, Time, Execution, Identity, Status, Stored, Recomputed, _ }) => [
    ...UNCOMPARED.map((key) => exemptKey(key)),
    recomputed(Run, 'run_id', Run).if(run(Run, _)),
    recomputed(Run, 'captured_at', Time).if(capturedAt(Run, Time)),
    recomputed(Run, 'execution_status', Execution).if(run(Run, Execution)),
    recomputed(Run, 'evidence_identity', Identity).if(evidenceIdentity(Run, Identity)),
    recomputed(Run, 'hypothesis_status', Status).if(hypothesisStatus(Run, Status)),
    recomputed(Run, 'recovery_status', Status).if(recoveryStatus(Run, Status)),

    storedDiffers(Run, Key, Stored, Recomputed).if(
      storedValue(Run, Key, Stored),
      recomputed(Run, Key, Recomputed),
      ne(Stored, Recomputed),
    ),
    storedDiffers(Run, Assertion, Stored, Recomputed).if(
      storedOutcome(Run, Assertion, Stored),
      assertionOutcome(Run, Assertion, _, Recomputed),
      ne(Stored, Recomputed),
    ),
    storedLacks(Run, Key).if(storedResult(Run), recomputed(Run, Key, _), not(storedValue(Run, Key, _))),
    storedLacks(Run, Assertion).if(
      storedResult(Run),
      assertion({ run: Run, assertion: Assertion }),
      not(storedOutcome(Run, Assertion, _)),
    ),
    storedAdds(Run, Key).if(storedValue(Run, Key, _), not(recomputed(Run, Key, _)), not(exemptKey(Key))),
    storedAdds(Run, Assertion).if(storedOutcome(Run, Assertion, _), not(assertion({ run: Run, assertion: Assertion }))),

    resultRejected(Run).if(storedDiffers({ run: Run })),
    resultRejected(Run).if(storedLacks(Run, _)),
    resultRejected(Run).if(storedAdds(Run, _)),
  ],
);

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
