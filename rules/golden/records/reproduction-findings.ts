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
const shortfall = relation(
  'reproduction_shortfall',
  { ...RECORD, result: Text, why: Text, step: Text },
  'the result is {result}, since {record} {why}',
);

export default rules('reproduction-findings', ({ Record, Why }) => {
  const result = (word: string) => reproductionResult(Record, word);
  return [
    // A record that its runs do not bear out shows nothing, either way.
    divergedReplay(Record).if(result('FAILED'), not(faultyRecord(Record))),
    failedDocumentation(Record).if(documentationResult(Record, 'FAILED')),

    shortfall(Record, 'NOT_ATTEMPTED', 'names no replay', 'Have a second person replay the scenario').if(
      result('NOT_ATTEMPTED'),
    ),
    shortfall(
      Record,
      'NOT_INDEPENDENT',
      Why,
      'Have one person replay the run of another, and state the kind of each',
    ).if(attempted(Record), dependent(Record, Why)),
    shortfall(
      Record,
      'NOT_INDEPENDENT',
      'has no attestation with three different logins',
      'Cite a review that names the reviewer, the operator and the author',
    ).if(result('NOT_INDEPENDENT'), secondOperator(Record)),
    shortfall(
      Record,
      'ATTESTATION_UNVERIFIED',
      'cites a review that cannot be verified offline',
      'Have a maintainer verify the three logins',
    ).if(result('ATTESTATION_UNVERIFIED')),
    shortfall(Record, 'INCONCLUSIVE', 'shows no tested hypothesis', 'Record two complete runs').if(
      result('INCONCLUSIVE'),
    ),
  ];
});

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
  evidence: [{ relation: shortfall, nextStep: '{step}' }],
});
