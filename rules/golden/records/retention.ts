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
export default rules('retention', ({ Run, Status, Row, _ }) => {
  const historical = retainedPackage(Run, 'historical');
  const unstated = not(statedRetention(Run, _));
  return [
    retentionStatus(Run, Status).if(statedRetention(Run, Status)),
    retentionStatus(Run, 'trusted-current').if(run(Run, _), unstated, not(historical)),
    retentionStatus(Run, 'trusted-historical').if(run(Run, _), unstated, historical),
    invalidCapture(Run).if(retentionStatus(Run, 'invalid')),
    promotedCapture(Run).if(statedRetention(Run, 'trusted-current'), historical),

    obligationStatus(Row, Status).if(reportRow(Run, 'retention', Row), retentionStatus(Run, Status)),
    obligationStatus(Row, Status).if(reportRow(Run, 'provenance', Row), captureProvenance(Run, Status)),
    obligationStatus(Row, 'unstated').if(reportRow(Run, 'provenance', Row), not(captureProvenance(Run, _))),
  ];
});

export const unreliableCapture = finding('unreliable-capture', {
  subject: 'run',
  severity: 'warning',
  claim: '{run} should not be relied on as current',
  nextStep: 'capture it again as a new run',
  evidence: [{ relation: invalidCapture }, { relation: promotedCapture }],
});
