import { Reproduction } from '../../../facts/golden/records/relations';
import { finding, not, relation, rules, Text } from '../../shared/language';
import { attempted, dependent, secondOperator } from './independence';
import { faultyRecord } from './record-errors';
import { documentationResult, reproductionResult } from './reproductions';

const RECORD = { record: Reproduction };

const divergedReplay = relation(
  'diverged_replay',
  RECORD,
  'the replay of {record} has another status than the original',
);
const failedDocumentation = relation(
  'failed_documentation',
  RECORD,
  'the reviewer of {record} had to deviate from the documentation or read the source',
);
const noReplay = relation('no_replay', RECORD, 'the result is NOT_ATTEMPTED, since {record} names no replay');
const dependentReplay = relation(
  'dependent_replay',
  { ...RECORD, dependence: Text },
  'the result is NOT_INDEPENDENT, since {record} {dependence}',
);
const unattestedReplay = relation(
  'unattested_replay',
  RECORD,
  'the result is NOT_INDEPENDENT, since {record} has no attestation with three different logins',
);
const unverifiedReview = relation(
  'unverified_review',
  RECORD,
  'the result is ATTESTATION_UNVERIFIED, since {record} cites a review that cannot be verified offline',
);
const inconclusiveReplay = relation(
  'inconclusive_replay',
  RECORD,
  'the result is INCONCLUSIVE, since {record} shows no tested hypothesis',
);

export default rules('reproduction-findings', ({ Record, Dependence }) => [
  // A record that its runs do not bear out shows nothing, either way.
  divergedReplay(Record).if(reproductionResult(Record, 'FAILED'), not(faultyRecord(Record))),
  failedDocumentation(Record).if(documentationResult(Record, 'FAILED'), not(faultyRecord(Record))),

  noReplay(Record).if(reproductionResult(Record, 'NOT_ATTEMPTED')),
  dependentReplay(Record, Dependence).if(attempted(Record), dependent(Record, Dependence)),
  unattestedReplay(Record).if(reproductionResult(Record, 'NOT_INDEPENDENT'), secondOperator(Record)),
  unverifiedReview(Record).if(reproductionResult(Record, 'ATTESTATION_UNVERIFIED')),
  inconclusiveReplay(Record).if(reproductionResult(Record, 'INCONCLUSIVE')),
]);

export const reproductionFailed = finding('reproduction-failed', {
  subject: 'record',
  severity: 'blocking',
  refutes: true,
  claim: 'the reproduction {record} FAILED',
  nextStep: 'find out why the two runs differ',
  evidence: [{ relation: divergedReplay }],
});

export const documentationFailed = finding('documentation-failed', {
  subject: 'record',
  severity: 'blocking',
  refutes: true,
  claim: 'the documentation FAILED in the reproduction {record}',
  nextStep: 'mend the documentation, and have the scenario reproduced from it',
  evidence: [{ relation: failedDocumentation }],
});

export const notReproduced = finding('not-reproduced', {
  subject: 'record',
  severity: 'blocking',
  claim: '{record} does not show an independent reproduction',
  evidence: [
    { relation: noReplay, nextStep: 'Have a second person replay the scenario' },
    { relation: dependentReplay, nextStep: 'Have one person replay the run of another, and state the kind of each' },
    { relation: unattestedReplay, nextStep: 'Cite a review that names the reviewer, the operator and the author' },
    { relation: unverifiedReview, nextStep: 'Have a maintainer verify the three logins' },
    { relation: inconclusiveReplay, nextStep: 'Record two complete runs' },
  ],
});
