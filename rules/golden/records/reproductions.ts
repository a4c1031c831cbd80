import {
  attestationConfirmed,
  deviation,
  recordStatus,
  reportRow,
  Reproduction,
  reproduction,
  sourceConsulted,
} from '../../../facts/golden/records/relations';
import { Status } from '../../../facts/golden/types';
import { ne, not, relation, rules, symbolType } from '../../shared/language';
import { obligationStatus } from '../../shared/relations';
import { attempted, attested, dependent, secondOperator } from './independence';
import { faultyRecord } from './record-errors';

const RECORD = { record: Reproduction };
const Result = symbolType('ReproductionResult', [
  'NOT_ATTEMPTED',
  'NOT_INDEPENDENT',
  'FAILED',
  'ATTESTATION_UNVERIFIED',
  'INCONCLUSIVE',
  'REPRODUCED',
]);

const agreedStatus = relation(
  'agreed_status',
  { ...RECORD, status: Status },
  'by {record}, a second operator also found {status}',
  { absent: 'the original and the replay of {record} have different statuses' },
);
export const reproductionResult = relation(
  'reproduction_result',
  { ...RECORD, result: Result },
  'the reproduction result of {record} is {result}',
);
const documentationGap = relation('documentation_gap', RECORD, '{record} met a gap in the documentation', {
  absent: '{record} records no deviation and no look at the source',
});
export const documentationResult = relation(
  'documentation_result',
  { ...RECORD, result: Result },
  'the documentation result of {record} is {result}',
);

export default rules('reproductions', ({ Record, Status, Result, Row, _ }) => {
  const result = (word: string) => reproductionResult(Record, word);
  const confirmed = [attested(Record), attestationConfirmed(Record)];
  return [
    agreedStatus(Record, Status).if(
      secondOperator(Record),
      recordStatus(Record, 'original', Status),
      recordStatus(Record, 'replay', Status),
    ),

    // Each rule excludes those above it, so a record has one result.
    result('NOT_ATTEMPTED').if(reproduction(Record, _), not(attempted(Record))),
    result('NOT_INDEPENDENT').if(attempted(Record), dependent(Record, _)),
    result('FAILED').if(secondOperator(Record), not(agreedStatus(Record, _))),
    result('NOT_INDEPENDENT').if(agreedStatus(Record, _), not(attested(Record))),
    result('ATTESTATION_UNVERIFIED').if(agreedStatus(Record, _), attested(Record), not(attestationConfirmed(Record))),
    result('INCONCLUSIVE').if(agreedStatus(Record, 'NOT_TESTED'), ...confirmed),
    result('INCONCLUSIVE').if(agreedStatus(Record, _), ...confirmed, faultyRecord(Record)),
    result('REPRODUCED').if(
      agreedStatus(Record, Status),
      ne(Status, 'NOT_TESTED'),
      ...confirmed,
      not(faultyRecord(Record)),
    ),

    documentationGap(Record).if(sourceConsulted(Record)),
    documentationGap(Record).if(deviation({ record: Record })),
    documentationResult(Record, 'NOT_ATTEMPTED').if(reproduction(Record, _), not(attempted(Record))),
    documentationResult(Record, 'FAILED').if(attempted(Record), documentationGap(Record)),
    documentationResult(Record, 'REPRODUCED').if(attempted(Record), not(documentationGap(Record))),

    obligationStatus(Row, Result).if(reportRow(Record, 'reproduction', Row), reproductionResult(Record, Result)),
    obligationStatus(Row, Result).if(reportRow(Record, 'documentation', Row), documentationResult(Record, Result)),
  ];
});
