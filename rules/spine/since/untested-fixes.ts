import { finding, relation, rules, Text } from '../../shared/language';

export default rules('untested-fixes', () => []);

export const fixWithoutTest = finding('fix-without-test', {
  subject: 'subject',
  severity: 'warning',
  claim: '{subject}',
  evidence: [{ relation: relation('fix_without_test', { subject: Text }, '{subject}') }],
});
