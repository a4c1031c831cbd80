import { defect, defectSeverity } from '../../facts/spine/relations';
import { Defect, Level } from '../../facts/spine/types';
import { finding, relation, rules } from '../shared/language';

export const serious = relation(
  'serious',
  { defect: Defect, level: Level },
  '{defect} is serious, being rated {level}',
);
export const gravelyOpen = relation(
  'gravely_open',
  { defect: Defect, level: Level },
  '{defect} is open and has severity {level}',
  { absent: '{defect} is not rated high or critical' },
);

export default rules('open-defects', ({ Defect, Level }) => [
  serious(Defect, 'high').if(defectSeverity(Defect, 'high')),
  serious(Defect, 'critical').if(defectSeverity(Defect, 'critical')),
  gravelyOpen(Defect, Level).if(defect(Defect, 'open'), serious(Defect, Level)),
]);

export const openDefect = finding('open-defect', {
  subject: 'defect',
  severity: 'blocking',
  refutes: true,
  claim: '{defect} is a serious defect that is still open',
  nextStep: 'fix {defect} and verify the fix, or waive the finding with a reason',
  evidence: [{ relation: gravelyOpen }],
});
