import { defect, defectSeverity } from '../../facts/spine/relations';
import { Defect, Level } from '../../facts/spine/types';
import { finding, relation, rules } from '../shared/language';

export const gravelyOpen = relation(
  'gravely_open',
  { defect: Defect, level: Level },
  '{defect} is open and has severity {level}',
  { absent: '{defect} is not rated high or critical' },
);

export default rules('open-defects', ({ TheDefect }) => [
  gravelyOpen(TheDefect, 'high').if(defect(TheDefect, 'open'), defectSeverity(TheDefect, 'high')),
  gravelyOpen(TheDefect, 'critical').if(defect(TheDefect, 'open'), defectSeverity(TheDefect, 'critical')),
]);

export const openDefect = finding('open-defect', {
  subject: 'defect',
  severity: 'blocking',
  refutes: true,
  claim: '{defect} is a serious defect that is still open',
  nextStep: 'fix {defect} and verify the fix, or waive the finding with a reason',
  evidence: [{ relation: gravelyOpen }],
});
