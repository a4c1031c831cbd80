import { finding, relation, rules, Text } from '../../shared/language';

export default rules('untested-changes', () => []);

export const untestedChange = finding('untested-change', {
  subject: 'subject',
  severity: 'warning',
  claim: '{subject}',
  evidence: [{ relation: relation('untested_change', { subject: Text }, '{subject}') }],
});
