import { risk, riskObligation, riskSeverity } from '../../facts/spine/relations';
import { Level, Risk } from '../../facts/spine/types';
import { finding, not, relation, rules } from '../shared/language';

export const uncovered = relation('uncovered', { risk: Risk }, 'no obligation mitigates {risk}');
const gravelyUncovered = relation(
  'gravely_uncovered',
  { risk: Risk, level: Level },
  '{risk} is uncovered and has severity {level}',
);
const unratedUncovered = relation(
  'unrated_uncovered',
  { risk: Risk },
  '{risk} has no severity, so it cannot be taken as minor',
);

export default rules('risks', ({ Risk, _ }) => [
  uncovered(Risk).if(risk(Risk), not(riskObligation(Risk, _))),
  gravelyUncovered(Risk, 'high').if(uncovered(Risk), riskSeverity(Risk, 'high')),
  gravelyUncovered(Risk, 'critical').if(uncovered(Risk), riskSeverity(Risk, 'critical')),
  unratedUncovered(Risk).if(uncovered(Risk), not(riskSeverity(Risk, _))),
]);

export const uncoveredRisk = finding('uncovered-risk', {
  subject: 'risk',
  severity: 'blocking',
  claim: '{risk} is not covered',
  nextStep: 'give {risk} an obligation, or waive the finding to accept the risk',
  evidence: [
    { relation: uncovered, severity: 'warning' },
    { relation: gravelyUncovered, reason: 'its severity is {level}' },
    { relation: unratedUncovered },
  ],
});
