import {
  captureProvenance,
  reportRow,
  retainedPackage,
  Retention,
  statedRetention,
} from '../../../facts/golden/records/relations';
import { run } from '../../../facts/golden/relations';
import { Run } from '../../../facts/golden/types';
import { finding, not, relation, rules } from '../../shared/language';
import { obligationStatus } from '../../shared/relations';

export const retentionStatus = relation(
  'retention_status',
  { run: Run, status: Retention },
  'the retention status of {run} is {status}',
);
const invalidCapture = relation('invalid_capture', { run: Run }, '{run} is marked as not supporting its claim');
const promotedCapture = relation(
  'promoted_capture',
  { run: Run },
  '{run} calls itself trusted-current, but the list of digests has it as historical',
);

/** Neither axis is derived from the other, and no rule about a hypothesis reads either. */
export default rules('retention', ({ R, Status, Row, _ }) => {
  const historical = retainedPackage(R, 'historical');
  const unstated = not(statedRetention(R, _));
  return [
    retentionStatus(R, Status).if(statedRetention(R, Status)),
    retentionStatus(R, 'trusted-current').if(run(R, _), unstated, not(historical)),
    retentionStatus(R, 'trusted-historical').if(run(R, _), unstated, historical),
    invalidCapture(R).if(retentionStatus(R, 'invalid')),
    promotedCapture(R).if(statedRetention(R, 'trusted-current'), historical),

    obligationStatus(Row, Status).if(reportRow(R, 'retention', Row), retentionStatus(R, Status)),
    obligationStatus(Row, Status).if(reportRow(R, 'provenance', Row), captureProvenance(R, Status)),
    obligationStatus(Row, 'unstated').if(reportRow(R, 'provenance', Row), not(captureProvenance(R, _))),
  ];
});

export const unreliableCapture = finding('unreliable-capture', {
  subject: 'run',
  severity: 'warning',
  claim: '{run} should not be relied on as current',
  nextStep: 'capture it again as a new run',
  evidence: [{ relation: invalidCapture }, { relation: promotedCapture }],
});
