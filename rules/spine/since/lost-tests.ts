import { finding, relation, rules, Text } from '../../shared/language';

export default rules('lost-tests', () => []);

export const missingTest = finding('missing-test', {
  subject: 'subject',
  severity: 'blocking',
  claim: '{subject}',
  evidence: [{ relation: relation('missing_test', { subject: Text }, '{subject}') }],
});

export const silencedTest = finding('silenced-test', {
  subject: 'subject',
  severity: 'blocking',
  claim: '{subject}',
  evidence: [{ relation: relation('silenced_test', { subject: Text }, '{subject}') }],
});

export const removedTest = finding('removed-test', {
  subject: 'subject',
  severity: 'warning',
  claim: '{subject}',
  evidence: [{ relation: relation('removed_test', { subject: Text }, '{subject}') }],
});

export const testsNotCompared = finding('tests-not-compared', {
  subject: 'subject',
  severity: 'note',
  claim: '{subject}',
  evidence: [{ relation: relation('tests_not_compared', { subject: Text }, '{subject}') }],
});
