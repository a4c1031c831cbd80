import { finding, relation, rules, Text } from '../../shared/language';

export default rules('reverted-changes', () => []);

export const revertedChange = finding('reverted-change', {
  subject: 'subject',
  severity: 'warning',
  claim: '{subject}',
  evidence: [{ relation: relation('reverted_change', { subject: Text }, '{subject}') }],
});
